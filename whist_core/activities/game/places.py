"""Where each player comes in a game."""

from whist_core.rules.knockout.game import Game

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")


def places(game: Game) -> dict[int, str]:
    """The places settled so far, by seat. Those who go out together share one: "joint 3rd"."""
    settled = {} if game.winner is None else {game.winner: _ORDINALS[0]}
    left = len(game.players)
    for outcome in game.outcomes:
        out = outcome.knocked_out
        left -= len(out)
        for seat in out:
            settled[seat] = f"joint {_ORDINALS[left]}" if out[1:] else _ORDINALS[left]
    return settled
