"""Every step of the first five lessons, and a game's turn, fits the screen with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import LIVE, button, choose, onward, solve, step_of, table_of
from tests.browser.tables import hurry, settled
from tests.lessons.course import COURSE, activities
from tests.teaching.pupils import possible_answers
from whist_core import Card
from whist_core.activities.exercises.one_question import OneQuestion

SIZES = [(360, 640), (1080, 740), (1366, 657), (1920, 1080)]

FAULTS = """async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
  const name = (e) => (e.getAttribute("aria-label") ?? e.textContent).trim().slice(0, 30);
  const fault = (e, what) => faults.push(`${e.className || e.tagName} "${name(e)}" ${what}`);
  const box = (e) => e.getBoundingClientRect();
  for (const e of all("html, .lesson-step, .lesson-step *")) {
    const scrolls = e.matches("html") || /auto|scroll/.test(getComputedStyle(e).overflowY);
    const over = Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth);
    if (scrolls && over > 1) fault(e, `scrolls by ${over}`);
  }
  const room = box(all(".lesson-step")[0]);
  const outside = (a, b) => a.top < b.top - 1 || a.left < b.left - 1 || a.bottom > b.bottom + 1 || a.right > b.right + 1;
  for (const e of all(".lesson-step :is(p, li, h1, h2, button, a, .whist-felt)")) if (outside(box(e), room)) fault(e, "is cut off");
  for (const e of all(".whist-felt :is(.whist-card, .whist-plate)")) {
    if (outside(box(e), box(e.closest(".whist-felt")))) fault(e, "is off the felt");
  }
  for (const e of all(".whist-name")) if (e.scrollWidth > e.clientWidth) fault(e, "is cut short");
  for (const e of all("button, .lesson-bar a")) if (Math.min(box(e).width, box(e).height) < 43.9) fault(e, "is small");
  const solid = all(".whist-felt :is(.whist-card, .whist-plate, .whist-trumps)");
  const shared = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  solid.forEach((e, i) => solid.slice(0, i).forEach((other) => shared(box(e), box(other)) > 2 && fault(e, `covers ${name(other)}`)));
  for (const e of all("button.whist-card")) {
    const { x, y, width, height } = box(e);
    if (!e.contains(document.elementFromPoint(x + width / 2, y + height / 2))) fault(e, "cannot be tapped");
  }
  return faults;
}"""  # noqa: E501


def faults_at_each_size(page, moment):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{moment} at {width}: {fault}" for fault in page.evaluate(FAULTS)]
    return found


def press(target):
    """Not a double tap, however soon it follows the last."""
    target.dispatch_event("click")


def wordiest_mistake(question):
    wrong = [answer for answer in possible_answers(question) if not question.mark(answer).right]
    answer = max(wrong, key=lambda answer: len(question.mark(answer).text))
    return [each if isinstance(each, Card) else question.label(each) for each in answer]


@pytest.mark.parametrize("lesson", COURSE[:5], ids=lambda lesson: lesson.file)
def test_every_step_fits_before_and_after_each_answer(page, open_lesson, lesson):
    hurry(page)
    open_lesson(lesson.file)
    faults = []
    for number, activity in enumerate(activities(lesson), 1):
        table = table_of(page)

        def look(moment, number=number):
            faults.extend(faults_at_each_size(page, f"step {number}, {moment}"))

        def look_and_press(target):
            if not isinstance(activity, OneQuestion):  # noqa: B023
                look("in play")
            press(target)

        if isinstance(activity, OneQuestion):
            look("asked")
            many = activity.question.many
            for _ in range(2):
                choose(table, wordiest_mistake(activity.question) + ["Check"] * many, press)
                for _ in table.locator('[aria-pressed="true"]:visible').all():
                    press(table.locator('[aria-pressed="true"]:visible').first)
                    settled(table)
            look("missed twice")
            choose(table, ["Show me"], press)
            look("shown")
            table.evaluate("table => table.startAfresh()")
            settled(table)
        solve(page, activity, look_and_press)
        look("solved")
        press(onward(page))
    expect(step_of(page)).to_contain_text("one star")
    faults += faults_at_each_size(page, "the end")
    assert not faults, "\n".join(faults)
