"""One deal's play, in any whist. A game's own round overrides what differs from plain whist."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from whist_core.rules.cards import KNOCK, PACK, Card, Hand, HeldCards, Knock, Move, Suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import DEFAULT_NAMES, Names
from whist_core.rules.notation import parse_move
from whist_core.rules.pictures import Described
from whist_core.rules.refusals import card_refusal, check_seat
from whist_core.rules.registry import GAMES
from whist_core.rules.trick import Play, Plays, Trick, TrickSoFar, playable, suit_led, winning
from whist_core.rules.view import AnyView
from whist_core.rules.wording import counted, does, in_figures, sentence

LONGEST_HAND = 13

# Looking a play up is three times as fast as making one.
_MOVES: tuple[Card | Knock, ...] = (*PACK, KNOCK)
_PLAYS = [{move: Play(seat, move) for move in _MOVES} for seat in range(len(DEFAULT_NAMES))]
_NOT_LED = TrickSoFar()


@dataclass(frozen=True)
class AnyDeal:
    hands: tuple[Hand, ...]
    dealer: int

    @cached_property
    def size(self) -> int:
        """The tricks in the round, which are the cards in a full hand (rule 10)."""
        return max(map(len, self.hands))

    @property
    def counted_tricks(self) -> int:
        """The tricks that count towards the result, which leaves out any played for a stock."""
        return max(map(len, self.hands))

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """The seats that take part."""
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def leader(self) -> int:
        """The first player on the dealer's left who holds cards (rule 7)."""
        return holder_from(self.dealer + 1, self.hands)

    @property
    def cards(self) -> Hand:
        """Every card that will be played."""
        return tuple(card for hand in self.hands for card in hand)

    def _check_sizes(self, full: Sequence[int], names: Sequence[str]) -> None:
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


