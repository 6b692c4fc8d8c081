"""The carrier for Jupyter: a widget whose comm takes a table's messages to its presenter."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from whist_core.table.activity import Activity
from whist_core.table.presenter import Presenter, Reply


def _joined(*names: str) -> str:
    """Static files as one text: a widget is given a single module and a single style sheet."""
    static = Path(__file__).parents[1] / "table" / "static"
    return "\n".join((static / name).read_text(encoding="utf-8") for name in names)


class Table(anywidget.AnyWidget):
    _esm = _joined(
        *("progress.js", "record.js", "taps.js"),
        *("dom.js", "felt.js", "blocks.js", "fields.js", "settings.js", "table.js"),
    )
    _css = _joined("table.css", "felt.css", "deals.css")

    scene = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(scene=presenter.scene)
        self.on_msg(lambda _widget, message, _buffers: self._pass_on(presenter.receive(message)))

    def _pass_on(self, reply: Reply) -> None:
        self.scene = reply.pop("scene", self.scene)
        self.send(reply)


_TABLES: dict[Activity, Table] = {}


def in_notebook(activity: Activity) -> dict[str, Any]:
    """An activity's output. However often it is shown, it has one table."""
    if activity not in _TABLES:
        _TABLES[activity] = Table(Presenter(activity))
    bundle = _TABLES[activity]._repr_mimebundle_()
    assert bundle
    return bundle[0] | {"text/plain": repr(activity)}
