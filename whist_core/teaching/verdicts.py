"""What a pupil's answers show about each topic, and when they show too little.

The thresholds are a model's judgement. tests/teaching/test_verdicts.py tries them on simulated
pupils.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from whist_core.rules.wording import listed
from whist_core.teaching.mistakes import MISTAKES, Mistake
from whist_core.teaching.practice.next_mistake import troubles
from whist_core.teaching.progress import Attempt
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

    @classmethod
    def of(cls, answers: Sequence[tuple[Attempt, str | None]]) -> "Findings":
        """From each answer in order, with the topic that it counts towards if it is a first try."""
        held = troubles(attempt for attempt, _ in answers)
        made = {attempt.mistake for attempt, _ in answers}
        topics = {}
        for topic in TOPICS:
            marks = [one.right for one, about in answers if about == topic and one.first]
            latest, holds = marks[-LATEST:], any(mistake.topic == topic for mistake in held)
            topics[topic] = Evidence(sum(latest), len(latest), holds, sum(marks), len(marks))
        return cls(topics, held, [m for m in MISTAKES.values() if m.id in made and m not in held])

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


def topic_tested(tests: Iterable[str], asked_under: str | None) -> str | None:
    """The topic that a question was asked under, unless it exposes only others' mistakes."""
    exposed = {MISTAKES[name].topic for name in tests} & TOPICS.keys()
    if asked_under in exposed or not exposed:
        return asked_under
    return max(exposed, key=lambda topic: TOPICS[topic].lesson)
