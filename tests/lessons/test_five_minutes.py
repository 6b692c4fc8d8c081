"""The shortest way from never having played to a first deal."""

import re

from tests.lessons.answer_key import ANSWERS
from tests.lessons.course import COURSE, activities
from tests.table.screen import Screen

(LESSON,) = (lesson for lesson in COURSE if lesson.file == "five-minutes.ipynb")


def read_by_step():
    """All that is read in each step by someone who gets it right, with one tap."""
    tables = iter(activities(LESSON))
    for step in LESSON.steps:
        said = [cell.source for cell in step.cells if not cell.is_code]
        if step.exercise:
            screen = Screen(next(tables))
            said += [screen.scene["prompt"], screen.status]
            (answer,) = ANSWERS[step.exercise.id]
            assert screen.press(answer.replace("knock", "Knock")).scene["solved"]
            said.append(screen.status)
        else:
            said += [label for label, _ in LESSON.next]
        yield " ".join(said).replace("#", "")


def test_one_tap_finishes_each_of_at_most_eight_steps_in_200_words():
    steps = list(read_by_step())
    assert len(steps) <= 8
    assert len(" ".join(steps).split()) <= 200


def test_no_word_of_the_game_comes_before_the_step_that_explains_it():
    steps = list(read_by_step())
    for word in ("trick", "follow suit", "trump", "knocked out", "dog", r"knock\b"):
        first = next(step for step in steps if re.search(word, step, re.IGNORECASE))
        assert re.search(rf"\*\*{word}", first, re.IGNORECASE), word


def test_it_is_off_the_path_and_ends_with_a_game_on_the_screen_or_with_real_cards():
    assert not LESSON.is_on_path
    assert LESSON.ways_on(COURSE) == [
        ("Play on the screen", "06-play-a-game.ipynb", "?play=now"),
        ("Play with real cards", "real-cards.ipynb", ""),
    ]


def test_a_folder_without_a_notebook_has_no_button_to_it():
    assert [label for label, _, _ in LESSON.ways_on(COURSE[:9])] == ["Play on the screen"]
