"""How a round starts: the hands, the dealer and the dogs."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist_core.rules.cards import Card, Hand
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import check_each_card_once, check_seat
from whist_core.rules.wording import counted, does

SEATS = range(2, 8)
LONGEST_HAND = 13


@dataclass(frozen=True, slots=True)
class Deal:
    """`lives` are the seats that still have a claim to a dog's life if they win no trick."""

    hands: tuple[Hand, ...]
    dealer: int
    dogs: frozenset[int] = frozenset()
    turned: Card | None = None
    caller: int | None = None
    lives: frozenset[int] = frozenset()

    @property
    def size(self) -> int:
        """The cards in a full hand, and so the tricks in the round (rule 10)."""
        return max(map(len, self.hands))

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that take part."""
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def leader(self) -> int:
        """The first player on the dealer's left who holds cards (rule 7)."""
        return holder_from(self.dealer + 1, self.hands)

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

    def _check_sizes(self, full: list[int], names: Sequence[str]) -> None:
        sizes = [len(self.hands[seat]) for seat in full]
        usual = max(sizes, key=lambda size: (sizes.count(size), size))
        for seat, size in zip(full, sizes, strict=True):
            if size != usual:
                raise WhistError(
                    f"The hands are uneven: {does(names[seat], 'have')} {counted(size, 'card')} "
                    f"where a full hand has {counted(usual, 'card')}."
                )
        if usual > LONGEST_HAND:
            raise WhistError(f"A hand has at most {LONGEST_HAND} cards, not {usual}.")


def holder_from(seat: int, hands: Sequence[Hand | int]) -> int:
    """The first seat that holds cards, going clockwise from this one (rule 2)."""
    while not hands[seat % len(hands)]:
        seat += 1
    return seat % len(hands)


def check_table_size(players: object) -> None:
    if not isinstance(players, int) or players not in SEATS:
        raise WhistError(f"Knockout Whist is for 2 to 7 players, not {players!r}.")
