import pytest

from tests.strategy.positions import after, play_game
from whist_core import Round, WhistError
from whist_core.games.knockout.coach.review import review
from whist_core.strategy import hint, player

steady = player("steady")


def played(hands, moves, **options):
    return after(Round.from_hands(hands, "spades", **options), moves)


def test_ducking_the_only_winner_is_a_better_card_and_the_solver_proves_it():
    round_ = played(["8H AC", "9H 2H"], "8H 2H AC 9H")
    (moment,) = review([round_], 1).moments
    assert (moment.kind, moment.round, moment.step) == ("better", 0, 1)
    assert moment.text == (
        "You played the 2♥, but the 9♥ was better. You play last, so the 9♥ is enough to win. "
        "With all hands open, the coach can prove that the 9♥ makes sure of two tricks in this "
        "round. The 2♥ does not."
    )


def test_a_better_card_is_judged_by_what_was_known_even_when_the_worse_one_worked():
    (moment,) = review([played(["8H 3H", "9H 2H"], "8H 2H 3H 9H")], 1).moments
    assert moment.kind == "better"
    assert "prove" not in moment.text


def test_a_round_still_in_play_gives_away_nothing_about_hidden_cards():
    reviews = {review([played([hand, "9H 2H"], "8H 2H")], 1) for hand in ("8H AC", "8H 3H")}
    (only,) = reviews
    assert ["prove" in moment.text for moment in only.moments] == [False]


def test_two_aces_trumped_are_bad_luck():
    looked = review([played(["AH AC", "2S 3S"], "AH 2S 3S AC")], 0)
    (moment,) = looked.moments
    assert moment.kind == "luck" and "whatever you did" in moment.text
    assert "but none came" in moment.text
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
        assert all(moment.kind == "luck" for moment in looked.moments)
        assert bool(looked.moments) or game.winner == 0
