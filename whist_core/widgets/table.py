"""The card table: the one widget. It draws an activity's scene and reports what was chosen."""

from __future__ import annotations

from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

import anywidget
import traitlets

from whist_core.teaching.progress import Progress
from whist_core.widgets.wire import Control, encode, is_once, use

if TYPE_CHECKING:
    from whist_core.widgets.activity import Activity


def _joined(*names: str) -> str:
    """Static files as one text: a widget is given a single module and a single style sheet."""
    static = Path(__file__).with_name("static")
    return "\n".join((static / name).read_text(encoding="utf-8") for name in names)


class Table(anywidget.AnyWidget):
    _esm = _joined(
        *("progress.js", "record.js", "taps.js"),
        *("dom.js", "felt.js", "blocks.js", "fields.js", "settings.js", "table.js"),
    )
    _css = _joined("table.css", "felt.css", "deals.css")

    scene = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._turn = self._first_turn = 0
        self._kept: dict[str, object] | None = None
        self._drawn, self._offered = self._encoded()
        super().__init__(scene=self._drawn | {"turn": 0})
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: dict[str, Any]) -> None:
        """Act on one message from the page, and always answer it."""
        reply = {"number": message.get("number"), "error": None}
        try:
            self._redraw(always=self._act(message))
            self._keep()
        except Exception as error:
            reply["error"] = f"{type(error).__name__}: {error}"
            raise
        finally:
            self.send(reply | {"effects": self._activity.take_effects()})

    def _act(self, message: dict[str, Any]) -> bool:
        """Whether clicks that are already on their way are now stale."""
        match message:
            case {"query": str(query), "progress": record}:
                return self._open(Progress(record), dict(parse_qsl(query.lstrip("?"))))
            case {"key": str(key), "turn": int(turn)} if control := self._offered.get(key):
                if turn >= (self._turn if is_once(control) else self._first_turn):
                    use(control, message.get("value"))
                    return is_once(control)
        return False

    def _open(self, progress: Progress, query: dict[str, str]) -> bool:
        """Nothing outlives the record that it was built on, which may be another pupil's by now."""
        again = self._kept is not None
        if again:
            self._activity.restart()
            self._first_turn = self._turn + 1
        self._kept = progress.kept(self._activity.shelf)
        self._activity.opened(progress, query)
        return again

    def _keep(self) -> None:
        for name, value in self._activity.kept().items():
            if self._kept is not None and value != self._kept.get(name):
                self._kept[name] = deepcopy(value)
                self._activity.effect("keep", name=f"{self._activity.shelf}:{name}", value=value)

    def _redraw(self, always: bool) -> None:
        drawn, self._offered = self._encoded()
        if always or drawn != self._drawn:
            self._turn += 1
            self._drawn = drawn
            self.scene = drawn | {"turn": self._turn}

    def _encoded(self) -> tuple[dict[str, Any], dict[str, Control]]:
        scene, depth = self._activity.front()
        drawn, offered = encode(scene)
        activity = self._activity
        about = {"id": activity.id, "reads": list(activity.reads), "shelf": activity.shelf}
        return drawn | about | {"depth": depth}, offered
