"""Where each player comes in a game."""

from whist_core.games.knockout.rules.game import Game
from whist_core.rules.wording import ordinal


def places(game: Game) -> dict[int, str]:
    """The places settled so far, by seat. Those who go out together share one: "joint 3rd"."""
    settled = {} if game.winner is None else {game.winner: ordinal(1)}
    left = len(game.players)
    for outcome in game.outcomes:
        out = outcome.knocked_out
        left -= len(out)
        for seat in out:
            settled[seat] = f"joint {ordinal(left + 1)}" if out[1:] else ordinal(left + 1)
    return settled
