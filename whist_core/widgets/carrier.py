"""The carrier for Jupyter: a widget whose comm takes a table's messages to its presenter."""

import os
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets
from ipywidgets import Layout, ValueWidget, Widget

from whist_core.rules.errors import WhistError
from whist_core.table.activity import Activity
from whist_core.table.front_end import FILES
from whist_core.table.presenter import Presenter
from whist_core.table.still.output import still_output
from whist_core.widgets import redraws

# `whist serve` sets this for its kernels. Their output is never stored, and goes over the Wi-Fi.
_IS_PUPILS_PAGE = "WHIST_PUPILS_PAGE" in os.environ


class _SetOnlyByPython(Widget):  # type: ignore[misc]
    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A page can choose a control that is on offer, but it can set no trait."""


class _Layout(_SetOnlyByPython, Layout):  # type: ignore[misc]
    pass


class TableCode(_SetOnlyByPython, anywidget.AnyWidget):
    """A widget that is never shown. All of a kernel's tables share it, so the code is sent once."""

    _esm = Path(__file__).with_name("table-code.js").read_text(encoding="utf-8")
    _css = FILES["table.css"].read_text(encoding="utf-8")

    device = traitlets.Unicode(FILES["device.js"].read_text(encoding="utf-8")).tag(sync=True)
    table = traitlets.Unicode(FILES["table.js"].read_text(encoding="utf-8")).tag(sync=True)


@cache
def _code() -> TableCode:
    return TableCode(layout=_Layout())


def _open_code() -> TableCode:
    if _code().comm is None:  # The notebook has closed all its widgets.
        _code.cache_clear()
    return _code()


class Carrier(_SetOnlyByPython, anywidget.AnyWidget, ValueWidget):  # type: ignore[misc]
    """Shows an activity. A subclass keeps its own traits, which stay in Python, in step with it."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _size: ClassVar[dict[str, str]] = {"width": "760px", "max_width": "100%", "min_width": "0"}
    _set_aside = False

    code = anywidget.WidgetTrait().tag(sync=True)
    first_scene = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity, layout: Layout | dict[str, str] | None = None) -> None:
        if not isinstance(layout, Layout | dict | None):
            raise WhistError(f'A layout is a Layout, or like {{"width": "20em"}}, not {layout!r}.')
        self.activity, self._presenter = activity, Presenter(activity)
        self._own_layout = None
        code = _open_code()
        if layout is None and _IS_PUPILS_PAGE and type(self) is Exercise:
            layout = code.layout  # One widget fewer to send for each table.
        elif not isinstance(layout, Layout):
            layout = self._own_layout = _Layout(**self._size | (layout or {}))
        super().__init__(code=code, first_scene=self._presenter.scene, layout=layout)
        self.on_msg(self._receive)
        redraws.made(self)

    def _receive(self, _widget: Widget, message: dict[str, Any], _buffers: object) -> None:
        self.send(self._presenter.receive(message))
        self._read_activity()

    def _read_activity(self) -> None:
        """Set the traits, after a message that may have changed the activity."""
        raise NotImplementedError

    def _redraw(self) -> None:
        """Show a change that Python made. It goes as state, so a page that opens later has it."""
        if self._presenter.refresh():
            self.first_scene = self._presenter.scene

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:  # type: ignore[override]
        redraws.shown(self)
        view = {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        output = {"text/plain": repr(self), "application/vnd.jupyter.widget-view+json": view}
        return output if _IS_PUPILS_PAGE else output | still_output(self.activity)

    def close(self) -> None:
        """A widget that refused its arguments is closed too, though it was never opened."""
        if getattr(self, "_presenter", None):
            super().close()
            if self._own_layout:
                self._own_layout.close()

    def set_aside(self) -> None:
        """Close it, so that it can be freed. It opens again if it is ever shown or put in a box."""
        if self.comm is not None:
            self.close()
            del self._repr_mimebundle_
            self._set_aside = True

    @property
    def model_id(self) -> str:
        if self._set_aside:
            self._set_aside, self._model_id = False, None
            if self._own_layout:
                self._own_layout._model_id = None
                self._own_layout.open()
            self.code, self.first_scene = _open_code(), self._presenter.scene
            self.open()
            redraws.made(self)
        return str(super().model_id)


class Exercise(Carrier):
    """What a lesson's call gives in a kernel. `value` is the last answer, or None before any.

    An answer, right or wrong, is a Card, suit, number or name, or a tuple where several are picked.
    `solved` says whether the table now shows its task as done.
    """

    value = traitlets.Any(None, read_only=True)
    solved = traitlets.Bool(False, read_only=True)

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity)
        self._read_activity()

    def __repr__(self) -> str:
        return repr(self.activity)

    def _read_activity(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("value", self.activity.on_top.last_answer)
            self.set_trait("solved", self._presenter.scene["solved"])
