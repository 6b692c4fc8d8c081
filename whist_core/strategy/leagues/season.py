"""Plays a league's deals in workers, and starts again without any player who forfeits."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import tee
from typing import Any

from tqdm.auto import tqdm

from whist_core.rules.errors import WhistError
from whist_core.strategy.leagues.deals import Ending, play_deal
from whist_core.strategy.leagues.entrants import Source
from whist_core.strategy.leagues.schedule import rings, tables
from whist_core.strategy.leagues.standings import League
from whist_core.strategy.leagues.workers import Failure, pickled, results_of
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import deal_seeds


class _Forfeit(Exception):
    def __init__(self, player: str, what: str) -> None:
        self.player = player
        self.reason = f"The player {what}"


@dataclass(frozen=True)
class Season:
    """The checked arguments of `league`."""

    games: int
    seed: int
    seats: int
    workers: int
    seconds: float

    def play(self, entrants: Mapping[str, Player | Source], progress: bool) -> League:
        players, forfeits = {}, {}
        rows: list[dict[str, Any]] = []
        for name, player in entrants.items():
            try:
                players[name] = pickled(player)
            except Exception as error:
                forfeits[name] = f"The player uses something that no worker can be sent: {error}."
        bar = tqdm(desc="League", total=self.games, unit="game", leave=False, disable=not progress)
        with bar:
            while len(players) > 1 and not rows:
                try:
                    rows = self._rows(players, bar)
                except _Forfeit as forfeit:
                    del players[forfeit.player]
                    forfeits[forfeit.player] = forfeit.reason
                    bar.set_postfix_str(f"{len(forfeits)} forfeited")
        return League(tuple(entrants), min(self.seats, len(players)), rows, forfeits)

    def _rows(self, players: Mapping[str, bytes], bar: Any) -> list[dict[str, Any]]:
        """Every game. The first failure in the schedule's order is raised, whichever came first."""
        names, seats = list(players), min(self.seats, len(players))
        seeds = deal_seeds(self.seed, -(-self.games // len(names)))
        named_rings = ([names[one] for one in ring] for ring in rings(len(names), seats, self.seed))
        to_play, to_record = tee(zip(seeds, named_rings, strict=False))
        jobs = (
            partial(play_deal, [players[name] for name in ring], seats, seed, self.seconds)
            for seed, ring in to_play
        )
        rows: list[dict[str, Any]] = []
        bar.reset(len(seeds) * len(names))
        with closing(results_of(jobs, self.workers)) as results:
            for deal, ((seed, ring), result) in enumerate(zip(to_record, results, strict=True)):
                if isinstance(result, Failure):
                    if result.owner is None:
                        raise WhistError(f"A worker could not start a deal: it {result.what}")
                    raise _Forfeit(ring[result.owner], result.what)
                for table, ending in zip(tables(ring, seats), result, strict=True):
                    rows.append(_row(len(rows), deal, seed, table, ending))
                bar.update(len(ring))
        return rows


def _row(game: int, deal: int, seed: int, table: list[str], ending: Ending) -> dict[str, Any]:
    seated = {f"seat_{seat}": name for seat, name in enumerate(table)}
    winner = table[ending.winning_seat]
    return {
        "game": game,
        "deal": deal,
        "seed": seed,
        **seated,
        "winner": winner,
        **ending._asdict(),
    }
