"""Unfinished work as releases stored it, under a progress file's optional key `kept`."""

import json
from pathlib import Path

from tests.activities.puzzles.pupil import solve_it, visit
from tests.lessons.course import COURSE
from tests.table.screen import Screen
from whist_core.records import read_deal
from whist_core.site.output import digest
from whist_core.strategy import player
from whist_core.widgets import ladder, own_deal, practice, whole_game

SAMPLE = Path(__file__).parent / "samples" / "progress-file-1-kept.json"


def has_the_unfinished_work(record):
    editor = Screen(own_deal(), record).press("Back to my deal").press("Play the cards")
    deal = read_deal(editor.press("Download").effects("download")[0]["text"])
    (chapter,) = deal.chapters
    assert (deal.title, [str(move) for move in chapter.round.moves]) == ("Trumped", ["AH", "2S"])
    assert [note.say for note in chapter.notes] == ["Even a two!"]

    menu = Screen(practice("practice"), record)
    assert [menu.parts(kind)[0]["value"] for kind in ("Choice", "Field")] == ["hard", "OTTER7"]
    report = menu.press("Mixed test")
    assert [topic for topic, how in report.parts("Sheet")[0]["rows"] if "Go back" in how] == [
        "Trumps"
    ]
    assert "Question 3" in report.press("← All practice").press("Trumps").sent


def test_a_progress_file_keeps_a_deal_a_test_and_a_codes_place():
    has_the_unfinished_work(json.loads(SAMPLE.read_text(encoding="utf-8")))


def test_a_progress_file_keeps_a_game_of_classic_and_one_of_german_whist():
    record = json.loads(SAMPLE.with_name("progress-file-1-other-games.json").read_bytes())
    assert len(record["kept"]) == 2
    for saved in (item["value"] for item in record["kept"].values()):
        table = Screen(whole_game("mine", game=saved["game"]), record).activity.current
        assert [str(move) for move in table.game.moves] == saved["moves"] != []


def as_sent_to(id):
    """The third release's sample, with the `family` that record.js adds for the table `id`."""
    record = json.loads(SAMPLE.with_name("progress-file-2-kept.json").read_bytes())
    family = [
        [exercise.removeprefix(f"{id}-"), one["at"], one["right"]]
        for exercise, attempts in record["attempts"].items()
        for one in attempts
        if exercise.startswith(f"{id}-")
    ]
    return record | {"family": family}


def test_a_progress_file_keeps_the_ladders_results_and_its_game():
    rungs = Screen(ladder("ladder"), as_sent_to("ladder"))
    assert " ".join(map(str, rungs.activity.current.game.moves)) == "10H 6H 5D 7D 3C"
    rungs.press("Ladder")
    assert rungs.offers("Hare ✓ · won 3 of 5") and rungs.offers("Frog · carry on")


def test_a_progress_file_keeps_a_solved_puzzle_and_one_made_from_a_slip():
    menu = visit(as_sent_to("puzzles"))
    assert menu.parts("Choice")[0]["value"] == "classic" and "1 solved" in menu.sent
    assert solve_it(menu.press("own")).attempts[0]["right"]


def test_a_progress_file_keeps_a_quizs_score_and_a_game_against_a_students_player():
    quiz = Screen(practice("practice"), as_sent_to("practice")).press("Tricks")
    assert "Question 4 · Score 2" in quiz.sent
    table = Screen(whole_game("", opponents=player("steady")), as_sent_to("")).activity.current
    assert " ".join(map(str, table.game.moves)) == "JD 2H 2D 4D KC 3S 3C 6C"


def test_each_cell_that_a_student_could_change_in_the_second_release_still_shows_their_code():
    """That release kept the code under a digest of the cell's source, and nothing else."""
    lessons = {lesson.file: lesson for lesson in COURSE}
    for file, names in json.loads(SAMPLE.with_name("code-names-2.json").read_bytes()).items():
        assert set(names) <= {digest(cell.source.encode()) for cell in lessons[file].cells}
