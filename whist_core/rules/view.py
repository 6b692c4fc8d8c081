"""What one seat may know, in any whist."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist_core.rules.cards import PACK, Card, Hand, HeldCards, Knock, Move, Suit
from whist_core.rules.notation import spaced
from whist_core.rules.pictures import Described
from whist_core.rules.trick import Plays, Trick, cards_in, suit_led, winning


@dataclass(frozen=True)
class AnyView(Described):
    """A round as one seat sees it: its own hand, and what is open to the whole table."""

    game: ClassVar[str]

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
    turned: Card | None
    _legal_moves: tuple[Move, ...]

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is somebody else's turn."""
        return self._legal_moves

    def in_words(self) -> str:
        return f"seat {self.seat} holds {spaced(self.hand) or 'no cards'}; {self.state_of_play()}"

    def state_of_play(self, names: Sequence[str] = ()) -> str:
        """What the whole table knows, such as "spades are trumps, trick 1 of 7, Fox to play"."""
        if self.to_act is None:
            return f"the round is over, tricks won {self.tricks_won}"
        who = names[self.to_act] if names else f"seat {self.to_act}"
        if self.calling:
            return f"{who} to call trumps"
        trumps = f"{self.trumps} are trumps" if self.trumps else "no trumps"
        turn = f"play after {spaced(move for _, move in self.trick)}" if self.trick else "lead"
        return f"{trumps}, trick {len(self.tricks) + 1} of {self.size}, {who} to {turn}"

    def without_hand(self) -> Self:
        """What someone sees who stands behind this seat, and cannot see its cards."""
        return replace(self, hand=HeldCards(), _legal_moves=())

    def as_trick_ends(self) -> Self:
        """The table while the trick that has just been won still lies on it."""
        return self

    def roles(self, seat: int) -> dict[str, bool]:
        """The ids of the parts that a seat can have in this game, and whether it has each."""
        return {"dealer": seat == self.dealer}

    def dealt_to(self, seat: int) -> int:
        """How many cards it began with."""
        return self.size

    @property
    def other_moves(self) -> tuple[Suit | Knock, ...]:
        """What this seat may try, other than a card."""
        return ()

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
    def plays_by_trick(self) -> tuple[Plays, ...]:
        """Those of each finished trick, then those of the trick in play, which may be none."""
        return (*(trick.plays for trick in self.tricks), self.trick)

    @property
    def unseen(self) -> Hand:
        """Cards that have never been in this seat's sight."""
        seen = self._seen()
        return tuple(card for card in PACK if card not in seen)

    @property
    def outstanding(self) -> Hand:
        """Cards that somebody else may yet play."""
        return self.unseen

    @property
    def shown_out(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that it has failed to follow."""
        lacks: list[set[Suit]] = [set() for _ in self.hand_sizes]
        for plays in self.plays_by_trick:
            led = suit_led(plays)
            for seat, move in plays:
                if led and isinstance(move, Card) and move.suit != led:
                    lacks[seat].add(led)
        return tuple(map(frozenset, lacks))

    def _seen(self) -> set[Card | None]:
        return {*self.hand, *cards_in(self.plays), self.turned}
