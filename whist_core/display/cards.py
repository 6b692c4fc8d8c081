"""The pictures of the pack, for the table, for notebooks and for paper.

A card is 120 by 168, and is a stack of layers. A page may set a suit's ink with `--whist-hearts`.
art/cards/ has the back, the ace of spades' ornament and the top half of each court card.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whist_core.rules.cards import ACE, PACK, RANK_INDEXES, Card, Suit

INKS = {"red": "#c4122f", "black": "#16181d"}
SMALL_CARD = 40
"""In pixels. A narrower card is drawn as its index alone."""

_ART = Path(__file__).with_name("art") / "cards"
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_TURNED = 'transform="rotate(180 60 84)"'
_BLANK = (
    '<rect x="1" y="1" width="118" height="166" rx="11" fill="#fff" stroke="#26233a" '
    'stroke-width="2"/>'
)
# Strokes rather than type, so that no font and no translator can change them.
_RANKS = {
    "2": "M10 17c1-8 15-8 15 1 0 7-12 11-15 19h16",
    "3": "M10 14c5-6 15-3 14 4 0 3-4 5-8 5 13 0 12 14 1 14q-5 0-7-3",
    "4": "M23 37V11h-2L9 30h18",
    "5": "M24 11H12l-1 12c6-4 14-1 14 6 0 9-11 10-15 5",
    "6": "M23 12C13 8 9 18 9 27c0 14 17 13 17 2 0-10-15-10-17-1",
    "7": "M9 11h17L14 37",
    "8": "M18 23c-10-2-9-12 0-12s10 10 0 12c-12 2-11 14 0 14s12-12 0-14",
    "9": "M12 36c10 4 14-6 14-15 0-14-17-13-17-2 0 10 15 10 17 1",
    "10": "M8 11v26M22 11c-8 0-8 26 0 26s8-26 0-26",
    "J": "M16 11h8v18c0 11-14 10-15 2",
    "Q": "M18 11c-12 0-12 25 0 25s12-25 0-25m1 18 8 9",
    "K": "M10 11v26m15-26L11 26m5-5 10 16",
    "A": "M9 37l8-26h1l8 26m-14-7h11",
}
# Each is drawn about its middle, by relative moves, and is _PIP_WIDTH wide.
_PIP_WIDTH = 44
_PIPS = {
    Suit.SPADES: "m0-25c-5 10-22 18-22 30 0 11 14 14 20 5q-1 9-7 14h18q-6-5-7-14"
    "c6 9 20 6 20-5 0-12-17-20-22-30z",
    Suit.HEARTS: "m0 23c-5-10-22-19-22-33 0-14 18-17 22-3 4-14 22-11 22 3 0 14-17 23-22 33z",
    Suit.DIAMONDS: "m0-26q8 14 20 26-12 12-20 26-8-14-20-26 12-12 20-26z",
    Suit.CLUBS: "m-6-6a10 10 0 1 1 12 0l-3 4a10 10 0 1 1-1 11q1 10 7 15h-18q6-5 7-15"
    "a10 10 0 1 1-1-11z",
}

_Places = tuple[tuple[int, int], ...]
_TWO_TOP, _WAIST = ((44, 32), (76, 32)), ((44, 84), (76, 84))
_FOUR_TOP = ((43, 25), (77, 25), (43, 64), (77, 64))
# By rank: a pip's width, the pips that the lower half repeats upside down, and the others.
_LAYOUTS: dict[int, tuple[int, _Places, _Places]] = {
    2: (33, ((60, 38),), ()),
    3: (33, ((60, 34),), ((60, 84),)),
    4: (27, _TWO_TOP, ()),
    5: (27, _TWO_TOP, ((60, 84),)),
    6: (27, _TWO_TOP, _WAIST),
    7: (24, _TWO_TOP, (*_WAIST, (60, 58))),
    8: (24, (*_TWO_TOP, (60, 58)), _WAIST),
    9: (23, _FOUR_TOP, ((60, 84),)),
    10: (22, (*_FOUR_TOP, (60, 44)), ()),
    ACE: (66, (), ((60, 84),)),
}
_PRINTED = {"#26233a": "#000", "#16181d": "#000", "#c4122f": "#000"} | dict.fromkeys(
    ["#2b5cb8", "#a9713f", "#f08a2c", "#7cc455"], "#aaa"
)
"""What a colour becomes in black and white. Any other is white."""


class _Layer(NamedTuple):
    """`both_ways` is drawn twice, the second time upside down, and `once` lies over it."""

    both_ways: str = ""
    once: str = ""

    def inlined(self) -> str:
        turned = self.both_ways and f"<g {_TURNED}>{self.both_ways}</g>"
        return self.both_ways + turned + self.once

    def symbol(self, id: str) -> str:
        half = f'<g id="{id}-">{self.both_ways}</g><use href="#{id}-" {_TURNED}/>'
        return f'<g id="{id}">{self.both_ways and half}{self.once}</g>'


@cache
def card_svg(card: Card, *, small: bool = False, mono: bool = False) -> str:
    """`small` is one big rank and suit. `mono` is for a photocopier: red pips are hollow."""
    hollow = mono and card.suit.colour == "red"
    layers = (_small_layers if small else _layers)(card, hollow)
    body = "".join(layer.inlined() for layer in layers.values())
    if mono:
        robe = "#aaa" if hollow else "#000"
        body = _printed(body).replace('fill="currentColor"', f'fill="{robe}"')
    ink = 'color="#000"' if mono else _ink(card.suit)
    return _svg(f"<g {ink} {_ROUND}>{body}</g>")


@cache
def back_svg(*, mono: bool = False) -> str:
    return _svg(_printed(_back()) if mono else _back())


def suit_svg(suit: Suit) -> str:
    """One pip, in a square."""
    pip = _pips(suit, _PIP_WIDTH, ((26, 26),), hollow=False)
    return _svg(f"<g {_ink(suit)}>{pip}</g>", "52 52")


def card_symbols() -> str:
    """Every layer once, for table/static/pictures.js, which stacks them by these names."""
    layers = {"back": _Layer(once=_back())}
    for card in PACK:
        layers |= _layers(card) | _small_layers(card)
    return "".join(layer.symbol(f"whist-{name}") for name, layer in layers.items())


def _layers(card: Card, hollow: bool = False) -> dict[str, _Layer]:
    index, letter = RANK_INDEXES[card.rank], str(card)[-1]
    return {
        "blank": _Layer(once=_BLANK),
        str(card): _middle(card, hollow),
        f"rank-{index}": _Layer(_rank(index, "scale(.9 1)")),
        f"suit-{letter}": _Layer(_pips(card.suit, 15, ((15, 51),), hollow)),
    }


def _small_layers(card: Card, hollow: bool = False) -> dict[str, _Layer]:
    index, letter = RANK_INDEXES[card.rank], str(card)[-1]
    return {
        "blank": _Layer(once=_BLANK),
        f"big-rank-{index}": _Layer(once=_rank(index, "matrix(2 0 0 2 1-4)")),
        f"big-suit-{letter}": _Layer(once=_pips(card.suit, 70, ((70, 119),), hollow)),
    }


def _middle(card: Card, hollow: bool) -> _Layer:
    if card.rank not in _LAYOUTS:
        return _Layer(_art(str(card)) + _pips(card.suit, 20, ((101, 20),), hollow))
    width, *places = _LAYOUTS[card.rank]
    repeated, single = (_pips(card.suit, width, each, hollow) for each in places)
    return _Layer(repeated, single + (_art("AS") if card == (ACE, Suit.SPADES) else ""))


def _rank(index: str, transform: str) -> str:
    paint = 'fill="none" stroke="currentColor" stroke-width="5.5"'
    return f'<path transform="{transform}" {paint} d="{_RANKS[index]}"/>'


def _pips(suit: Suit, width: int, places: _Places, hollow: bool) -> str:
    """One path, however many pips it has."""
    if not places:
        return ""
    scale = round((width - 2 if hollow else width) / _PIP_WIDTH, 2)
    path = "".join(f"M{x / scale:.0f} {y / scale:.0f}{_PIPS[suit]}" for x, y in places)
    outline = f'fill="#fff" stroke="#000" stroke-width="{1.5 / scale + 2:.0f}"'
    paint = outline if hollow else 'fill="currentColor"'
    return f'<path transform="scale({scale:g})" {paint} d="{path}"/>'


def _ink(suit: Suit) -> str:
    """The plain attribute is for viewers that drop a style, or know no `var`."""
    ink = INKS[suit.colour]
    return f'color="{ink}" style="color:var(--whist-{suit},{ink})"'


def _back() -> str:
    return _BLANK + _art("back")


def _art(name: str) -> str:
    """The lines of a drawing that lie between its `<svg>` tags."""
    lines = (_ART / f"{name}.svg").read_text(encoding="utf-8").splitlines()
    return "".join(line.strip() for line in lines[1:-1])


def _printed(markup: str) -> str:
    return re.sub("#[0-9a-f]{6}", lambda colour: _PRINTED.get(colour[0], "#fff"), markup)


def _svg(body: str, size: str = "120 168") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" aria-hidden="true">'
        f"{body}</svg>"
    )
