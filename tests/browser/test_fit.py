"""Every step of the first five lessons, and a game's turn, fits the screen with no scrolling."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.steps import choose, onward, solve, step_of, table_of
from tests.browser.tables import hurry, settled
from tests.lessons.course import COURSE, activities
from tests.teaching.pupils import possible_answers
from whist_core import Card, Game
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.strategy.players.steady import steady
from whist_core.teaching import position
from whist_core.teaching.progress import SavedGame

SIZES = [(360, 640), (1080, 740), (1366, 657), (1920, 1080)]
PHONE = {"width": 360, "height": 640}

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


def faults_at_each_size(page, moment, sizes=SIZES):
    found = []
    for width, height in sizes:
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

        def look(moment, sizes=SIZES, number=number):
            faults.extend(faults_at_each_size(page, f"step {number}, {moment}", sizes))

        def look_and_press(target, look=look):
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
            look("shown", SIZES[:1])
            table.evaluate("table => table.startAfresh()")
            settled(table)
        solve(page, activity, press if isinstance(activity, OneQuestion) else look_and_press)
        look("solved")
        press(onward(page))
    expect(step_of(page)).to_contain_text("one star")
    faults += faults_at_each_size(page, "the end")
    assert not faults, "\n".join(faults)


def between_rounds(wanted):
    """A saved game of seven whose first round has ended as wanted."""
    for seed in count(1):
        game = Game.new(position.table_of(7), seed)
        while not game.outcomes:
            game = game.play(steady(game.view(game.to_act)))
        if wanted(game.outcomes[0]):
            return SavedGame(game, "medium").as_json() | {"at": 1}


@pytest.mark.parametrize(
    ("wanted", "move"),
    [(lambda end: 0 in end.new_dogs, "Knock"), (lambda end: end.callers == (0,), "Call hearts")],
    ids=["dog", "caller"],
)
def test_a_turn_at_a_table_of_seven_fits_with_a_hint_and_its_chances(
    page, open_lesson, wanted, move
):
    hurry(page)
    record = json.dumps({"format": 1, "attempts": {}, "game": between_rounds(wanted)})
    page.add_init_script(f"localStorage['whist-progress:/'] = {json.dumps(record)}")
    table = table_of(open_lesson("06-play-a-game"))
    faults = []
    for choices in (["Next round", "Hint"], ["Tell me"], ["Chances"], ["More"], [move, "Chances"]):
        choose(table, choices, press)
        faults += faults_at_each_size(page, f"after {choices}")
    assert not faults, "\n".join(faults)


def test_a_first_turn_fits_with_seven_cards_and_the_chances_of_each(page, open_lesson):
    table = table_of(open_lesson("06-play-a-game", "code=12&players=7&play=now"))
    choose(table, ["Hint", "Tell me", "Chances"], press)
    expect(table.get_by_role("table").get_by_role("row")).to_have_count(8)
    assert faults_at_each_size(page, "with the chances open") == []


def test_text_at_twice_the_size_scrolls_and_loses_nothing(new_page, open_lesson):
    page = open_lesson(COURSE[4].file, "#dog-may-knock", page=new_page(viewport=PHONE))
    page.add_style_tag(content="html { font-size: 200% }")
    page.evaluate("dispatchEvent(new Event('resize'))")
    step = step_of(page)
    assert step.evaluate("e => e.scrollHeight > e.clientHeight && e.scrollWidth <= e.clientWidth")
    choose(table_of(page), ["queen of hearts", "Knock", "Check"], lambda target: target.click())
    for part in step.locator("p:visible, h2, button:visible").all():
        part.scroll_into_view_if_needed()
        expect(part).to_be_in_viewport(ratio=0.9)
    for part in page.locator("header button:visible, footer button").all():
        expect(part).to_be_in_viewport(ratio=0.9)
