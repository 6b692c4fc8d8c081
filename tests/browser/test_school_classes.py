"""My classes in a school, as two teachers meet it."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import accept, bring_in, press
from tests.browser.chromium import arrive_at
from tests.browser.servers import ROOT

pytestmark = pytest.mark.long
SAMPLES = ROOT / "tests" / "formats" / "samples"


def test_a_laptops_class_is_brought_in_given_new_cards_and_handed_on(school, new_page):
    teacher, colleague = new_page(), new_page()
    teacher.watch.allow("400")
    accept(teacher, school.invite("Ms Cedar"))
    accept(colleague, school.invite("Mr Birch"))
    expect(teacher.get_by_role("link", name="Account")).to_be_visible()
    expect(teacher.get_by_role("button", name="Quit")).to_have_count(0)
    bring_in(teacher, SAMPLES / "deal-1.toml")
    expect(teacher.get_by_text("That is not a class file")).to_be_visible()
    bring_in(teacher, SAMPLES / "class-5.sqlite")
    teacher.get_by_role("link", name="Print new cards").click()
    expect(teacher.locator("main")).to_contain_text(
        next(iter(school.cards(teacher.url.split("/")[4]).values())).code
    )

    teacher.goto(f"{school.url}whist/classes")
    expect(teacher.get_by_role("link", name="Open the board")).to_be_visible()
    press(teacher, "More")
    press(teacher, "Share")
    teacher.get_by_label("Colleague").select_option(label="Mr Birch")
    press(teacher, "Share the class")
    expect(teacher.locator("#classes-current")).to_contain_text("Shared with Mr Birch")
    press(teacher, "More")
    press(teacher, "Share")
    press(teacher, "Leave this class")
    press(teacher, "Yes, leave it")
    expect(teacher.get_by_role("heading", name="Start with a class")).to_be_visible()
    colleague.reload()
    expect(colleague.get_by_role("link", name="Open the board")).to_be_visible()

    colleague.watch.allow("403")
    school.command("remove", "Mr Birch")
    colleague.evaluate("() => dispatchEvent(new Event('focus'))")
    arrive_at(colleague, "/whist/sign-in*")
