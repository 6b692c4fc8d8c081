"""Portable Bridge Notation, cut into games and their tags. It knows nothing of cards.

The reader is our own: `endplay` needs compiled code, which the site cannot load, and `bridgebots`
reads only from a path and refuses a board with no contract or result.
"""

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
    | (?P<words>[^\s;{[]++(?>(?:(?:[ \t]++|\n(?!%))[^\s;{[]++)*))
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_AFTER_THE_DEAL = ("scoring", "declarer", "contract", "result", "auction", "play", "note")
_WHOLE_GAME = {"deal", "contract", "play"}
# The standard's character set, and the two that programs write in its place.
_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
# Hands and commentary look like noise to the library, which by default would give up on them.
_ANY_NOISE = 10.0


class Remark(str):
    """Commentary, as against the words of a section."""


@dataclass
class Game:
    """Tags are by their names in lower case. A tag's section is all that follows it.

    `notes` are the Note tags that follow the play, by their numbers.
    """

    tags: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)


def is_pbn(data: bytes) -> bool:
    """No TOML starts as PBN does."""
    return bool(_OPENING.match(data))


def games_in(data: bytes, wanted: Set[str]) -> list[Game]:
    """With the `wanted` tags alone.

    A value of "#" repeats the tag's latest, and one that starts "##" lasts until it is changed.
    """
    # Imported here, to stay out of the snapshot of memory that every pupil downloads.
    from charset_normalizer import from_bytes

    # A file keeps its line that names a character set when it is saved again in another.
    text = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE, preemptive_behaviour=False
    ).best()
    games: list[Game] = []
    lasting: dict[str, str] = {}
    latest: dict[str, str] = {}
    for game in _games(str(text)):
        game.tags = {tag: value for tag, value in game.tags.items() if tag in wanted}
        lasting = {tag: value for tag, value in lasting.items() if tag not in game.tags}
        for tag, value in game.tags.items():
            if value == "#":
                game.tags[tag] = latest.get(tag, "")
            elif value.startswith("##"):
                lasting[tag] = value[2:]
        game.tags |= lasting
        latest |= game.tags
        games.append(game)
    return games


def _games(text: str) -> Iterator[Game]:
    """An empty line ends a game with a deal, contract or play, unless more of that game follows."""
    game, section, after_gap, in_play = Game(), "", False, False
    for part in _PARTS.finditer("\n".join(text.rstrip("\x1a").splitlines())):
        tag = (part["tag"] or "").casefold()
        repeats = tag in ("event", "board", "deal") and tag in game.tags
        goes_on = part["words"] or (tag in _AFTER_THE_DEAL and tag not in game.tags)
        if (after_gap and _WHOLE_GAME & game.tags.keys() and not goes_on) or repeats:
            yield game
            game, section, in_play = Game(), "", False
        after_gap = bool(part["gap"])
        if tag:
            value, section = _ESCAPE.sub(lambda sign: sign[1], part["value"]).strip(), tag
            in_play = tag == "play" or (in_play and tag != "auction")
            if tag != "note":
                game.tags[tag] = value
            elif in_play:
                number, _, words = value.partition(":")
                game.notes[number.strip()] = words
        elif remark := part["line"] or part["braces"]:
            game.sections.setdefault(section, []).append(Remark(remark))
        elif part["words"]:
            game.sections.setdefault(section, []).extend(part["words"].split())
    yield game
