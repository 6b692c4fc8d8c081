"""What a pupil's answers show about each topic, and when they show too little.

The thresholds are a model's judgement. tests/teaching/test_verdicts.py tries them on simulated
pupils.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from whist_core.rules.wording import listed
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.next_mistake import update_owed
from whist_core.teaching.topics import TOPICS

LATEST = 10
# By the number of misses among them, how many first tries it takes to rule out luck.
TRIES_TO_BE_SECURE = (5, 8, 10)


class Verdict(StrEnum):
    SECURE = "secure"
    NOT_YET = "not yet"
    TOO_LITTLE = "too little to tell"


@dataclass(frozen=True)
class Evidence:
    """The latest first tries at one topic, and whether a mistake in it is still held.

    `right_in_all` and `tries_in_all` take in the earlier ones too, which decide nothing.
    """

    right: int
    tries: int
    holds_mistake: bool
    right_in_all: int = 0
    tries_in_all: int = 0

    @property
    def verdict(self) -> Verdict:
        misses = self.tries - self.right
        if misses >= len(TRIES_TO_BE_SECURE):
            return Verdict.NOT_YET
        if self.holds_mistake:
            return Verdict.NOT_YET if self.tries >= TRIES_TO_BE_SECURE[0] else Verdict.TOO_LITTLE
        return Verdict.SECURE if self.tries >= TRIES_TO_BE_SECURE[misses] else Verdict.TOO_LITTLE


@dataclass(frozen=True)
class Findings:
    topics: Mapping[str, Evidence]
    held: Sequence[Mistake]
    put_right: Sequence[Mistake]

    def sentence(self, name: str) -> str:
        secure, not_yet = (self._titles(verdict) for verdict in (Verdict.SECURE, Verdict.NOT_YET))
        if secure and not_yet:
            return f"{name} is secure in {secure}, and still has {not_yet} to work on."
        if secure:
            return f"{name} is secure in {secure}."
        if not_yet:
            return f"{name} still has {not_yet} to work on."
        return f"There is too little to tell yet from {name}'s answers."

    def _titles(self, verdict: Verdict) -> str:
        titles = [
            TOPICS[t].title.lower() for t, one in self.topics.items() if one.verdict is verdict
        ]
        return listed(titles) if titles else ""


@dataclass(slots=True)
class RunningFindings:
    """Takes a pupil's answers in order, and keeps just enough of them to give `Findings`."""

    _owed: dict[str, int] = field(default_factory=dict)
    _made: set[str] = field(default_factory=set)
    _marks: dict[str, bytearray] = field(default_factory=lambda: {t: bytearray() for t in TOPICS})

    def add(
        self, right: bool, first: bool, mistake: str | None, tests: Iterable[str], topic: str | None
    ) -> None:
        """`topic` is the one that the answer counts towards if it is a first try."""
        update_owed(self._owed, right, first, mistake, tests)
        if mistake:
            self._made.add(mistake)
        if first and topic:
            self._marks[topic].append(right)

    def so_far(self) -> Findings:
        held, topics = [MISTAKES[name] for name in self._owed], {}
        for topic, marks in self._marks.items():
            latest, holds = marks[-LATEST:], any(mistake.topic == topic for mistake in held)
            topics[topic] = Evidence(sum(latest), len(latest), holds, sum(marks), len(marks))
        put_right = self._made - self._owed.keys()
        return Findings(topics, held, [one for one in MISTAKES.values() if one.id in put_right])


def topic_tested(tests: Iterable[str], asked_under: str | None) -> str | None:
    """The topic that a question was asked under, unless it exposes only others' mistakes."""
    exposed = {MISTAKES[name].topic for name in tests} & TOPICS.keys()
    if asked_under in exposed or not exposed:
        return asked_under
    return max(exposed, key=lambda topic: TOPICS[topic].lesson)
