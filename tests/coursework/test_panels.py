"""The teacher's buttons, which mark lesson 14 and hold the league."""

import csv
import os
import re
from base64 import b64decode

import nbformat
from nbclient import NotebookClient

from tests.coursework.hand_ins import PLAYER, RIGHT_RULES, RULES, put, saved
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.coursework import ClassLeague, Marking, read_hand_ins
from whist_core.server.lab import copy_lessons


def leaving(mark):
    """Code that writes down which process ran it."""
    return f"import os, pathlib\npathlib.Path({str(mark)!r}).write_text(str(os.getpid()))"


def saved_csv(panel):
    [data] = re.findall(r"base64,([^\"]+)", panel.children[-1].value)
    return list(csv.DictReader(b64decode(data).decode("utf-8-sig").splitlines(keepends=True)))


def test_whist_lab_copies_the_notebook_as_no_lesson_and_run_all_runs_no_hand_in(tmp_path):
    copy_lessons(tmp_path)
    assert lessons_in(tmp_path) == lessons_in(LESSONS)
    assert not any("coursework" in lesson.file for lesson in lessons_in(tmp_path))
    folder, mark = tmp_path / "teachers", tmp_path / "ran"
    put(folder, {f"hand-ins/Fox/{name}": saved(name, leaving(mark)) for name in (PLAYER, RULES)})
    notebook = nbformat.read(folder / "coursework.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": str(folder)}}).execute()
    assert "2 files with code" in nbformat.writes(notebook)
    assert not mark.exists()


def test_each_is_marked_in_a_worker_and_a_fault_costs_only_its_own_rule(tmp_path):
    ran, unticked = tmp_path / "ran", tmp_path / "unticked"
    files = {
        "=1+1.ipynb": saved(RULES, "%matplotlib inline\n1 / 0", RIGHT_RULES, leaving(ran)),
        "Exits.ipynb": saved(RULES, RIGHT_RULES, "import os\ndef playable(*_): os._exit(3)"),
        "Ends.ipynb": saved(RULES, RIGHT_RULES, "import os; os._exit(4)"),
        "Slip.ipynb": saved(RULES).replace(b"def beats(card, best, trumps):", b"def beats(card"),
        "Unticked.ipynb": saved(RULES, leaving(unticked)),
    }
    panel = Marking(read_hand_ins(put(tmp_path / "in", files)))
    panel.ticks["Unticked"].value = False
    panel.button.click()

    assert int(ran.read_text()) != os.getpid() and not unticked.exists()
    sound, ends, exits, slip = saved_csv(panel)
    assert [sound[key] for key in ("student", "mark", "playable", "new_dogs")] == ["'=1+1", *"310"]
    assert (exits["mark"], ends["mark"], slip["mark"]) == ("2", "0", "0")
    assert "Your playable ended Python, with code 3." in exits["feedback"]
    assert ends["feedback"] == "The code outside the functions ended Python, with code 4."
    assert "Python cannot read line" in slip["feedback"]

    ran.unlink()
    panel.button.click()
    assert not ran.exists(), "the second half of a double click"


def test_the_league_plays_each_students_own_mine_and_goes_on_after_a_forfeit(tmp_path):
    files = {
        "Shrewd.ipynb": saved(PLAYER, "tournament(mine, games=100_000)"),
        "Hasty.ipynb": saved(PLAYER, "def mine(view):\n    return hasty(view)"),
        "Crashes.ipynb": saved(PLAYER, "def mine(view):\n    return view.nothing"),
        "Slip.py": b"def mine(view)\n    pass",
    }
    panel = ClassLeague(read_hand_ins(put(tmp_path, files)), games_each=60)
    panel.button.click()
    rows = {row["player"]: row for row in saved_csv(panel)}
    assert int(rows["Shrewd"]["wins"]) > int(rows["Hasty"]["wins"])
    assert "AttributeError" in rows["Crashes"]["forfeit"]
    assert "mine is not defined. Cell 1: Python cannot read line 1" in rows["Slip"]["forfeit"]
    assert int(rows["Hasty"]["games"]) >= 60 and rows["Slip"]["games"] == "0"
