"""The characters' pictures. Each is a head, with the face and any prop of a mood laid over it.

The drawings are in art/characters/. A face has its eyes at (23, 32) and (41, 32) and its mouth at
(32, 48). A head that needs them elsewhere gives a transform as `data-face`. A prop never moves.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from whist_core.display.drawing import Drawing

Mood = Literal["calm", "glad", "puzzled", "sad", "cheering"]

MOODS: tuple[Mood, ...] = get_args(Mood)
OWN = ("cat", "hedgehog", "panda", "pig")
"""A pupil's choices. No computer player is one of these."""
CHARACTERS = ("fox", "owl", "hare", "badger", "otter", "wren", "frog", "mole", "robot", "dog", *OWN)

_ART = Path(__file__).parent / "art" / "characters"
_SIZE = 64
_WITH_PROPS = ("puzzled", "cheering")
_PEN = (
    'fill="none" stroke="#26233a" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"'
)


class _Layer(NamedTuple):
    body: str
    face_transform: str


def character_svg(id: str, mood: Mood = "calm") -> str:
    """A whole picture. Only a browser knows the pupil's choice, so "you" is the first of `OWN`."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIZE} {_SIZE}" '
        f'aria-hidden="true"><g {_PEN}>{_put_together(id, mood)}</g></svg>'
    )


def draw_character(id: str, mood: Mood = "calm", size: float = _SIZE) -> Drawing:
    """The same picture, as part of a still."""
    scaled = f'<g transform="scale({size / _SIZE:g})" {_PEN}>{_put_together(id, mood)}</g>'
    return Drawing(size, size, scaled)


def character_symbols() -> str:
    """Every layer once, with an id such as "whist-heads-fox" or "whist-faces-glad"."""
    layers = {"heads": CHARACTERS, "faces": MOODS, "props": _WITH_PROPS}
    return "".join(
        f'<symbol id="whist-{folder}-{name}" {_PEN}>{_layer(folder, name).body}</symbol>'
        for folder, names in layers.items()
        for name in names
    )


def character_pictures() -> dict[str, object]:
    """The symbols, and what the table's characters.js needs in order to stack them."""
    return {
        "symbols": character_symbols(),
        "faceTransforms": {id: _layer("heads", id).face_transform for id in CHARACTERS},
        "withProps": list(_WITH_PROPS),
    }


def _put_together(id: str, mood: Mood) -> str:
    id = OWN[0] if id == "you" else id
    if id not in CHARACTERS:
        raise ValueError(f"There is no character called {id!r}. Try {', '.join(CHARACTERS)}.")
    if mood not in MOODS:
        raise ValueError(f"There is no mood called {mood!r}. Try {', '.join(MOODS)}.")
    head, face = _layer("heads", id), _layer("faces", mood).body
    if head.face_transform:
        face = f'<g transform="{head.face_transform}">{face}</g>'
    return head.body + face + (_layer("props", mood).body if mood in _WITH_PROPS else "")


@cache
def _layer(folder: str, name: str) -> _Layer:
    """A file has its `<svg>` tag on the first line and closes it on the last."""
    opening, *elements, _ = (_ART / folder / f"{name}.svg").read_text(encoding="utf-8").splitlines()
    transform = re.search(r'data-face="(.*?)"', opening)
    return _Layer("".join(map(str.strip, elements)), transform[1] if transform else "")
