"""The solver's search: can one side make sure of so many tricks?

For speed it has its own form of the rules of play. A property test holds it equal to plain minimax
over `Round`.
"""

from whist_core.rules.knockout.round import Round
from whist_core.rules.trick import cards_in, winning
from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    BIT,
    NO_CARD,
    SUIT,
    WHOLE_SUIT,
    CardSet,
    highest,
    packed,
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


class ForcedTricks:
    """What one side can force, in any position of one round once its trumps are known."""

    def __init__(self, round_: Round, side: frozenset[int], effort: float) -> None:
        hands, seats = round_.deal.hands, round_.deal.seats
        owner = {BIT[card]: seat for seat in seats for card in hands[seat]}
        self.effort, self.dogs = effort, round_.dogs
        self.ours = [seat in side for seat in range(len(hands))]
        self.trumps = WHOLE_SUIT[round_.trumps] if round_.trumps else 0
        self.hands = [packed(hand) for hand in hands]
        # Summed over the cards held, these give each seat's length in each suit, 3 bits apiece.
        self.length = {NO_CARD: 0} | {
            card: 8 << 12 * seat + 3 * (card.bit_length() >> 4) for card, seat in owner.items()
        }
        self.turns_from = {seat: (*seats[at:], *seats[:at]) for at, seat in enumerate(seats)}
        self.transpositions = TranspositionTable(owner, self.ours)
        self.ordering = MoveOrdering(self.hands, self.ours, self.trumps)
        self.worked: dict[tuple[int, int, CardSet, CardSet], CardSet] = {}

    def tricks(self, round_: Round, guess: int) -> int:
        """The side's total for the round. A close guess saves time."""
        if self.reaches(round_, guess):
            while self.reaches(round_, guess + 1):
                guess += 1
            return guess
        while not self.reaches(round_, guess - 1):
            guess -= 1
        return guess - 1

    def reaches(self, round_: Round, total: int) -> bool:
        """Whether the side can make sure of this total for the round."""
        need = total - sum(self.ours[trick.winner] for trick in round_.tricks)
        left, seat = round_.deal.size - len(round_.tricks), round_.to_act
        if seat is None or not 0 < need <= left:
            return need <= 0
        cards, table = [BIT[card] for hand in round_.hands for card in hand], cards_in(round_.trick)
        held, shape = sum(cards), sum(self.length[card] for card in cards)
        ahead = _UNLED
        if best := winning(round_.trick, round_.trumps):
            ahead = WHOLE_SUIT[table[0].suit], BIT[best[1]], best[0]
        turns = self.turns_from[round_.trick[0].seat if round_.trick else seat]
        stakes = held | packed(table), left, need
        return self._turn(turns[turns.index(seat) :], ahead, stakes, held, shape)[0]

    def _trick(self, leader: int, held: CardSet, shape: int, left: int, need: int) -> Proof:
        if not 0 < need <= left:
            return need <= 0, 0
        self.effort -= 1
        if self.effort < 0:
            raise OutOfEffort
        transpositions = self.transpositions
        proof = transpositions.by_trumps(held & self.trumps, left, need)
        if not (proof := proof or transpositions.recall(shape + leader, held, need)):
            proof = self._turn(self.turns_from[leader], _UNLED, (held, left, need), held, shape)
            transpositions.store(shape + leader, held, need, proof)
        return proof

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
