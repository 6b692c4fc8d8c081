"""What to practise next: every mistake of a topic in turn, and a pupil's own more often."""

from collections.abc import Iterable, Sequence

from whist_core.rules.chance import chance, shuffled
from whist_core.teaching.mistakes import MISTAKES, Mistake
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
    """Goes through a topic's mistakes in a new order each time round."""

    def __init__(self, topic: str, seed: int) -> None:
        self.topic = topic
        self._rng = chance("rota", topic, seed)
        self._waiting: list[Mistake] = []
        self._returned = False

    def next(self, own: Sequence[Mistake] = ()) -> Mistake:
        """While the pupil has mistakes of their `own` in this topic, every other turn is one."""
        own = [held for held in own if held.topic == self.topic]
        self._returned = bool(own) and not self._returned
        if self._returned:
            return own[0]
        self._waiting = self._waiting or shuffled(ALL_TOPICS[self.topic].mistakes, self._rng)
        return self._waiting.pop()
