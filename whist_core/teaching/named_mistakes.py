"""A named mistake is a function: what might a pupil who believed this answer?

A mistake stands in for one of the facts and leaves every other rule right. It yields every value
that fits the belief, since a belief says nothing of ties and may be read in more than one way.
Its id is its function's name with hyphens. Progress records store that id, so it never changes.
The list is a model's judgement, not the result of a classroom study.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

from whist_core.teaching.topics import ALL_TOPICS, TOPICS

About = ParamSpec("About")
Value = TypeVar("Value")


@dataclass(frozen=True)
class Mistake:
    id: str
    topic: str
    belief: str
    truth: str
    fact: Callable[..., Any]
    values: Callable[..., Iterable[Any]]

    @property
    def other_game(self) -> str:
        """The title of its game, unless that is Knockout."""
        return "" if self.topic in TOPICS else ALL_TOPICS[self.topic].title


MISTAKES: dict[str, Mistake] = {}


def mistake(
    topic: str, fact: Callable[..., Value], belief: str, truth: str
) -> Callable[[Callable[..., Iterable[Value]]], Mistake]:
    def register(values: Callable[..., Iterable[Value]]) -> Mistake:
        name = values.__name__.replace("_", "-")
        MISTAKES[name] = Mistake(name, topic, belief, truth, fact, values)
        return MISTAKES[name]

    return register


def believed(
    fact: Callable[About, Value], held: Mistake | None
) -> Callable[About, Iterable[Value]]:
    """Every value that a fact may seem to have to a pupil who holds this mistake, or none."""
    if held and held.fact is fact:
        return held.values
    return lambda *about, **named: [fact(*about, **named)]
