"""The copies of one game or test, which two devices or a loaded file may each have brought."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from whist_core.rules.wording import counted
from whist_core.table.scene import Button, Row, Scene, Text


class Work(Protocol):
    def steps(self) -> Sequence[object]:
        """How it began, and then each move or answer."""

    def as_json(self) -> object: ...


W = TypeVar("W", bound=Work)


class Copies(Generic[W]):
    """`choices` has, by stored name, each copy that is not damaged or an earlier point of another.

    Every device keeps the same one of two equal copies, so they cannot delete one each.
    """

    def __init__(self, name: str, stored: Mapping[str, object], read: Callable[[object], W | None]):
        self.name, self.stored = name, stored
        found = {name: work for name in sorted(stored) if (work := read(stored[name]))}
        self.any_damaged = len(found) < len(stored)
        self._as_found = {name: work.as_json() for name, work in found.items()}
        self.choices: dict[str, W] = {}
        for name in sorted(found, key=lambda name: -len(found[name].steps())):
            steps = found[name].steps()
            if not any(other.steps()[: len(steps)] == steps for other in self.choices.values()):
                self.choices[name] = found[name]

    @property
    def only(self) -> W | None:
        """The one to carry on, unless there is none or the pupil has still to choose."""
        return next(iter(self.choices.values())) if len(self.choices) == 1 else None

    @property
    def in_doubt(self) -> bool:
        return len(self.choices) > 1

    def keep_only(self, names: Sequence[str]) -> None:
        self.choices = {name: self.choices[name] for name in names}

    def kept(self, work: W | None) -> dict[str, object]:
        """What `Activity.kept` gives to store this in place of every copy."""
        name, value = next(iter(self.choices), self.name), work and work.as_json()
        is_unchanged = work and value == self._as_found.get(name)
        return dict.fromkeys(self.stored) | {name: self.stored[name] if is_unchanged else value}

    def question(self, noun: str, tile: Callable[[W], Button], then: Callable[[W], None]) -> Scene:
        """Asks which to keep. `tile` describes a copy, and `then` carries on the chosen one."""

        def choose(name: str) -> None:
            self.keep_only([name])
            then(self.choices[name])

        tiles = [
            replace(tile(work), key=f"{noun}-{n}", action=partial(choose, name), style="tile")
            for n, (name, work) in enumerate(self.choices.items())
        ]
        advice = Text(f"You can keep only one. Tap the {noun} that you want to carry on.")
        return Scene(f"You have {counted(len(tiles), noun)} going", above=[advice, Row(tiles)])
