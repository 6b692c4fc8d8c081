"""A game against computer players, as the progress record stores it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from whist_core.activities.game_scenes import OPPONENTS
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame
from whist_core.rules.registry import GAMES
from whist_core.teaching.deal_names import name_for
from whist_core.teaching.position import PUPIL, table_of


@dataclass(frozen=True)
class SavedGame:
    """`typed` is the deal's name, if it was given one.

    A game has `ended_before` if the pupil has reached its end and taken a move back.
    """

    game: AnyGame
    opponents: str
    typed: str = ""
    ended_before: bool = False

    @classmethod
    def from_json(cls, id: str, data: object) -> SavedGame | None:
        """A game of this whist, with every move checked by the engine; None if it is damaged."""
        match data:
            case {"seed": int(seed), "opponents": str(level), "moves": list(moves), **rest}:
                players = rest.get("players", GAMES[id].seats[0])
                if level in OPPONENTS and isinstance(players, int) and rest.get("format", 1) == 1:
                    with suppress(WhistError):
                        dealt = GAMES[id].game.started(table_of(players), seed, rest)
                        game = reduce(type(dealt).play, moves, dealt)
                        typed = name_for(seed, rest.get("name"))
                        return cls(game, level, typed, rest.get("ended_before") is True)
        return None

    @property
    def name(self) -> str:
        """What to type for these cards. A seed that was written into a file may have no name."""
        return self.typed or name_for(self.game.seed, str(self.game.seed))

    @property
    def in_play(self) -> bool:
        """Whether the pupil, who leads first, has made a move and can still win."""
        game = self.game
        return bool(game.moves) and game.winner is None and PUPIL in game.round.deal.seats

    def steps(self) -> list[object]:
        game = self.game
        return [game.seed, game.players, game.options, self.opponents, *game.moves]

    def as_json(self) -> dict[str, object]:
        game, optional = self.game, {"name": self.typed, "ended_before": self.ended_before}
        return {
            "seed": game.seed,
            "players": len(game.players),
            **game.options,
            "opponents": self.opponents,
            "moves": [str(move) for move in game.moves],
        } | {key: value for key, value in optional.items() if value}
