"""`whist site` on a teacher's own folder."""

import json
import re
import shutil
import subprocess

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.browser.chromium import need
from tests.browser.servers import WHIST
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from tests.test_cli import refusal
from whist_core.site import runtime

pytestmark = pytest.mark.long

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
THREAD = "import threading\nthreading.Thread().start()"
KERNEL_ONLY = {"metadata": {"tags": ["kernel-only"]}}


@pytest.fixture(scope="module")
def whist():
    need(shutil.which("npm"), "No npm: install Node.js.")
    return lambda *words: subprocess.run([*WHIST, *words], capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def built(whist, tmp_path_factory):
    """The site, which lies inside the lessons' folder and is built with --pyodide."""
    folder, copy = tmp_path_factory.mktemp("lessons"), tmp_path_factory.mktemp("pyodide")
    for name, content in runtime.fetched().items():
        (copy / name).write_bytes(content)
    files = {
        "ours.py": "def greeting():\n    return open('words/hello.txt').read()",
        "words/hello.txt": "Hello, Oak class",
        "art/our card.svg": PICTURE,
        **dict.fromkeys(["marks.csv", "log.txt", "unused.py", "art/class.svg"], "# PRIVATE"),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    write_lesson(
        folder / "1 Our lesson.ipynb",
        new_markdown_cell("# Ours\n\nLook.\n\n![A card](<art/our card.svg>)"),
        f"{IMPORTS}\nimport ours\nprint(ours.greeting())\nopen('log.txt', 'a').close()",
        new_code_cell(f"{THREAD}\nopen('marks.csv').close()  # PRIVATE", **KERNEL_ONLY),
        new_markdown_cell("PRIVATE ![Us](art/class.svg)", **KERNEL_ONLY),
        exercise("ours"),
    )
    rules = new_markdown_cell("# Oak's rules"), new_markdown_cell("PRIVATE", **KERNEL_ONLY)
    write_lesson(folder / "rules.ipynb", *rules)
    result = whist("site", folder / "site", "--lessons", folder, "--pyodide", copy)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.findall(r"(?m)^\[(\d)/5\]", result.stdout) == [*"12345"]
    return folder / "site"


def lesson_of(site):
    page = (site / "1 Our lesson.html").read_text(encoding="utf-8")
    return page, json.loads(re.search('id="lesson-cells".*?>(.*?)</script>', page)[1])


def test_a_teachers_module_runs_and_goes_with_the_file_that_it_reads(built):
    page, data = lesson_of(built)
    assert "Hello, Oak class" in page
    assert [*data["files"]] == ["ours.py", "words/hello.txt"]
    assert [(cell["number"], len(cell["scenes"])) for cell in data["cells"]] == [(2, 0), (5, 1)]


def test_a_teachers_picture_is_where_the_page_says(built):
    [source] = re.findall(r'<img src="([^"]*our%20card\.svg)"', lesson_of(built)[0])
    assert (built / source.replace("%20", " ")).read_text() == PICTURE


def test_what_is_unused_or_kernel_only_is_not_published(built):
    files = [path for path in built.rglob("*") if path.is_file()]
    assert [path.name for path in files if b"PRIVATE" in path.read_bytes()] == []
    assert "Oak's rules" in (built / "rules.html").read_text(encoding="utf-8")


def test_a_site_inside_the_lessons_folder_is_no_fault_of_theirs(built, whist):
    assert "no faults and no warnings" in whist("check", built.parent).stdout


def test_faults_are_refused_in_the_words_of_whist_check(whist, tmp_path):
    write_lesson(tmp_path / "1.ipynb", new_markdown_cell("![A card](lost.png)"))
    result, checked = (
        whist("site", tmp_path / "out", "--lessons", tmp_path),
        whist("check", tmp_path),
    )
    assert "lost.png is missing" in checked.stdout
    assert result.stdout.endswith(checked.stdout)
    assert (result.returncode, (tmp_path / "out").exists()) == (1, False)
    assert "Nothing was written" in result.stderr


def test_whatever_cannot_work_in_the_site_is_named(whist, tmp_path):
    (tmp_path / "big.txt").write_bytes(bytes(5_000_001))
    write_lesson(tmp_path / "index.ipynb", "len(open('big.txt').read())", "import psutil", THREAD)
    result = whist("site", tmp_path / "out", "--lessons", tmp_path)
    assert (result.returncode, (tmp_path / "out").exists()) == (1, False)
    named = re.findall(r"cell (\d): It cannot run in a browser.*kernel-only", result.stdout)
    assert named == ["2", "3"]
    for words in ("psutil", "Rename the lesson", "read more than 5 MB"):
        assert words in result.stdout


@pytest.mark.parametrize("out", ["lessons", "."])
def test_the_site_may_not_hold_the_lessons_folder(tmp_path, out):
    (tmp_path / "lessons").mkdir()
    write_lesson(tmp_path / "lessons/1.ipynb", "1")
    said = refusal("site", tmp_path / out, "--lessons", tmp_path / "lessons")
    assert "Give the site a folder of its own" in said


def test_a_folder_with_no_lessons_is_refused(tmp_path):
    assert "There are no lessons" in refusal("site", tmp_path / "out", "--lessons", tmp_path)


def test_someone_elses_website_is_refused_before_any_work(tmp_path):
    (tmp_path / "index.html").write_text("Our school")
    assert "has index.html, which `whist site` did not write" in refusal("site", tmp_path)
