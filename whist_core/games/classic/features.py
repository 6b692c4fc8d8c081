"""The numbers by which the network judges a card. After any change, run .ci/train_classic.py.

Suits are described by the cards that are still live, so a queen is a top card once the ace and
king have gone. Counts are scaled to lie near 0 to 1.
"""

from whist_core.games.classic.whereabouts import ByOther, Whereabouts, beaters
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card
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

TOP_CARDS = 5


class Features:
    """For the cards of one view. `taught` is the one that the lesson would play."""

    def __init__(self, view: SidedView, where: Whereabouts, taught: Card) -> None:
        self.where, self.hidden, self.trumps = where, where.hidden, where.trumps
        self.hand, self.taught, self.played = packed(view.hand), BIT[taught], len(view.trick)
        self.leads = [
            ((plays[0].seat - view.seat) % 4, BIT[cards_in(plays)[0]]) for plays, _ in view.tricks
        ]
        self.no_trumps = where.lacks(self.trumps)
        self.suits: dict[CardSet, list[float]] = {}
        self.shared = [*self._whole_hand(), *self._suit(self.trumps)]
        self.best = self.led = NO_CARD
        if ahead := winning(view.trick, view.trumps):
            first = BIT[cards_in(view.trick)[0]]
            self.best, self.led = BIT[ahead[1]], SUIT[first]
            self.partner_wins = (ahead[0] - view.seat) % 2 == 0
            self.void_in_led = where.lacks(self.led)
            self.shared += self._trick(first)

    def of(self, card: Card) -> list[float]:
        bit = BIT[card]
        playing = self._following(bit) if self.played else self._leading(bit)
        return [*self.shared, *self._suit(SUIT[bit]), *self._card(bit), *playing]

    def _whole_hand(self) -> list[float]:
        plain = [suit for suit in WHOLE_SUIT.values() if suit != self.trumps]
        lengths = sorted((self.hand & suit).bit_count() for suit in plain)
        voids = [self.where.lacks(suit) for suit in plain if suit & self.hand]
        return [
            self.hand.bit_count() / 8,
            lengths[0] == 0,
            lengths[0] == 1,
            lengths[-1] / 4,
            sum(map(self._top_cards, plain)) / 3,
            sum(
                (self.hand & suit).bit_count() > (self.hidden & suit).bit_count() for suit in plain
            ),
            *(
                max((void[other] for void in voids), default=0) * (1 - self.no_trumps[other])
                for other in range(3)
            ),
        ]

    def _top_cards(self, suit: CardSet) -> int:
        """How many of the seat's cards in a suit are above all the hidden ones."""
        return (self.hand & suit & -(highest(self.hidden & suit) or 1)).bit_count()

    def _suit(self, suit: CardSet) -> list[float]:
        if suit in self.suits:
            return self.suits[suit]
        own, hidden = (self.hand & suit).bit_count(), (self.hidden & suit).bit_count()
        left, partner, right = self.where.expected(suit)
        leaders = [seat for seat, card in self.leads if card & suit]
        facts: list[float] = [own / 4, own == 1, own == 2, own > 4, hidden / 6, hidden == 0]
        facts += left / 3, partner / 3, right / 3, *self.where.lacks(suit)
        facts += max(own - max(left, right), 0) / 2, min(self._top_cards(suit), 4) / 2
        facts += 0 in leaders, 2 in leaders, 1 in leaders, 3 in leaders
        live = (self.hand | self.hidden) & suit
        for place in range(TOP_CARDS):
            card = highest(live)
            live ^= card
            facts.append(bool(card & self.hand))
            if place < 3:
                facts += self.where.expected(card)
        self.suits[suit] = facts
        return facts

    def _card(self, card: CardSet) -> list[float]:
        suit, above = SUIT[card], AND_ABOVE[card] ^ card
        below, rivals = suit & card - 1, self.hidden | self.best
        over = rivals & above
        run = self.hand & AND_ABOVE[card] & (over & -over) - 1
        higher, lower = self.hand & above ^ run ^ card, self.hand & below
        beaten_by = (self.hidden & above).bit_count()
        gap_up = (over & (higher & -higher) - 1).bit_count() if higher else 0
        gap_down = (rivals & below & -highest(lower)).bit_count()
        return [
            bool(card & self.trumps),
            beaten_by / 5,
            beaten_by == 0,
            beaten_by == 1,
            beaten_by == 2,
            beaten_by > 4,
            (self.hidden & below).bit_count() / 5,
            higher.bit_count() / 3,
            lower.bit_count() / 3,
            not higher,
            not lower,
            run != card,
            run.bit_count() > 2,
            gap_up and 1 / gap_up,
            gap_down and 1 / gap_down,
            # Whether what is left of the suit still guards its top card.
            0
            < (rivals & suit & -highest(self.hand & suit ^ card)).bit_count()
            == (self.hand & suit).bit_count() - 1,
            *self.where.lacks(above),
            bool(run & self.taught),
            bool(suit & self.taught),
        ]

    def _leading(self, card: CardSet) -> list[float]:
        suit = SUIT[card]
        voids = self.where.lacks(suit)
        left, partner, right = self._can_beat(card, suit, voids)
        ruffs = [
            0 if suit == self.trumps else void * (1 - none)
            for void, none in zip(voids, self.no_trumps, strict=True)
        ]
        safe = (1 - ruffs[0]) * (1 - ruffs[2])
        partners_top = self.where.expected(highest(self.hidden & suit))[1]
        return [*ruffs, (1 - left) * (1 - right), partner, safe * ruffs[1], safe * partners_top]

    def _trick(self, first: CardSet) -> list[float]:
        left, partner, _ = self._can_beat(self.best, self.led, self.void_in_led)
        above_first = (self.hidden & AND_ABOVE[first]).bit_count()
        return [
            self.played == 1,
            self.played == 2,
            self.played == 3,
            self.partner_wins,
            not self.hand & self.led,
            not self.best & self.led,
            self.led == self.trumps,
            1 / (1 + above_first),
            1 / (1 + (self.hidden & AND_ABOVE[self.best]).bit_count()),
            left * (self.played < 3),
            partner * (self.played == 1),
            self.void_in_led[0] * (self.played < 3),
            self.void_in_led[1] * (self.played == 1),
        ]

    def _following(self, card: CardSet) -> list[float]:
        able = self.hand & beaters(self.best, self.trumps) & SUIT[card]
        beats = bool(card & able)
        left, partner, _ = self._can_beat(card if beats else self.best, self.led, self.void_in_led)
        holds = (beats or self.partner_wins) * (1 - left * (self.played < 3))
        return [
            beats,
            card == able & -able,
            beats and self.partner_wins,
            beats and not card & self.led,
            holds,
            holds * beats,
            partner * (self.played == 1),
        ]

    def _can_beat(self, best: CardSet, led: CardSet, voids: ByOther) -> list[float]:
        """The chance that each other seat could beat a card, in a trick with this suit led."""
        over = beaters(best, self.trumps)
        chances = zip(
            self.where.lacks(over & led), voids, self.where.lacks(over & ~led), strict=True
        )
        return [1 - no_higher + void * (1 - no_trump) for no_higher, void, no_trump in chances]
