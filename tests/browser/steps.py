"""What any test needs to work a lesson that shows one step at a time."""

import re

from playwright.sync_api import expect

from tests.browser.tables import settled
from tests.lessons.answer_key import right_choices
from whist_core import Card
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import FreeHand

LIVE = ":not([aria-disabled])"


def step_of(page):
    return page.locator(".lesson-step:visible")


def table_of(page):
    return step_of(page).locator(".whist")


def onward(page):
    """The big Continue, which is there only when the step is solved."""
    return page.locator("footer").get_by_role("button", name="Continue")


def step_link(page, number):
    bar = page.get_by_role("navigation", name="Steps")
    return bar.get_by_role("link", name=re.compile(rf"^Step {number}\b"))


def expect_step(page, number):
    expect(step_of(page)).to_have_attribute("aria-label", re.compile(f"^Step {number} of"))


def button(table, choice):
    name = choice.name if isinstance(choice, Card) else choice
    return table.get_by_role("button", name=re.compile(f"^(Call )?{name}", re.IGNORECASE))


def choose(table, choices, press):
    for choice in choices:
        expect(button(table, choice)).to_be_enabled()
        press(button(table, choice))
        settled(table)


def solve(page, activity, press):
    """Do the step on the screen with no mistake, up to its big Continue."""
    table = table_of(page)
    if isinstance(activity, Stepper):
        choose(table, ["Next"] * (len(activity.frames) - 1), press)
    elif isinstance(activity, FreeHand):
        play_to_the_end(page, press)
    else:
        many = isinstance(activity, OneQuestion) and activity.question.many
        choose(table, right_choices(activity.id) + ["Check"] * many, press)
        expect(table.get_by_role("status")).to_contain_text("Yes.")
    expect(onward(page)).to_be_visible()


def play_to_the_end(page, press):
    table = table_of(page)
    moves = table.locator(f"button.whist-card{LIVE}, .whist-answers button{LIVE}")
    while True:
        expect(moves.or_(onward(page)).first).to_be_visible()
        if onward(page).count():
            return
        for move in moves.all():
            press(move)
            if settled(table).get_attribute("data-tone") != "wrong":
                break
