"""Frees the widgets that a function under `interact` made, once it has made their successors.

ipywidgets holds every widget until it is closed, and `interact` closes none. It has no hook for a
redraw either, so one is recognised by its frame on the call stack.

A widget stays open if it is in an older box or was also shown elsewhere. One that was closed opens
again when it is shown.
"""

from __future__ import annotations

import inspect
from dataclasses import dataclass, field
from types import FrameType
from typing import TYPE_CHECKING

from ipywidgets import Box, Output, interactive
from ipywidgets.widgets.widget import _instances

if TYPE_CHECKING:
    from whist_core.widgets.carrier import Carrier


@dataclass
class _Redraw:
    """One call of the function. `older_boxes` were there before it made its first `widgets`."""

    frame: FrameType
    older_boxes: set[Box]
    widgets: list[Carrier] = field(default_factory=list)


_latest: dict[Output, _Redraw] = {}


def made(widget: Carrier) -> None:
    if not (running := _running()):
        return
    output, frame = running
    before = _latest.get(output)
    if before is None or before.frame is not frame:
        in_use = [each for each in before.widgets if not _free(each, before)] if before else []
        _latest[output] = _Redraw(frame, _boxes(), in_use)
    _latest[output].widgets.append(widget)


def shown(widget: Carrier) -> None:
    """A widget that is also shown anywhere else is the notebook's to keep."""
    output, _ = _running() or (None, None)
    for other, redraw in _latest.items():
        if other is not output and widget in redraw.widgets:
            redraw.widgets.remove(widget)


def _running() -> tuple[Output, FrameType] | None:
    """The output that `interact` or `interactive_output` is replacing now, and that call."""
    frame = inspect.currentframe()
    while frame:
        if frame.f_globals.get("__name__") == interactive.__module__:
            names = frame.f_locals
            if frame.f_code.co_name == "observer":
                return names["out"], frame
            if frame.f_code.co_name == "update":
                return (names["self"].out, frame) if names["self"].clear_output else None
        frame = frame.f_back
    return None


def _boxes() -> set[Box]:
    return {widget for widget in _instances.values() if isinstance(widget, Box)}


def _free(widget: Carrier, redraw: _Redraw) -> bool:
    """Set it aside, unless it was put in a box that outlasts the redraw."""
    if any(widget in box.children for box in redraw.older_boxes):
        return False
    _take_out(widget, _boxes() - redraw.older_boxes, redraw.older_boxes)
    widget.set_aside()
    return True


def _take_out(widget: Carrier | Box, boxes: set[Box], older: set[Box]) -> None:
    """Take it out of these boxes, and close any that it leaves empty."""
    for box in [box for box in boxes if widget in box.children]:
        box.children = [child for child in box.children if child is not widget]
        if not box.children and not any(box in each.children for each in older):
            _take_out(box, boxes, older)
            box.close()
            if not any(getattr(each, "layout", None) is box.layout for each in _instances.values()):
                box.layout.close()
