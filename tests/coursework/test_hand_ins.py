"""Reading a folder of hand-ins as people really send them."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.coursework.hand_ins import PLAYER, RULES, put, saved
from whist_core import WhistError
from whist_core.coursework import read_hand_ins
from whist_core.coursework.files import MOST_FILES

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
HOMEWORK = (SAMPLES / "homework-2.json").read_bytes()
MINE = "def mine(view):\n    return saver(view)"


def zipped(files):
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_students_are_named_by_their_homework_file_or_else_by_the_path(tmp_path):
    player = saved(PLAYER, MINE)
    files = {
        "anything.json.txt": HOMEWORK.decode().encode("utf-16"),
        f"Fox/{PLAYER}": player,
        f"Fox/{RULES}": saved(RULES),
        "Zoë_O'Hare - 11-write-a-player (1).IPYNB": player,
        "lesson 11 (Owl).py": MINE.encode("utf-8-sig"),
        "9B.zip": zipped({"Mole.zip": zipped({PLAYER: player})}),
        PLAYER: player,
    }
    hand_ins = read_hand_ins(put(tmp_path, files))
    assert [(one.student, one.task) for one in hand_ins.work] == [
        *(("9B / Mole", "player"), ("Fox", "player"), ("Fox", "rules"), ("No name", "player")),
        *(("Owl", "player"), ("Sam B", "player"), ("Zoë O'Hare", "player")),
    ]
    assert [cell.source for cell in hand_ins.work[1].cells if cell.changed] == [MINE]
    assert hand_ins.work[2].notes == ("Nothing is changed from the lesson. Was it saved?",)
    assert not hand_ins.passed_over


def test_two_versions_both_stay_and_a_copy_is_named(tmp_path):
    later = HOMEWORK.replace(b"return thrifty(view)", b"return saver(view)")
    hand_ins = read_hand_ins(put(tmp_path, {"a.json": HOMEWORK, "b.json": later, "c": HOMEWORK}))
    assert [(one.student, one.file) for one in hand_ins.work] == [
        ("Sam B", "a.json"),
        ("Sam B (2)", "b.json"),
    ]
    assert hand_ins.passed_over == (("c", "It has the same name and code as a.json."),)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("cut.ipynb", saved(PLAYER)[:900], "damaged"),
        ("odd.ipynb", b'{"cells": [3]}', "damaged"),
        ("deep.json", b"[" * 100_000, "damaged"),
        ("essay.docx", b"PK\x03\x04\xff\xfe", "not a notebook"),
        ("list.json", b"[]", "not a notebook"),
        ("empty.ipynb", b"", "empty"),
        ("cut.zip", zipped({"a": "b"})[:20], "zip file is damaged"),
        ("._Fox.ipynb", b"\0", "for itself"),
        ("tricks.ipynb", saved("01-tricks.ipynb"), "no code from lesson 11 or 14"),
        ("old.json", (SAMPLES / "homework-1.json").read_bytes(), "no code from lesson 11 or 14"),
        ("progress.json", (SAMPLES / "progress-file-2.json").read_bytes(), "saved progress"),
        ("next.json", b'{"format": 99, "attempts": {}}', "newer version"),
        ("long.ipynb", saved(PLAYER, "#" * 100_000), "over 100,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_named_and_spoils_no_other(tmp_path, name, content, reason):
    hand_ins = read_hand_ins(put(tmp_path, {name: content, "sound.json": HOMEWORK}))
    [passed_over] = hand_ins.passed_over
    assert passed_over.file == name and reason in passed_over.reason
    assert [one.student for one in hand_ins.work] == ["Sam B"]


def test_names_and_code_are_shown_as_text(tmp_path):
    homework = json.loads(HOMEWORK) | {"name": "<img src=x>\ud83d"}
    page = read_hand_ins(put(tmp_path, {"a": json.dumps(homework).encode()}))._repr_html_()
    shown = BeautifulSoup(page.encode(), "html.parser")
    assert "<img src=x>" in shown.text and "# <b>Sam Brown</b>" in shown.text
    assert not shown.img


def test_a_missing_folder_and_too_many_files_are_refused(tmp_path):
    with pytest.raises(WhistError, match="no folder called"):
        read_hand_ins(tmp_path / "nowhere")
    put(tmp_path, {"all.zip": zipped({str(n): "x" for n in range(MOST_FILES + 1)})})
    with pytest.raises(WhistError, match="over 500 files"):
        read_hand_ins(tmp_path)
