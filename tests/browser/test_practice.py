"""Lesson 9, on a phone."""

from random import Random

from playwright.sync_api import expect

from tests.browser.tables import settled
from tests.teaching.pupils import answer_of, to_press
from whist_core import Card
from whist_core.games.knockout.practice.mixed_test import LENGTH, mixed_test
from whist_core.rules.chance import chance
from whist_core.teaching.deal_names import seed_of
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.practice.fresh_questions import question_for
from whist_core.teaching.practice.next_mistake import Rota

CODE = "otter7"


def press(page, name):
    page.locator(".whist").get_by_role("button", name=name).first.click()
    page.wait_for_selector(".whist:not([aria-busy])")


def answer(page, question, held=None):
    for option in answer_of(question, held, Random(1)):
        press(page, option.name if isinstance(option, Card) else to_press(option))
    if question.many:
        press(page, "Check")


def test_a_quiz_word_leads_through_the_mixed_test_to_practice(new_page, open_lesson, tutorial, axe):
    held = MISTAKES["most-tricks-wins"]
    page = open_lesson("09-practice", page=new_page(viewport={"width": 360, "height": 740}))
    axe(page)
    page.locator(".whist").get_by_text("For school").click()
    page.get_by_label("Quiz word").fill(" Otter 7")
    press(page, "Mixed test")
    for number, item in enumerate(mixed_test(seed_of(CODE)), start=1):
        where = f"Quiz word: Otter 7 · Question {number} of {LENGTH}"
        expect(page.get_by_text(where)).to_be_visible()
        answer(page, item.question, held)
        press(page, "Next question" if number < LENGTH else "See how I did")
    expect(page.get_by_role("row", name="Elimination")).to_contain_text("Go back to lesson 4")
    expect(page.get_by_role("row", name="Trumps")).to_contain_text("Mastered")
    axe(page)

    open_lesson("09-practice", f"?code={CODE}&topic=elimination&level=hard", page=page)
    first = Rota("elimination", seed_of(CODE)).next()
    rng = chance("practice", "elimination", "hard", seed_of(CODE))
    answer(page, question_for(first, "hard", rng), first)
    expect(page.locator(".whist").get_by_role("status")).to_contain_text(first.truth)
    # A mistake made in another tab does not take the question away.
    page.evaluate("whistProgress.addAttempt('other', { first: true, mistake: 'ace-low' })")
    expect(settled(page.locator(".whist"))).to_contain_text(first.truth)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)
    press(page, "All practice")
    expect(page.get_by_role("button", name="My mistakes")).to_be_visible()

    page.goto(tutorial)
    row = page.get_by_role("listitem").filter(has=page.get_by_role("link", name="Practice"))
    expect(row).to_contain_text("Finished")
