"""A scene on its way to the page as JSON, and a click on its way back."""

from base64 import b64decode
from dataclasses import fields, is_dataclass
from typing import Any

from whist_core.rules.cards import Card
from whist_core.table.scene import (
    Button,
    Choice,
    Copy,
    Face,
    Field,
    Input,
    Scene,
    Slider,
    Tick,
    Upload,
)

Control = Input | Face | Tick


def encode(scene: Scene) -> tuple[dict[str, Any], dict[str, Control]]:
    """The scene as JSON, and the controls that it offers, by key."""
    offered: dict[str, Control] = {}

    def plain(item: Any) -> Any:
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, Card):
            return {"id": str(item), "name": item.name, "label": item.label}
        if isinstance(item, list | tuple):
            return [plain(part) for part in item]
        if isinstance(item, dict):
            return [list(pair) for pair in item.items()]
        if not is_dataclass(item):
            return item
        data = {f.name: plain(getattr(item, f.name)) for f in fields(item) if f.name != "action"}
        if isinstance(item, Control):
            data |= {"key": _key(item), "live": item.action is not None}
            if item.action:
                assert data["key"] not in offered, f"two controls have the key {data['key']}"
                offered[data["key"]] = item
        return data | {"type": type(item).__name__}

    return plain(scene), offered


def is_once(control: Control) -> bool:
    """Whether it counts only for the very scene in which it was chosen."""
    match control:
        case Button():
            return control.once
        case Face():
            return control.picked is None
    return isinstance(control, Tick)


def use(control: Control, value: object) -> None:
    """Run a control's action. A value that the control could not have sent does nothing."""
    match control, value:
        case Choice() as choice, str(option) if option in choice.options:
            choice.action(option)
        case Field() as typed, str(text):
            typed.action(text[: typed.limit])
        case Slider() as slider, int(number) if slider.low <= number <= slider.high:
            slider.action(number)
        case Upload() as upload, str(encoded):
            upload.action(b64decode(encoded)[: upload.limit + 1])
        case Copy() as copy, bool(done):
            copy.action(done)
        case ((Button(action=action) | Face(action=action) | Tick(action=action)), _) if action:
            action()


def _key(control: Control) -> str:
    match control:
        case Tick():
            return "tick"
        case Face():
            return str(control.card)
    return control.key
