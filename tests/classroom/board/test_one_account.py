"""Work that arrives out of order, or is taken away, reads the same on every page and export."""

import json
import re
import time

from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, Tablet, miss, reports_of, results_of, right
from whist_core.classroom.board.tallies import FirstTries, Tallies
from whist_core.course.lessons import LESSONS, lessons_in

HOUR = 3_600_000
TRICKS = ("ace-beats-king", "beat-the-jack")


def now():
    return int(time.time() * 1000)


def misses_at_home(at):
    """Each exercise missed twice."""
    tries = [(id, first) for id in TRICKS for first in (True, False)]
    return [miss(id, first=first, at=at + n) for n, (id, first) in enumerate(tries)]


def all_accounts(teacher):
    """The first pupil's first tries, as (right, tries), by the place that gives them."""
    [row], answers = teacher.export("pupils"), teacher.export("answers")
    firsts = [line["Right"] for line in answers if line["First try"] == "yes"]
    pages = {
        "board": " ".join(ClassTab(teacher).rows("pupils")[0]),
        "report": teacher.board("reports").split('id="report-1"')[1],
        "dialog": json.loads(teacher.board("pupils/1"))["about"].split("Tricks")[1],
    }
    return {
        "pupils.csv": (int(row["Right first time"]), int(row["First tries"])),
        "answers.csv": (firsts.count("yes"), len(firsts)),
    } | {
        name: tuple(map(int, re.findall(r"(\d+) of (\d+)", html)[0]))
        for name, html in pages.items()
    }


def test_homework_added_after_class_work_takes_its_place_everywhere(served):
    teacher = served.teacher
    Caller(served).join("Sam").work(*map(right, TRICKS))
    assert set(all_accounts(teacher).values()) == {(2, 2)}
    teacher.board("pupils/1/homework", "PUT", {"attempts": misses_at_home(now() - 20 * HOUR)})
    assert set(all_accounts(teacher).values()) == {(0, 2)}
    assert teacher.export("pupils")[0]["Stuck"] == "no" and "stuck-1" not in ClassTab(teacher).sent
    answers = teacher.export("answers")
    assert [line["Right"] for line in answers] == ["no"] * 4 + ["yes"] * 2
    assert [line["Time"] for line in answers] == sorted(line["Time"] for line in answers)


def test_work_that_a_device_sends_late_takes_its_place_whatever_its_clock_says(served):
    sam, clock = Caller(served).join("Sam"), now() + 9000 * HOUR
    sam.work(*(right(id, at=clock) for id in TRICKS), sent=clock)
    ClassTab(served.teacher)
    sam.work(*misses_at_home(clock - 20 * HOUR), sent=clock)
    assert set(all_accounts(served.teacher).values()) == {(0, 2)}
    assert served.teacher.export("pupils")[0]["Stuck"] == "no"


def test_a_slow_post_does_not_put_an_answer_before_an_earlier_one(classroom):
    sam = Tablet(classroom).join("Sam")
    sam.work(miss(at=1000), miss(first=False, at=2000), miss(first=False, at=3000), sent=3000)
    sam.work(right(first=False, at=4000), sent=24_000)
    assert results_of(classroom.file).stuck == []


def test_the_totals_follow_attempts_that_are_deleted_as_others_arrive(classroom):
    sam, tallies, lessons = (
        Tablet(classroom).join("Sam"),
        Tallies(classroom.file),
        lessons_in(LESSONS),
    )
    sam.work(miss(id="not-sams"), right("beat-the-jack"))
    tallies.now(lessons)
    classroom.file.change(("DELETE FROM attempts WHERE id = ?", [["not-sams"]]))
    sam.work(right())
    [tally] = tallies.now(lessons).tallies.values()
    assert {id: tally.score_at(id) for id in tally.tries} == dict.fromkeys(TRICKS, FirstTries(1, 1))


def test_a_right_later_try_is_an_answer_even_if_its_first_try_has_not_arrived(served):
    Caller(served).join("Sam").work(right("win-both-tricks", first=False))
    [line] = served.teacher.export("answers")
    assert (line["First try"], line["Right"]) == ("no", "yes")


def test_a_vote_on_one_move_counts_in_its_lesson_and_its_topic(classroom):
    Tablet(classroom).join("Sam").work(right("win-both-tricks-move"))
    assert results_of(classroom.file).rows[0].tally.scores == {"01-tricks.ipynb": FirstTries(1, 1)}
    assert reports_of(classroom.file)[0].findings.topics["tricks"].tries == 1


def test_a_topic_has_one_count_on_the_board_and_the_report_with_what_it_is_out_of(served):
    work = [*(miss("practice-tricks") for _ in range(3)), *map(right, ["practice-tricks"] * 9)]
    Caller(served).join("Sam").work(*work, right())
    about = json.loads(served.teacher.board("pupils/1"))["about"]
    for page in (about, served.teacher.board("reports")):
        assert "10 of 10 lately, 10 of 13 in all" in page
