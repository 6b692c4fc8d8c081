"""What some seeds give, through the first release's public names. Run it to print a sample."""

import json

from whist_core import Game, Rules

DOGS_LIVES = ("shared", "single", "each", "none")


def played(players, seed, dogs_life):
    """The last legal move each time, so that no computer player has a say in the cards."""
    game, dealt = Game.new(players, seed, Rules(dogs_life)), {}
    while game.winner is None:
        hands = " / ".join(" ".join(map(str, hand)) for hand in game.hands)
        dealt.setdefault(game.round_number, f"{game.dealer} deals {hands}")
        game = game.play(game.legal_moves()[-1])
    return [*dealt.values(), " ".join(map(str, game.moves)), f"{game.winner} wins"]


def sample():
    return {
        f"{players} players, seed {seed}, {dogs_life}": played(players, seed, dogs_life)
        for players in range(2, 8)
        for seed, dogs_life in zip((0, 7, 4821, 2**70), DOGS_LIVES, strict=True)
    }


if __name__ == "__main__":
    print(json.dumps(sample(), indent=1))
