"""The pages round the lessons."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.small_course import answer
from tests.browser.tables import turn_to_end


def test_a_pupil_goes_from_the_course_page_through_a_lesson_and_back(page, small, axe):
    page.goto(small.url)
    expect(page.get_by_role("listitem").first).to_contain_text("You will press two buttons.")
    expect(page.get_by_role("listitem").first).to_contain_text("0 of 2 done")
    page.get_by_role("link", name="Learn", exact=True).click()
    wait_for_lesson(page)
    expect(page.get_by_text("Shuffling the cards")).to_be_hidden()
    expect(page.locator("main")).not_to_contain_text(re.compile("import|Look inside"))
    assert not (small.lessons / "lab-only-ran").exists()

    answer(page, "press-one")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("link", name="the rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ace is high.")
    axe(page)
    page.keyboard.press("Escape")

    answer(page, "press-two")
    expect(turn_to_end(page)).to_contain_text("You have three stars.")
    axe(page)
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("listitem").first).to_contain_text("Finished")
    expect(page.get_by_text("Next to learn: Second steps")).to_be_visible()
    axe(page)


def test_a_lesson_can_ask_for_its_code_to_be_shown(small, open_lesson, axe):
    page = open_lesson("02-second", "?template=lab&theme=dark", base=small.url)
    expect(page.get_by_text('print("six sevens are", 6 * 7)')).to_be_visible()
    expect(page.get_by_text("six sevens are 42")).to_be_visible()
    axe(page)
    turn_to_end(page)
    expect(page.get_by_role("link", name="Next lesson Mistyped")).to_be_visible()
    axe(page)


def test_a_mistyped_cell_says_why_and_the_rest_of_the_lesson_works(page, small, open_lesson):
    page.watch.allow("is not a card")
    open_lesson("03-mistyped", base=small.url)
    expect(page.locator(".whist-error")).to_contain_text("<b>1Z</b> is not a card.")
    answer(page, "press-four")


def test_a_wrong_address_gets_a_page_that_leads_back_and_has_the_rules(new_page, small, axe):
    page = new_page(viewport={"width": 360, "height": 640})
    page.watch.allow("404")
    assert page.goto(f"{small.url}voila/render/99-nothing.ipynb").status == 404
    expect(page.get_by_role("heading", name="That page is not here")).to_be_visible()
    axe(page)
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ace is high.")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="See the lessons").click()
    expect(page.get_by_role("link", name="First steps")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_device_that_stalls_while_loading_still_gets_every_table(page, small, open_lesson):
    page.add_init_script("""{
      const make = URL.createObjectURL;
      const stall = "await new Promise((resolve) => setTimeout(resolve, 2500));";
      URL.createObjectURL = (blob) => make(new Blob([stall, blob], { type: blob.type }));
    }""")
    expect(open_lesson("01-first", base=small.url).locator(".whist[data-ready]")).to_have_count(2)
