"""Runs an activity for a page: it takes a message, and replies with a scene and effects.

A host needs nothing else of an activity, and carries the messages in its own way.
"""

import logging
import secrets
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NotRequired, TypedDict
from urllib.parse import parse_qsl

from whist_core.table.activity import Activity
from whist_core.table.scene_json import Control, encode, is_once, use
from whist_core.teaching.progress import COPY, Progress

_log = logging.getLogger(__name__)


class Reply(TypedDict):
    """`number` is that of the message answered. There is a `scene` only if it has changed."""

    number: object
    error: str | None
    effects: list[dict[str, Any]]
    scene: NotRequired[dict[str, Any]]


class Presenter:
    """The page is given `scene` to begin with. It then sends three kinds of JSON message.

    `{query, fragment, deals_page, progress}` opens the table with what only the browser knows.
    `{fragment}` says that this alone has changed. `{key, turn, value}` chooses a control of the
    scene with that `turn`.

    A page may begin with a scene that was `drawn_ahead` by another presenter. If that is not this
    one's, the first reply puts it right, and no move made in it counts.
    """

    def __init__(self, activity: Activity, drawn_ahead: Mapping[str, Any] | None = None) -> None:
        self._activity = activity
        self._turn = self._first_turn = self._moves_turn = 0
        self._kept: dict[str, object] | None = None
        self._new_names: dict[str, str] = {}
        self._drawn, self._offered = encoded(self._activity)
        if drawn_ahead and drawn_ahead != self.scene:
            self._drawn, self._first_turn = {}, 1

    @property
    def scene(self) -> dict[str, Any]:
        return self._drawn | {"turn": self._turn}

    def receive(self, message: Mapping[str, Any]) -> Reply:
        """Act on one message from the page. Even one that raises an error has its reply."""
        reply = Reply(number=message.get("number"), error=None, effects=[])
        try:
            if self._redraw(always=self._act(message)):
                reply["scene"], self._moves_turn = self.scene, self._turn
            self._keep()
        except Exception as error:
            _log.exception("A table could not answer its page.")
            reply["error"] = f"{type(error).__name__}: {error}"
        reply["effects"] = self._activity.take_effects()
        return reply

    def refresh(self) -> Reply | None:
        """The update to push to the page after a change made elsewhere, if it needs one.

        A tap that is on its way still counts, so long as the same moves are on offer.
        """
        moves = self._moves()
        self._keep()
        changed, effects = self._redraw(always=False), self._activity.take_effects()
        if self._moves() != moves:
            self._moves_turn = self._turn
        reply = Reply(number=None, error=None, effects=effects)
        if changed:
            reply["scene"] = self.scene
        return reply if changed or effects else None

    def _moves(self) -> set[str]:
        return {key for key, control in self._offered.items() if is_once(control)}

    def _act(self, message: Mapping[str, Any]) -> bool:
        """Whether clicks that are already on their way are now stale."""
        match message:
            case {"query": str(query), "progress": record}:
                self._activity.deals_page = str(message.get("deals_page", ""))
                again = self._open(Progress(record), dict(parse_qsl(query.lstrip("?"))))
                self._follow(str(message.get("fragment", "")))
                return again
            case {"fragment": str(fragment)}:
                self._follow(fragment)
            case {"key": str(key), "turn": int(turn)} if control := self._offered.get(key):
                if turn >= (self._moves_turn if is_once(control) else self._first_turn):
                    use(control, message.get("value"))
                    return is_once(control)
        return False

    def _open(self, progress: Progress, query: dict[str, str]) -> bool:
        """A second opening restarts the activity, since the record may now be another pupil's."""
        again = self._kept is not None
        if again:
            self._activity.restart()
            self._first_turn = self._turn + 1
        self._kept, self._new_names = progress.kept(self._activity.shelf), {}
        self._activity.opened(progress, query)
        return again

    def _follow(self, fragment: str) -> None:
        name, equals, link = fragment.removeprefix("#").partition("=")
        self._activity.follow(name if equals and name in self._activity.follows else "", link)

    def _keep(self) -> None:
        """Store what has changed, and only then delete whatever it replaces."""
        if self._kept is None:
            return
        writes: dict[str, object] = {}
        for name, value in self._activity.kept().items():
            if value == self._kept.get(name):
                continue
            is_due = name.startswith(self._activity.kept_as_copies) and name not in self._new_names
            if value and is_due:
                self._new_names[name] = name.partition(COPY)[0] + COPY + secrets.token_hex(4)
                writes |= {name: None} if name in self._kept else {}
            writes[self._new_names.get(name, name)] = self._kept[name] = deepcopy(value)
        for name, value in sorted(writes.items(), key=lambda write: write[1] is None):
            self._activity.effect("keep", name=f"{self._activity.shelf}:{name}", value=value)

    def _redraw(self, always: bool) -> bool:
        drawn, self._offered = encoded(self._activity)
        if drawn == self._drawn and not always:
            return False
        self._turn, self._drawn = self._turn + 1, drawn
        return True


def encoded(activity: Activity) -> tuple[dict[str, Any], dict[str, Control]]:
    """Its scene as the page gets it, but for the `turn`, and the controls on offer, by key."""
    scene, depth = activity.front()
    drawn, offered = encode(scene)
    about = {"id": activity.id, "reads": list(activity.reads), "shelf": activity.shelf}
    return drawn | about | {"follows": list(activity.follows), "depth": depth}, offered
