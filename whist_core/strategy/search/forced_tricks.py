"""The solver's search: can one side make sure of so many tricks?

For speed it has its own form of the rules of play. A property test holds it equal to plain minimax
over the rounds.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    NO_CARD,
    SUIT,
    CardSet,
    high_to_low,
    highest,
)
from whist_core.strategy.search.move_ordering import MoveOrdering
from whist_core.strategy.search.transpositions import Proof, TranspositionTable

# These are plain tuples, as a named one takes several times as long to make.
Waiting = tuple[int, ...]
"""The seats that have yet to act in a trick, in turn."""
Ahead = tuple[CardSet, CardSet, int]
"""The whole suit led, the card that is winning so far, and its seat."""
Stakes = tuple[CardSet, int, int]
"""The cards live as a trick starts, the tricks left with this one, and how many the side needs."""

_UNLED: Ahead = (0, NO_CARD, 0)


class OutOfEffort(Exception):
    """The search met more positions than it was allowed."""


def most(reaches: Callable[[int], bool], guess: int) -> int:
    """The most tricks that are within reach. A close guess saves time."""
    if reaches(guess):
        while reaches(guess + 1):
            guess += 1
        return guess
    while not reaches(guess - 1):
        guess -= 1
    return guess - 1


class ForcedTricks:
    """What one side can force, in any position that follows from these hands."""

    def __init__(
        self,
        hands: list[CardSet],
        trumps: CardSet,
        side: frozenset[int],
        effort: float = inf,
        dogs: frozenset[int] = frozenset(),
    ) -> None:
        seats = tuple(seat for seat, hand in enumerate(hands) if hand)
        owner = {card: seat for seat in seats for card in high_to_low(hands[seat])}
        self.hands, self.trumps, self.effort, self.dogs = hands, trumps, effort, dogs
        self.ours = [seat in side for seat in range(len(hands))]
        # Summed over the cards held, these give each seat's length in each suit, 4 bits apiece.
        self.length = {NO_CARD: 0} | {
            card: 8 << 16 * seat + 4 * (card.bit_length() >> 4) for card, seat in owner.items()
        }
        self.turns_from = {seat: (*seats[at:], *seats[:at]) for at, seat in enumerate(seats)}
        self.transpositions = TranspositionTable(owner, self.ours)
        self.ordering = MoveOrdering(self.hands, self.ours, self.trumps)
        # Killer moves: the card that last succeeded at a turn like this is tried first.
        self.worked: dict[tuple[int, int, CardSet, CardSet], CardSet] = {}

    def rest(self, live: CardSet, leader: int, table: Sequence[CardSet], guess: int) -> int:
        """The side's share of the tricks that are left, with no dog at the table.

        `live` are the cards that were held as this trick began, and `table` those played to it.
        """
        left = (live & self.hands[leader]).bit_count()
        return most(partial(self.makes, live, leader, table, left), guess)

    def makes(
        self, live: CardSet, leader: int, table: Sequence[CardSet], left: int, need: int
    ) -> bool:
        """Whether the side can be sure of `need` of the tricks `left`. A knock is NO_CARD."""
        if not 0 < need <= left:
            return need <= 0
        waiting = tuple(seat for seat in self.turns_from[leader] if self.hands[seat] & live)
        led, best, winner = _UNLED
        for seat, card in zip(waiting, table, strict=False):
            if card > best if best & SUIT[card] else card and (not best or card & self.trumps):
                led, best, winner = led or SUIT[card], card, seat
        held = live ^ sum(table)
        shape = sum(self.length[card] for card in high_to_low(held))
        if not table:
            return self._trick(leader, held, shape, left, need)[0]
        stakes = live, left, need
        return self._turn(waiting[len(table) :], (led, best, winner), stakes, held, shape)[0]

    def _trick(self, leader: int, held: CardSet, shape: int, left: int, need: int) -> Proof:
        if not 0 < need <= left:
            return need <= 0, 0
        self.effort -= 1
        if self.effort < 0:
            raise OutOfEffort
        transpositions = self.transpositions
        if proof := transpositions.by_trumps(held & self.trumps, left, need):
            return proof
        if left == 1:
            return self._last_trick(leader, held)
        if not (proof := transpositions.recall(shape + leader, held, need)):
            proof = self._turn(self.turns_from[leader], _UNLED, (held, left, need), held, shape)
            transpositions.store(shape + leader, held, need, proof)
        return proof

    def _last_trick(self, leader: int, held: CardSet) -> Proof:
        """Nobody has a choice, so it is quicker to play than to look up."""
        best, winner, trumps = NO_CARD, leader, self.trumps
        for seat in self.turns_from[leader]:
            card = self.hands[seat] & held
            if card > best if best & SUIT[card] else card and (not best or card & trumps):
                best, winner = card, seat
        return self.ours[winner], AND_ABOVE[best] if held & SUIT[best] != best else 0

    def _turn(
        self, waiting: Waiting, ahead: Ahead, stakes: Stakes, held: CardSet, shape: int
    ) -> Proof:
        led, best, winner = ahead
        live, left, need = stakes
        if not waiting:
            made, ranks = self._trick(winner, held, shape, left - 1, need - self.ours[winner])
            contested = (live ^ held) & SUIT[best] != best
            return made, ranks | AND_ABOVE[best] if contested else ranks
        trumps = self.trumps
        if best and (proof := self.transpositions.by_trumps((held | best) & trumps, left, need)):
            return proof
        seat, later = waiting[0], waiting[1:]
        ours, hand, bar = self.ours[seat], self.hands[seat] & held, NO_CARD
        if seat in self.dogs:
            groups = [(hand, hand), (NO_CARD, NO_CARD)] if hand and left > 1 else [(hand, hand)]
        elif not best:
            groups = self.ordering.leads(seat, live)
        elif (legal := hand & led or hand).bit_count() == 1:
            groups = [(legal, legal)]
        else:
            bar = self._bar(ours, later, ahead, held)
            groups = self.ordering.follows(hand, led, live, bar)
        turn = seat, left, led, bar
        if len(groups) > 1 and (worked := self.worked.get(turn)) and worked != groups[0][0]:
            groups = sorted(groups, key=lambda group: group[0] != worked)
        decided, useless = 0, 0
        for card, group in groups:
            if card and group & useless == group:
                continue
            suit = SUIT[card]
            wins = card > best if best & suit else card and (not best or suit == trumps)
            after = (led or suit, card, seat) if wins else ahead
            made, ranks = self._turn(later, after, stakes, held ^ card, shape - self.length[card])
            if made == ours:
                if len(groups) > 1:
                    self.worked[turn] = card
                return made, ranks
            if ranks & group:
                ranks |= AND_ABOVE[card]
            else:
                # This card failed without its rank mattering, so the other small ones would too.
                useless |= suit & ~ranks
            decided |= ranks
        return not ours, decided

    def _bar(self, ours: bool, later: Waiting, ahead: Ahead, held: CardSet) -> CardSet:
        """The best card that the other side has played or can play, unless it is beaten already."""
        (led, best, winner), trumps = ahead, self.trumps
        bar = NO_CARD if self.ours[winner] == ours else best
        for other in later:
            if self.ours[other] != ours:
                hand = self.hands[other] & held
                reply = highest(hand & led or hand & trumps)
                if reply > best if reply & SUIT[best] else reply & trumps:
                    bar = best = reply
        return bar
