"""Where the cards that a seat cannot see probably lie, judged from the play so far."""

from random import Random

from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import PACK
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    BIT,
    NO_CARD,
    SUIT,
    WHOLE_SUIT,
    CardSet,
    high_to_low,
    packed,
)

ByOther = tuple[float, float, float]
"""A figure for each other seat, in the order of play: left, partner, right."""

UNLIKELY, DOUBTFUL = 0.15, 0.5
"""How a seat's odds of holding a card fall when its play has all but denied it, or hinted so."""

_PACK = packed(PACK)
_BALANCING_PASSES = 6


def beaters(best: CardSet, trumps: CardSet) -> CardSet:
    """Every card of the pack that beats this one."""
    return AND_ABOVE[best] ^ best | (0 if best & trumps else trumps)


class Whereabouts:
    """The chance that each other seat holds each `hidden` card. In a short deal, nobody may."""

    def __init__(self, view: SidedView) -> None:
        self.trumps = WHOLE_SUIT[view.trumps] if view.trumps else 0
        self.hidden = _PACK ^ packed(view.hand)
        self.others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        self._cannot, self._unlikely, self._doubtful = [0] * 4, [0] * 4, [0] * 4
        for plays in view.plays_by_trick:
            if plays:
                self._read(plays[0].seat, [BIT[card] for card in cards_in(plays)])
        turned = BIT[view.turned] if view.turned else NO_CARD
        for seat in self.others:
            self._cannot[seat] |= NO_CARD if seat == view.dealer else turned
        self._sizes = [view.hand_sizes[seat] for seat in self.others]
        self._groups = self._balanced(self._odds(turned))

    def expected(self, cards: CardSet) -> ByOther:
        """How many of these cards each holds, on average."""
        left = partner = right = 0.0
        for group, on_left, on_partner, on_right in self._groups:
            if count := (cards & group).bit_count():
                left += count * on_left
                partner += count * on_partner
                right += count * on_right
        return left, partner, right

    def lacks(self, cards: CardSet) -> ByOther:
        """Roughly, the chance that each holds none of these cards."""
        left = partner = right = 1.0
        for group, on_left, on_partner, on_right in self._groups:
            if count := (cards & group).bit_count():
                left *= (1 - on_left) ** count
                partner *= (1 - on_partner) ** count
                right *= (1 - on_right) ** count
        return left, partner, right

    def redeal(self, rng: Random) -> list[CardSet]:
        """The hands of the `others`. Each card goes by its chances, until the sizes come right."""
        cards = [
            (card, left, left + partner, left + partner + right)
            for group, left, partner, right in self._groups
            for card in high_to_low(group)
        ]
        while True:
            hands = [NO_CARD] * 4
            for card, first, second, third in cards:
                draw = rng.random()
                hands[(draw >= first) + (draw >= second) + (draw >= third)] |= card
            if [hand.bit_count() for hand in hands[:3]] == self._sizes:
                return hands[:3]

    def _read(self, leader: int, trick: list[CardSet]) -> None:
        """Notes what each card of one trick says about the rest of its player's hand."""
        best, led, winner = trick[0], SUIT[trick[0]], 0
        self.hidden &= ~sum(trick)
        for turn, card in enumerate(trick[1:], 1):
            seat, follows = (leader + turn) % 4, card & led
            able = beaters(best, self.trumps) & (led if follows else ~led)
            lower = SUIT[card] ^ AND_ABOVE[card]
            if not follows:
                self._cannot[seat] |= led
            if not card & able:
                self._unlikely[seat] |= lower
                if turn - winner != 2 and (turn > 1 or not follows):
                    (self._unlikely if turn == 3 else self._doubtful)[seat] |= able
                continue
            if turn == 3 or not follows:
                self._unlikely[seat] |= lower & able
            elif turn == 2:
                # Third hand plays high, but the lowest of touching cards.
                self._doubtful[seat] |= led & -(card << 2)
            else:
                self._doubtful[seat] |= lower & able
            best, winner = card, turn

    def _odds(self, turned: CardSet) -> list[tuple[CardSet, tuple[float, ...]]]:
        """The hidden cards in groups, each with its odds for the three seats and for nobody."""
        groups: list[tuple[CardSet, tuple[float, ...]]] = [(self.hidden, ())]
        signs = (self._cannot, 0), (self._unlikely, UNLIKELY), (self._doubtful, DOUBTFUL)
        piles: list[list[tuple[CardSet, float]]] = [
            [(cards[seat], weight) for cards, weight in signs] for seat in self.others
        ]
        piles.append([(turned, 0)])
        for marks in piles:
            split = []
            for cards, odds in groups:
                for marked, weight in (*marks, (_PACK, 1)):
                    if cards & marked:
                        split.append((cards & marked, (*odds, weight)))
                        cards &= ~marked
            groups = split
        return groups

    def _balanced(
        self, odds: list[tuple[CardSet, tuple[float, ...]]]
    ) -> list[tuple[CardSet, float, float, float]]:
        """Iterative proportional fitting: each seat's odds are scaled until its hand is full."""
        sizes = [*self._sizes, self.hidden.bit_count() - sum(self._sizes)]
        scales = list(map(float, sizes))
        for _ in range(_BALANCING_PASSES):
            groups = []
            left = partner = right = nobody = 0.0
            for cards, (a, b, c, d) in odds:
                a, b, c, d = a * scales[0], b * scales[1], c * scales[2], d * scales[3]
                total = a + b + c + d
                groups.append((cards, a / total, b / total, c / total))
                share = cards.bit_count() / total
                left, partner = left + a * share, partner + b * share
                right, nobody = right + c * share, nobody + d * share
            held = zip(scales, sizes, (left, partner, right, nobody), strict=True)
            scales = [size and scale * size / count for scale, size, count in held]
        return groups
