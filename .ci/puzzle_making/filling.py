"""Filling a bank, so that it has each theme and each size of hand, and nothing twice."""

from collections import Counter
from functools import partial
from math import ceil

from puzzle_making.finding import puzzle_at
from puzzle_making.hiding import hidden
from puzzle_making.positions import turns
from whist_core.rules.cards import KNOCK, SUITS, Move, of_suit
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import cards_in
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.layouts import Layout

PUZZLES, HIDDEN = 1080, 120
GAMES_TO_SEARCH = {"knockout": 1900, "classic": 3500, "german": 8000}
"""Each theme has the same quota for so many games, which gives the rare ones time to turn up."""
FIRST_QUOTA = 140
GAMES_FOR_ONE_MORE = 10
"""After that the quota grows, until the bank is full."""
SIZE_SHARES = {2: 0.2, 3: 0.35, 4: 0.4, 5: 0.3, 6: 0.15}
"""By the cards in a hand, the most of its quota that a theme may have of that size."""
GERMAN_SIZE_SHARES = SIZE_SHARES | {5: 0.4, 6: 0.4}
"""With only two hands, most ideas need more cards."""
DOGS_SHARE = 0.55
"""The most of the dog's puzzles that may have the same answer."""
LARGEST_THEME = 0.4
"""As a share of the bank."""
TOO_RARE = {("german", "long-suit"), ("german", "keep-guard")}
FIRST_SEED = 100_000


class Collection:
    """The puzzles taken so far, by their patterns."""

    def __init__(self, game: str) -> None:
        self.game, self.quota = game, FIRST_QUOTA
        self.shares = GERMAN_SIZE_SHARES if game == "german" else SIZE_SHARES
        self.entries: dict[object, Entry] = {}
        self.counts: Counter[object] = Counter()

    def has_room(self, cards: int, theme: str, natural: Move) -> bool:
        counts, quota = self.counts, self.quota
        if (self.game, theme) in TOO_RARE:
            return False
        if theme == "dogs-moment" and counts[theme, _kind(natural)] >= DOGS_SHARE * quota:
            return False
        return counts[theme] < quota and counts[theme, cards] < self.shares[cards] * quota

    def add(self, entry: Entry, cards: int) -> None:
        theme, pattern = entry.theme, _pattern(entry.start)
        if pattern in self.entries:
            return
        if self.counts["hidden"] < HIDDEN:
            entry = hidden(entry) or entry
        if not entry.hidden and self.counts["open"] == PUZZLES - HIDDEN:
            return
        self.entries[pattern] = entry
        face = "hidden" if entry.hidden else "open"
        self.counts.update([face, theme, (theme, cards), (theme, _kind(entry.natural))])


def filled(game: str) -> list[Entry]:
    found, played = Collection(game), 0
    while True:
        found.quota = FIRST_QUOTA + max(played - GAMES_TO_SEARCH[game], 0) // GAMES_FOR_ONE_MORE
        used = set()
        for position, steady in turns(game, FIRST_SEED + played):
            cards = max(map(len, position.hands))
            if cards not in SIZE_SHARES:
                continue
            start = Layout.of(position).round()
            entry = puzzle_at(start, steady, partial(found.has_room, cards))
            # A deal often asks the same thing again a trick later.
            if entry and (position.deal, entry.theme) not in used:
                used.add((position.deal, entry.theme))
                found.add(entry, cards)
            if len(found.entries) == PUZZLES:
                return balanced(list(found.entries.values()))
        played += 1


def balanced(entries: list[Entry]) -> list[Entry]:
    """Without enough open puzzles of the commonest theme to bring it down to its share."""
    [(theme, count)] = Counter(entry.theme for entry in entries).most_common(1)
    excess = ceil((count - LARGEST_THEME * len(entries)) / (1 - LARGEST_THEME))
    keys = sorted(entry.key for entry in entries if entry.theme == theme and not entry.hidden)
    dropped = set(keys[: max(excess, 0)])
    return [entry for entry in entries if entry.key not in dropped]


def _kind(move: Move) -> str:
    return "knock" if move is KNOCK else "card"


def _pattern(start: AnyRound) -> object:
    """The same for two positions that differ only in their suits' names or their gaps in rank."""
    place = {card: f"seat {seat}" for seat, hand in enumerate(start.hands) for card in hand}
    place |= {card: f"stock {at}" for at, card in enumerate(start.stock)}
    place |= {card: f"table {at}" for at, card in enumerate(cards_in(start.trick))}
    suits = [
        (suit is start.trumps, *map(place.get, sorted(of_suit(place, suit)))) for suit in SUITS
    ]
    return tuple(sorted(suits)), start.dogs, len(start.trick)
