"""The topics that practice, worksheets and named mistakes are sorted into."""

from typing import NamedTuple


class Topic(NamedTuple):
    """`lesson` is the number of the notebook that teaches it."""

    title: str
    lesson: int
    game: str = "knockout"


TOPICS = {
    "tricks": Topic("Tricks", lesson=1),
    "following-suit": Topic("Following suit", lesson=2),
    "trumps": Topic("Trumps", lesson=3),
    "elimination": Topic("Elimination", lesson=4),
    "dogs-life": Topic("The dog's life", lesson=5),
}
"""Knockout Whist's, which are what the mixed test, the worksheets and the reports cover."""

ALL_TOPICS = TOPICS | {
    "classic-whist": Topic("Classic Whist", lesson=12, game="classic"),
    "german-whist": Topic("German Whist", lesson=13, game="german"),
}
