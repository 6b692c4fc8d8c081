"""What to practise next: every mistake of a topic in turn, and a pupil's own more often."""

from collections.abc import Iterable, Sequence

from whist_core.rules.chance import chance, shuffled
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.forms import Subject
from whist_core.teaching.practice.fresh_questions import forms_for
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import ALL_TOPICS

RIGHTS_TO_STOP = 2


def troubles(attempts: Iterable[Attempt]) -> list[Mistake]:
    """The mistakes made and not yet stopped, the one left longest first. Give attempts in order."""
    owed: dict[str, int] = {}
    for attempt in attempts:
        update_owed(owed, attempt.right, attempt.first, attempt.mistake, attempt.tests)
    return [MISTAKES[name] for name in owed]


def update_owed(
    owed: dict[str, int], right: bool, first: bool, mistake: str | None, tests: Iterable[str]
) -> None:
    """Count one more answer. `owed` has the right answers that each mistake needs to stop.

    A mistake has stopped once two questions running that test it are right at the first try.
    """
    if first:
        for name in tests:
            if name in owed:
                left = owed.pop(name) - 1
                if left or not right:
                    owed[name] = left if right else RIGHTS_TO_STOP
    if mistake:
        owed[mistake] = RIGHTS_TO_STOP


class Rota:
    """Goes through a topic's mistakes in a new order each time round.

    When it is `hard`, each order goes by `Subject`, and a pupil's own mistake does not come first.
    """

    def __init__(self, topic: str, seed: int, hard: bool = False) -> None:
        self.topic, self._hard = topic, hard
        self._rng = chance("rota", topic, seed)
        self._waiting: list[Mistake] = []
        self._returned = hard

    def next(self, own: Sequence[Mistake] = ()) -> Mistake:
        """While the pupil has mistakes of their `own` in this topic, every other turn is one."""
        own = [held for held in own if held.topic == self.topic]
        self._returned = bool(own) and not self._returned
        if self._returned:
            return own[0]
        self._waiting = self._waiting or self._last_to_first()
        return self._waiting.pop()

    def _last_to_first(self) -> list[Mistake]:
        mistakes = shuffled(ALL_TOPICS[self.topic].mistakes, self._rng)
        return sorted(mistakes, key=_subject, reverse=True) if self._hard else mistakes


def _subject(held: Mistake) -> Subject:
    return max(form.subject for form in forms_for(held))
