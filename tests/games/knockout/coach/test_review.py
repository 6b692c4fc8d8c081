import pytest

from tests.strategy.positions import after, play_game
from whist_core import Round, WhistError
from whist_core.strategy import hint, player
from whist_core.strategy.coach.review import review

steady = player("steady")


def played(hands, moves, **options):
    return after(Round.from_hands(hands, "spades", **options), moves)


def test_ducking_the_only_winner_is_a_better_card():
    round_ = played(["8H AC", "9H 2H"], "8H 2H AC 9H")
    (moment,) = review([round_], 1).moments
    assert (str(moment.better), moment.round, moment.step) == ("9H", 0, 1)
    assert moment.text == "The 9♥ would have won this trick."


def test_winning_with_too_high_a_card_is_told_in_one_sentence():
    round_ = played(["3H 9H 5C", "AH 4H 2C"], "3H AH 2C 5C 9H 4H")
    assert review([round_], 1).moments[0].text == "The 4♥ would have won, and saved your ace."


def test_a_better_card_is_judged_by_what_was_known_even_when_the_worse_one_worked():
    (moment,) = review([played(["8H 3H", "9H 2H"], "8H 2H 3H 9H")], 1).moments
    assert str(moment.better) == "9H"


def test_a_round_still_in_play_gives_away_nothing_about_hidden_cards():
    reviews = {review([played([hand, "9H 2H"], "8H 2H")], 1) for hand in ("8H AC", "8H 3H")}
    (only,) = reviews
    assert len(only.moments) == 1


def test_two_aces_trumped_are_bad_luck():
    looked = review([played(["AH AC", "2S 3S"], "AH 2S 3S AC")], 0)
    (moment,) = looked.moments
    assert moment.text == "Bad luck: the A♥ had a chance, but the 2♠ won the trick."
    assert looked.summary.startswith("Well played!") and "unlucky" in looked.summary


def test_a_player_with_no_choice_is_told_so():
    assert "no choices" in review([played(["AH", "2H"], "AH 2H")], 0).summary
    assert review([], 0).moments == ()


def test_a_seat_that_was_out_has_no_moments():
    assert review([played(["AH", "", "2H"], "AH 2H")], 1).moments == ()


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(WhistError, match="seat from 0 to 1"):
        review([played(["AH", "2H"], "AH 2H")], 2)


def test_a_pupil_who_follows_every_hint_is_never_told_of_a_better_card():
    for seed in range(6):
        game = play_game([lambda view: hint(view).move, steady, steady, steady], seed)
        looked = review(game.rounds, 0)
        assert looked.summary.startswith("Well played!")
        assert not any(moment.better for moment in looked.moments)
        assert bool(looked.moments) or game.winner == 0
