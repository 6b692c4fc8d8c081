"""A named mistake is a function: what might a pupil who believed this answer?

A mistake stands in for one of the facts and leaves every other rule right. It yields every value
that fits the belief, since a belief says nothing of ties and may be read in more than one way.
Its id is its function's name with hyphens. Progress records store that id, so it never changes.
The list is a model's judgement, not the result of a classroom study.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar

About = ParamSpec("About")
Value = TypeVar("Value")


@dataclass(frozen=True)
class Mistake:
    """`other_game` is its topic's title if that is not a core topic, and otherwise empty."""

    id: str
    topic: str
    other_game: str
    belief: str
    truth: str
    fact: Callable[..., Any]
    values: Callable[..., Iterable[Any]]


@dataclass(frozen=True)
class Topic:
    """`lesson` is the number of the notebook that teaches it.

    The mixed test, the worksheets and the reports cover only the `core` topics.
    """

    id: str
    title: str
    lesson: int
    core: bool = True
    mistakes: list[Mistake] = field(default_factory=list, compare=False)

    def mistake(
        self, fact: Callable[..., Value], belief: str, truth: str
    ) -> Callable[[Callable[..., Iterable[Value]]], None]:
        """A decorator that adds a function to this topic's mistakes."""

        def add(values: Callable[..., Iterable[Value]]) -> None:
            id, other_game = values.__name__.replace("_", "-"), "" if self.core else self.title
            self.mistakes.append(Mistake(id, self.id, other_game, belief, truth, fact, values))

        return add


def believed(
    fact: Callable[About, Value], held: Mistake | None
) -> Callable[About, Iterable[Value]]:
    """Every value that a fact may seem to have to a pupil who holds this mistake, or none."""
    if held and held.fact is fact:
        return held.values
    return lambda *about, **named: [fact(*about, **named)]
