"""What the players of two-sided whists share. Each game gives its own `advice` and `worths`."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from whist_core.games.two_sided.hints import hint_for
from whist_core.games.two_sided.leads import Advice, long_lead
from whist_core.games.two_sided.reasons import NUDGES, for_following, for_leading
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Hand
from whist_core.rules.chance import shuffled
from whist_core.strategy.coach.reasons import Hint, Reason
from whist_core.strategy.players.computer import Players
from whist_core.strategy.search.certainties import choices, lowest_twin, winners
from whist_core.strategy.search.parallel_deals import PLACE
from whist_core.strategy.search.redeal import scattered

CLOSE_TO_THE_LESSON = 0.02
"""In tricks: another card must be better by more than this for the expert to leave the lesson."""


class SidedPlayers(Players):
    nudges = NUDGES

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

    def hint(self, view: SidedView) -> Hint:
        return hint_for(view)

    def reasons(self, view: SidedView, move: Card) -> Iterator[Reason]:
        return for_following(view, move) if view.trick else for_leading(view, move)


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
