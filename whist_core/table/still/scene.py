"""A scene as a still picture. It shows what the page shows before a tap, so folds stay shut."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any, assert_never

from whist_core.display.characters import draw_character
from whist_core.display.drawing import (
    FELT,
    GOLD,
    INK,
    LINE,
    PALE_FELT,
    PAPER,
    SOFT,
    Drawing,
    box,
    card,
    column,
    panel,
    paragraph,
    row,
    shortened,
    widened,
    words,
    wrapped,
)
from whist_core.rules.names import TABLE_ANIMALS, with_animals
from whist_core.table import scene as blocks
from whist_core.table.scene import Block, Scene
from whist_core.table.still.felt import WIDTH, draw_face, draw_felt

_TILE = (WIDTH - 16) // 3
_TONES = {"plain": "#fff6e0", "right": PALE_FELT, "wrong": "#ffebe8"}


def scene_svg(scene: Scene) -> str:
    """The same scene always gives the same text, which is how nbval can compare it."""
    scene = _without_private_names(scene)
    told = paragraph(f"{scene.status.note}\n{scene.status.text}", WIDTH - 24)
    status = panel(widened(told, WIDTH - 24, 0), _TONES[scene.status.tone], "", (12, 8), 10)
    parts = [
        paragraph(scene.prompt, WIDTH, 18, bold=True),
        _stacked(scene.above, WIDTH),
        draw_felt(scene.felt, scene.status) if scene.felt else Drawing(),
        widened(_stacked(scene.answers, WIDTH, align=0.5), WIDTH),
        status if told.height else Drawing(),
        _stacked([blocks.Row(scene.aside), *scene.over, *scene.below, *scene.spare], WIDTH),
    ]
    return panel(widened(column(parts, 10, align=0), WIDTH, 0)).svg(scene.prompt)


def _without_private_names(part: Any) -> Any:
    """A copy of a scene, or of a part of one, that calls the players by their animals."""
    if isinstance(part, str):
        return part if (text := with_animals(part)) == part else text
    if type(part) in (list, tuple):
        return list(map(_without_private_names, part))
    if isinstance(part, dict):
        return {key: _without_private_names(value) for key, value in part.items()}
    if not is_dataclass(part) or isinstance(part, type):
        return part
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    return replace(part, **_without_private_names(values))


def _stacked(parts: Iterable[Block], width: float, align: float = 0) -> Drawing:
    return column((_block(part, width) for part in parts), 10, align)


def _block(block: Block, width: float) -> Drawing:
    match block:
        case blocks.Button(style="tile"):
            return _tile(block)
        case blocks.Button() if block.avatar:
            return _with_face(block, width)
        case blocks.Button():
            fill = GOLD if block.picked else FELT if block.style == "primary" else PAPER
            return _button(block.label, width, fill, live=block.action is not None)
        case blocks.Upload() | blocks.Copy() | blocks.Link():
            return _button(block.label, width)
        case blocks.Choice(menu=True):
            return _labelled(block.label, _button(f"{block.options[block.value]} ▾", width), width)
        case blocks.Choice():
            options = (
                _button(label, width, GOLD if value == block.value else PAPER)
                for value, label in block.options.items()
            )
            return _labelled(block.label, wrapped(options, width, align=0), width)
        case blocks.Field():
            typed = widened(words(shortened(block.value, 30) or " "), min(width - 20, 260), 0)
            return _labelled(block.label, panel(typed, pad=(10, 7), radius=6), width)
        case blocks.Names():
            boxes = (_name_box(animal, animal.avatar) for animal in TABLE_ANIMALS[: block.count])
            return wrapped(boxes, width, 8, align=0)
        case blocks.Slider():
            bar = _bar(block.value - block.low, block.high - block.low)
            figure = words(f"{block.value}{block.unit}", bold=True)
            return _labelled(block.label, row([bar, figure], 10), width)
        case blocks.Meter():
            return _labelled(block.label, _bar(block.value, block.total), width)
        case blocks.Text():
            ink = SOFT if block.style == "quiet" else INK
            return paragraph(block.text, width, ink=ink, bold=block.style == "heading")
        case blocks.Cards():
            faces = (draw_face(face, 40, INK) for face in block.faces)
            return _labelled(block.label, wrapped(faces, width, 3, align=0), width)
        case blocks.Sheet():
            return _labelled(block.caption, _sheet(block, width), width)
        case blocks.Picture():
            return paragraph(block.alt, width, ink=SOFT)
        case blocks.Row():
            return wrapped((_block(part, width) for part in block.blocks), width, 8, align=0)
        case blocks.Fold():
            return paragraph(f"▸ {block.title}", width, ink=FELT, bold=True)
        case blocks.Group():
            return _labelled(block.title, _stacked(block.blocks, width), width)
    assert_never(block)


def _labelled(label: str, part: Drawing, width: float) -> Drawing:
    return column([paragraph(label, width, 14, bold=True), part], 4, align=0)


def _button(label: str, width: float, fill: str = PAPER, live: bool = True) -> Drawing:
    if not live:
        return panel(paragraph(label, width - 28, ink=SOFT), pad=(14, 8), radius=10)
    said = paragraph(label, width - 28, ink=PAPER if fill == FELT else INK, bold=True)
    return panel(said, fill, FELT, (14, 8), radius=10, line=2)


def _with_face(button: blocks.Button, width: float) -> Drawing:
    inside = width - 80
    said = [paragraph(button.label, inside, bold=True), paragraph(button.detail, inside, 14)]
    parts = [draw_character(button.avatar, size=44), widened(column(said, 2, align=0), inside, 0)]
    fill = GOLD if button.style == "primary" else PAPER
    return panel(row(parts, 10), fill, INK, (10, 6), radius=10, line=2)


def _name_box(name: str, avatar: str) -> Drawing:
    typed = panel(widened(words(name), 130, 0), pad=(10, 7), radius=6)
    return row([draw_character(avatar, size=36), typed], 6)


def _tile(button: blocks.Button) -> Drawing:
    inside = _TILE - 20
    parts = [
        row((card(each, 30) for each in button.cards), 2),
        paragraph(button.label, inside, 14, bold=True),
        paragraph(button.detail, inside, 12, SOFT),
    ]
    face = widened(column(parts, 4, align=0), inside, 0)
    return panel(face, PAPER, FELT, (10, 10), radius=10, line=2)


def _bar(value: int, total: int) -> Drawing:
    whole, part = box(240, 10, PALE_FELT, radius=5), 240 * value / (total or 1)
    return Drawing(whole.width, whole.height, whole.body + box(part, 10, FELT, radius=5).body)


def _sheet(sheet: blocks.Sheet, width: float) -> Drawing:
    each = width / max(map(len, [sheet.head, *sheet.rows]))
    head = [blocks.Text(text, "heading") for text in sheet.head]
    lines = []
    for cells in (head, *sheet.rows):
        parts = (blocks.Text(cell) if isinstance(cell, str) else cell for cell in cells)
        lines += [row((widened(_block(part, each - 8), each, 0) for part in parts), 0)]
        lines += [box(width, 1, LINE)]
    return column(lines, 4, align=0)
