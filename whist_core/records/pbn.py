"""Portable Bridge Notation, cut into games and their tags. It knows nothing of cards."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field

_OPENING = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:[%;{]|\[\s*\w+\s*")')
# Groups are atomic, as the first releases of Python 3.11 get a possessive group wrong.
_PARTS = re.compile(
    r"""
      (?P<gap>\n(?>(?:[^\S\n]*+\n)+))
    | ^%.*
    | ;(?P<line>.*)
    | \{(?P<braces>[^}]*+)\}?
    | \[[ \t]*+(?P<tag>\w++)[ \t]*+"(?P<value>(?>(?:[^"\\\n]++|\\.|"(?![ \t]*+\]))*)\\?)"?[ \t]*+\]?
    | (?P<word>[^\s;{[]++)
    """,
    re.VERBOSE | re.MULTILINE,
)
_AFTER_THE_DEAL = ("scoring", "declarer", "contract", "result", "auction", "play")


class Remark(str):
    """Commentary, as against the words of a section."""


@dataclass
class Game:
    """Tags are by their names in lower case. A tag's section is all that follows it."""

    tags: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)


def is_pbn(data: bytes) -> bool:
    """No TOML starts as PBN does."""
    return bool(_OPENING.match(data))


def games_in(data: bytes, wanted: Set[str]) -> list[Game]:
    """With the `wanted` tags alone.

    A value of "#" repeats the game before, and one that starts "##" lasts until it is changed.
    """
    games: list[Game] = []
    lasting: dict[str, str] = {}
    for game in _games(data.decode("utf-8-sig", errors="replace")):
        game.tags = {tag: value for tag, value in game.tags.items() if tag in wanted}
        lasting = {tag: value for tag, value in lasting.items() if tag not in game.tags}
        for tag, value in game.tags.items():
            if value == "#":
                game.tags[tag] = games[-1].tags.get(tag, "") if games else ""
            elif value.startswith("##"):
                lasting[tag] = value[2:]
        game.tags |= lasting
        games.append(game)
    return games


def _games(text: str) -> Iterator[Game]:
    """An empty line ends a game that has its deal, unless more of that game follows."""
    game, section, after_gap = Game(), "", False
    for part in _PARTS.finditer("\n".join(text.rstrip("\x1a").splitlines())):
        tag = (part["tag"] or "").casefold()
        repeats = tag in ("event", "board", "deal") and tag in game.tags
        goes_on = part["word"] or (tag in _AFTER_THE_DEAL and tag not in game.tags)
        if (after_gap and "deal" in game.tags and not goes_on) or repeats:
            yield game
            game, section = Game(), ""
        after_gap = bool(part["gap"])
        if tag:
            game.tags[tag], section = re.sub(r'\\(["\\])', r"\1", part["value"]).strip(), tag
        elif remark := part["line"] or part["braces"]:
            game.sections.setdefault(section, []).append(Remark(remark))
        elif part["word"]:
            game.sections.setdefault(section, []).append(part["word"])
    yield game
