"""The boards of a PBN file, each read as a deal of Classic Whist.

A board with no contract has no trumps, and its own dealer. One hand may be left out. A board is
played only when it is opened, so one that cannot be played spoils no other.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from html import unescape
from textwrap import shorten

from whist_core.records.files.common_keys import with_move
from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.toml_fields import LONGEST_FIELD, Fields, at
from whist_core.records.pbn.syntax import Game, Remark, games_in
from whist_core.records.record import Note, Record
from whist_core.rules.cards import PACK, SUITS, Card, Hand, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card, parse_hand, quoted
from whist_core.rules.round import LONGEST_HAND, AnyRound
from whist_core.rules.wording import counted

LARGEST_PBN = 700_000
"""As base64, it fits in one message to `whist serve`."""
MOST_BOARDS = 2_000
LONGEST_REMARK = 600
LONGEST_PLAY = 500
"""In cards, marks and remarks together."""
COMPASS = ("North", "East", "South", "West")

_TAGS = {"event", "board", "dealer", "deal", "declarer", "contract", "result", "play"}
# An end position's contract has no level.
_CONTRACT = re.compile(r"(?P<level>[1-7]?) *(?P<trumps>nt?|[shdc♠♥♦♣]) *x{0,2}", re.IGNORECASE)
_NO_CONTRACT = re.compile(r"|[-?]|p|ap|pass(ed)?( out)?|all pass", re.IGNORECASE)
# References to notes, numbered glyphs, marks of an irregularity, and ! or ?.
_ANNOTATION = re.compile(r"=\d+=|\$\d+|\^[A-Z]|[!?]")
_NOTE_NUMBER = re.compile(r"=(\d+)=")


@dataclass(frozen=True)
class Board:
    """A file may hold thousands, so each is `read` only when it is wanted."""

    title: str
    read: Callable[[], Record]

    @cached_property
    def deal(self) -> Record | str:
        """Its record, or else the reason why it cannot be read."""
        try:
            return self.read()
        except WhistError as refusal:
            return str(refusal)

    @property
    def record(self) -> Record:
        if isinstance(self.deal, str):
            raise WhistError(self.deal)
        return self.deal


def read_boards(data: bytes) -> list[Board]:
    """One bad board does not spoil the others."""
    if len(data) > LARGEST_PBN:
        raise WhistError(f"This PBN file is over {LARGEST_PBN // 1000} kB. Split it into several.")
    games = [
        game for game in games_in(data, _TAGS) if _given(game, "deal") or _given(game, "board")
    ]
    if not games:
        raise WhistError('This PBN file has no board. Each needs a line such as [Deal "N:…"].')
    if len(games) > MOST_BOARDS:
        raise WhistError(f"This PBN file has over {MOST_BOARDS:,} boards. Split it into several.")
    return [_board(game, place) for place, game in enumerate(games, start=1)]


def _board(game: Game, place: int) -> Board:
    number, event = (_given(game, tag) for tag in ("board", "event"))
    title = _plain(f"Board {number[:100] or place}{f', {event[:400]}' if event else ''}", 100)
    where = f"Board {place}" if number in ("", str(place)) else f"Board {place} of the file"
    return Board(title, partial(_record, game, title, where))


def _record(game: Game, title: str, where: str) -> Record:
    with at(where):
        _check_size(game)
        return replace(_with_play(game), title=title, intro=_intro(game))


def _check_size(game: Game) -> None:
    for tag, value in game.tags.items():
        if len(value) > LONGEST_FIELD:
            raise WhistError(f"Its {tag.capitalize()} tag is too long.")
    if len(game.sections.get("play", [])) > LONGEST_PLAY:
        raise WhistError(f"Its play is too long: over {LONGEST_PLAY} cards and remarks.")


def _given(game: Game, tag: str) -> str:
    value = game.tags.get(tag, "")
    return "" if value in ("?", "-") else value


def _seat(game: Game, tag: str) -> int | None:
    if not (letter := _given(game, tag).lstrip("^").upper()):
        return None
    for seat, name in enumerate(COMPASS):
        if letter in (name[0], name.upper()):
            return seat
    raise WhistError(f"{tag.capitalize()} should be N, E, S or W, not {quoted(letter)}.")


def _contract(game: Game) -> re.Match[str] | None:
    text = game.tags.get("contract", "")
    if not (found := _CONTRACT.fullmatch(text)) and not _NO_CONTRACT.fullmatch(text):
        raise WhistError(f"The contract {quoted(text)} should be like 4H, 3NT or Pass.")
    return found


def _dealer(game: Game, hand_size: int) -> int:
    """The seat before the one that leads: the declarer, except in an end position."""
    contract = _contract(game)
    declarer = _seat(game, "declarer") if contract else None
    leader = _seat(game, "play") if contract or "play" in game.sections else None
    if leader is not None and (declarer is None or hand_size < LONGEST_HAND):
        return (leader - 1) % len(COMPASS)
    dealer = _seat(game, "dealer") if declarer is None else declarer
    return _first_hand(game) if dealer is None else dealer


def _first_hand(game: Game) -> int:
    if not (found := re.match(r"([NESW]) *:", game.tags.get("deal", "").upper())):
        raise WhistError('It needs its four hands, after a seat, as in [Deal "N:AK3.Q2.…"].')
    return "NESW".index(found[1])


def _hands(game: Game) -> tuple[Hand, ...]:
    """One hand may be left out, since it is the rest of the pack."""
    first, written = _first_hand(game), game.tags["deal"].partition(":")[2].split()
    if len(written) != len(COMPASS):
        raise WhistError(f"Its deal has {counted(len(written), 'hand')}, and needs four.")
    hands = []
    for seat, name in enumerate(COMPASS):
        with at(f"{name}'s hand"):
            hands.append(parse_hand(written[seat - first]))
    held = set().union(*hands)
    rest = tuple(card for card in PACK if card not in held)
    if hands.count(()) > 1 or (() in hands and len(rest) != 13):
        raise WhistError("Its deal leaves some hands out, so it cannot be played.")
    return tuple(arranged(hand or rest) for hand in hands)


def _with_play(game: Game) -> Record:
    contract, hands = _contract(game), _hands(game)
    trumps = contract["trumps"] if contract and contract["trumps"].casefold() != "n" else "none"
    part, dealer = DealFile.of("classic"), _dealer(game, len(hands[0]))
    record = part.start_round(Record(COMPASS, ()), Fields({"trumps": trumps}), hands, dealer)
    round_ = record.chapters[0].round
    first, section = _seat(game, "play"), game.sections.get("play", [])
    written = list(_cards(section))
    round_ = _played(round_, written, round_.deal.leader if first is None else first)
    notes = [Note(card, say=say) for card, say in _remarks(game) if card and card in round_.moves]
    if round_.to_act is not None and round_.moves and isinstance(last := round_.moves[-1], Card):
        notes.append(Note(last, say=_why_it_stops(game, round_)))
    return part.played_to(record, round_, notes=tuple(notes))


def _why_it_stops(game: Game, round_: AnyRound) -> str:
    """PBN's * says only that no more cards are given. Many files give just the opening lead."""
    words = (word for word in game.sections["play"] if not isinstance(word, Remark))
    if not round_.tricks or not any("*" in word for word in words):
        return "The rest of the play was not written down."
    took, declarer = _given(game, "result"), _seat(game, "declarer")
    if not re.fullmatch(r"\d|1[0-3]", took) or declarer is None:
        return "Play stops here, at a claim, or because no more was written down."
    return (
        "Play stops here, at a claim: the players agreed who would win the other tricks. "
        f"{COMPASS[declarer]}'s side took {counted(int(took), 'trick')} in all."
    )


