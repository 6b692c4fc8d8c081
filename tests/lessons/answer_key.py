"""The right answers to the course, as answer_key.toml gives them."""

import tomllib
from pathlib import Path

from whist_core import PACK

KEY = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
ANSWERS = {id: answers for lesson in KEY.values() for id, answers in lesson.items()}
CARDS = {str(card): card for card in PACK}


def right_choices(id):
    """One right answer: the cards to tap and the words to press, in order."""
    return [CARDS.get(word) or word.capitalize() for word in ANSWERS[id][0].split()]
