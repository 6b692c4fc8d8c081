"""One round, from the call to the last trick."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import final

from whist_core.games.knockout.rules.deal import SEATS, Deal, check_table_size
from whist_core.games.knockout.rules.refusals import refusal
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import KNOCK, PACK, SUITS, Card, Hand, Knock, Move, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand, parse_move, parse_trumps
from whist_core.rules.refusals import check_seat
from whist_core.rules.round import AnyRound, holder_from
from whist_core.rules.trick import Play, Trick, playable, suit_led, winning

# Looking a play up is three times as fast as making one.
_MOVES: tuple[Card | Knock, ...] = (*PACK, KNOCK)
_PLAYS = [{move: Play(seat, move) for move in _MOVES} for seat in range(max(SEATS))]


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

    @classmethod
    def start(cls, deal: Deal, trumps: Suit | None = None) -> Round:
        """The first position of a deal, which awaits the call if it has a caller and no trumps."""
        first = deal.caller if deal.caller is not None and trumps is None else deal.leader
        return cls(deal, trumps, deal.hands, first, (), ())

    @property
    def dogs(self) -> frozenset[int]:
        return self.deal.dogs

    @property
    def calling(self) -> bool:
        """Whether trumps are still to be called."""
        return self.trumps is None and self.deal.caller is not None

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, the call included."""
        call = [self.trumps] if self.deal.caller is not None and self.trumps else []
        return (*call, *super().moves)

    def legal_moves(self) -> tuple[Move, ...]:
        # Kept, because whoever chooses a move asks, and then `play` asks again.
        moves = self.__dict__.get("_legal")
        if moves is None:
            moves = self.__dict__["_legal"] = self._legal_moves()
        return moves

    def _legal_moves(self) -> tuple[Move, ...]:
        seat = self.to_act
        if seat is None:
            return ()
        if self.calling:
            return SUITS
        hand = self.hands[seat]
        if seat in self.deal.dogs:
            last_trick = len(self.tricks) + 1 == self.deal.size
            return hand if last_trick else (*hand, KNOCK)
        return playable(hand, suit_led(self.trick)) if self.trick else hand

    def play(self, move: Move | str) -> Round:
        """The position after a move, given as itself or as text."""
        if isinstance(move, Card) and self.to_act is not None and move in self.legal_moves():
            return self._after(self.to_act, move)
        move = parse_move(move)
        if self.to_act is None or move not in self.legal_moves():
            raise refusal(self.view(self.to_act or 0), move)
        if isinstance(move, Suit):
            return Round.start(self.deal, move)
        return self._after(self.to_act, move)

    def _after(self, seat: int, move: Card | Knock) -> Round:
        hands = self.hands
        if isinstance(move, Card):
            held, hand = list(hands), list(hands[seat])
            hand.remove(move)
            held[seat] = tuple(hand)
            hands = tuple(held)
        plays = (*self.trick, _PLAYS[seat][move])
        while (seat := (seat + 1) % len(hands)) != plays[0].seat:
            if hands[seat]:
                return Round(self.deal, self.trumps, hands, seat, plays, self.tricks)
        best = winning(plays, self.trumps)
        assert best, "somebody with a full hand plays to every trick"
        leader = holder_from(best[0], hands) if any(hands) else None
        tricks = (*self.tricks, Trick(plays, best[0]))
        return Round(self.deal, self.trumps, hands, leader, (), tricks)

    def as_dealt(self) -> Round:
        return Round.start(self.deal, self.trumps if self.deal.caller is None else None)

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
