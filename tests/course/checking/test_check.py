"""`whist check`, and the same report from `whist serve DIR`."""

import re
import shutil
import subprocess
from contextlib import closing
from urllib.request import urlopen

import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from tests.browser.servers import ROOT, WHIST, run_async, wait_until, whist_serve
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from whist_core.course.checking.report import Check

SAMPLES = ROOT / "tests" / "records" / "samples"
HARD_HANDS = [
    "2D JS AC 5S QS 4S 8H",
    "9S 10D 3S 4H 4D 5H AS",
    "3C 10C AH 4C 7D QH KH",
    "5D 7H KD QD 8S JH 9C",
    "6H 5C 8C KS 2C 9D 6S",
    "9H 6D 2H 8D 3H 7S 6C",
    "2S 7C JC QC KC 10S JD",
]
SLIPS = {
    exercise("typo", ', trump="clubs"'): "who_wins has no argument called trump. Did you mean",
    exercise("fine"): 'The id "fine" is taken by 01-sound.ipynb, cell 3.',
    'find_highest("a", "Which?", hand="AH 2H")': "from whist_core.widgets import find_highest",
    'who_win("b", "Who?")': "Nothing is called who_win. Did you mean who_wins?",
    "from whist_core.widgets import pick_card": "Did you mean pick_cards?",
    "from whist_core import pick_cards": "It is in whist_core.widgets.",
    exercise("c", ", trumps=clubs"): 'put it in quotes: "clubs".',
    "who_wins(“d”)": "The quotes in line 1 are curly.",
    'who_wins("e",\n  "Who?"': "Python cannot read line 1: '(' was never closed",
    f"{exercise('f')}\n{exercise('g')}": "This who_wins is never shown.",
    exercise("h") + ";": "This who_wins is never shown.",
    'worked_deals("i", folder="deels")': 'There is no deal to show in "deels".',
    'input("Name?")': "cannot ask for typing",
    "%nonsense": "`%nonsense` not found",
    "import sys\nsys.exit()": "SystemExit",
    "class Shy:\n    def _repr_html_(self): 1 / 0\nShy()": "ZeroDivisionError: division by zero",
    "%%capture\n[][0]": "IndexError: list index out of range",
    'raise KeyError("\\x1b[2J")': "KeyError",
    'worked_trick(title="Look", hands=["9H", "6H"], plays="9H 6H", notes={"7H": "Low."})': (
        "Warning: The 7♥ has a note, but is never played."
    ),
    f"display({exercise('j')})": 'Warning: "j" is not counted',
    f'play_out("k", "Win.", hands={HARD_HANDS}, trumps="S", leader="Wren")': (
        "Warning: This play_out searches over 30,000 positions"
    ),
}


def whist_check(*arguments):
    command = [*WHIST, "check", *map(str, arguments)]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert not ran.stderr
    return ran.returncode, ran.stdout.splitlines()


def findings(folder, **options):
    async def gather():
        return [str(finding) async for finding in Check(folder, **options).findings()]

    return run_async(gather())


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    (folder / "my_cards.py").write_text('TRICK = "7H JH"', encoding="utf-8")
    write_lesson(
        folder / "01-sound.ipynb",
        new_raw_cell("Not Python."),
        f"%matplotlib inline\n{IMPORTS}\nimport my_cards\nprint('♥')",
        f"%%time\n{exercise('fine')}",
        "!echo hello\nimport asyncio\nawait asyncio.sleep(0)\nlen('not-an-id')",
        "assert _ == 9",
        'who_wins(id="by-name", prompt="Who?", trick=my_cards.TRICK)',
        new_code_cell("1 / 0", metadata={"tags": ["lab-only"]}),
    )
    write_lesson(folder / "02-slips.ipynb", new_markdown_cell("# Slips"), IMPORTS, *SLIPS)
    return whist_check(folder)


def test_the_courses_own_lessons_pass_with_no_warning():
    status, [totals] = whist_check()
    assert status == 0
    assert totals.endswith("lessons: no faults and no warnings.")


def test_what_a_kernel_can_run_is_no_fault(checked):
    assert [line for line in checked[1] if line.startswith("01-sound")] == []


@pytest.mark.parametrize(("number", "cause"), list(enumerate(SLIPS.values(), 3)))
def test_each_slip_is_one_line_with_its_file_cell_and_cause(checked, number, cause):
    [line] = [line for line in checked[1] if re.match(rf"02-slips.ipynb, cell {number}\b", line)]
    assert cause in line


def test_a_fault_fails_the_check_and_the_last_line_counts_them(checked):
    status, lines = checked
    assert status == 1
    assert lines[0].startswith("02-slips.ipynb, cell 3 (typo): who_wins has")
    assert lines[-1].endswith(f": {len(SLIPS) - 3} faults and three warnings.")
    assert len(lines) == len(SLIPS) + 1


