"""Simulated pupils."""

from itertools import combinations

from tests.teaching.believers import Pupil, believer
from tests.teaching.claims import NAMES
from whist_core import KNOCK, Suit
from whist_core.activities.exercises.one_question import key_of
from whist_core.teaching.questions.answers import NOBODY, Somebody


def written(option):
    """An option as the answer key has it: "KH", "knock", "hearts", "Fox", "Nobody" or "3"."""
    if isinstance(option, Somebody):
        return NAMES[option.seat]
    return "Nobody" if option is NOBODY else str(option)


def to_press(option, question=None):
    """The card, or the words on the button, that a pupil looks for."""
    if question and (option is NOBODY or isinstance(option, Somebody)):
        return question.label(option)
    if isinstance(option, Suit):
        return f"Call {option} {option.symbol}"
    return "Knock" if option is KNOCK else written(option)


def tap(screen, question, answer):
    """Give an answer as a pupil does, first switching off whatever else is still picked."""
    picked = {part["key"] for part in screen.parts() if part.get("picked")}
    for option in question.options():
        if (option in answer) != (question.many and key_of(option) in picked):
            screen.press(key_of(option))
    return screen.press("go") if question.many else screen


def answer_of(question, held, rng):
    """What a pupil who holds this mistake, or none, answers."""
    pupil = believer(held) if held else Pupil
    return rng.choice(sorted(pupil(question).answers(), key=question.in_words))


def possible_answers(question):
    options = question.options()
    sizes = range(1, len(options) + 1) if question.many else [1]
    picks = (frozenset(pick) for size in sizes for pick in combinations(options, size))
    return [pick for pick in picks if NOBODY not in pick or len(pick) == 1]
