"""Unfinished work as releases stored it, under a progress file's optional key `kept`."""

import json
from pathlib import Path

from tests.lessons.course import COURSE
from tests.table.screen import Screen
from whist_core.records import read_deal
from whist_core.site.output import digest
from whist_core.widgets import own_deal, practice, whole_game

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


def test_each_cell_that_a_student_could_change_in_the_second_release_still_shows_their_code():
    """That release kept the code under a digest of the cell's source, and nothing else."""
    lessons = {lesson.file: lesson for lesson in COURSE}
    for file, names in json.loads(SAMPLE.with_name("code-names-2.json").read_bytes()).items():
        assert set(names) <= {digest(cell.source.encode()) for cell in lessons[file].cells}
