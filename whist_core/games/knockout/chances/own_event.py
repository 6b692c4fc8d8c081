"""A student's own function as the event whose chance is found."""

import inspect
from functools import partial
from typing import Protocol, runtime_checkable

from whist_core.games.knockout.chances.experiments import TABLES, Experiment
from whist_core.games.knockout.rules.game import Game
from whist_core.rules.code_errors import function_error_and_line, wrong_return
from whist_core.rules.errors import WhistError
from whist_core.strategy.players.watchdog import ACCIDENTS, with_time_limit
from whist_core.teaching.intervals import Seen


@runtime_checkable
class Event(Protocol):
    """Given a game that has just been dealt, says whether something happened."""

    def __call__(self, game: Game, /) -> bool: ...


def name_of(event: Event) -> str:
    name = getattr(event, "__name__", "")
    return name if name.isidentifier() else "your function"


def experiment_on(event: Event) -> Experiment:
    """It is tried on one deal at once, so that most slips show in the cell that made them."""
    name = name_of(event)
    try:
        inspect.signature(event).bind("game")
    except (TypeError, ValueError):
        raise WhistError(
            f"find_chance gives {name} one value, the game. Write it like def has_ace(game):"
        ) from None
    question = f"With {{}} players, what is the chance that {name} says True?"
    trial = partial(_trial, event)
    experiment = Experiment(
        trial, question, "Players", TABLES, unit="deals", most=10_000, shipped=False
    )
    trial(experiment.usual, 0)
    return experiment


def _trial(event: Event, players: str, seed: int) -> Seen:
    """A failure discards the whole run, since leaving out the deals that fail would bias it."""
    name, game = name_of(event), Game.new(int(players), seed)
    where = f"For Game.new({players}, seed={seed}), {name}"
    try:
        answer: object = with_time_limit(partial(event, game))
    except ACCIDENTS as error:
        raise WhistError(f"{where} {function_error_and_line(error)}") from error
    # NumPy has a bool of its own.
    if type(answer).__name__ not in ("bool", "bool_"):
        raise WhistError(f"{where} {wrong_return(answer, 'True or False')}")
    return [(name, bool(answer))]
