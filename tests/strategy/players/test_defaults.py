"""A game that brings no players of its own still has all three, and hints."""

import pytest

from whist_core.games.two_sided.players import SidedPlayers
from whist_core.rules.registry import GAMES
from whist_core.strategy.players.computer import NAMES, Players


@pytest.mark.parametrize(
    ("defaults", "id"),
    [(Players, "knockout"), (Players, "classic"), (SidedPlayers, "classic")],
)
def test_the_default_players_and_hints_choose_legal_moves(defaults, id):
    whist = GAMES[id]
    players, game = defaults(whist), whist.game.started(4, seed=1)
    while game.round_number == 1:
        view = game.view(game.to_act)
        hint = players.hint(view)
        moves = {hint.move, *(getattr(players, name)(view, 1) for name in NAMES)}
        assert moves <= set(game.legal_moves())
        assert hint.nudge and hint.reason and not players.is_slow(view)
        if len(game.legal_moves()) == 1:
            assert hint.reason.endswith("so you must play it.")
        game = game.play(hint.move)
