import re
from contextlib import closing
from urllib.request import urlopen

import pytest
from nbformat.v4 import new_markdown_cell

from tests.browser.servers import whist_serve
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from whist_core.course.lessons import lessons_in
from whist_core.server.voila.notebook import as_notebook

SHOWN = r'<p>(words \d)</p>|(lesson-widget)"|(whist-error) |<pre tabindex="0">(printed)'


def requests(folder, *cells):
    """How many tables each request to the kernel makes."""
    write_lesson(folder / "mine.ipynb", *cells)
    [lesson] = lessons_in(folder)
    return [cell.source.count("Who wins?") for cell in as_notebook(lesson).cells]


def test_tables_with_only_words_between_them_are_made_together(tmp_path):
    cells = IMPORTS, exercise("one"), new_markdown_cell("Words"), exercise("two") + "  # Hard"
    assert requests(tmp_path, *cells) == [0, 2]


@pytest.mark.parametrize(
    "own_code",
    [
        "who_wins = print",
        "from mine import who_wins",
        "%time 1",
        "who_wins('slip",
        "own_deal();",
        "own_deal();  # hidden",
        "worked_deals(print('a'))",
    ],
)
def test_after_a_teachers_own_code_each_cell_is_run_by_itself(tmp_path, own_code):
    assert requests(tmp_path, IMPORTS, own_code, exercise("one"), exercise("two")) == [0, 0, 1, 1]


def test_each_table_and_error_keeps_its_place_among_the_words(tmp_path):
    words = [new_markdown_cell(f"words {number}") for number in range(4)]
    together = [exercise("one"), words[1], exercise("bad", ", size=None"), exercise("two")]
    not_imported = "find_suit('lost', 'Which?', hand='2H')"
    alone = ["print('printed')", words[3], exercise("three")]
    write_lesson(tmp_path / "a.ipynb", words[0], IMPORTS, *together, not_imported, words[2], *alone)
    with closing(whist_serve(tmp_path)) as server:
        page = urlopen(f"{server.local_url}voila/render/a.ipynb", timeout=120).read().decode()
    assert ["".join(found) for found in re.findall(SHOWN, page.partition("<main")[2])] == [
        *("words 0", "lesson-widget", "words 1", "whist-error", "lesson-widget", "whist-error"),
        *("words 2", "printed", "words 3", "lesson-widget"),
    ]
    assert "find_suit has not been imported" in page
    assert 'dataset.exercises = "one two three"' in page
