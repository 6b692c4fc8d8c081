"""The computer players, by name. To add one, add it to `PLAYERS`."""

from collections.abc import Callable
from dataclasses import dataclass

from whist_core.rules.cards import Move
from whist_core.rules.chance import checked_seed, pick
from whist_core.rules.errors import WhistError
from whist_core.rules.knockout.view import View
from whist_core.rules.wording import listed
from whist_core.strategy.players.steady import Player, steady
from whist_core.strategy.search.certainties import cheapest_first
from whist_core.strategy.search.forecast import chance_for, forecast


def at_random(view: View, seed: int) -> Move:
    return pick(sorted(view.legal_moves(), key=str), chance_for(view, seed))


def expert(view: View, seed: int) -> Move:
    """The move with the best chance of winning the game, over many redeals. Ties go low."""
    moves = cheapest_first(view)
    if len(moves) == 1:
        return moves[0]
    forecasts = forecast(view, seed)
    return max(moves, key=forecasts.__getitem__)


PLAYERS: dict[str, Callable[[View, int], Move]] = {
    "random": at_random,
    "steady": lambda view, _: steady(view),
    "expert": expert,
}


def player(name: str, seed: int | None = None) -> Player:
    """A computer player: "random", "steady" or "expert". One seed and one view give one move."""
    known = name.strip().casefold() if isinstance(name, str) else None
    if known not in PLAYERS:
        names = listed((f'"{name}"' for name in PLAYERS), "or")
        raise WhistError(f"There is no computer player called {name!r}. Choose {names}.")
    return _Computer(known, checked_seed(seed))


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise WhistError("Give one seat's view, such as game.view(game.to_act).")
    if not view.legal_moves():
        why = "the round is over" if view.to_act is None else f"it is seat {view.to_act}'s turn"
        raise WhistError(f"Seat {view.seat} has no move to make: {why}.")


@dataclass(frozen=True, slots=True)
class _Computer:
    name: str
    seed: int

    def __call__(self, view: View) -> Move:
        check_turn(view)
        return PLAYERS[self.name](view, self.seed)

    def __repr__(self) -> str:
        return f'player("{self.name}")'
