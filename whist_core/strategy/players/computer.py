"""The computer players and hints of any game, found by the game of the view."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, cast

from whist_core.rules.cards import Card, Move
from whist_core.rules.chance import checked_seed, pick
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GamePart
from whist_core.rules.view import AnyView
from whist_core.rules.wording import listed, sentence, the
from whist_core.strategy.coach.reasons import NUDGES, Hint, Reason, doing
from whist_core.strategy.players.steady import steady
from whist_core.strategy.search.certainties import cheapest_first, lowest_twin
from whist_core.strategy.search.redeal import chance_for

NAMES = ("random", "steady", "expert")
"""Each is a method of `Players`."""


class Players(GamePart):
    """A game's computer players and hints. The defaults go by rules of thumb, with no search.

    Each method is given its own game's kind of view, for the seat to act.
    """

    module = "players"
    nudges = NUDGES

    def random(self, view: AnyView, seed: int) -> Move:
        return pick(sorted(view.legal_moves(), key=str), chance_for(view, seed))

    def steady(self, view: Any, seed: int) -> Move:
        return steady(view)

    def expert(self, view: Any, seed: int) -> Move:
        return self.steady(view, seed)

    def worths(self, view: Any, seed: int) -> dict[Any, float]:
        """How good each move is, cheapest first, with equal cards once. Higher is better.

        In a two-sided whist, the difference between two is in tricks.
        """
        chosen = lowest_twin(view, self.steady(view, seed))
        moves = (move for move in cheapest_first(view) if move == lowest_twin(view, move))
        return {move: float(move == chosen) for move in moves}

    def is_slow(self, view: Any) -> bool:
        """Whether the expert would take much longer than usual here."""
        return False

    def hint(self, view: Any) -> Hint:
        return self.explain(view, self.steady(view, 0))

    def reasons(self, view: Any, move: Any) -> Iterator[Reason]:
        """The true reasons for choosing this move over others, the best first."""
        yield "tried", "That is what a steady player would do."

    def forced(self, view: Any, card: Card) -> Reason:
        """The reason for playing the only legal card."""
        if len(view.hand) == 1:
            return "last-card", f"The {card.label} is your last card, so you must play it."
        only = f"{the([card])} is your only {card.suit.singular}"
        return "must-follow", f"{sentence(card.suit)} were led and {only}, so you must play it."

    def explain(self, view: AnyView, move: Move) -> Hint:
        """The hint for a move that the coach has chosen."""
        tried = f"Of all your choices, {doing(move)} does about the best when the coach tries them."
        if isinstance(move, Card) and len(view.legal_moves()) == 1:
            kind, text = self.forced(view, move)
        else:
            kind, text = next(self.reasons(view, move), ("tried", tried))
        return Hint(self.nudges[kind], move, text, kind)


_players_of = cache(Players.of)


def hint(view: AnyView) -> Hint:
    """The coach's move for the seat to act, with a nudge towards it and a reason.

    They are its `move`, `nudge` and `reason`. It sees no other hand. In Classic and German Whist, a
    card that goes against the lesson's sayings comes with why this is an exception.
    """
    check_turn(view)
    return _cached_hint(view)


@lru_cache(maxsize=64)
def _cached_hint(view: AnyView) -> Hint:
    return _players_of(view.game).hint(view)


def player(name: str, seed: int | None = None) -> Callable[[AnyView], Move]:
    """A computer player: "random", "steady" or "expert". One seed and one view give one move.

    For the expert, that holds only within one version of Python.

    "random" picks any legal move. In Knockout, "steady" calls its longest suit, leads its strongest
    card, and follows with its cheapest that takes the lead, or else knocks or plays its cheapest.
    "expert" redeals the unseen cards to fit the play so far, and picks the move that is best for
    winning the game. In Classic and German Whist, "steady" goes by the sayings of the lesson, and
    "expert" plays for its side's tricks.
    """
    known = name.strip().casefold() if isinstance(name, str) else None
    if known not in NAMES:
        names = listed((f'"{name}"' for name in NAMES), "or")
        raise WhistError(f"There is no computer player called {name!r}. Choose {names}.")
    return _Computer(known, checked_seed(seed))


def check_turn(view: AnyView) -> None:
    if not isinstance(view, AnyView):
        raise WhistError("Give one seat's view, such as game.view(game.to_act).")
    if not view.legal_moves():
        why = "the round is over" if view.to_act is None else f"it is seat {view.to_act}'s turn"
        raise WhistError(f"Seat {view.seat} has no move to make: {why}.")


@dataclass(frozen=True, slots=True)
class _Computer:
    name: str
    seed: int

    def __call__(self, view: AnyView) -> Move:
        check_turn(view)
        return cast(Move, getattr(_players_of(view.game), self.name)(view, self.seed))

    def __repr__(self) -> str:
        return f'player("{self.name}")'