def test_a_warning_alone_does_not_fail_and_deals_need_no_lesson(tmp_path):
    (tmp_path / "deals").mkdir()
    for name in ("mine.toml.txt", "yours.txt"):
        shutil.copy(SAMPLES / "small-trump.toml", tmp_path / "deals" / name)
    status, (warning, _) = whist_check(tmp_path)
    assert status == 0
    assert "yours.txt: Warning: Passed over." in warning


def test_a_wrong_deal_or_notebook_is_named_with_its_place(tmp_path):
    (tmp_path / "spare").mkdir()
    shutil.copy(SAMPLES / "refused" / "does-not-follow.toml", tmp_path / "spare" / "mine.toml")
    shutil.copy(SAMPLES / "refused" / "curly-quotes.toml", tmp_path)
    (tmp_path / "torn.ipynb").write_text('{\n"cells": [', encoding="utf-8")
    for name in ("Untitled.ipynb", "marked.ipynb", "mine.ipynb.txt"):
        write_lesson(tmp_path / name, encoding="utf-8-sig")
    marked, torn, untitled, text, curly, mine = findings(tmp_path)
    assert marked.startswith("marked.ipynb: Warning: JupyterLab cannot open")
    assert torn == "torn.ipynb: It is not a readable notebook. It breaks at line 2."
    assert untitled.startswith("Untitled.ipynb: Warning: Passed over.")
    assert text.startswith("mine.ipynb.txt: Warning: Passed over.")
    assert re.fullmatch(r"curly-quotes.toml: The TOML is broken at line \d.*curly ones\.", curly)
    assert re.match(r"spare.mine\.toml: Round 1, trick \d: ", mine)


@pytest.mark.parametrize(
    ("prose", "cause"),
    [
        ("![](<Owl's hand #1.png>) ![](./Owl's%20hand%20%231.png) [Look](mine.ipynb#a)", None),
        ("""<img src="Owl's hand #1.png"> ![](https://a.test/b.png) `![](a b.png)`""", None),
        ("[Rules](rules.ipynb) [Top](#top) [Course](../tree) [Write](mailto:a@b.test)", None),
        ("![](gone.png)", "The picture gone.png is missing."),
        ('<img width="50" src="gone.png">', "The picture gone.png is missing."),
        ("![](../above.png)", "The picture ../above.png is not served."),
        ("![](C:/Pictures/a.png)", "The picture C:/Pictures/a.png is not served."),
        ("![](photo.heic)", "The picture photo.heic is not served."),
        ("![](attachment:image.png)", "The picture image.png is not in this cell."),
        ("![](my hand.png)", "A picture's name with a space needs angle brackets: (<my hand.png>)"),
        ("[Next](gone.ipynb)", "Warning: The link to gone.ipynb leads nowhere."),
    ],
)
def test_a_picture_or_link_that_a_pupil_would_not_get_is_named(tmp_path, prose, cause):
    (tmp_path / "Owl's hand #1.png").touch()
    write_lesson(tmp_path / "mine.ipynb", new_markdown_cell(prose))
    found = findings(tmp_path)
    assert len(found) == (1 if cause else 0), found
    assert all(line.startswith(f"mine.ipynb, cell 1: {cause}") for line in found), found


def test_a_cell_that_never_ends_or_stops_python_is_a_fault_and_the_check_goes_on(tmp_path):
    write_lesson(tmp_path / "1.ipynb", "pass", "9 ** 9 ** 9", "1 / 0")
    write_lesson(tmp_path / "2.ipynb", "import os\nos._exit(3)")
    assert findings(tmp_path, seconds_a_cell=3) == [
        "1.ipynb, cell 2: This cell was still running after 3 seconds, so the lesson hangs here.",
        "2.ipynb, cell 1: This cell stopped Python, so the lesson cannot open.",
    ]


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_serve_reports_faults_while_it_serves_and_no_cell_outlives_it(tmp_path, stop):
    write_lesson(tmp_path / "1.ipynb", "1 / 0")
    endless = "import os, time\nopen(f'{os.getpid()}.pid', 'w').close()\ntime.sleep(1000)"
    write_lesson(tmp_path / "2.ipynb", endless)
    with closing(whist_serve(tmp_path)) as server:
        server.wait_for_output("Ctrl-C to stop.\n1.ipynb, cell 1: ZeroDivisionError")
        [marker] = wait_until(lambda: list(tmp_path.glob("*.pid")))
        runner = psutil.Process(int(marker.stem))
        assert runner.pid != server.process.pid
        with urlopen(server.local_url) as page:
            assert page.status == 200
        getattr(server.process, stop)()
        wait_until(lambda: has_ended(runner), 20, "the cell to be stopped")
        assert "2.ipynb" not in server.output
        assert "Traceback" not in server.output


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_lessons_run_in_order_though_their_pythons_start_together(tmp_path):
    write_lesson(tmp_path / "1.ipynb", "import time\ntime.sleep(0.5)\nopen('made', 'w').close()")
    write_lesson(tmp_path / "2.ipynb", "open('made').close()")
    assert findings(tmp_path, pythons=2) == []
