"""`steady` is the yardstick of every published figure, so it plays as it did in release 2.0."""

from hashlib import sha256

import pytest

from whist_core import ClassicWhist, Game, GermanWhist
from whist_core.strategy import player

NEW_GAME = {
    "knockout": lambda seed: Game.new(2 + seed % 6, seed),
    "classic": lambda seed: ClassicWhist.new(seed=seed),
    "german": lambda seed: GermanWhist.new(seed=seed),
}
RELEASED = {
    "knockout": "f5430bc4c4ec5718",
    "classic": "39377d12921ced21",
    "german": "9021f777f9679564",
}


def digest(whist):
    moves, steady = [], player("steady")
    for game in map(NEW_GAME[whist], range(20)):
        while game.to_act is not None:
            moves.append(steady(game.view(game.to_act)))
            game = game.play(moves[-1])
    return sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("whist", RELEASED)
def test_steady_makes_the_moves_that_it_was_released_with(whist):
    assert digest(whist) == RELEASED[whist]
