"""Many players against each other, on the same deals from every seat."""

import sys
from collections.abc import Iterable, Mapping

from whist_core.rules.chance import checked_seed
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import main_whist
from whist_core.strategy.leagues.entrants import Entrant, named
from whist_core.strategy.leagues.standings import League
from whist_core.strategy.players.tournament import MOST_GAMES
from whist_core.strategy.players.watchdog import MOVE_SECONDS

USUAL_WORKERS = 8
MOST_SECONDS = 3600


def league(
    players: Iterable[Entrant] | Mapping[str, Entrant],
    games: int = 400,
    seed: int | None = 0,
    *,
    seats: int = 4,
    workers: int | None = None,
    seconds: float = MOVE_SECONDS,
    progress: bool = True,
) -> League:
    """Play up to forty players against each other: a list of functions and names, or a dict.

    Everyone plays each deal from every seat, so `games`, the total, is rounded up to a multiple of
    the number of players. A player that fails, or takes more than `seconds` over a move, forfeits,
    and the others play again from the start without it.

    The players run in worker processes. That contains accidents, and is no sandbox.
    There are at most `workers`, 8 by default, and never more than the cores. A worker may use 1 GB,
    and take four times `seconds` to load a player. A player must be picklable, and what it prints
    is thrown away.

    Each player is in `games * seats / len(players)` games, so thirty need 3,000 for 400 each. In
    `standings`, `low` and `high` are the 95% interval of a `rate` against this field; where two
    overlap much, their order may be luck. A player who forfeits stands last, with a `rate` of None
    and the reason in `forfeits`. `Game.new(seats, seed=row["seed"])` deals a row's game again.

    A seed gives the same results with any number of workers. `random` and an imported NumPy are
    seeded for each deal, but not the clock, a player's own generator or what it stores in a module.
    """
    seed = checked_seed(seed)
    entrants = named(players, seed)
    main_whist().check_table_size(seats)
    if not _is_whole(games) or not 1 <= games <= MOST_GAMES:
        raise WhistError(f"A league has from 1 to {MOST_GAMES:,} games, not {games!r:.80}.")
    if workers is not None and (not _is_whole(workers) or workers < 1):
        raise WhistError(f"workers must be a whole number, 1 or more, not {workers!r:.80}.")
    if not (_is_whole(seconds) or isinstance(seconds, float)) or not 0 < seconds <= MOST_SECONDS:
        raise WhistError(
            f"seconds must be above 0 and at most {MOST_SECONDS}, not {seconds!r:.80}."
        )
    if not isinstance(progress, bool):
        raise WhistError(f"progress must be True or False, not {progress!r:.80}.")
    if sys.platform == "emscripten":
        raise WhistError(
            "A league needs worker processes, which a browser cannot start, "
            "so run it in JupyterLab or use tournament here."
        )
    # Imported here because its libraries are slow to load, and a browser has none of them.
    from whist_core.strategy.leagues.season import Season

    return Season(games, seed, seats, workers or USUAL_WORKERS, seconds).play(entrants, progress)


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)
