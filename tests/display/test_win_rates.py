"""What a tournament says, held to the same games played again without it."""

import re
from itertools import pairwise
from random import Random

import pytest

from tests.table.screen import Screen
from whist_core import Game
from whist_core.rules.chance import chance
from whist_core.strategy.players.steady import steady
from whist_core.widgets import enter_players

FIGURE = r"([+-][\d.]+)"
COMPARED = rf"On the same deals, (\w+) (.+) (\w+): {FIGURE} wins .* {FIGURE} to {FIGURE}\)\."


def worst(view):
    moves = view.legal_moves()
    return moves[0] if view.calling else max(moves, key=lambda move: move != steady(view))


def copy(view):
    return steady(view)


def low_caller(view):
    return min(view.hand).suit if view.calling else steady(view)


def wins(player, field, seats, deals):
    rng, won = chance(0, "tournament"), [0] * deals
    for deal in range(deals):
        seed = int(rng.random() * 2**53)
        for seat in range(seats):
            game = Game.new(seats, seed)
            while game.to_act is not None:
                game = game.play((player if game.to_act == seat else field)(game.view(game.to_act)))
            won[deal] += game.winner == seat
    return won


def by_luck(differences):
    """How often tossing a coin for each deal's sign gives a total as far from nought."""
    rng, total = Random(1), abs(sum(differences))
    tossed = (sum(rng.choice((-1, 1)) * each for each in differences) for _ in range(1000))
    return sum(abs(each) >= total for each in tossed) / 1000


def check_verdict(verdict, differences, above, below):
    if verdict == "cannot be told apart from":
        assert by_luck(differences) > 0.02
    else:
        assert by_luck(differences) < 0.1
        assert verdict == (above if sum(differences) > 0 else below)


@pytest.mark.parametrize(
    ("entrants", "field", "seats", "deals"),
    [
        ([steady, copy, worst, low_caller], steady, 2, 25),
        ([low_caller, steady], worst, 3, 12),
        ([worst, steady], steady, 4, 1),
    ],
)
def test_every_figure_and_verdict_is_true_of_the_games(entrants, field, seats, deals):
    options = {"entrants": entrants, "against": field, "players": seats, "games": seats * deals}
    screen = Screen(enter_players("contest", "Who wins?", **options)).press("Start").wait()
    lines = [*screen.status.splitlines(), *(part["text"] for part in screen.parts("Text"))]
    title = screen.activity.rates.chart.title
    won = {each.__name__: wins(each, field, seats, deals) for each in entrants}

    for name, line in zip(won, lines, strict=False):
        rate = f"{100 * sum(won[name]) / seats / deals:.1f}"
        beside_field = re.fullmatch(rf"{name} won {rate}%, and (.+) {field.__name__}\.", line)[1]
        check_verdict(beside_field, [each - 1 for each in won[name]], "beats", "loses to")

    for (before, name), line in zip(pairwise(won), lines[len(won) :], strict=True):
        subject, verdict, other, rate, low, high = re.fullmatch(COMPARED, line).groups()
        more = [mine - theirs for mine, theirs in zip(won[name], won[before], strict=True)]
        assert (subject, other) == (name, before)
        assert float(rate) == pytest.approx(100 * sum(more) / seats / deals, abs=0.051)
        assert float(low) <= float(rate) <= float(high)
        check_verdict(verdict, more, "does better than", "does worse than")

    said = f"{name} {beside_field} {field.__name__}, and {verdict} {before}"
    assert title == f"After {seats * deals} games, {said}"
