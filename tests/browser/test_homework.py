"""The teacher's Homework tab."""

import json

from playwright.sync_api import expect

from tests.browser.board_steps import answer, answers_kept, enter, press, wait_for_answers
from tests.classroom.pupils import Caller, right
from whist_core.teaching.progress import FORMAT


def homework(name, *attempts):
    record = {"format": FORMAT, "name": name, "attempts": {a["exercise"]: [a] for a in attempts}}
    return {"name": f"{name}.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}


def test_siblings_files_are_told_apart_before_add_and_a_file_can_be_undone(server, page, axe):
    teacher = Caller(server)
    teacher.board("list", "PUT", {"names": ["Abe", "Zara", "Tom"]})
    zaras, abes = right("zaras"), right("abes")
    files = [homework("Abe", zaras, abes), homework("Tom O'Neill", right("toms"))]
    page.goto(f"{server.url}whist/board/homework?key={teacher.key}")
    page.locator("#board-choose").set_input_files([*files, homework("Zara", zaras)])
    abe, tom, zara = (page.locator("#board-files li").nth(place) for place in range(3))
    expect(abe).to_contain_text("1 of these answers is also in Zara's file, and will be left out")
    expect(zara).not_to_contain_text("left out")
    expect(tom.get_by_role("combobox")).to_have_value("")
    axe(page)
    zara.get_by_role("combobox").click()
    expect(zara.locator("option")).to_have_text(["Whose is it?", "Abe", "Tom", "Zara"])
    expect(zara.locator("option:checked")).to_have_text("Zara")
    page.keyboard.press("Escape")

    press(page, "Choose Tom, if that is the same child")
    press(page, "Add 3 files to the records")
    expect(page.locator("#class-screen [data-style=tile]")).to_have_count(3)
    assert sorted(answers_kept(server)) == [("Abe", "abes"), ("Tom", "toms"), ("Zara", "zaras")]

    page.reload()
    page.get_by_role("button", name="Undo Tom's file").click()
    expect(page.locator(".whist-prompt")).to_contain_text("Take 1 answer out of Tom's record?")
    press(page, "Yes, undo it")
    expect(page.locator("#class-screen [data-style=tile]")).to_have_count(2)
    assert sorted(answers_kept(server)) == [("Abe", "abes"), ("Zara", "zaras")]

    page.locator("#board-choose").set_input_files(files[0])
    expect(abe).to_contain_text("also in Zara's record")
    abe.get_by_role("checkbox").check()
    press(page, "Add 1 file to the records")
    expect(abe).to_contain_text("1 new answer added")


def test_an_undone_file_leaves_the_pupils_device_and_does_not_come_back_from_it(server, page):
    page.goto(server.url)
    enter(page, "Tom")
    answer(page, "before")
    wait_for_answers(server, [("Tom", "before")])
    teacher, post = Caller(server), {"file": "wrong", "attempts": [right("another-childs")]}
    [tom] = teacher.export("pupils")
    teacher.board(f"pupils/{tom['Pupil']}/homework", "PUT", post)
    page.reload()
    page.wait_for_function("'another-childs' in whistProgress.read().attempts")

    teacher.board(f"pupils/{tom['Pupil']}/homework/wrong", "DELETE")
    page.reload()
    answer(page, "after")
    wait_for_answers(server, [("Tom", "before"), ("Tom", "after")])
    assert page.evaluate("Object.keys(whistProgress.read().attempts)") == ["before", "after"]
