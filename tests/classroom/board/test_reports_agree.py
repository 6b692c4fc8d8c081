"""The board, the pupil's dialog and both exports, against a count kept while the class works."""

import json
import random
import re
from collections import Counter

import pytest

from tests.classroom.class_tab import ClassTab, words_in
from tests.classroom.pupils import Caller, finish, miss, right
from tests.table.screen import parts_of

MARKED = {"ace-beats-king": "Tricks", "win-both-tricks": "Tricks", "find-the-trumps": "Trumps"}
UNMARKED = ("whole-game", "worked-deals", "tip-ranks", "chance-seats", "practice")
PRACTICE = ("practice-trumps", "practice-test")
LEFT_THE_COURSE = "last-years"


class Child:
    """Knows what it did, so it has no need to work that out from what its browser sends."""

    def __init__(self, rng):
        self.rng, self.sent, self.lines = rng, [], []
        self.tried, self.done, self.first_tries, self.misses = set(), set(), [], 0
        for _ in range(rng.randrange(1, 25)):
            rng.choice([self.finish, self.practise, self.answer, self.answer])()

    def finish(self):
        exercise = self.rng.choice(UNMARKED)
        self.sent.append(finish(exercise))
        self.lines.append((exercise, "", ""))
        self.done.add(exercise)

    def practise(self):
        exercise = self.rng.choice(PRACTICE)
        if not self.tries(exercise, first=True, claimed=True):
            self.tries(exercise, first=False, claimed=False)

    def answer(self):
        exercise = self.rng.choice([*MARKED, LEFT_THE_COURSE])
        first, on_a_new_device = exercise not in self.tried, self.rng.random() < 0.3
        self.tried.add(exercise)
        if self.tries(exercise, first, first or on_a_new_device) and exercise in MARKED:
            self.done.add(exercise)

    def tries(self, exercise, first, claimed):
        is_right = self.rng.random() < 0.35
        self.sent.append((right if is_right else miss)(exercise, first=claimed))
        self.lines.append((exercise, yes(first), yes(is_right)))
        self.misses = 0 if is_right else self.misses + 1
        if first:
            self.first_tries.append((exercise, is_right))
        return is_right

    def score(self, lesson=None):
        marks = [mark for id, mark in self.first_tries if lesson in (None, MARKED.get(id))]
        return sum(marks), len(marks)


def yes(fact):
    return "yes" if fact else "no"


@pytest.mark.parametrize("seed", range(3))
def test_every_report_says_what_the_pupils_did(served, seed):
    rng, teacher = random.Random(seed), served.teacher
    children = {number: Child(rng) for number in range(1, 13)}
    for number, child in children.items():
        pupil, cut = Caller(served).join(f"Kid {number:02}"), rng.randrange(len(child.sent))
        pupil.work(*child.sent[:cut])
        teacher.board("pupils.csv")
        pupil.work(*child.sent[cut // 2 :])

    live, answers = ClassTab(teacher), teacher.export("answers")
    stuck = re.findall(r"Kid (\d+) (\d+) misses", words_in(live.group("stuck")))
    assert {int(number): int(misses) for number, misses in stuck} == {
        number: child.misses for number, child in children.items() if child.misses >= 3
    }
    for row, (number, child) in zip(teacher.export("pupils"), children.items(), strict=True):
        rights, tries = child.score()
        own = [line for line in answers if line["Pupil"] == str(number)]
        assert [(line["Exercise"], line["First try"], line["Right"]) for line in own] == child.lines

        assert (int(row["Right first time"]), int(row["First tries"])) == (rights, tries)
        assert row["Stuck"] == yes(child.misses >= 3)
        assert sum(int(row[name]) for name in row if name.endswith("done")) == len(child.done)
        for lesson in ("Tricks", "Trumps"):
            counts = row[f"{lesson}: right first time"], row[f"{lesson}: first tries"]
            assert tuple(map(int, counts)) == child.score(lesson)

        about = json.loads(teacher.board(f"pupils/{number}"))["about"]
        assert re.findall(r"(\d+) exercises? done", about) == [str(len(child.done))]
        assert re.findall(r"time: (.+)\.", about) == ([f"{rights} of {tries}"] if tries else [])

        cells = re.findall(r"(\d+) of (\d+)", " ".join(live.rows("pupils")[number - 1]))
        assert [sum(int(cell[side]) for cell in cells) for side in (0, 1)] == [rights, tries]

    rows = [row for part in parts_of(live.group("exercises")) for row in part.get("rows", ())]
    for exercise in MARKED:
        marks = Counter(m for c in children.values() for id, m in c.first_tries if id == exercise)
        done = sum(exercise in child.done for child in children.values())
        line = next(
            row
            for row in rows
            if isinstance(row[0], dict) and row[0]["to"].endswith(f"#{exercise}")
        )
        assert [words_in(cell) for cell in line[1:]] == [
            f"{marks[True]} of {marks.total()}",
            f"{done}",
        ]


def test_both_exports_start_with_the_one_mark_that_tells_excel_they_are_utf8(served):
    for name in ("Zoë", "Sam"):
        Caller(served).join(name).work(right())
    for kind in ("pupils", "answers"):
        text = served.teacher.board(f"{kind}.csv")
        assert text.rfind("\ufeff") == 0 and "Zoë" in text
