"""The expert and the hints of a two-sided whist, which try each card on many redeals."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random
from statistics import fmean

from whist_core.games.two_sided.hints import hint_for
from whist_core.games.two_sided.leads import Advice, long_lead
from whist_core.games.two_sided.playout import Playout
from whist_core.games.two_sided.reasons import NUDGES, for_following, for_leading
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Hand
from whist_core.rules.chance import shuffled
from whist_core.strategy.coach.reasons import Hint, Reason
from whist_core.strategy.players.computer import Players
from whist_core.strategy.search.certainties import choices, lowest_twin, lowest_twin_in, winners
from whist_core.strategy.search.parallel_deals import PLACE
from whist_core.strategy.search.redeal import chance_for, scattered

CLOSE_TO_THE_LESSON = 0.02
"""In tricks: another card must be better by more than this for the expert to leave the lesson."""
HEATS = 3
MOST_IN_A_HEAT = 40


class SidedPlayers(Players):
    nudges = NUDGES
    playouts = 78
    """For one move, shared between its cards."""
    positions_a_heat = inf
    """A heat stops early once its endings have taken so many, to keep the slowest moves short."""

    def advice(self, view: SidedView, breaking: str = "") -> Advice:
        """The card that the maxims choose. A player `breaking` one of them does otherwise."""
        return Advice((winners(view) or choices(view))[0] if view.trick else long_lead(view))

    def steady(self, view: SidedView, seed: int) -> Card:
        return self.advice(view).card

    def expert(self, view: SidedView, seed: int) -> Card:
        return self.preferred(view, self.worths(view, seed))

    def preferred(self, view: SidedView, worths: dict[Card, float]) -> Card:
        """The card that is worth most, or the lesson's if it is as good. Other ties go low."""
        taught = lowest_twin(view, self.advice(view).card)
        return max(worths, key=lambda card: worths[card] + CLOSE_TO_THE_LESSON * (card == taught))

    def worths(self, view: SidedView, seed: int) -> dict[Card, float]:
        cards = distinct(view)
        lost = self.shortfalls(view, cards, seed, lowest_twin(view, self.advice(view).card))
        return {card: -lost.get(card, max(lost.values()) + 0.3) for card in cards}

    def hint(self, view: SidedView) -> Hint:
        return hint_for(view)

    def reasons(self, view: SidedView, move: Card) -> Iterator[Reason]:
        return for_following(view, move) if view.trick else for_leading(view, move)

    def shortfalls(
        self, view: SidedView, cards: list[Card], seed: object, favourite: Card | None = None
    ) -> dict[Card, float]:
        """For those of the cards that look best: how many fewer tricks each wins than the best.

        Every card is tried on the same redeals, and after each heat the worse half drop out, but
        for a `favourite`. An exact ending supposes that everyone sees every hand, so it is
        averaged with a rough one.
        """
        totals, tried = dict.fromkeys(cards, 0.0), 0
        if len(cards) == 1:
            return totals
        redeals = layouts(view, HEATS * MOST_IN_A_HEAT, chance_for(view, seed))
        for heat in range(HEATS):
            if heat:
                ranked = sorted(totals, key=lambda card: -totals[card])
                kept = [favourite, *ranked[: max(2, (len(ranked) + 1) // 2)]]
                totals = {card: total for card, total in totals.items() if card in kept}
            count, searched = min(self.playouts // HEATS // len(totals), MOST_IN_A_HEAT), 0.0
            for hands, stock in islice(redeals, count):
                playout, tried = Playout(view, hands, stock), tried + 1
                for card in totals:
                    totals[card] += fmean(playout.tricks(card))
                if (searched := searched + playout.searched) > self.positions_a_heat:
                    break
        return {card: (max(totals.values()) - total) / tried for card, total in totals.items()}


def distinct(view: SidedView) -> list[Card]:
    """The legal cards, cheapest first. Of equal cards, only the lowest."""
    live = {*view.outstanding, view.best} if view.best else {*view.outstanding}
    return [card for card in choices(view) if card == lowest_twin_in(view.hand, card, live)]


def layouts(view: SidedView, count: int, rng: Random) -> Iterator[tuple[list[Hand], Hand]]:
    """Each seat's hand and the stock, so many times. A card that was seen stays where it went."""
    others = [seat for seat in view.seats if seat != view.seat]
    piles = Counter((seat, lacks) for seat in others for lacks in view.lacking(seat))
    unseen, known = view.unseen, view.known
    sizes = [(size, lacks) for (_, lacks), size in piles.items()]
    held = scattered(unseen, sizes, (1 << count) - 1, rng)
    for lane in range(count):
        hands = [view.hand if seat == view.seat else known[seat] for seat in view.seats]
        for (seat, _), pile in zip(piles, held, strict=True):
            hands[seat] += tuple([card for card in unseen if pile[PLACE[card]] >> lane & 1])
        stock: Hand = ()
        if view.stock and view.turned:
            left = (card for card in unseen if not any(card in hand for hand in hands))
            stock = (view.turned, *shuffled(left, rng))[: view.stock]
        yield hands, stock
