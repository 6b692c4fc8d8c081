import pytest

from tests.strategy.positions import random_position, turn
from whist_core import KNOCK, PACK, Game
from whist_core.games.knockout.coach.odds import CLOSE, forecasts, odds
from whist_core.strategy import hint


def by_text(view):
    return {str(each.move): each for each in odds(view)}


def test_playing_last_the_cheapest_winner_is_enough():
    advice = hint(turn(["5H 2C 3C", "8H 4C 5C", "AH 9H 2D"], "5H 8H"))
    assert advice.nudge == "You play last. What is the least that wins this trick?"
    assert advice.reason == "You play last, so the 9♥ is enough to win. Keep the A♥."


def test_of_cards_too_close_to_tell_apart_the_simplest_is_hinted():
    view = turn(["AH 2C 3C", "4H 3H 2H"], "AH")
    assert all(each.best for each in odds(view))
    assert hint(view).reason == "You cannot win this trick, so play your lowest heart, the 2♥."


@pytest.mark.parametrize(
    ("view", "move", "kind"),
    [
        (turn(["AH 2C", "3H AS"], "AH"), "3H", "must-follow"),
        (turn(["AH", "3H"]), "AH", "last-card"),
        (turn(["AH 2C", "3H"], "AH", dogs=[1]), "knock", "knock-cannot-win"),
        (turn(["AH 2C", "3H"], "AH knock 2C", dogs=[1]), "3H", "dog-must-play"),
        (turn(["AH 2C", "3H 4H"], trumps=None), "AH", "sure-win"),
    ],
)
def test_forced_moves_knocks_and_no_trumps_have_hints(view, move, kind):
    assert (str(hint(view).move), hint(view).kind) == (move, kind)


def test_thirteen_cards_each_have_odds_and_a_hint():
    view = turn([PACK[seat::4] for seat in range(4)])
    assert [each.move for each in odds(view)] == list(view.hand)
    assert hint(view).move in view.hand


def test_a_hint_is_always_among_the_best_and_usually_has_a_simple_reason():
    kinds = []
    for seed in range(120):
        round_ = random_position(seed, most_cards=5, most_seats=5)
        view = round_.view(round_.to_act)
        advice, figures = hint(view), odds(view)
        assert tuple(each.move for each in figures) == view.legal_moves()
        assert advice.move in [each.move for each in figures if each.best]
        assert all(0 <= each.chance <= min(1, each.tricks + 0.06) for each in figures)
        kinds.append(advice.kind)
    assert kinds.count("tried") < 6


def test_with_no_simple_reason_the_coach_says_truly_that_it_tried_them():
    view = turn(["2H 2C 2D", "3H 4H 5H"], trumps=None)
    advice, seen = hint(view), forecasts(view)
    assert advice.kind == "tried"
    assert seen[advice.move].share >= max(seen.values()).share - CLOSE.share


def test_a_sure_trick_and_a_trick_already_won_show_as_certain():
    assert by_text(turn(["AS 2C", "3H 4H"]))["AS"].chance == 1
    assert {each.chance for each in odds(turn(["AH 2C 3D", "3H 4H 5H"], "AH 3H"))} == {1}


def test_the_odds_of_a_last_card_match_a_count():
    # Of the 51 unseen cards, five hearts and thirteen trumps beat the 9♥.
    (only,) = odds(turn(["9H", "2C"]))
    assert only.chance == pytest.approx(33 / 51, abs=0.03)
    assert only.tricks == pytest.approx(33 / 51, abs=0.08)


def test_a_dog_that_wastes_its_card_has_no_chance():
    figures = by_text(turn(["AH 2C 3C", "KS"], "AH", trumps="diamonds", dogs=[1]))
    assert (figures["KS"].chance, figures["KS"].best) == (0, False)
    assert figures[KNOCK].chance > 0.1 and figures[KNOCK].best


def test_touching_cards_have_the_same_odds():
    figures = by_text(turn(["JH 10H 4C", "2D 3D 4D", "5D 6D 7D"]))
    assert figures["JH"].tricks == figures["10H"].tricks


def test_no_move_is_marked_down_that_shows_better_figures_than_a_best_one():
    for seed in range(8):
        figures = odds(Game.new(4, seed).view(0))
        for good in (each for each in figures if each.best):
            worse = (each for each in figures if not each.best)
            assert all(e.chance < good.chance or e.tricks < good.tricks for e in worse)
