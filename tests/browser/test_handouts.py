"""The handouts, served and printed."""

from io import BytesIO
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.board_steps import press_for_school
from tests.browser.servers import ROOT
from whist_core import Rules
from whist_core.games.knockout.handouts import TITLES, Handouts

PRINTED_COPIES = sorted((ROOT / "docs" / "paper").glob("*.pdf"))


def printed(page, html, paper):
    page.set_content(html)
    return PdfReader(BytesIO(page.pdf(format=paper))).pages


def letters(pages):
    """The words alone, since fonts and line breaks differ between machines."""
    text = "".join(page.extract_text() for page in pages)
    return "".join(char for char in normalize("NFKC", text) if char.isalnum())


@pytest.mark.parametrize(("paper", "rule", "seed"), [("A4", "each", 2), ("Letter", "single", 1)])
def test_a_plan_prints_on_two_pages_and_every_other_handout_on_one(page, paper, rule, seed):
    handouts = Handouts(Rules(rule), seed)
    counts = {name: len(printed(page, handouts.page(name), paper)) for name in TITLES}
    assert counts == {name: 2 if "plan" in name else 1 for name in TITLES}


def test_the_printed_copies_in_the_repository_say_what_their_sources_say(page):
    assert len(PRINTED_COPIES) == 4
    for copy in PRINTED_COPIES:
        fresh = printed(page, Handouts().page(copy.stem), "A4")
        assert letters(PdfReader(copy).pages) == letters(fresh), "Run .ci/refresh_handouts.py"


def test_a_teacher_gets_from_the_course_page_to_the_handouts_of_their_choice(page, small, axe):
    page.goto(small.url)
    press_for_school(page, "For teachers")
    page.get_by_role("link", name="Change the house rule or questions").click()
    page.get_by_label("Dog's life").select_option("Single")
    page.get_by_label("Set of questions").fill("12")
    page.get_by_role("button", name="Change").click()
    expect(page.get_by_text("This is set 12.")).to_be_visible()
    axe(page)
    page.get_by_role("link", name="Rule card").click()
    expect(page.get_by_text("Single:")).to_be_visible()
    page.get_by_role("link", name="All handouts").click()
    page.get_by_role("link", name="Worksheet 5").click()
    expect(page.get_by_text("Set 12.")).to_be_visible()
    axe(page)

    page.watch.allow("400", "404")
    for address, status in (("index.html?seed=x", 400), ("worksheet-6.html", 404)):
        assert page.goto(f"{small.url}whist/handouts/{address}").status == status
