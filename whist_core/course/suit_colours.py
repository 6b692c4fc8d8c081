"""Marks the suit signs and cards in a page's prose, for prose.css to colour."""

import re

from whist_core.rules.cards import Suit

_SUITS = {suit.symbol: suit for suit in Suit}
_NOT_AN_EMOJI = "\N{VARIATION SELECTOR-15}"
# Whatever is not prose is matched too, so that no sign inside it is.
_PIECE = re.compile(
    r"""
    <!--.*?-->
    | <(?P<tag>code|pre|math|svg|script|style|select|textarea)\b.*?</(?P=tag)>
    | <[/a-zA-Z](?:"[^"]*"|'[^']*'|[^"'>])*>
    | (?P<rank>\b(?:10|[2-9JQKA]))? (?P<sign>[♠♥♦♣]) [\ufe0e\ufe0f]?
      (?: (?P<gap>\s*) <strong> (?=(?P<name>\w+)</strong>) )?
    """,
    re.DOTALL | re.VERBOSE,
)


def with_suit_colours(html: str) -> str:
    return _PIECE.sub(_marked, html)


def _marked(piece: re.Match[str]) -> str:
    if not piece["sign"]:
        return piece[0]
    suit = _SUITS[piece["sign"]]
    mark = f' class="suit" data-suit="{suit}"'
    card = f'<span{mark} translate="no">{piece["rank"] or ""}{piece["sign"]}{_NOT_AN_EMOJI}</span>'
    if not piece["name"]:
        return card
    is_its_name = piece["name"].lower() in (suit, suit.singular)
    return f"{card}{piece['gap']}<strong{mark if is_its_name else ''}>"
