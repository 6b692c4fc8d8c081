"""The stars that a game against the computer earns."""

from typing import NamedTuple

from whist_core.activities.game_scenes import AnyScenes
from whist_core.rules.game import AnyGame
from whist_core.rules.wording import counted


class Grade(NamedTuple):
    """One to three `stars`, and a line that says how to get the next."""

    stars: int
    next_star: str = ""


def grade(game: AnyGame, seat: int, is_easy: bool) -> Grade:
    """For a seat whose game has ended. `is_easy` is whether its opponents played at random.

    Luck alone often reaches the top half against those, so there only a win counts.
    """
    if game.winner in game.round.side(seat):
        return Grade(2, "Win against Medium for three stars.") if is_easy else Grade(3)
    if is_easy:
        return Grade(1, "Win a game for two stars.")
    players = len(game.players)
    half = (players + 1) // 2
    last = [each.round for each in game.outcomes if seat in each.round.deal.seats][-1]
    win = "Win a game for three stars."
    # Players who went out in the same round have not beaten each other.
    if players - len(last.deal.seats) >= half:
        return Grade(2, win)
    can_lose_in_top_half = AnyScenes.of(game.round.game).places(game) and half < players - 1
    outlast = f"Stay in longer than {counted(half, 'player')} for two stars."
    return Grade(1, outlast if can_lose_in_top_half else win)
