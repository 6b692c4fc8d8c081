"""One round, from the call to the last trick."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import final

from whist_core.games.knockout.rules.deal import Deal, check_table_size
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import KNOCK, SUITS, Card, Hand, Move, Suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.notation import parse_hand, parse_trumps
from whist_core.rules.refusals import check_seat
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import playable, suit_led
from whist_core.rules.wording import the


@final
class Round(AnyRound):
    """An immutable position. `trick` is the one being played; `tricks` are those finished."""

    game = "knockout"

    deal: Deal

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[str | Iterable[str | Card]],
        trumps: str | None = None,
        leader: int = 0,
        dogs: Iterable[int] = (),
    ) -> Round:
        """A round with these hands, by seat. `""` is a seat that is out."""
        if isinstance(hands, str) or not isinstance(hands, Iterable):
            raise WhistError('Give a list of hands, one for each seat, such as ["KH 2S", "AH 3C"].')
        if not isinstance(dogs, Iterable):
            raise WhistError("Give the dogs as a list of seats, such as [2].")
        held = tuple(parse_hand(hand) for hand in hands)
        check_table_size(len(held))
        check_seat(leader, len(held), "The leader")
        deal = Deal(held, dealer=(leader - 1) % len(held), dogs=frozenset(dogs))
        deal.check()
        if not held[leader]:
            raise WhistError(f"Seat {leader} holds no cards, so it cannot lead.")
        return cls.start(deal, parse_trumps(trumps))

    @property
    def dogs(self) -> frozenset[int]:
        return self.deal.dogs

    @property
    def caller(self) -> int | None:
        return self.deal.caller

    def _moves_for(self, seat: int) -> tuple[Move, ...]:
        if self.trumps is None and self.calling:
            return SUITS
        hand = self.hands[seat]
        if seat in self.deal.dogs:
            last_trick = len(self.tricks) + 1 == self.deal.size
            return hand if last_trick else (*hand, KNOCK)
        return playable(hand, suit_led(self.trick)) if self.trick else hand

    def _refusal(self, seat: int, move: Move) -> IllegalMove:
        if self.calling:
            return IllegalMove(
                "Trumps must be called first. Choose a suit.",
                rule=5,
                fault="played before trumps were called",
            )
        if isinstance(move, Suit):
            return IllegalMove(
                "There are no trumps to call now. Play a card.",
                rule=5,
                fault=f"called {move} when there was no call to make",
            )
        if isinstance(move, Card):
            return super()._refusal(seat, move)
        if seat in self.dogs:
            return IllegalMove(
                f"A dog cannot knock in the last trick, so you must play {the(self.hands[seat])}.",
                rule=16,
                fault="knocked, but a dog cannot knock in the last trick",
            )
        return IllegalMove(
            "Only a dog may knock. You must play a card.",
            rule=15,
            fault="knocked, but only a dog may knock",
        )

    def view(self, seat: int) -> View:
        """All that this seat may know, and nothing else."""
        deal, seen = self.deal, self._in_sight(seat)
        return View(
            **seen, turned=deal.turned, dogs=deal.dogs, caller=deal.caller, lives=deal.lives
        )


def suppose(view: View, hands: Sequence[Hand]) -> Round:
    """The round behind a view, if these were the cards that each seat now holds."""
    dealt = tuple(
        (*hand, *(move for by, move in view.plays if by == seat and isinstance(move, Card)))
        for seat, hand in enumerate(hands)
    )
    deal = Deal(dealt, view.dealer, view.dogs, view.turned, view.caller, view.lives)
    start = Round.start(deal, view.trumps)
    return replace(reduce(Round.play, (play.move for play in view.plays), start), hands=(*hands,))
