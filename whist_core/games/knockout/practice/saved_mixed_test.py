"""One pupil's go at a mixed test, as the progress record keeps it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from whist_core.games.knockout.practice.mixed_test import (
    LENGTH,
    Item,
    Result,
    mixed_test,
    result_of,
)
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.progress import Attempt
from whist_core.teaching.questions.answers import Answer, Nobody, Option, Somebody
from whist_core.teaching.questions.question import Question

# Records already hold these words for the seats, so they stay whatever the players are called.
_STORED_SEATS = ("You", "Fox", "Owl", "Hare", "Badger", "Otter", "Wren")


def _stored(option: Option) -> str:
    match option:
        case Somebody(seat):
            return _STORED_SEATS[seat]
        case Nobody():
            return "Nobody"
    return str(option)


def _agrees(question: Question, answer: Answer, attempt: Attempt) -> bool:
    if not answer:
        return False
    mark = question.mark(answer)
    return (mark.right, mark.mistake) == (attempt.right, attempt.mistake)


def _could_record(question: Question, answer: Answer, attempt: Attempt) -> bool:
    """Whether the attempt could be of this answer, or of this answer with wrong picks added."""
    # The class board keeps only the first few of an attempt's tests.
    if attempt.tests != question.exposes()[: len(attempt.tests)]:
        return False
    lacks_wrong_picks = not attempt.right and answer.issubset(question.right_options)
    return lacks_wrong_picks or _agrees(question, answer, attempt)


@dataclass
class SavedMixedTest:
    """`answers` has the options chosen for each question so far, as text."""

    seed: int
    answers: list[list[str]] = field(default_factory=list)

    @cached_property
    def items(self) -> list[Item]:
        return mixed_test(self.seed)

    @property
    def finished(self) -> bool:
        return len(self.answers) == LENGTH

    def add(self, answer: Answer) -> None:
        self.answers.append(sorted(map(_stored, answer)))

    def result(self, attempts: Sequence[Attempt] = ()) -> Result:
        """`attempts` are the pupil's at every mixed test, oldest first."""
        given = [
            frozenset(option for option in item.question.options() if _stored(option) in answer)
            for item, answer in zip(self.items, self.answers, strict=True)
        ]
        misses = {
            place: [MISTAKES[attempt.mistake]] if attempt.mistake else []
            for place, attempt in self._contradicted(given, attempts).items()
        }
        return result_of(self.items, given, misses)

    def _contradicted(self, given: list[Answer], attempts: Sequence[Attempt]) -> dict[int, Attempt]:
        """By place, the recorded misses that the stored answers do not show.

        A sheet from a record of format 1 lacks its wrong picks. Its attempts are the run that
        tests what its questions test, in their order. Of two such runs, the nearer is taken.
        """
        asked = {n: item.question for n, item in enumerate(self.items) if item.question.exposes()}
        tries = [attempt for attempt in attempts if attempt.tests]
        starts = range(len(tries) - len(asked) + 1)
        runs = (dict(zip(asked, tries[n : n + len(asked)], strict=True)) for n in starts)
        differences = (
            {n: one for n, one in run.items() if not _agrees(asked[n], given[n], one)}
            for run in runs
            if all(_could_record(asked[n], given[n], one) for n, one in run.items())
        )
        return min(differences, key=len, default={})

    def steps(self) -> list[object]:
        return [self.seed, *self.answers]

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "answers": list(self.answers)}

    @classmethod
    def from_json(cls, data: object) -> SavedMixedTest | None:
        match data:
            case {"seed": int(seed), "answers": list(answers)} if len(answers) <= LENGTH:
                if all(isinstance(answer, list) for answer in answers):
                    return cls(seed, [[*map(str, answer)] for answer in answers])
        return None
