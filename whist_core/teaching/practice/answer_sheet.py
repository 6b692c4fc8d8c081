"""One pupil's go at a mixed test, as the progress record keeps it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from whist_core.teaching.practice.mixed_test import LENGTH, Item, Result, mixed_test, result_of
from whist_core.teaching.questions.question import Answer, Nobody, Option, Somebody

# Records already hold these words for the seats, so they stay whatever the players are called.
_STORED_SEATS = ("You", "Fox", "Owl", "Hare", "Badger", "Otter", "Wren")


def _stored(option: Option) -> str:
    match option:
        case Somebody(seat):
            return _STORED_SEATS[seat]
        case Nobody():
            return "Nobody"
    return str(option)


@dataclass
class AnswerSheet:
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

    def result(self) -> Result:
        given = [
            frozenset(option for option in item.question.options() if _stored(option) in answer)
            for item, answer in zip(self.items, self.answers, strict=True)
        ]
        return result_of(self.items, given)

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "answers": self.answers}

    @classmethod
    def from_json(cls, data: object) -> AnswerSheet | None:
        match data:
            case {"seed": int(seed), "answers": list(answers)} if len(answers) <= LENGTH:
                if all(isinstance(answer, list) for answer in answers):
                    return cls(seed, [[*map(str, answer)] for answer in answers])
        return None