@dataclass(frozen=True, init=False)
class AnyRound(Described, ABC):
    """An immutable position. `trick` is the one being played; `tricks` are those finished.

    `game` is the id by which other packages find this game's words, players and table.
    """

    game: ClassVar[str]

    deal: AnyDeal
    trumps: Suit | None
    hands: tuple[Hand, ...]
    to_act: int | None
    trick: Plays
    tricks: tuple[Trick, ...]

    def __init__(
        self,
        deal: AnyDeal,
        trumps: Suit | None,
        hands: tuple[Hand, ...],
        to_act: int | None,
        trick: Plays,
        tricks: tuple[Trick, ...],
    ) -> None:
        # Every card played makes a round, and a frozen dataclass's own __init__ is slow.
        own = self.__dict__
        own["deal"], own["trumps"], own["hands"] = deal, trumps, hands
        own["to_act"], own["trick"], own["tricks"] = to_act, trick, tricks

    @classmethod
    def start(cls, deal: AnyDeal, trumps: Suit | None = None) -> Self:
        """The first position of a deal, which awaits the call if it has a caller and no trumps."""
        hands = tuple(map(HeldCards, deal.hands))
        first = cls(deal, trumps, hands, deal.leader, _NOT_LED, ())
        return cls(deal, None, hands, first.caller, _NOT_LED, ()) if first.calling else first

    def as_dealt(self) -> Self:
        """The position before any move."""
        return self.start(self.deal, self.trumps if self.caller is None else None)

    def legal_moves(self) -> tuple[Move, ...]:
        # Cached, because whoever chooses a move asks, and then `play` asks again.
        moves = self.__dict__.get("_legal")
        if moves is None:
            seat = self.to_act
            moves = self.__dict__["_legal"] = () if seat is None else tuple(self._moves_for(seat))
        return moves

    def _moves_for(self, seat: int) -> tuple[Move, ...]:
        """The legal moves of the seat whose turn it is."""
        return playable(self.hands[seat], suit_led(self.trick))

    def play(self, move: Move | str) -> Self:
        """The position after a move, given as itself or as text. Raises IllegalMove."""
        seat, hands = self.to_act, self.hands
        legal = self.__dict__.get("_legal") or self.legal_moves()
        if seat is None or not isinstance(move, Card) or move not in legal:
            move = parse_move(move)
            if seat is None:
                over = "Every trick has been played, so there is no move to make."
                raise IllegalMove(over, rule=10, fault="moved after the last trick")
            if move not in legal:
                raise self._refusal(seat, move)
            if isinstance(move, Suit):
                return self.start(self.deal, move)
        if isinstance(move, Card):
            held, hand = list(hands), list(hands[seat])
            hand.remove(move)
            held[seat] = HeldCards(hand)
            hands = tuple(held)
        plays = self.trick + (_PLAYS[seat][move],)  # noqa: RUF005 (unpacking is slower)
        while (seat := (seat + 1) % len(hands)) != plays[0].seat:
            if hands[seat]:
                trick = TrickSoFar(plays)
                return type(self)(self.deal, self.trumps, hands, seat, trick, self.tricks)
        best = winning(plays, self.trumps)
        assert best, "somebody with a full hand plays to every trick"
        hands = self._after_trick(hands, best[0])
        tricks = (*self.tricks, tuple.__new__(Trick, (plays, best[0])))  # Quicker than Trick(…).
        leader: int | None = best[0]
        if not hands[best[0]]:
            leader = holder_from(best[0], hands) if any(hands) else None
        return type(self)(self.deal, self.trumps, hands, leader, _NOT_LED, tricks)

    def ended_with(self, counts: Sequence[int], early: Sequence[int] = ()) -> Self:
        """The finished round in which each seat won so many of the tricks that count.

        Its tricks hold no cards. `early` is the same for those played for a stock, which
        otherwise all go to the first seat.
        """
        self.check_counts(counts)
        stages = early or [self.deal.size - self.deal.counted_tricks], counts
        winners = (seat for won in stages for seat, count in enumerate(won) for _ in range(count))
        tricks = tuple(Trick((), winner) for winner in winners)
        empty = ((),) * len(self.hands)
        return replace(self, hands=empty, to_act=None, trick=_NOT_LED, tricks=tricks)

    def check_counts(
        self, counts: Sequence[int], names: Names = DEFAULT_NAMES, *, finished: bool = True
    ) -> None:
        """Refuse tricks won, by seat, that this deal cannot give by its end, or on the way."""
        hands, tricks = self.deal.hands, self.deal.counted_tricks
        if len(counts) != len(hands) or not all(isinstance(won, int) for won in counts):
            raise WhistError(f"Give a number of tricks for each of the {len(hands)} players.")
        for seat, (won, hand) in enumerate(zip(counts, hands, strict=True)):
            is_ = sentence(does(names[seat], "are"))
            if won < 0:
                raise WhistError(f"Nobody can win {won} tricks.")
            if won and not hand:
                raise WhistError(f"{is_} out, so cannot win a trick.")
            if won > len(hand) and seat in self.dogs:
                raise WhistError(f"{is_} a dog with one card, so can win only one trick.")
        if sum(counts) > tricks or (finished and sum(counts) < tricks):
            made = in_figures(sum(counts), "trick")
            raise WhistError(f"That makes {made}, but this round has {tricks}.")

    def _refusal(self, seat: int, move: Move) -> IllegalMove:
        """The error for a move that is not legal."""
        if isinstance(move, Card):
            return card_refusal(move, self.hands[seat], suit_led(self.trick))
        title = GAMES[self.game].title
        fault = f"made a move that {title} does not have"
        return IllegalMove(f"In {title}, you must play a card.", rule=8, fault=fault)

    def _after_trick(self, hands: tuple[Hand, ...], winner: int) -> tuple[Hand, ...]:
        """The hands for the next trick, in a game where players draw cards."""
        return hands

    @abstractmethod
    def view(self, seat: int) -> AnyView:
        """All that this seat may know, and nothing else."""

    def in_words(self) -> str:
        return self.view(0).state_of_play()

    @property
    def caller(self) -> int | None:
        """The seat that calls trumps in this round, if any does."""
        return None

    @property
    def calling(self) -> bool:
        """Whether trumps are still to be called."""
        return self.trumps is None and self.caller is not None

    @property
    def dogs(self) -> frozenset[int]:
        return frozenset()

    @property
    def stock(self) -> Hand:
        """The cards still to be drawn, top card first."""
        return ()

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(len(self.hands))))

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, any call included."""
        call = [self.trumps] if self.caller is not None and self.trumps else []
        plays = [play for trick in self.tricks for play in trick.plays] + list(self.trick)
        return (*call, *(play.move for play in plays))

    def side(self, seat: int) -> frozenset[int]:
        """The seats that win or lose with this one, itself included."""
        return frozenset([seat])

    def won_by(self, seats: Iterable[int]) -> int:
        """How many of the tricks that count towards the result these seats have won."""
        return sum(map(self.tricks_won.__getitem__, seats))

    def history(self) -> list[Self]:
        """Every position from the deal to this one."""
        positions = [self.as_dealt()]
        for move in self.moves:
            positions.append(positions[-1].play(move))
        return positions

    def _in_sight(self, seat: int) -> dict[str, Any]:
        """The fields that every game's view has, except the turned card."""
        check_seat(seat, len(self.hands), "A view")
        return {
            "seat": seat,
            "hand": self.hands[seat],
            "trumps": self.trumps,
            "trick": self.trick,
            "tricks": self.tricks,
            "tricks_won": self.tricks_won,
            "hand_sizes": tuple(map(len, self.hands)),
            "to_act": self.to_act,
            "calling": self.calling,
            "size": self.deal.size,
            "seats": self.deal.seats,
            "dealer": self.deal.dealer,
            "_legal_moves": self.legal_moves() if seat == self.to_act else (),
        }
