"""A scene on its way to the page as JSON, and a click on its way back."""

from base64 import b64decode
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple

from whist_core.rules.cards import Card
from whist_core.table.moods import set_moods
from whist_core.table.scene import (
    Button,
    Choice,
    Copy,
    Face,
    Field,
    Input,
    Names,
    Scene,
    Slider,
    Tick,
    Upload,
)

Control = Input | Face | Tick

_SCALARS = frozenset({str, int, bool, float, type(None)})


class _Shape(NamedTuple):
    names: tuple[str, ...]
    is_control: bool = False
    is_card: bool = False


@cache
def _shape_of(kind: type) -> _Shape | None:
    """How a class becomes a JSON object, if it does. Asking anew would be most of the work."""
    if issubclass(kind, Card):
        return _Shape((), is_card=True)
    if not is_dataclass(kind):
        return None
    names = tuple(field.name for field in fields(kind) if field.name != "action")
    return _Shape(names, issubclass(kind, Control))


def encode(scene: Scene) -> tuple[dict[str, Any], dict[str, Control]]:
    """The scene as JSON, and the controls that it offers, by key."""
    offered: dict[str, Control] = {}
    if scene.felt:
        set_moods(scene.felt, scene.status)

    def plain(item: Any) -> Any:
        if (shape := _shape_of(item.__class__)) is None:
            if isinstance(item, list | tuple):
                return [part if type(part) in _SCALARS else plain(part) for part in item]
            return [list(pair) for pair in item.items()] if isinstance(item, dict) else item
        if shape.is_card:
            return {"id": str(item), "name": item.name, "label": item.label}
        data = {}
        for name in shape.names:
            value = getattr(item, name)
            data[name] = value if type(value) in _SCALARS else plain(value)
        if shape.is_control:
            data["key"], data["live"] = _key(item), item.action is not None
            if item.action:
                assert data["key"] not in offered, f"two controls have the key {data['key']}"
                offered[data["key"]] = item
        data["type"] = type(item).__name__
        return data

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
        case Names() as names, int(count) if names.fewest <= count <= names.most:
            names.action(count)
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