def _cards(section: Sequence[str]) -> Iterator[Card | None]:
    """Up to the * of a claim. A dash is a card that was not played, or not written down."""
    for word in section:
        if isinstance(word, Remark):
            continue
        if "^L" in word.upper():
            raise WhistError("In its play, ^L marks a lead out of turn, which cannot be replayed.")
        text, end, _ = _ANNOTATION.sub("", word).replace("+", "*").partition("*")
        if text:
            with at("play"):
                yield parse_card(text) if text.strip("-") else None
        if end:
            return


def _played(round_: AnyRound, cards: Sequence[Card | None], first: int) -> AnyRound:
    """Each seat keeps its column, whoever leads. Play stops at the first card that is missing."""
    while (seat := round_.to_act) is not None:
        place = 4 * len(round_.tricks) + (seat - first) % 4
        if place >= len(cards) or not (card := cards[place]):
            break
        with at(f"trick {len(round_.tricks) + 1}"):
            round_ = with_move(round_, card, COMPASS[seat])
    return round_


def _remarks(game: Game) -> Iterator[tuple[Card | None, str]]:
    """The play's commentary and numbered notes, each with the last card written before it."""
    card, ended, play = None, False, game.sections.get("play", [])
    if not game.notes and not any(isinstance(word, Remark) for word in play):
        return
    for word in play:
        remark = word if isinstance(word, Remark) else ""
        if not remark and not ended:
            card = next(filter(None, _cards([word])), card)
            ended = "*" in word or "+" in word
            remark = game.notes.get(found[1], "") if (found := _NOTE_NUMBER.search(word)) else ""
        if remark and (said := _plain(remark, LONGEST_REMARK)):
            yield card, said


def _intro(game: Game) -> str:
    contract = _contract(game)
    said = ["This bridge deal has no contract, so there are no trumps."]
    if contract and not contract["level"]:
        said = ["A position from a bridge deal."]
    elif contract:
        by = "" if (declarer := _seat(game, "declarer")) is None else f" by {COMPASS[declarer]}"
        said = [f"A bridge deal, played in {contract[0].upper()}{by}."]
    for tag, section in game.sections.items():
        if tag == "play":
            said += [text for card, text in _remarks(game) if card is None]
        else:
            said += [word for word in section if isinstance(word, Remark)]
    return _plain(" ".join(said), LONGEST_REMARK)


def _plain(text: str, longest: int) -> str:
    """On one line, less any HTML, with the suit signs that PBN writes as \\S, \\H, \\D and \\C."""
    text = unescape(re.sub(r"</?[a-z][^<>]*>|\\n", " ", text[: 4 * longest]))
    for suit in SUITS:
        text = text.replace(f"\\{suit[0].upper()}", suit.symbol)
    return shorten(text, longest, placeholder="…")
