"""Each card's chance that its side takes the trick in play, from what one seat can know."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from whist_core.games.two_sided.players import layouts
from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.rules.cards import Card, Hand, Suit, of_suit
from whist_core.rules.trick import beats, by_cost, playable, winning_seat
from whist_core.strategy.coach.judge import unproved
from whist_core.strategy.search.certainties import distinct, still_to_play, winners
from whist_core.strategy.search.redeal import chance_for

REDEALS = 200
WHIM = 1 / 8
"""How often another player is taken to play any card, and not by the sayings."""

_Reply = tuple[int, Hand, Card | None]
"""A seat still to play in one redeal, its legal cards cheapest first, and any whim."""


@lru_cache(maxsize=16)
def trick_chances(view: SidedView, others_try: bool) -> dict[Card, float]:
    """Of equal cards, only for the lowest. Unless the `others_try` to win, they play low."""
    rng, cards = chance_for(view, "chances"), distinct(view)
    deals = [hands for hands, _ in layouts(view, REDEALS, rng)]
    suits = dict.fromkeys(view.led or card.suit for card in cards)
    replies = {led: [_replies(view, hands, led, rng) for hands in deals] for led in suits}
    chances = {}
    for card in cards:
        trick = _Trick(view, card)
        if (proved := trick.proved()) is None:
            taken = (trick.is_taken(each, others_try) for each in replies[trick.led])
            chances[card] = unproved(fmean(taken))
        else:
            chances[card] = float(proved)
    return chances


def _replies(view: SidedView, hands: Sequence[Hand], led: Suit, rng: Random) -> list[_Reply]:
    legal = ((s, by_cost(playable(hands[s], led), view.trumps)) for s in still_to_play(view))
    return [(s, cards, rng.choice(cards) if rng.random() < WHIM else None) for s, cards in legal]


class _Trick:
    """The trick just after the seat has played this card."""

    def __init__(self, view: SidedView, card: Card) -> None:
        self.view, self.led, self.side = view, view.led or card.suit, side_of(view.seat)
        self.best, self.ahead = card, self.side
        if card not in winners(view):
            seat = winning_seat(view.trick, view.trumps)
            assert view.best and seat is not None
            self.best, self.ahead = view.best, side_of(seat)
        self.live = of_suit((*view.hand, *view.outstanding), self.led)

    def proved(self) -> bool | None:
        """Whether the side takes it, if that is so however the cards lie and are played."""
        trumps, later = self.view.trumps, still_to_play(self.view)
        rivals = [self._may_play(seat) for seat in later if side_of(seat) != self.side]
        hopes = [self.best] if self.ahead == self.side else []
        if hopes and not any(beats(c, self.best, trumps) for cards in rivals for c in cards):
            return True
        partners = (c for seat in later if side_of(seat) == self.side for c in self._may_play(seat))
        hopes += [card for card in partners if beats(card, self.best, trumps)]
        beaten = (any(all(beats(c, hope, trumps) for c in cs) for cs in rivals) for hope in hopes)
        return False if all(beaten) else None

    def _may_play(self, seat: int) -> Hand:
        """All that it may hold, or only the suit led if it must have some of that."""
        view, cards = self.view, self.view.may_hold(seat)
        following = of_suit(cards, self.led)
        too_few_others = len(cards) - len(following) < view.hand_sizes[seat]
        return following if too_few_others or of_suit(view.known[seat], self.led) else cards

    def is_taken(self, replies: list[_Reply], others_try: bool) -> bool:
        best, ahead = self.best, self.ahead
        for number, (seat, legal, whim) in enumerate(replies, start=1):
            is_partners, after = ahead == side_of(seat), len(replies) - number
            card = whim or (
                self._reply(legal, best, is_partners, after) if others_try else legal[0]
            )
            if beats(card, best, self.view.trumps):
                best, ahead = card, side_of(seat)
        return ahead == self.side

    def _reply(self, legal: Hand, best: Card, is_partners: bool, after: int) -> Card:
        """By the sayings: second hand low, third hand high, and leave a partner's winner alone."""
        able = [card for card in legal if beats(card, best, self.view.trumps)]
        if not able or (is_partners and not (after and self._may_be_topped(best))):
            return legal[0]
        if not after or able[0].suit is not self.led:
            return able[0]
        return able[-1] if after == 1 else legal[0]

    def _may_be_topped(self, best: Card) -> bool:
        return best.suit is not self.led or any(card > best for card in self.live)
