"""Prints the scene's types for TypeScript, as table/scene_json.py sends those of scene.py."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from whist_core.rules.cards import Card, Suit
from whist_core.table import scene
from whist_core.table.scene_json import Control

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
PLAIN |= {Suit: "string", Card: "{ id: string; name: string; label: string }"}
FROM_THE_PRESENTER = (
    "id: string; reads: string[]; shelf: string; follows: string[]; depth: number; turn: number"
)


def typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin in (list, Sequence):
        return f"({typescript(parts[0])})[]"
    if origin in (dict, Mapping):
        return f"[{', '.join(map(typescript, parts))}][]"
    return PLAIN.get(hint) or str(hint.__name__)


def interface(kind: Any) -> str:
    hints = get_type_hints(kind)
    members = {f.name: typescript(hints[f.name]) for f in fields(kind) if f.name != "action"}
    if issubclass(kind, Control):
        members |= {"key": "string", "live": "boolean"}
    members["type"] = f'"{kind.__name__}"'
    lines = "".join(f"  {name}: {type_};\n" for name, type_ in members.items())
    return f"export interface {kind.__name__} {{\n{lines}}}"


if __name__ == "__main__":
    for kind in vars(scene).values():
        if is_dataclass(kind) and kind is not Card:
            print(interface(kind))
    print(f"export type Block = {typescript(scene.Block)};")
    print(f"export interface Presented extends Scene {{ {FROM_THE_PRESENTER} }}")
