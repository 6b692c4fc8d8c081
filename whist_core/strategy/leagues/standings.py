"""A league's result: its games, and the totals that follow from them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whist_core.rules.pictures import Pictured
from whist_core.strategy.players.confidence import interval


@dataclass(frozen=True, repr=False)
class League(Pictured):
    """`rows` has a dict for each game, and `forfeits` the reason for each player who is out.

    `players` are all who entered. `seats` is the size of a table.
    """

    players: Sequence[str]
    seats: int
    rows: list[dict[str, Any]]
    forfeits: Mapping[str, str]

    @property
    def games(self) -> int:
        return len(self.rows)

    @property
    def standings(self) -> list[dict[str, Any]]:
        """A dict for each player, the best first. Those who played no game come last."""
        deals = len({row["deal"] for row in self.rows})
        won: dict[str, Counter[int]] = {name: Counter() for name in self.players}
        for row in self.rows:
            won[row["winner"]][row["deal"]] += 1
        totals = {name: by_deal.total() for name, by_deal in won.items()}
        standings = []
        for name in sorted(self.players, key=lambda name: (name in self.forfeits, -totals[name])):
            wins, games = totals[name], 0 if name in self.forfeits else deals * self.seats
            squares = sum(each * each for each in won[name].values())
            low, high = interval(deals, self.seats, wins, squares) if games else (None, None)
            standings.append(
                {
                    "place": 1 + sum(other > wins for other in totals.values()) if games else None,
                    "player": name,
                    "games": games,
                    "wins": wins,
                    "rate": wins / games if games else None,
                    "low": low,
                    "high": high,
                    "forfeit": self.forfeits.get(name),
                }
            )
        return standings

    @property
    def headline(self) -> str:
        if not self.rows:
            return "No games count, because fewer than two players were left"
        left = len(self.players) - len(self.forfeits)
        return f"A league of {left} players: {self.games:,} games at tables of {self.seats}"

    def __repr__(self) -> str:
        played = [each for each in self.standings if each["games"]]
        width = max((len(each["player"]) for each in played), default=0)
        lines = [
            "{place:2}. {player:{width}}  won {rate:5.1%} of {games:,} "
            "(95% interval {low:.1%} to {high:.1%})".format(width=width, **each)
            for each in played
        ]
        forfeits = [f"{name} forfeits. {reason}" for name, reason in self.forfeits.items()]
        return "\n".join([self.headline, *lines, *forfeits])
