import pytest

from whist_core import Game
from whist_core.activities.game.saved_game import SavedGame


@pytest.mark.parametrize("ended_before", [True, False])
def test_a_saved_game_remembers_whether_it_has_ended_before(ended_before):
    chosen = {"game": "knockout", "players": "3", "opponents": "hard"}
    saved = SavedGame(Game.new(3, seed=4), chosen, ended_before=ended_before)
    assert SavedGame.from_json(chosen, saved.as_json()).ended_before is ended_before
