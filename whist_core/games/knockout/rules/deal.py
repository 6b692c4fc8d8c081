"""How a round starts: the hands, the dealer and the dogs."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist_core.rules.cards import Card
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import check_each_card_once, check_seat
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyDeal
from whist_core.rules.wording import does

SEATS = range(2, 8)


@dataclass(frozen=True)
class Deal(AnyDeal):
    """`lives` are the seats that still have a claim to a dog's life if they win no trick."""

    dogs: frozenset[int] = frozenset()
    turned: Card | None = None
    caller: int | None = None
    lives: frozenset[int] = frozenset()

    def check(self, names: Sequence[str] = ()) -> None:
        """Refuse a deal that no table could have, naming the players where names are given."""
        names = names or [f"seat {seat}" for seat in range(len(self.hands))]
        check_table_size(len(self.hands))
        for dog in self.dogs:
            check_seat(dog, len(self.hands), "A dog")
            if (held := len(self.hands[dog])) != 1:
                raise WhistError(f"A dog is dealt one card, but {does(names[dog], 'have')} {held}.")
        full = [seat for seat in self.seats if seat not in self.dogs]
        if len(self.seats) < 2 or not full:
            raise WhistError("A round needs two players with cards, one of them not a dog.")
        self._check_sizes(full, names)
        check_each_card_once(self.hands, self.turned, names)


def check_table_size(players: object) -> None:
    GAMES["knockout"].check_table_size(players)
