"""What every exercise, game and viewer has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple, Self

from whist_core.rules.errors import WhistError
from whist_core.table.exercise_ids import is_exercise_id
from whist_core.table.scene import Action, Button, Row, Scene, Text
from whist_core.teaching.progress import Kind, Progress

Part = Literal["first-try", "mistakes", "family"]


class Back(NamedTuple):
    """The button that closes an activity which lies on another, or does `instead`.

    A `note` goes under it.
    """

    key: str
    label: str
    instead: Action | None = None
    note: str = ""


class Activity(ABC):
    """Holds what is going on at one table, and describes it as a scene.

    Actions change the activity; its presenter then asks for the scene again. Its
    `last_answer` is the pupil's latest answer or move, right or wrong, for a notebook to read.

    The page sends only the parts of the progress record that an activity `reads`, and what it has
    `kept` on its `shelf`. It sends an address's fragment only to an activity that `follows` links
    of that name, as "deal" does for `#deal=…`. `deals_page` is the address that opens those, if
    the page knows of one.

    Work whose name starts with one of `kept_as_copies` moves to a new name at its first change
    in each visit. So two devices never write under one name, and both copies survive a merge.

    The site works out ahead the replies of an activity with `fixed_cards`. Its actions may only
    assign to its own attributes, and may depend on nothing but those: not on chance, the address,
    or more of the record than whether it has been tried.
    """

    reads: tuple[Part, ...] = ()
    shelf = ""
    kept_as_copies: tuple[str, ...] = ()
    follows: tuple[str, ...] = ()
    fixed_cards = False
    deals_page = ""
    _made_from: tuple[tuple[Any, ...], dict[str, Any]]

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        activity = super().__new__(cls)
        activity._made_from = arguments, keywords
        return activity

    def __init__(self, id: str = "") -> None:
        if id and not is_exercise_id(id):
            raise WhistError(
                f'An id is lower-case words with hyphens, like "my-trick", not {id!r}.'
            )
        self.id = id
        self.last_answer: object = None
        self._effects: list[dict[str, Any]] = []
        self._inner: tuple[Activity, Back | None] | None = None

    @abstractmethod
    def scene(self) -> Scene: ...

    def __repr__(self) -> str:
        """Notebooks store it, so a cell's activity gives its position here, with no hidden card."""
        return type(self).__name__

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:  # noqa: B027
        """Called once the page has drawn the table, with what only the browser knows."""

    def follow(self, name: str, link: str) -> None:  # noqa: B027
        """Called with the two sides of such a link's `=`, or with no name once there is none."""

    def restart(self) -> None:
        """Run `__init__` again with the same arguments, before opening a different record."""
        arguments, keywords = self._made_from
        type(self).__init__(self, *arguments, **keywords)

    def kept(self) -> dict[str, object]:
        """Unfinished work for the record to hold, as JSON by name. None deletes a name."""
        return {}

    def show(self, inner: Activity, back: Back | None = None) -> None:
        """Put another activity on the table, over this one."""
        inner._effects, inner.deals_page = self._effects, self.deals_page
        self._inner = inner, back

    def close_inner(self) -> None:
        self._inner = None

    @property
    def on_top(self) -> Activity:
        return self._inner[0].on_top if self._inner else self

    def front(self) -> tuple[Scene, int]:
        """The scene of the activity on top, and how many lie under it."""
        if self._inner is None:
            return self.scene(), 0
        inner, back = self._inner
        scene, depth = inner.front()
        if back and not depth:
            leave = Button(back.key, f"← {back.label}", back.instead or self.close_inner, "quiet")
            note = [Text(back.note, "quiet")] if back.note else []
            scene = replace(scene, above=[Row([leave]), *note, *scene.above])
        return scene, depth + 1

    def record(
        self, right: bool, first: bool, mistake: str | None = None, tests: Iterable[str] = ()
    ) -> None:
        """Add an answer to the pupil's progress, if this activity has an id."""
        self._add_attempt("answer", right=right, first=first, mistake=mistake, tests=list(tests))

    def record_as(self, name: str, right: bool, first: bool) -> None:
        """The same, at the exercise `ID-name`. The part called "family" reads these back."""
        self._add_attempt("answer", name, right=right, first=first, mistake=None, tests=[])

    def record_finish(self, stars: int | None = None) -> None:
        """Record reaching the end of something that is not marked.

        It earns 1 to 3 `stars`, or all three if it is not graded. The pupil keeps their best.
        """
        self.record_finish_as("", stars)

    def record_finish_as(self, name: str, stars: int | None = None) -> None:
        """The same, at the exercise `ID-name`."""
        grade = {} if stars is None else {"stars": stars}
        self._add_attempt("finish", name, right=True, first=False, mistake=None, tests=[], **grade)

    def _add_attempt(self, kind: Kind, name: str = "", **marks: object) -> None:
        if self.id:
            exercise = f"{self.id}-{name}" if name else self.id
            self.effect("attempt", exercise=exercise, attempt=marks | {"kind": kind})

    def take_names(self, count: int) -> None:
        """Give the names in a `Names` block to the game that begins now, and to no earlier one."""
        self.effect("take-names", count=count)

    def download(self, name: str, text: str) -> None:
        self.effect("download", name=name, text=text)

    def effect(self, kind: str, **details: object) -> None:
        """Ask the page to do one of the EFFECTS in static/table.js, or a write in record.js."""
        self._effects.append({"kind": kind, **details})

    def take_effects(self) -> list[dict[str, Any]]:
        taken = self._effects.copy()
        self._effects.clear()
        return taken
