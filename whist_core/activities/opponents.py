"""Computer players that a notebook gives by name or as its own functions."""

from collections.abc import Mapping
from typing import Any

from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.notation import parse_move
from whist_core.rules.round import AnyRound
from whist_core.strategy import player
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import PlayerError, refusal
from whist_core.strategy.players.watchdog import supervised
from whist_core.table.scene import Button, Row, Scene, Status


def as_player(given: Any) -> Player:
    """A function as it is, or the computer player of this name."""
    if isinstance(given, str):
        return player(given, 0)
    if not callable(given):
        raise WhistError(
            'An opponent is a function from a view to a move, or a name such as "steady", '
            f"not {given!r:.80}."
        )
    function: Player = given
    return function


class Opponents:
    """Players by seat. One that goes wrong stops the play, until a steady player is put in."""

    def __init__(self, players: Mapping[int, Player]) -> None:
        self.players = dict(players)
        self._fault: tuple[AnyRound, int, str] | None = None

    def move(self, round_: AnyRound, name: str) -> Move | None:
        """A legal move for the seat to act, who has this name, or None if its player goes wrong."""
        seat = round_.to_act
        assert seat is not None
        try:
            chosen = supervised(self.players[seat], round_.view(seat))
            round_.play(chosen)
        except PlayerError as error:
            fault = str(error).removeprefix("The player ")
        except IllegalMove as error:
            fault = f"{error.fault}."
        except WhistError as error:
            fault = refusal(chosen, error)
        else:
            return parse_move(chosen)
        self._fault = round_, seat, f"{name}'s player {fault}"
        return None

    def show_fault(self, scene: Scene, round_: AnyRound) -> None:
        """If a player went wrong in this position, stop the scene and say how."""
        if not self._fault or self._fault[0] != round_:
            return
        onward = Button("steady", "Let a steady player take over", self._replace, "primary")
        scene.status, scene.tick = Status(self._fault[2], "wrong"), None
        scene.answers = [Row([onward]), *scene.answers]
        if scene.felt:
            scene.felt.turn = ""

    def _replace(self) -> None:
        assert self._fault
        self.players[self._fault[1]], self._fault = player("steady"), None
