"""The computer players, by name. To add one, add it to `PLAYERS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from whist_core.games.classic import players as classic_steady
from whist_core.games.german import players as german_steady
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.forecast import chance_for, forecast
from whist_core.games.two_sided.players import shortfalls
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Move
from whist_core.rules.chance import checked_seed, pick
from whist_core.rules.errors import WhistError
from whist_core.rules.view import AnyView
from whist_core.rules.wording import listed
from whist_core.strategy.players.steady import steady
from whist_core.strategy.search.certainties import moves_with_hope


def at_random(view: AnyView, seed: int) -> Move:
    return pick(sorted(view.legal_moves(), key=str), chance_for(view, seed))


def expert(view: View, seed: int) -> Move:
    """The move with the best chance of winning the game, over many redeals. Ties go low."""
    moves = moves_with_hope(view)
    if len(moves) == 1:
        return moves[0]
    forecasts = forecast(view, seed)
    return max(moves, key=forecasts.__getitem__)


def sided_expert(view: SidedView, seed: int) -> Move:
    """The card that wins its side most tricks, over many redeals. Ties go low."""
    lost = shortfalls(view, seed)
    return min(lost, key=lost.__getitem__)


Strategy = Callable[[Any, int], Move]

PLAYERS: dict[str, dict[str, Strategy]] = {
    "random": dict.fromkeys(["knockout", "classic", "german"], at_random),
    "steady": {
        "knockout": lambda view, _: steady(view),
        "classic": lambda view, _: classic_steady.advice(view).card,
        "german": lambda view, _: german_steady.advice(view).card,
    },
    "expert": {"knockout": expert, "classic": sided_expert, "german": sided_expert},
}
"""By name, and then by game."""


def player(name: str, seed: int | None = None) -> Callable[[AnyView], Move]:
    """A computer player: "random", "steady" or "expert". One seed and one view give one move."""
    known = name.strip().casefold() if isinstance(name, str) else None
    if known not in PLAYERS:
        names = listed((f'"{name}"' for name in PLAYERS), "or")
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
        return PLAYERS[self.name][view.game](view, self.seed)

    def __repr__(self) -> str:
        return f'player("{self.name}")'
