"""A table's replies, worked out when the site is built, for a page whose Python has not yet come.

Every control of every state is tried. static/prepared.js looks the replies up.
"""

import json
from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from dataclasses import is_dataclass
from typing import Any

from whist_core.table.activity import Activity
from whist_core.table.presenter import Presenter, encoded
from whist_core.table.scene import Button, Face, Tick
from whist_core.table.scene_json import is_once, use
from whist_core.teaching.progress import FORMAT, Attempt

# Those nearest the start are prepared, and a tap beyond them waits for Python.
MOST_STATES_A_TABLE = 4_000
MOST_STATES_A_LESSON = 12_000


def prepare_lesson(cells: Mapping[int, Sequence[Activity]]) -> dict[int, list[Any]]:
    """What `prepare` gives for each table of each cell."""
    prepared: dict[int, list[Any]] = {number: [] for number in cells}
    room = MOST_STATES_A_LESSON
    for number, activities in cells.items():
        for activity in activities:
            table = prepare(activity, min(room, MOST_STATES_A_TABLE))
            room -= len(table["states"]) if table else 0
            prepared[number].append(table)
    return prepared


def prepare(activity: Activity, most_states: int) -> dict[str, Any] | None:
    """None unless the activity has `fixed_cards`. It is left as it was.

    `parts` holds each piece of JSON once, and the rest name those by their place in it.
    A state is [its scene's values, its controls as [key, once], their effects, their steps].
    A step is how far on in `states` the control leads, or None if only Python can say.
    The values are those of the scene's `fields`, and `first` are those that the page begins with.
    `openings` are states: for a first opening and for a later one, each untried and tried.
    """
    if not activity.fixed_cards:
        return None
    start = dict(vars(activity))
    try:
        return _Search(activity, most_states).run()
    except Exception:
        # Python reports a faulty table to the pupil who meets the fault.
        return None
    finally:
        _restore(activity, start)


class _Search:
    """Breadth first. A state is the activity's attributes, which are put back for each try."""

    def __init__(self, activity: Activity, most_states: int) -> None:
        self.activity, self.most_states = activity, most_states
        self.found: list[dict[str, Any]] = []
        self.places: dict[Hashable, int] = {}
        self.parts: dict[str, int] = {}
        self.value_numbers: dict[object, int] = {}
        self.numbers_by_id: dict[int, int] = {}

    def run(self) -> dict[str, Any]:
        start, presenter = dict(vars(self.activity)), Presenter(self.activity)
        first, _ = encoded(self.activity)
        about = {"id": self.activity.id, "fields": list(first), "first": self._scene(first)}
        openings = [
            [self._opened(start, copy(presenter), tried, times) for tried in (False, True)]
            for times in (1, 2)
        ]
        # `found` grows as it is read.
        states = [self._explored(place, state) for place, state in enumerate(self.found)]
        parts = list(map(json.loads, self.parts))
        return about | {"openings": openings, "states": states, "parts": parts}

    def _opened(
        self, start: dict[str, Any], presenter: Presenter, tried: bool, times: int
    ) -> int | None:
        _restore(self.activity, start)
        id = self.activity.id
        attempt = Attempt(id, 0, right=False, first=True).as_json() | {"tests": []}
        attempts = {id: [attempt]} if tried else {}
        opening = {"query": "", "progress": {"format": FORMAT, "attempts": attempts}}
        replies = [presenter.receive(opening) for _ in range(times)]
        return None if replies[-1]["effects"] or replies[-1]["error"] else self._place()

    def _explored(self, place: int, state: dict[str, Any]) -> list[Any]:
        _restore(self.activity, state)
        scene, offered = encoded(self.activity)
        effects, steps = [], []
        for control in offered.values():
            _restore(self.activity, state)
            takes_no_value = isinstance(control, Button | Face | Tick)
            if takes_no_value:
                use(control, None)
            effects.append(self.activity.take_effects())
            after = self._place() if takes_no_value else None
            steps.append(None if after is None else after - place)
        controls = [[key, is_once(control)] for key, control in offered.items()]
        return [self._scene(scene), self._part(controls), self._part(effects), steps]

    def _place(self) -> int | None:
        """That of the activity's present state, which is added if it is new and there is room."""
        if self.activity.on_top is not self.activity:
            return None
        # No scene shows the last answer, and it would multiply the states.
        state = vars(self.activity) | {"last_answer": None}
        key = tuple((name, self._number(value)) for name, value in state.items())
        if key not in self.places and len(self.found) < self.most_states:
            self.places[key] = len(self.found)
            self.found.append(state)
            # These are kept for good, so their ids cannot be used again.
            self.numbers_by_id |= {id(state[name]): number for name, number in key}
        return self.places.get(key)

    def _number(self, value: object) -> int:
        """The same for equal values. Most are shared by many states, and are compared only once."""
        if (known := self.numbers_by_id.get(id(value))) is not None:
            return known
        return self.value_numbers.setdefault(_hashable(value), len(self.value_numbers))

    def _scene(self, scene: dict[str, Any]) -> int:
        return self._part([self._part(value) for value in scene.values()])

    def _part(self, value: object) -> int:
        return self.parts.setdefault(json.dumps(value), len(self.parts))


def _restore(activity: Activity, state: dict[str, Any]) -> None:
    activity.__dict__ = dict(state)


def _hashable(value: Any) -> object:
    if isinstance(value, list | tuple):
        return tuple(map(_hashable, value))
    if isinstance(value, dict):
        return _hashable(list(value.items()))
    if isinstance(value, set):
        return frozenset(value)
    try:
        hash(value)
    except TypeError:
        return type(value), _hashable(vars(value)) if is_dataclass(value) else repr(value)
    return type(value), value
