"""When a class may play at its tables and in its tournament."""

from collections.abc import Callable

from whist_core.classroom.policy import Policy

SECONDS_AFTER_THE_TEACHER = 15 * 60
NOT_NOW = "You can play with your class when your teacher is here."


class Playtime:
    """It is on while the teacher is there, and always if the class may play from home."""

    def __init__(self, policy: Policy, clock: Callable[[], float]) -> None:
        self._policy, self._clock = policy, clock
        self._until = float("-inf")

    def note_teacher(self) -> None:
        """One of the teacher's live pages is connected now."""
        self._until = self._clock() + SECONDS_AFTER_THE_TEACHER

    @property
    def is_on(self) -> bool:
        return self._policy.allows("home_play") or self._clock() < self._until
