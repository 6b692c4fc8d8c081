"""In every step, the question, the reply and the next control are in sight.

The first five lessons, and a game's turn, also fit the screen with no scrolling.
"""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.steps import choose, step_of, table_of
from tests.browser.tables import hurry
from tests.browser.ways_through import QUERY, Noted, through_a_deal, wordiest_way_through
from tests.lessons.course import COURSE, activities
from whist_core import Game
from whist_core.activities.game.saved_game import SavedGame
from whist_core.strategy.players.steady import steady
from whist_core.teaching import position

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 768, "height": 1024}
LAPTOP = {"width": 1280, "height": 720}
SIZES = [PHONE, *({"width": w, "height": h} for w, h in [(1080, 740), (1366, 657), (1920, 1080)])]


# A lesson that shows its code draws its whole page anew for the next pupil.
AFRESH = """(query) => {
  history.replaceState(null, "", query + location.hash);
  whistProgress.clear();
  if (document.querySelector("[data-code]")) document.body.dataset.outgoing = "";
  else for (const table of document.querySelectorAll(".whist")) table.startAfresh();
}"""


def watch_fit(page):
    hurry(page)
    page.add_init_script(path=Path(__file__).with_name("fit.js"))


def assert_fitted(page, draws, but_for=()):
    report = page.evaluate("fit.report()")
    faults = [fault for fault in report["faults"] if not fault.startswith(but_for)]
    assert not faults, "\n".join(faults)
    assert report["looks"] >= draws


@pytest.mark.long
@pytest.mark.parametrize("lesson", COURSE[:5], ids=lambda lesson: lesson.file)
def test_every_step_fits_whenever_it_is_drawn(page, open_lesson, lesson):
    watch_fit(page)
    open_lesson(lesson.file)
    steps = [wordiest_way_through(activity) for activity in activities(lesson)]
    # The two roomy sizes are tried on the lessons with the fullest tables.
    sizes = [TABLET, *(SIZES if lesson.number > 3 else SIZES[::2])]
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("whistProgress.clear(), location.hash = 'step-1'")
        page.wait_for_function("!document.querySelector('.whist[aria-busy]')")
        page.evaluate("steps => fit.takeLesson(steps)", steps)
        expect(step_of(page)).to_contain_text("one star")
    assert_fitted(page, len(sizes) * sum(map(len, steps)))


def ways_through(lesson):
    """Each step's number, with its keys."""
    tables = iter(activities(lesson))
    return [
        (number, wordiest_way_through(next(tables)) if any(c.is_table for c in step.cells) else [])
        for number, step in enumerate(lesson.steps, 1)
    ]


@pytest.mark.long
@pytest.mark.parametrize("lesson", COURSE[5:], ids=lambda lesson: lesson.file)
def test_what_matters_is_in_sight_in_every_later_step(page, open_lesson, lesson):
    watch_fit(page)
    page.set_viewport_size(PHONE)
    open_lesson(lesson.file, QUERY)
    steps, sizes = ways_through(lesson), [PHONE, TABLET, *([LAPTOP] if lesson.place else [])]
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("steps => fit.walk(steps)", steps)
        page.evaluate(AFRESH, QUERY)
        page.wait_for_selector("body[data-outgoing]", state="detached")
        wait_for_lesson(page)
    assert_fitted(page, len(sizes) * sum(len(keys) for _, keys in steps))


def lesson_with(id):
    """The lesson that has this exercise, the number of its step, and its table."""
    lesson = next(lesson for lesson in COURSE if id in lesson.exercise_ids)
    ids = [step.exercise and step.exercise.id for step in lesson.steps]
    return lesson, ids.index(id) + 1, next(one for one in activities(lesson) if one.id == id)


FULLEST = {
    "classic-worked-deals": lambda library: (
        through_a_deal(Noted(library).press("deal-03-a-whole-deal"), to_the_end=False).keys
    ),
    "tip-calling": wordiest_way_through,
    "practice": lambda menu: Noted(menu, query=QUERY).press("test").miss().press("to-menu").keys,
    "find-the-bug": wordiest_way_through,
}
LAST_SEEN = {"tip-calling": ".whist-chart", "practice": '[data-key="test"]'}


@pytest.mark.parametrize("id", FULLEST)
def test_what_matters_is_in_sight_in_the_fullest_later_steps_on_a_phone(page, open_lesson, id):
    lesson, number, table = lesson_with(id)
    keys = FULLEST[id](table)
    watch_fit(page)
    page.set_viewport_size(PHONE)
    open_lesson(lesson.file, QUERY)
    page.evaluate("steps => fit.walk(steps)", [(number, keys)])
    assert_fitted(page, len(keys))
    expect(table_of(page).locator(LAST_SEEN.get(id, ".whist-felt"))).to_be_in_viewport(ratio=0.99)


def test_the_fullest_steps_fit_a_phone_under_the_strip_of_a_class(page, open_lesson, server):
    watch_fit(page)
    page.set_viewport_size(PHONE)
    open_lesson(COURSE[4].file, base=server.url)
    expect(page.get_by_role("button", name="Join the class")).to_be_in_viewport()
    steps = [wordiest_way_through(activity) for activity in activities(COURSE[4])]
    page.evaluate("steps => fit.takeLesson(steps)", steps)
    assert_fitted(page, sum(map(len, steps)))


def after_round_one(seed):
    game = Game.new(position.table_of(7), seed)
    while not game.outcomes:
        game = game.play(steady(game.view(game.to_act)))
    return game


def first_game(wanted):
    return next(game for game in map(after_round_one, range(99)) if wanted(game.outcomes[0]))


COACH = ["hint", "hint", "chances", "more", "more"]
TURNS = {
    "seven cards": (Game.new(position.table_of(7), 12), [*COACH, "AS", "hint"]),
    "dog": (first_game(lambda end: 0 in end.new_dogs), ["next-round", *COACH, "knock", "hint"]),
    "call": (first_game(lambda end: end.callers == (0,)), ["next-round", *COACH, "hearts", *COACH]),
}
AS_THE_ONLY_GAME = """(game) => {
  for (const name in whistProgress.read().kept) whistProgress.keep(name, null);
  whistProgress.keep(`knockout:${Date.now()}`, game);
}"""


@pytest.mark.parametrize("turn", TURNS)
def test_a_turn_at_a_table_of_seven_fits_with_a_hint_and_its_chances(
    page, open_lesson, tutorial, turn
):
    game, keys = TURNS[turn]
    saved = SavedGame(game, {"players": "7", "opponents": "medium", **game.options}).as_json()
    kept = {"knockout:game": {"version": 1, "value": saved}}
    record = json.dumps({"format": 2, "attempts": {}, "kept": kept})
    key = f"whist-progress:{urlsplit(tutorial).path}"
    page.add_init_script(f"localStorage['{key}'] = {json.dumps(record)}")
    watch_fit(page)
    open_lesson("06-play-a-game")
    for size in SIZES:
        page.set_viewport_size(size)
        page.evaluate(AS_THE_ONLY_GAME, saved)
        page.wait_for_function("!document.querySelector('.whist[aria-busy]')")
        page.evaluate("keys => fit.press(keys)", keys)
    assert_fitted(page, len(SIZES) * len(COACH))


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
