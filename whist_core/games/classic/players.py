"""Classic Whist's players. The steady one goes by the maxims of lesson 12."""

from whist_core.games.classic.ending import ENDING_CARDS, refined
from whist_core.games.classic.features import Features
from whist_core.games.classic.network import score
from whist_core.games.classic.reasons import NUDGES, partner_is_winning, partners_suit, reasons_for
from whist_core.games.classic.whereabouts import Whereabouts
from whist_core.games.two_sided.leads import Advice, lead_in, long_lead
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.games.two_sided.reasons import rivals_may_have
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, of_suit
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.certainties import (
    choices,
    distinct,
    higher_unseen,
    lowest_twin,
    trumps_held,
    winners,
)
from whist_core.strategy.search.redeal import chance_for

TRUMPS_TO_DRAW_WITH = 5


class ClassicPlayers(SidedPlayers):
    nudges, reasons = NUDGES, staticmethod(reasons_for)

    def advice(self, view: SidedView, breaking: str = "") -> Advice:
        return _follow(view, breaking) if view.trick else _lead(view, breaking)

    def worths(self, view: SidedView, seed: int) -> dict[Card, float]:
        """The network's score for each card, refined near the end by solving redeals."""
        if len(cards := distinct(view)) == 1:
            return dict.fromkeys(cards, 0.0)
        where = Whereabouts(view)
        features = Features(view, where, self.advice(view).card)
        scores = {card: score(features.of(card), leading=not view.trick) for card in cards}
        if len(view.hand) > ENDING_CARDS:
            return scores
        return refined(view, where, scores, chance_for(view, seed))


def _lead(view: SidedView, breaking: str) -> Advice:
    own = cards_in(tuple(play for play in view.plays if play.seat == view.seat))
    long = len(of_suit((*view.hand, *own), view.trumps)) >= TRUMPS_TO_DRAW_WITH
    draws = long and trumps_held(view) and rivals_may_have(view, view.trumps)
    if view.trumps and draws and breaking != "draw-trumps":
        return Advice(lead_in(view, view.trumps), "draw-trumps")
    suit = partners_suit(view)
    if suit and of_suit(view.hand, suit) and breaking != "return-suit":
        return Advice(lead_in(view, suit), "return-suit")
    return Advice(choices(view)[-1] if breaking == "long-suit" else long_lead(view), "long-suit")


def _follow(view: SidedView, breaking: str) -> Advice:
    cards, able, place = choices(view), winners(view), len(view.trick) + 1
    low, follows = cards[0], cards[0].suit is view.led
    assert view.best
    if not able:
        return Advice(low)
    if partner_is_winning(view) and (place == 4 or not higher_unseen(view, view.best)):
        return Advice(able[0] if breaking == "partners-winner" else low, "partners-winner")
    if place == 4 or not follows:
        return Advice(able[0])
    twin = lowest_twin(view, able[-1])
    high = next(card for card in able if card in (twin, able[-1]))
    if place == 2:
        return Advice(high if breaking == "second-hand-low" else low, "second-hand-low")
    return Advice(low if breaking == "third-hand-high" else high, "third-hand-high")
