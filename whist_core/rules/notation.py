"""Cards, hands and suits as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from whist_core.rules.cards import KNOCK, PACK, RANK_NAMES, SUITS, Card, Hand, Knock, Move, Suit
from whist_core.rules.errors import WhistError

LONGEST_TEXT = 1000

# Every spelling is first brought down to one letter for a rank and one for a suit.
_RANKS = dict(zip("23456789tjqka", RANK_NAMES, strict=True))
_SUITS = {suit[0]: suit for suit in Suit}
_WORDS = (
    {RANK_NAMES[rank]: letter for letter, rank in _RANKS.items()}
    | {word: suit[0] for suit in Suit for word in (suit.value, suit.singular)}
    | dict.fromkeys(["the", "and"], "")
    | dict.fromkeys(["void", "none"], "-")
    | {"knave": "j", "kn": "j", "deuce": "2"}
)
_NO_SPACE = "\u200b"
_SIGNS = str.maketrans(
    dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
    | {"×": "x"}
    | dict.fromkeys("‐–—−", "-")  # noqa: RUF001
    | dict.fromkeys(",;:|/、", " ")
    | dict.fromkeys("\ufe0e\ufe0f" + _NO_SPACE, "")
)
_RANK = "[2-9tjqka]"
_RANKS_THEN_SUIT = re.compile(rf"(?P<ranks>{_RANK}+) *(?P<suit>[shdc]) *")
_SUIT_THEN_RANKS = re.compile(rf"(?P<suit>[shdc])(?P<ranks> *-+|{_RANK}*(?: +{_RANK}+\b)*) *")
_RANKS_OF_SUIT = re.compile(rf"(?P<ranks>{_RANK}+(?: {_RANK}+)*)(?P<suit>[shdc]) *")
_OF = re.compile(r"(?<![-_\s])[-_\s]+of[-_\s]+", re.IGNORECASE)
# Elsewhere a dash after a suit says that the hand has none of it.
_EACH_SUIT_DASHED = re.compile(r"(?:[shdc] ?-[2-9tjqka -]*)+")
# "S:" is South only before a dotted hand. Before plain ranks it is spades.
_SEAT = re.compile(r"^\s*(?:[nesw]|north|east|south|west)\s*:(?=[^.]*\.[^.]*\.)", re.IGNORECASE)
_DOTTED = re.compile(r"\.".join([r"([2-9tjqka -]*)"] * 4))
_KNOCK = re.compile(r"\bknock(?:s|ed)?\b", re.IGNORECASE)
_CARDS = frozenset(PACK)


def parse_suit(text: str) -> Suit:
    """A suit from its name, singular or plural, its letter or its symbol."""
    if isinstance(text, str) and (suit := _SUITS.get(_letters(text))):
        return suit
    raise WhistError(f"{quoted(text)} is not a suit. Write spades, hearts, diamonds or clubs.")


def parse_trumps(text: str | None) -> Suit | None:
    """A suit, or None for play without trumps."""
    if re.fullmatch(r"none|nt|no[ _-]*trumps?", str(text).strip(), re.IGNORECASE):
        return None
    return parse_suit(str(text))


def parse_card(text: str | Card) -> Card:
    cards = parse_hand([text])
    if len(cards) != 1:
        raise WhistError(f"{quoted(text)} should be one card, such as KH or 10♠.")
    return cards[0]


def parse_hand(cards: str | Card | Iterable[str | Card]) -> Hand:
    """Cards in the order written, from one string or a list."""
    hand: list[Card] = []
    for item in _items(cards):
        if isinstance(item, str):
            hand += _cards_in(item)
        elif isinstance(item, Card) and isinstance(item.suit, Suit) and item in _CARDS:
            hand.append(item)
        else:
            raise _not_a_card(tuple(item) if isinstance(item, Card) else item)
    return tuple(hand)


def parse_plays(plays: str | Card | Iterable[str | Card]) -> tuple[Card | Knock, ...]:
    """Cards and knocks in the order written."""
    moves: list[Card | Knock] = []
    for item in _items(plays):
        first, *after_knocks = _KNOCK.split(item) if isinstance(item, str) else [item]
        moves += parse_hand([first])
        for cards in after_knocks:
            moves += [KNOCK, *parse_hand([cards])]
    return tuple(moves)


def parse_move(text: str | Move) -> Move:
    """A card, a knock, or a suit called as trumps."""
    if isinstance(text, str):
        if _KNOCK.fullmatch(text.strip()):
            return KNOCK
        if suit := _SUITS.get(_letters(text)):
            return suit
    return parse_card(text)


def _items(cards: str | Card | Iterable[str | Card]) -> Iterable[str | Card]:
    return cards if isinstance(cards, Iterable) and not isinstance(cards, str | Card) else [cards]


def _letters(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise WhistError(f"{quoted(text)} is too long to be cards.")
    plain = unicodedata.normalize("NFKC", text).casefold().replace("10", "t")
    # "Of" binds a rank to the suit after it, so that no suit written before can claim it.
    plain = _OF.sub(_NO_SPACE, plain)
    plain = re.sub("[a-z]+", lambda word: _WORDS.get(word[0], word[0]), plain)
    return " ".join(plain.translate(_SIGNS).split())


@lru_cache(maxsize=1024)
def _cards_in(text: str) -> Hand:
    """Cached, because a file of deals names each single card thousands of times."""
    letters, has_of = _letters(text), bool(_OF.search(text))
    if _SEAT.match(text) and not re.search("[shdc]", unseated := _letters(_SEAT.sub("", text))):
        letters = unseated
    if (cards := _read(letters, has_of)) is not None:
        return tuple(cards)
    if _read(letters.replace("x", "2"), has_of):
        raise WhistError(
            f"{quoted(text)} cannot be read as cards. Small cards must be named: "
            "put a rank in place of each x, like ♠ A 4 2."
        )
    if "." in letters and re.fullmatch(r"[2-9tjqka .-]+", letters):
        raise WhistError(
            f"{quoted(text)} needs exactly three dots, between spades, hearts, diamonds and "
            "clubs, like AK3.Q2..76."
        )
    words = re.split(r"[\s,;]+", _OF.sub(" ", text))
    strange = (word for word in words if re.search(r"[^2-9tjqkashdc .-]", _letters(word)))
    raise _not_a_card(next(strange, text))


def _read(letters: str, has_of: bool) -> list[Card] | None:
    """None if unreadable. Ranks with spaces between share the next suit only before "of"."""
    if dotted := _DOTTED.fullmatch(letters):
        runs = zip(dotted.groups(), SUITS, strict=True)
        return [card for ranks, suit in runs for card in _run(ranks, suit)]
    if letters == ".":
        return None
    letters = _unpunctuated(letters) if letters.strip("-") else ""
    # A suit with nothing after it is a typing error, unless the hand lists each of the four suits.
    lists_suits = sorted(re.findall("[shdc]", letters)) == sorted(_SUITS) and letters[0] in _SUITS
    cards: list[Card] = []
    while letters:
        run = _RANKS_THEN_SUIT.match(letters) or _SUIT_THEN_RANKS.match(letters)
        if not run and has_of:
            run = _RANKS_OF_SUIT.match(letters)
        if not run or not (run["ranks"] or lists_suits):
            return None
        cards += _run(run["ranks"], _SUITS[run["suit"]])
        letters = letters[run.end() :]
    return cards


def _unpunctuated(letters: str) -> str:
    """Without the dots and dashes that books put between suits and ranks."""
    letters = re.sub(r"(?<=[shdc])\. ?|(?<=.)\. ?(?=[shdc])", " ", letters.removesuffix("."))
    letters = re.sub(rf"(?<={_RANK})-(?={_RANK})", " ", letters)
    if _EACH_SUIT_DASHED.fullmatch(letters):
        return re.sub(r"(?<=[shdc]) ?- ?(?=[2-9tjqka-])", " ", letters)
    return letters


def _run(ranks: str, suit: Suit) -> Iterator[Card]:
    return (Card(_RANKS[letter], suit) for letter in ranks if letter in _RANKS)


def _not_a_card(text: object) -> WhistError:
    return WhistError(
        f"{quoted(text)} cannot be read as cards. Give each card a rank and a suit, "
        "like KH, 10♠ or two of clubs."
    )


def spaced(moves: Iterable[Move]) -> str:
    """Moves as a file holds them: "KH 2S"."""
    return " ".join(map(str, moves))


def quoted(text: object) -> str:
    shown = str(text).strip()
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'
