"""What one seat may know."""

from dataclasses import dataclass, replace

from whist_core.rules.cards import PACK, Card, Hand, Move, Suit
from whist_core.rules.trick import Plays, Trick, cards_in, suit_led, winning


@dataclass(frozen=True, slots=True)
class View:
    """A round as one seat sees it: its own hand, and what is open to the whole table."""

    seat: int
    hand: Hand
    trumps: Suit | None
    trick: Plays
    tricks: tuple[Trick, ...]
    tricks_won: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    to_act: int | None
    calling: bool
    size: int
    seats: tuple[int, ...]
    dealer: int
    dogs: frozenset[int]
    turned: Card | None
    caller: int | None
    lives: frozenset[int]
    _legal_moves: tuple[Move, ...]

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is somebody else's turn."""
        return self._legal_moves

    def without_hand(self) -> "View":
        """What someone sees who stands behind this seat, and cannot see its cards."""
        return replace(self, hand=(), _legal_moves=())

    @property
    def led(self) -> Suit | None:
        """The suit led to this trick, if a card has been played."""
        return suit_led(self.trick)

    @property
    def best(self) -> Card | None:
        """The card that is winning this trick so far."""
        best = winning(self.trick, self.trumps)
        return best[1] if best else None

    @property
    def plays(self) -> Plays:
        """Every play of the round so far, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def unseen(self) -> Hand:
        """Cards that are in another hand or were never dealt."""
        seen = {*self.hand, *cards_in(self.plays), self.turned}
        return tuple(card for card in PACK if card not in seen)

    @property
    def shown_out(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that it has failed to follow. A dog's card shows nothing."""
        lacks: list[set[Suit]] = [set() for _ in self.hand_sizes]
        for plays in (*(trick.plays for trick in self.tricks), self.trick):
            led = suit_led(plays)
            for seat, move in plays:
                if led and isinstance(move, Card) and move.suit != led and seat not in self.dogs:
                    lacks[seat].add(led)
        return tuple(map(frozenset, lacks))
