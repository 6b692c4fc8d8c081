"""Turning the opponents' cards face down, where the answer does not depend on how they lie."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from puzzle_making.open_play import twins
from whist_core.rules.cards import Hand, Suit, arranged
from whist_core.rules.trick import cards_in, suit_led
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.layouts import Layout

MOST_LAYOUTS = 90


def hidden(entry: Entry) -> Entry | None:
    """The puzzle face down, if its right moves always work and its natural one sometimes does."""
    start, side = entry.start, entry.start.side(PUPIL)
    entry = replace(entry, hidden=frozenset(start.deal.seats) - side)
    layouts = list(islice(_layouts(entry), MOST_LAYOUTS + 1))
    if not 1 < len(layouts) <= MOST_LAYOUTS:
        return None
    right, tempts = {twins(start)[move] for move in entry.right}, False
    for layout in layouts:
        round_ = layout.round()
        search = Search(round_, side)
        if not all(search.reaches(round_.play(move), entry.tricks) for move in right):
            return None
        tempts = tempts or search.reaches(round_.play(entry.natural), entry.tricks)
    return entry if tempts else None


def _layouts(entry: Entry) -> Iterator[Layout]:
    """Every way that the unseen cards could lie, given the trick so far."""
    start, seats, led = entry.start, sorted(entry.hidden), suit_led(entry.start.trick)
    layout = Layout.of(start)
    played = {seat: cards_in(tuple(p for p in start.trick if p.seat == seat)) for seat in seats}
    void = {s for s in seats if s not in start.dogs and any(c.suit is not led for c in played[s])}
    places = [(len(start.hands[seat]), led if seat in void else None) for seat in seats]
    for *shares, rest in _shared(entry.unseen, places):
        hands = list(layout.hands)
        for seat, share in zip(seats, shares, strict=True):
            hands[seat] = arranged((*share, *played[seat]))
        yield layout._replace(hands=hands, stock=(*start.stock[:1], *rest))


def _shared(cards: Hand, places: Sequence[tuple[int, Suit | None]]) -> Iterator[list[Hand]]:
    """A share for each size and missing suit, then the cards left over."""
    if not places:
        yield [cards]
        return
    (size, lacks), *later = places
    for share in combinations([card for card in cards if card.suit is not lacks], size):
        for shares in _shared(tuple(card for card in cards if card not in share), later):
            yield [share, *shares]
