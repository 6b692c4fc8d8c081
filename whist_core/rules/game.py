"""A whole game of any whist: rounds dealt from a seed, until somebody has won."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import reduce
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self

from whist_core.rules.cards import Hand, Move, Suit
from whist_core.rules.chance import checked_seed
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import DEFAULT_NAMES, parse_names
from whist_core.rules.pictures import Described
from whist_core.rules.refusals import check_seat
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyRound
from whist_core.rules.view import AnyView
from whist_core.rules.wording import listed


class AnyOutcome(Protocol):
    """What a finished round settles. `winner` is the game's, if this round decides it."""

    @property
    def round(self) -> AnyRound: ...

    @property
    def winner(self) -> int | None: ...


class Cutting(NamedTuple):
    """Seats that are level, and must cut for the one dog's life or for the call of trumps."""

    seats: tuple[int, ...]
    prize: Literal["life", "call"]


@dataclass(frozen=True)
class AnyGame(Described, ABC):
    """An immutable position. `round` is the one in play; `outcomes` hold those finished.

    `rules` is a dataclass of house rules, or None in a game that has none. `kind` is the class of
    its rounds, and `family` any package of code that it shares with similar games.
    """

    kind: ClassVar[type[AnyRound]]
    family: ClassVar[str | None] = None
    game_over_rule: ClassVar[int] = 10

    players: tuple[str, ...]
    seed: int
    round: AnyRound
    outcomes: tuple[AnyOutcome, ...]
    rules: Any = None

    @classmethod
    def started(
        cls,
        players: int | Sequence[str],
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        dealer: int | None = None,
    ) -> Self:
        """Deal round 1 to these players, or to so many. By default the last seat deals.

        `options` are house rules by name. Those that this game does not have are ignored.
        """
        names = cls._names(players)
        dealer = len(names) - 1 if dealer is None else dealer
        check_seat(dealer, len(names), "The dealer")
        seed, rules = checked_seed(seed), cls.rules_from(options or {})
        return cls(names, seed, cls._first_round(seed, len(names), dealer, rules), (), rules)

    @classmethod
    def _names(cls, players: int | Sequence[str]) -> tuple[str, ...]:
        whist = GAMES[cls.kind.game]
        if isinstance(players, str) or not isinstance(players, Iterable):
            whist.check_table_size(players)
            return DEFAULT_NAMES[: int(players)]
        names = tuple(players)
        whist.check_table_size(len(names))
        return parse_names(names)

    @classmethod
    def rules_from(cls, options: Mapping[str, Any]) -> Any:
        """The `rules` that these options choose."""
        return None

    @classmethod
    @abstractmethod
    def _first_round(cls, seed: int, players: int, dealer: int, rules: Any) -> AnyRound: ...

    @abstractmethod
    def _settled(self) -> Self:
        """The game with this finished round's outcome, and the next dealt if nobody has won."""

    def _settled_by(self, cut_winners: Sequence[int]) -> Self | Cutting:
        """As `_settled`, with cuts that people made. A game that has cuts overrides this."""
        if cut_winners:
            raise WhistError("There is nothing to cut for.")
        return self._settled()

    def ended_with(self, counts: Sequence[int], cut_winners: Sequence[int] = ()) -> Self | Cutting:
        """The game once each seat has won so many tricks of this round, as with real cards.

        If that needs more cuts than `cut_winners` decides, the result is the next cut instead.
        The round keeps no moves, so the game cannot be rewound or saved through it.
        """
        if self.to_act is None:
            raise WhistError("The game is over.")
        self.round.check_counts(counts, self.players)
        return replace(self, round=self.round.ended_with(counts))._settled_by(cut_winners)

    def play(self, move: Move | str) -> Self:
        """The position after a move. The last card of a round deals the next."""
        if self.to_act is None:
            fault = "moved after the game was won"
            raise IllegalMove("The game is over.", self.game_over_rule, fault)
        game = type(self)(self.players, self.seed, self.round.play(move), self.outcomes, self.rules)
        return game._settled() if game.to_act is None else game

    def in_words(self) -> str:
        if self.winner is None:
            return f"{self.standing()}, {self.view(0).state_of_play(self.players)}"
        winners = (self.players[seat] for seat in sorted(self.round.side(self.winner)))
        return f"{self.standing()}, won by {listed(winners)}"

    def standing(self) -> str:
        """How far the game has come, with the score if it keeps one."""
        return f"round {self.round_number}"

    @property
    def options(self) -> dict[str, Any]:
        """The house rules by name, as `started` takes them."""
        return asdict(self.rules) if self.rules else {}

    @property
    def dealer(self) -> int:
        return self.round.deal.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.round.hands

    @property
    def trumps(self) -> Suit | None:
        return self.round.trumps

    @property
    def to_act(self) -> int | None:
        return self.round.to_act

    @property
    def winner(self) -> int | None:
        return self.outcomes[-1].winner if self.outcomes else None

    @property
    def round_number(self) -> int:
        return len(self.rounds)

    @property
    def rounds(self) -> tuple[AnyRound, ...]:
        """The finished rounds, then the one in play if the game is not over."""
        finished = tuple(outcome.round for outcome in self.outcomes)
        return finished if self.to_act is None else (*finished, self.round)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far. With the seed, they give this position again."""
        return tuple(move for round_ in self.rounds for move in round_.moves)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.round.legal_moves()

    def view(self, seat: int) -> AnyView:
        """All that this seat may know, and nothing else."""
        return self.round.view(seat)

    def rewound(self, moves: int) -> Self:
        """The position after only so many of its moves."""
        start = replace(self, round=self.rounds[0].as_dealt(), outcomes=())
        return reduce(type(self).play, self.moves[:moves], start)
