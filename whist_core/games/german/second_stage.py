"""The play once the stock has gone, when the other hand is all the cards that are left."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest

from whist_core.games.german.hand_value import HandValue
from whist_core.games.german.quick_steady import beats, long_lead, reply
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card
from whist_core.strategy.search.card_sets import BIT, NO_CARD, SUIT, WHOLE_SUIT, CardSet, packed
from whist_core.strategy.search.forced_tricks import ForcedTricks, OutOfEffort

BEAM = 16
"""How many positions are kept after each trick, for each card that could be played now."""

Position = tuple[CardSet, CardSet, bool]
"""Between tricks: my hand, theirs, and whether I lead."""


class SecondStage:
    """Counts the tricks still to come, this one included, for the seat to act."""

    def __init__(self, view: SidedView) -> None:
        assert view.trumps
        self._trumps, self._led = WHOLE_SUIT[view.trumps], BIT[view.best] if view.best else NO_CARD
        self._mine, self._theirs = packed(view.hand), packed(view.outstanding) | self._led
        self._value = HandValue(self._trumps, 0)

    def sure_tricks(self, cards: Sequence[Card], effort: int) -> dict[Card, int]:
        """Against the best play. The most promising cards are solved first, while effort lasts."""
        solver = ForcedTricks([self._mine, self._theirs], self._trumps, frozenset({0}), effort)
        leader, table = (1, [self._led]) if self._led else (0, [])
        estimates = {card: self._estimate(*self._after(card)) for card in cards}
        solved: dict[Card, int] = {}
        guess = round(max(estimates.values()))
        with suppress(OutOfEffort):
            for card in sorted(cards, key=lambda card: -estimates[card]):
                plays = [*table, BIT[card]]
                solved[card] = guess = solver.rest(self._mine | self._theirs, leader, plays, guess)
        return solved

    def hoped_tricks(self, card: Card) -> int:
        """The most that a beam search finds against a steady player."""
        beam = dict([self._after(card)])
        for _ in range(self._mine.bit_count() - 1):
            reached: dict[Position, int] = {}
            for position, won in beam.items():
                for after in self._next_positions(*position):
                    reached[after] = max(won + after[2], reached.get(after, 0))
            beam = dict(nlargest(BEAM, reached.items(), key=lambda each: self._estimate(*each)))
        return max(beam.values())

    def _after(self, card: Card) -> tuple[Position, int]:
        """The position after this trick, and the tricks won in it."""
        after = self._trick(self._mine, self._theirs, self._led, BIT[card])
        return after, int(after[2])

    def _estimate(self, position: Position, won: int) -> float:
        mine, theirs, on_lead = position
        return won + self._value.tricks(mine, theirs, NO_CARD, on_lead)

    def _next_positions(self, mine: CardSet, theirs: CardSet, on_lead: bool) -> Iterator[Position]:
        led = NO_CARD if on_lead else long_lead(theirs, mine, self._trumps)
        legal, last = mine & SUIT[led] or mine, NO_CARD
        while legal:
            card = legal & -legal
            legal ^= card
            # With none of their cards in between, a card is equal to the last one.
            if not last & SUIT[card] or theirs & card - last:
                yield self._trick(mine, theirs, led, card)
            last = card

    def _trick(self, mine: CardSet, theirs: CardSet, led: CardSet, card: CardSet) -> Position:
        if led:
            return mine ^ card, theirs ^ led, beats(card, led, self._trumps)
        answer = reply(theirs, card, self._trumps)
        return mine ^ card, theirs ^ answer, not beats(answer, card, self._trumps)
