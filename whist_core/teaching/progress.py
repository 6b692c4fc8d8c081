"""The browser's record of a pupil's progress, as Python reads it.

The record comes from a visitor, so whatever does not have the right shape is left out.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from whist_core.teaching.mistakes import MISTAKES

FORMAT = 2
# In a stored name, this comes between the name of the work and the id of one copy of it.
COPY = " copy "
_LONGEST_TEXT = 200

# A finish is the end of something that is not marked, such as a game, won or lost.
Kind = Literal["answer", "finish"]


class Attempt(NamedTuple):
    """An answer or a finish. `tests` are the named mistakes that its question would expose.

    The browser gives it its `id`, and `at` by the device's clock.
    """

    exercise: str
    at: int
    right: bool
    first: bool
    mistake: str | None = None
    tests: tuple[str, ...] = ()
    id: str = ""
    kind: Kind = "answer"

    @classmethod
    def finish(cls, exercise: str, at: int = 0, id: str = "") -> Attempt:
        """It is `right` so that it earns the exercise's star, but it is never scored."""
        return cls(exercise, at, right=True, first=False, id=id, kind="finish")

    @classmethod
    def from_json(cls, exercise: str, data: object) -> Attempt | None:
        """None if it has the wrong shape. A mistake that this version does not know is left out.

        A browser checks with no Python at hand, so a test holds `isAttempt` in merging.js to this.
        """
        match data:
            case {
                "id": id,
                "at": at,
                "right": bool(right),
                "first": bool(first),
                "mistake": mistake,
                "tests": list(tests),
                "kind": "answer" | "finish" as kind,
            } if (
                is_safe_integer(at)
                and all(map(_is_text, [id, *tests]))
                and (mistake is None or _is_text(mistake))
            ):
                made = mistake if mistake in MISTAKES and not right else None
                tested = set(tests)
                known = tuple(name for name in MISTAKES if name in tested)
                return cls(exercise, at, right, first, made, known, id, kind)
        return None

    def as_json(self) -> dict[str, object]:
        """In the browser's order, since it compares records as text to see if one has changed."""
        marks = {"right": self.right, "first": self.first, "mistake": self.mistake}
        return {"id": self.id, "at": self.at, **marks, "tests": self.tests, "kind": self.kind}


class Go(NamedTuple):
    """A first try or a finish. `name` is what follows the activity's id in its exercise's."""

    name: str
    at: int
    right: bool


@dataclass(frozen=True)
class Progress:
    """Reads a part of the record only when it is asked for, as most tables need little of it.

    progress.js has already migrated an older record, and sends no part of a newer one.
    """

    record: object = None

    def attempts(self, exercise: str | None = None) -> list[Attempt]:
        """Attempts at one exercise, or at all of them, oldest first."""
        stored = self._part("attempts")
        read = (
            Attempt.from_json(name, item)
            for name, items in stored.items()
            if exercise in (None, name) and isinstance(items, list)
            for item in items
        )
        return sorted(filter(None, read), key=lambda attempt: attempt.at)

    def family(self) -> list[Go]:
        """The goes at exercises that start with the activity's id and a hyphen, oldest first."""
        rows = self.record.get("family") if isinstance(self.record, dict) else None
        goes = []
        for row in rows if isinstance(rows, list) else ():
            match row:
                case [name, at, bool(right)] if _is_text(name) and is_safe_integer(at):
                    goes.append(Go(name, at, right))
        return sorted(goes, key=lambda go: go.at)

    def kept(self, shelf: str) -> dict[str, object]:
        """An activity's unfinished work, by name. The activity checks each value."""
        return {
            name.removeprefix(f"{shelf}:"): item["value"]
            for name, item in self._part("kept").items()
            if name.startswith(f"{shelf}:") and isinstance(item, dict) and item.get("value")
        }

    def copies(self, shelf: str, work: str) -> dict[str, object]:
        """The part of `kept` that is this one piece of work."""
        kept = self.kept(shelf)
        return {name: kept[name] for name in kept if name.partition(COPY)[0] == work}

    def _part(self, name: str) -> dict[str, Any]:
        part = self.record.get(name) if isinstance(self.record, dict) else None
        return part if isinstance(part, dict) else {}


def is_safe_integer(value: object) -> bool:
    """Whether it is a whole number that JavaScript holds exactly."""
    return type(value) is int and abs(value) < 2**53


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_TEXT
