"""The course page's tiles and path come from the notebooks alone."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.browser.servers import run_async
from tests.lessons.course import COURSE
from whist_core.course.checking.report import Check
from whist_core.course.home import Home, Picture
from whist_core.course.lessons import lesson_after, lessons_in
from whist_core.rules.notation import parse_hand


def write(folder, name, *code, **settings):
    notebook = new_notebook(cells=list(map(new_code_cell, code)), metadata={"whist": settings})
    nbformat.write(notebook, folder / f"{name}.ipynb")


def tiles(lessons):
    return {tile.name: tile.lesson.file + tile.ending for tile in Home(lessons).tiles}


def trails(lessons):
    return [
        (trail.heading, trail.is_numbered, [lesson.number for lesson in trail.lessons])
        for trail in Home(lessons).trails
    ]


def test_the_courses_path_shows_no_number_out_of_order():
    assert trails(COURSE) == [
        ("Lessons", True, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("More whists", False, [12, 13]),
        ("For older students", False, [10, 11, 14]),
    ]


def test_each_game_and_place_has_a_tile():
    assert tiles(lesson for lesson in COURSE if lesson.number) == {
        "Play now": "06-play-a-game.ipynb?play=now",
        "Deals": "07-worked-deals.ipynb",
        "Practice": "09-practice.ipynb",
        "Classic Whist": "12-classic-whist.ipynb?play=now#classic-whole-game",
        "German Whist": "13-german-whist.ipynb?play=now#german-whole-game",
    }


def test_family_night_has_a_row_of_its_own():
    row = [tile.name for tile in Home(COURSE).tiles if tile.detail]
    assert row == ["Five minutes", "Real cards"]


def test_a_copy_of_the_game_with_no_metadata_still_has_play_now(tmp_path):
    write(tmp_path, "06-play-a-game", 'whole_game("whole-game")')
    assert tiles(lessons_in(tmp_path)) == {"Play now": "06-play-a-game.ipynb?play=now"}


def test_a_notebook_with_a_tile_and_no_number_is_off_the_path(tmp_path):
    write(tmp_path, "1-first")
    write(tmp_path, "puzzles", tile="Puzzles", place=True)
    write(tmp_path, "quick", 'who_wins("one")', 'whole_game("two")', tile="Five minutes")
    write(tmp_path, "zoo")
    first, puzzles, _, zoo = lessons = lessons_in(tmp_path)
    assert tiles(lessons) == {"Puzzles": "puzzles.ipynb", "Five minutes": "quick.ipynb"}
    assert trails(lessons) == [("Lessons", True, [1]), ("More lessons", False, [None])]
    assert (lesson_after(first, lessons), lesson_after(puzzles, lessons)) == (zoo, None)


@pytest.mark.parametrize("typed", ["fox AS 10H", " Fox,  as, 10h", "FOX A♠ 10♥"])
def test_a_picture_is_read_as_it_is_typed(typed):
    assert Picture.parse(typed) == Picture("fox", parse_hand("AS 10H"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("wolf", "starts with one of"), ("fox 1Z", "1Z"), ("fox AS KS QS", "room for 2 cards")],
)
def test_a_mistyped_picture_is_reported_and_its_stop_has_an_animal(tmp_path, typed, cause):
    async def findings():
        return [str(finding) async for finding in Check(tmp_path).findings()]

    write(tmp_path, "1-mine", picture=typed)
    assert Picture.of(lessons_in(tmp_path)[0]) == Picture("fox")
    assert any(cause in finding for finding in run_async(findings()))
