"""The end of a round as a small round of its own, with the pupil in seat 0."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from whist_core.rules.cards import Hand, Move, Suit, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import cards_in
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import InAnyGame, after_moves, table_of


class Layout(NamedTuple):
    """`hands` are as the trick began, and `trick` has the moves made in it since."""

    game: str
    trumps: Suit | None
    leader: int
    dogs: Sequence[int]
    hands: Sequence[Hand]
    stock: Hand
    trick: Iterable[Move]

    @classmethod
    def of(cls, position: AnyRound) -> Self:
        """What is left to play. The seat to act becomes seat 0, and those with no cards leave."""
        if position.to_act is None or position.calling:
            raise WhistError("A puzzle starts with a card to play.")
        players = len(position.hands)
        hands = {}
        for turn in range(players):
            seat = (position.to_act + turn) % players
            played = cards_in(tuple(play for play in position.trick if play.seat == seat))
            if hand := arranged((*position.hands[seat], *played)):
                hands[seat] = hand
        seats = list(hands)
        return cls(
            position.game,
            position.trumps,
            seats.index(position.trick[0].seat) if position.trick else 0,
            [place for place, seat in enumerate(seats) if seat in position.dogs],
            list(hands.values()),
            position.stock,
            [move for _, move in position.trick],
        )

    def round(self) -> AnyRound:
        """Raises WhistError if no table could have these cards."""
        teaching = Teaching.of(self.game)
        teaching.whist.check_table_size(len(self.hands))
        names = table_of(len(self.hands))
        if not all(0 <= seat < len(names) for seat in (self.leader, *self.dogs)):
            raise WhistError("The leader and the dogs must be seats at the table.")
        around: InAnyGame = {
            "trumps": self.trumps,
            "leader": names[self.leader],
            "dogs": [names[dog] for dog in self.dogs],
            "stock": self.stock,
        }
        return after_moves(teaching.open_round(self.hands, around), self.trick)
