"""The carrier for Jupyter: a widget whose comm takes a table's messages to its presenter."""

from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from whist_core.table.activity import Activity
from whist_core.table.front_end import FILES
from whist_core.table.presenter import Presenter


class TableCode(anywidget.AnyWidget):
    """A widget that is never shown. All of a kernel's tables share it, so the code is sent once."""

    _esm = Path(__file__).with_name("table-code.js").read_text(encoding="utf-8")
    _css = FILES["table.css"].read_text(encoding="utf-8")

    device = traitlets.Unicode(FILES["device.js"].read_text(encoding="utf-8")).tag(sync=True)
    table = traitlets.Unicode(FILES["table.js"].read_text(encoding="utf-8")).tag(sync=True)


class Table(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    code = anywidget.WidgetTrait().tag(sync=True)
    first_scene = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: Presenter, code: TableCode) -> None:
        # Or each table would make a layout of its own, which is one more widget to send.
        super().__init__(code=code, first_scene=presenter.scene, layout=code.layout)
        self.on_msg(lambda _widget, message, _buffers: self.send(presenter.receive(message)))


def in_notebook(activity: Activity) -> dict[str, Any]:
    """An activity's output. However often it is shown, it has one table."""
    if _code().comm is None:  # The notebook has closed all its widgets.
        _code.cache_clear()
    bundle = _table(activity, _code())._repr_mimebundle_()
    assert bundle
    return bundle[0] | {"text/plain": repr(activity)}


_code = cache(TableCode)


@cache
def _table(activity: Activity, code: TableCode) -> Table:
    return Table(Presenter(activity), code)
