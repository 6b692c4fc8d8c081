"""The page for teachers."""

from playwright.sync_api import expect

from tests.browser.board_steps import press, press_for_school
from tests.classroom.pupils import Caller


def test_a_teachers_things_are_behind_one_link_and_the_key_is_not_among_them(
    new_page, serve, tmp_path, axe
):
    server = serve("--lan", "--ip", "127.0.0.1", "--max-lessons", 1, "--class", tmp_path / "oak.db")
    page = new_page(viewport={"width": 360, "height": 640})
    page.watch.allow("403")
    page.goto(server.url)
    expect(page.locator("a[href*='/whist/']")).to_have_text(["Play with friends", "For teachers"])
    press_for_school(page, "For teachers")
    assert Caller(server).key not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)
    for link, heading in (
        ("Show the class how to join", "type the address"),
        ("Open the class board", "The class board is for the teacher"),
        ("Answer key 3", "Answer key 3: Trumps"),
    ):
        press(page, link)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        page.go_back()


def test_with_no_class_it_offers_the_paper_and_each_lesson_as_one_page(page, small):
    page.goto(f"{small.url}whist/teachers")
    expect(page.get_by_role("link", name="1. First steps")).to_have_attribute(
        "href", "/voila/render/01-first.ipynb?view=page"
    )
    expect(page.get_by_role("link", name="Lesson plan 1")).to_be_visible()
    expect(page.get_by_role("link", name="class")).to_have_count(0)
