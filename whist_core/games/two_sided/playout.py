"""One redeal of Classic or German Whist played to its end: quickly, and then exactly.

For speed it has its own form of the rules of play. A property test holds it to the rounds'.
"""

from collections.abc import Sequence

from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.rules.cards import Card, Hand
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    BIT,
    NO_CARD,
    RANK,
    SUIT,
    WHOLE_SUIT,
    CardSet,
    highest,
    packed,
)
from whist_core.strategy.search.forced_tricks import ForcedTricks

EXACT_TRICKS = 5
WORTH_WINNING = 12
"""The lowest face-up card to try for, trumps aside."""

_ENDLESS = 10**12
_SUITS = tuple(WHOLE_SUIT.values())


class Playout:
    """Until the last `exact` tricks, everyone plays by rules of thumb with the hands open.

    The other side is taken to win whenever it can, as most children do.
    Past `effort` positions, solving an ending raises OutOfEffort.
    """

    def __init__(
        self,
        view: SidedView,
        hands: Sequence[Hand],
        stock: Hand,
        exact: int = EXACT_TRICKS,
        effort: int = _ENDLESS,
    ) -> None:
        self.effort = effort
        self.exact, self.side = exact, frozenset(view.seats[side_of(view.seat) :: 2])
        self.trumps = WHOLE_SUIT[view.trumps] if view.trumps else 0
        self.plain = [suit for suit in _SUITS if suit != self.trumps]
        self.leader = view.trick[0].seat if view.trick else view.seat
        self.table = [BIT[card] for card in cards_in(view.trick)]
        self.stock = [BIT[card] for card in stock]
        self.start = [packed(hand) for hand in hands]
        # The solver is given the hands as they were before this trick.
        for turn, card in enumerate(self.table):
            self.start[(self.leader + turn) % len(hands)] |= card
        self._solver: ForcedTricks | None = None

    def tricks(self, card: Card) -> tuple[int, int]:
        """How many of the tricks still to count go to the seat's side, if it plays this card.

        The first figure has the ending played exactly, and the second by the same rules of thumb.
        """
        self.hands = hands = self.start.copy()
        leader, table, won = self.leader, [*self.table, BIT[card]], []
        for top in range(0, len(self.stock), 2):
            leader, table = self._trick(leader, table, self.stock[top]), []
            hands[leader] |= self.stock[top]
            hands[1 - leader] |= self.stock[top + 1]
        if self.stock or not self._solver:
            self._solver = ForcedTricks(hands.copy(), self.trumps, self.side, self.effort)
        left = hands[0].bit_count()
        early = max(left - self.exact, 0)
        for number in range(left):
            if number == early:
                ending = sum(hands), leader, table
            leader, table = self._trick(leader, table, NO_CARD), []
            won.append(leader in self.side)
        return sum(won[:early]) + self._solver.rest(*ending, guess=sum(won[early:])), sum(won)

    @property
    def searched(self) -> float:
        """The positions that its latest solver has met."""
        return self.effort - self._solver.effort if self._solver else 0

    def _trick(self, leader: int, table: list[CardSet], prize: CardSet) -> int:
        """Plays on from the cards on the table, for a face-up `prize` if any. Gives the winner."""
        hands, trumps, count = self.hands, self.trumps, len(self.hands)
        wanted = not prize or prize & trumps or RANK[prize] >= WORTH_WINNING
        best = table[0] if table else self._lead(leader) if wanted else self._least(hands[leader])
        led, winner = SUIT[best], leader
        hands[leader] ^= best
        for turn in range(1, count):
            seat = (leader + turn) % count
            if turn < len(table):
                card = table[turn]
            elif wanted:
                card = self._follow(seat, count - 1 - turn, led, best, winner)
            else:
                card = self._least(hands[seat] & led or hands[seat])
            hands[seat] ^= card
            if card > best if card & SUIT[best] else card & trumps:
                best, winner = card, seat
        return winner

    def _lead(self, seat: int) -> CardSet:
        """A winner, or else towards a partner's, or else low from the longest suit."""
        hands, trumps = self.hands, self.trumps
        hand, left, right = hands[seat], hands[(seat + 1) % len(hands)], hands[seat - 1]
        partner = hands[seat - 2] if len(hands) > 2 else 0
        rivals = left | right
        if hand & trumps > rivals & trumps > 0:
            return highest(hand & trumps)
        choice, hope = hand & -hand, -1
        for suit in self.plain:
            if not (held := hand & suit):
                continue
            low, top = held & -held, highest(rivals & suit)
            if (left & trumps and not left & suit) or (right & trumps and not right & suit):
                card, worth = low, 0 if partner else 15
            elif held > top:
                return highest(held)
            elif partner & suit > top or (partner & trumps and not partner & suit):
                card, worth = low, 20
            else:
                card, worth = low, held.bit_count()
            if worth > hope:
                choice, hope = card, worth
        return choice

    def _follow(self, seat: int, after: int, led: CardSet, best: CardSet, winner: int) -> CardSet:
        """The cheapest card that the next player cannot beat, unless a partner will win."""
        hands, trumps = self.hands, self.trumps
        legal = hands[seat] & led or hands[seat]
        if seat not in self.side:
            over = self._beating(legal, best)
            return over & -over or self._least(legal)
        ours, bar = winner in self.side, best
        if after:
            rival = hands[(seat + 1) % len(hands)]
            if over := self._beating(rival & led or rival, best):
                ours, bar = False, highest(over)
        if after == 2:
            partner = hands[seat - 2]
            ours = not legal & led and bool(self._beating(partner & led or partner, bar))
            bar = bar if legal & led else bar if bar & trumps else best
        over = 0 if ours else self._beating(legal, bar)
        if not over and after == 1 and not ours and legal & led:
            over = self._beating(legal, best)
        return over & -over or self._least(legal)

    def _beating(self, cards: CardSet, best: CardSet) -> CardSet:
        return cards & AND_ABOVE[best] or (0 if best & self.trumps else cards & self.trumps)

    def _least(self, cards: CardSet) -> CardSet:
        least = NO_CARD
        for suit in self.plain:
            if (held := cards & suit) and (not least or RANK[held & -held] < RANK[least]):
                least = held & -held
        return least or cards & -cards
