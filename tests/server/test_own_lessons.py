"""A teacher's own files, as `whist serve` sends them."""

import re
from contextlib import closing
from html import unescape
from urllib.error import HTTPError
from urllib.parse import quote, urljoin
from urllib.request import urlopen

import pytest
from nbformat.v4 import new_markdown_cell

from tests.browser.servers import whist_serve
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from whist_core.course.pictures import is_picture

PICTURES = [
    "Owl's hand.png",
    "Fox’s café, again.JPG",
    "(1) hearts & spades + more!.jpeg",
    "hand #2 [100%].gif",
    "Year 4's pictures/♥/trick.WEBP",
]
UNSERVED = ["marks.csv", ".hidden.png", ".ipynb_checkpoints/a.png", "a.png.txt", "png"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    for name in PICTURES + UNSERVED:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")
    pictures = new_markdown_cell(" ".join(f"![](<{name}>)" for name in PICTURES))
    write_lesson(folder / "rules.ipynb", new_markdown_cell("# Rules"), pictures)
    opening = new_markdown_cell("# Marked\n\n![Left behind](attachment:image.png) An aim.")
    cells = [opening, pictures, IMPORTS, exercise("one"), "find_suit('two')", "len('three')"]
    write_lesson(folder / "mine.ipynb", *cells, encoding="utf-8-sig")
    with closing(whist_serve(folder)) as server:
        server.lessons = folder
        yield server


@pytest.fixture(scope="module")
def lesson(server):
    return fetched(server, "voila/render/mine.ipynb")


def fetched(server, path):
    with urlopen(urljoin(server.local_url, path), timeout=120) as reply:
        return reply.read().decode()


def test_a_notebook_with_a_byte_order_mark_opens_whole(lesson):
    assert lesson.count('class="lesson-widget"') == 1
    assert lesson.rstrip().endswith("</html>")


def test_pictures_with_ordinary_names_load_in_a_lesson_and_in_the_rules(server, lesson):
    for address, page in (
        ("voila/render/", lesson.partition("<main")[2]),
        ("", fetched(server, "")),
    ):
        sources = re.findall(r'<img src="([^"]*)" alt="" />', page)[: len(PICTURES)]
        assert [fetched(server, urljoin(address, unescape(one))) for one in sources] == PICTURES


@pytest.mark.parametrize("name", UNSERVED)
@pytest.mark.parametrize("route", ["render", "files"])
def test_no_other_file_is_served(server, route, name):
    with pytest.raises(HTTPError, match=r"40[34]"):
        fetched(server, f"voila/{route}/{quote(name)}")


def test_a_picture_in_a_folder_is_known_by_its_windows_path_too():
    assert is_picture(r"pictures\Owl's hand.png")
    assert not any(map(is_picture, [r"..\a.png", r"C:\a.png", r"\a.png", r"a\.b\c.png"]))


def test_a_call_that_was_not_imported_gets_advice_on_the_page(lesson):
    assert "needs this line: from whist_core.widgets import find_suit<" in lesson


def test_the_course_page_counts_an_exercise_only_while_it_can_be_answered(server):
    def counted():
        fetched(server, "voila/render/new.ipynb")
        return re.findall(r'data-exercises="(.*?)"', fetched(server, ""))[-1]

    write_lesson(server.lessons / "new.ipynb", IMPORTS, exercise("a"), exercise("b", ", x=1"))
    assert counted() == "a"
    write_lesson(server.lessons / "new.ipynb", IMPORTS, exercise("a"), exercise("b"))
    assert counted() == "a b"
