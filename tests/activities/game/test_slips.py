"""A pupil's own slips become puzzles."""

from random import Random

import pytest

from tests.table.screen import Screen
from whist_core import Game, widgets
from whist_core.activities.game.slips import slip_in
from whist_core.activities.review.screen import NOW_A_PUZZLE
from whist_core.strategy import hint, player, solve
from whist_core.teaching.puzzles.entry import Entry


def played_carelessly(game, code, id="a-game"):
    screen = Screen(widgets.whole_game(id, game=game), query=f"code={code}&opponents=medium")
    table, rng = screen.press("Deal the cards").activity.current, Random(code)
    while not (screen.wait().scene["felt"]["ending"]):
        onward = screen.offers("Next round")
        screen.press(onward or str(rng.choice(table.game.legal_moves())))
    return screen


def slips(screen):
    return [each for each in screen.effects("keep") if each["name"].startswith("puzzles:")]


def said_in_review(screen):
    said = [screen.press("Review").status]
    while screen.offers("Next moment"):
        said.append(screen.press("Next moment").status)
    return said


@pytest.mark.parametrize(
    "game", ["knockout", *(pytest.param(g, marks=pytest.mark.long) for g in ("classic", "german"))]
)
def test_a_slip_is_kept_once_as_a_true_puzzle_and_the_review_says_so(game):
    screen = next(each for code in range(20) if slips(each := played_carelessly(game, code)))
    (kept,) = slips(screen)
    entry = Entry.from_line(game, kept["value"])
    assert kept["name"] == f"puzzles:slip {game} {entry.key}"
    tricks = solve(entry.start, entry.start.side(0))
    assert tricks[entry.natural] < max(tricks.values()) == entry.tricks
    assert entry.natural in [
        move for at in screen.activity.current.game.rounds for move in at.moves
    ]
    reloaded = Screen(widgets.whole_game("a-game", game=game), screen.record())
    for each in (screen, reloaded):
        assert sum(NOW_A_PUZZLE in text for text in said_in_review(each)) == 1
    assert not slips(reloaded)


def test_a_game_that_records_nothing_keeps_no_slip_and_claims_none():
    code = next(code for code in range(20) if slips(played_carelessly("knockout", code)))
    screen = played_carelessly("knockout", code, id="")
    assert not slips(screen) and not any(NOW_A_PUZZLE in text for text in said_in_review(screen))


def test_a_trick_lost_by_following_the_hint_is_no_slip():
    lost = 0
    for seed in range(3):
        game = Game.new(3, seed)
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            move = player("steady")(view) if seat else hint(view).move
            if not seat and len(view.hand) < 7 and not view.calling:
                tricks = solve(game.round, {0})
                lost += tricks[move] < max(tricks.values())
            game = game.play(move)
        assert slip_in(game) is None
    assert lost
