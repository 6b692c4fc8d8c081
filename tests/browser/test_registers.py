"""Pasting a register. What each kind of register comes to is in tests/course/test_registers.py."""

import re

from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.browser.tables import PHONE
from tests.classroom.pupils import Caller


def test_no_name_is_offered_until_the_teacher_points_at_the_columns(server, new_page, axe):
    page, sent = new_page(**PHONE), []
    page.goto(f"{server.url}whist/board/list?key={Caller(server).key}")
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.get_by_label("Paste names").fill("Class 4\t\t\nHill, Ivy (SEN)\t4\tElm\nLast, Bo\t4\tAsh")
    press(page, "Check the names")
    expect(page.locator("#board-columns tbody tr")).to_have_count(3)
    expect(page.locator("#board-add")).to_be_hidden()
    axe(page)
    page.get_by_label("Column 1").select_option("Surname, then first name")
    expect(page.locator("#board-names li")).to_have_text(
        [re.compile("^Class 4"), "Ivy Hill", "Bo Last"]
    )
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "Add 2 pupils")
    expect(page.locator("#board-roll bdi")).to_have_text(["Bo", "Ivy"])

    page.get_by_label("Paste names").fill("Cy, Jo and Ivy")
    press(page, "Check the names")
    page.get_by_label("several pupils on a line").check()
    page.get_by_role("button", name="Cy, Jo, Ivy These are first names").click()
    press(page, "Add 2 pupils")
    expect(page.locator("#board-roll bdi")).to_have_text(["Bo", "Cy", "Ivy", "Jo"])

    page.get_by_label("Paste names").fill("Surname Forename\nCruz Diaz Ana\nWu Di")
    press(page, "Check the names")
    expect(page.locator("#board-add")).to_have_text("Add 1 pupil")
    expect(page.get_by_text("Take any surname out of the box")).to_be_visible()
    page.get_by_label("The board's name for Diaz Ana").fill("Ana")
    press(page, "Add 2 pupils")
    expect(page.locator("#board-roll bdi")).to_have_text(["Ana", "Bo", "Cy", "Di", "Ivy", "Jo"])

    page.get_by_label("Paste names").fill("Eve King\nMax Brown")
    press(page, "Check the names")
    expect(page.locator("#board-readings bdi")).to_have_text(["Eve, Max", "King, Brown"])
    expect(page.locator("#board-add")).to_be_hidden()
    page.get_by_role("button", name="King, Brown").click()
    page.get_by_role("button", name="Eve, Max").click()
    axe(page)
    press(page, "Add 2 pupils")
    expect(page.locator("#board-roll")).to_contain_text("Eve")
    assert not re.search("King|Brown|Hill|Last|SEN|Cruz|Diaz", " ".join(sent))
