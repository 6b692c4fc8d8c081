"""What a page answers before Python has come is what Python answers, whatever is tapped."""

import json
import random
import shutil
import subprocess
from base64 import b64encode
from functools import cache
from pathlib import Path

import pytest

from tests.browser.chromium import need
from tests.browser.servers import ROOT
from whist_core import site, widgets
from whist_core.course.lessons import lessons_in
from whist_core.site import prepared_replies
from whist_core.site.in_browser import Notebook
from whist_core.site.prepared_replies import prepare, prepare_lesson
from whist_core.site.rehearsal import packed
from whist_core.table.presenter import Presenter
from whist_core.teaching.progress import FORMAT, Attempt

LESSONS = lessons_in(ROOT / "lessons", kernel=False)
# Python is silent until a visit's `arrives`, and then answers all that it was asked.
PAGE = """
const { readFileSync } = await import("node:fs");
const { script, replies, visits } = JSON.parse(readFileSync(0, "utf8"));
const { answerAhead, unpack } = await import(`data:text/javascript;base64,${script}`);
const tables = await unpack(replies);
const results = [];
for (const { cell, messages, live, arrives } of visits) {
  const [owed, given, waited] = [[], [], []];
  let differed = 0;
  const answer = answerAhead(Promise.resolve(tables[cell][0]), {
    ask: ({ number }) => new Promise((resolve) => owed.push(() => resolve(live[number]))),
    isIdle: () => given.length >= arrives && !owed.length,
    onWait: ({ number }) => waited.push(number),
    onDiffer: () => (differed += 1),
  });
  const catchUp = () => owed.splice(0).forEach((pay) => pay());
  for (const message of messages) {
    given.push(answer(message));
    if (given.length >= arrives) catchUp();
    await new Promise(setImmediate);
  }
  catchUp();
  results.push({ given: await Promise.all(given), waited, differed });
}
console.log(JSON.stringify(results));
"""


def in_a_page(prepared, visits):
    need(shutil.which("node"), "Needs Node.js.")
    script = Path(site.__file__).with_name("static") / "prepared.js"
    given = {"script": b64encode(script.read_bytes()).decode(), "replies": packed(prepared)}
    command = ["node", "--input-type=module", "-e", PAGE]
    text = json.dumps(given | {"visits": visits})
    ran = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def live_keys(part):
    if isinstance(part, dict):
        return [part["key"]] if part.get("live") else live_keys(list(part.values()))
    return [key for item in part for key in live_keys(item)] if isinstance(part, list) else []


def visit(cell, activity, rng, taps=40):
    """Taps, double taps, late taps and changes of pupil, with a live presenter's replies."""
    presenter = Presenter(activity)
    scene, messages, live, earlier = presenter.scene, [], [], []
    for number in range(taps):
        if not number or rng.random() < 0.05:
            tries = [Attempt(activity.id, 7, rng.random() < 0.5, True, id="a").as_json()]
            attempts = rng.choice([{}, {activity.id: tries}])
            query = rng.choice(["", "?view=page"])
            message = {"query": query, "progress": {"format": FORMAT, "attempts": attempts}}
        elif earlier and rng.random() < 0.2:
            message = rng.choice(earlier[-3:])
        else:
            message = {"key": rng.choice(live_keys(scene)), "turn": scene["turn"]}
            earlier.append(message)
        messages.append(json.loads(json.dumps(message | {"number": number})))
        live.append(json.loads(json.dumps(presenter.receive(messages[-1]))))
        scene = live[-1].get("scene", scene)
    arrives = rng.choice([taps, taps, rng.randrange(taps)])
    return {"cell": cell, "messages": messages, "live": live, "arrives": arrives}


def activities_of(lesson):
    notebook, shown = Notebook(), {}
    for cell in (cell for cell in lesson.cells if cell.is_code):
        assert notebook.run(cell.number, cell.source, [])["error"] is None
        shown[cell.number] = notebook.shown
    return shown


@cache
def prepared_for(number):
    return prepare_lesson(activities_of(LESSONS[number]))


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=[one.file for one in LESSONS])
def test_prepared_replies_and_attempts_are_the_live_ones(number, monkeypatch):
    monkeypatch.chdir(ROOT / "lessons")
    prepared, rng = prepared_for(number), random.Random(number)
    cells = [cell for cell, tables in prepared.items() if tables and tables[0]]
    visits = []
    for _ in range(6 if cells else 0):
        shown = activities_of(LESSONS[number])
        visits += [visit(cell, shown[cell][0], rng) for cell in cells]
    for one, result in zip(visits, in_a_page(prepared, visits), strict=True):
        assert result["given"] == one["live"]
        assert not result["differed"]
        if number < 5:
            assert result["waited"] == list(range(one["arrives"], len(one["live"])))


@pytest.mark.parametrize("number", range(5))
def test_the_first_lessons_need_python_only_for_a_fresh_deal(number):
    for cell, activities in activities_of(LESSONS[number]).items():
        for activity, table in zip(activities, prepared_for(number)[cell], strict=True):
            if type(activity).__name__ != "FreeHand":
                assert table, activity
                assert not any(None in steps for *_, steps in table["states"]), activity


def hearts(hand="4H 9S 7H 5D 8C"):
    return widgets.find_suit("hearts", "Find all the hearts.", hand=hand, suit="hearts")


def test_python_carries_on_from_a_tap_beyond_the_limit():
    table, rng = prepare(hearts(), 60), random.Random(1)
    assert len(table["states"]) == 60
    visits = [visit(1, hearts(), rng) | {"arrives": 40} for _ in range(20)]
    results = in_a_page({1: [table]}, visits)
    assert [result["given"] for result in results] == [one["live"] for one in visits]
    assert all(0 < result["waited"][0] < 40 for result in results)


def test_a_lesson_has_a_limit_too(monkeypatch):
    monkeypatch.setattr(prepared_replies, "MOST_STATES_A_TABLE", 30)
    monkeypatch.setattr(prepared_replies, "MOST_STATES_A_LESSON", 50)
    prepared = prepare_lesson({1: [hearts(), hearts()], 2: [hearts()]})
    assert [len(table["states"]) for table in prepared[1] + prepared[2]] == [30, 20, 0]
    one = visit(2, hearts(), random.Random(1))
    assert in_a_page(prepared, [one])[0]["given"] == one["live"]


def test_the_page_is_told_once_if_python_has_other_cards():
    one = visit(1, hearts("4H 9S 7H 5D 2C"), random.Random(1)) | {"arrives": 40}
    assert in_a_page({1: [prepare(hearts(), 100)]}, [one])[0]["differed"] == 1
