"""Classic Whist, rule by rule, as docs/rules.md numbers them."""

from random import Random

import pytest

from tests.games.two_sided.examples import played_out
from whist_core import PACK, ClassicWhist, IllegalMove, WhistError
from whist_core.games.classic.teaching import scored_round

SEEDS = range(12)


def test_c1_four_play_and_those_opposite_are_partners_who_see_only_their_own_cards():
    game = ClassicWhist.new(seed=1, players=["A", "B", "C", "D"])
    assert [sorted(game.round.side(seat)) for seat in range(4)] == [[0, 2], [1, 3]] * 2
    assert set(game.hands[2]) <= set(game.view(0).unseen)
    for players in (3, ["A", "B"], "ABCD", ["A", "a", "B", "C"]):
        with pytest.raises(WhistError):
            ClassicWhist.new(players)


@pytest.mark.parametrize("dealer", range(4))
def test_c2_the_whole_pack_is_dealt_and_a_card_of_the_dealers_makes_trumps(dealer):
    game = ClassicWhist.new(seed=dealer, dealer=dealer)
    assert sorted(card for hand in game.hands for card in hand) == sorted(PACK)
    assert {len(hand) for hand in game.hands} == {13}
    assert game.turned in game.hands[dealer]
    assert game.trumps is game.turned.suit
    assert game.view((dealer + 1) % 4).known[dealer] == (game.turned,)


@pytest.mark.parametrize("dealer", range(4))
def test_c3_the_dealers_left_leads_and_all_thirteen_tricks_are_played(dealer):
    game = ClassicWhist.new(seed=3, dealer=dealer)
    assert game.to_act == (dealer + 1) % 4
    end = played_out(game, Random(dealer))[-1]
    assert {len(round_.tricks) for round_ in end.rounds} == {13}


@pytest.mark.parametrize(
    ("tricks", "points"),
    [
        ([7, 6, 0, 0], (1, 0)),
        ([3, 3, 3, 4], (0, 1)),
        ([4, 2, 5, 2], (3, 0)),
        ([0, 6, 0, 7], (0, 7)),
    ],
)
def test_c4_the_side_with_more_tricks_scores_those_past_six(tricks, points):
    assert scored_round(tricks, (0, 0)).round.settled().points == points


@pytest.mark.parametrize("seed", SEEDS)
def test_c4_and_c5_the_deal_moves_left_until_a_side_has_five_and_honours_score_nothing(seed):
    positions, score, dealer = played_out(ClassicWhist.new(seed=seed), Random(seed)), [0, 0], 3
    for round_ in positions[-1].rounds:
        assert max(score) < 5
        assert round_.deal.dealer == dealer
        ours = sum(trick.winner in (0, 2) for trick in round_.tricks)
        score[ours < 7] += max(ours, 13 - ours) - 6
        dealer = (dealer + 1) % 4
    *during, end = positions
    assert (list(end.score), end.winner, end.to_act) == (score, int(score[1] >= 5), None)
    assert all(game.winner is None and game.to_act is not None for game in during)
    with pytest.raises(IllegalMove, match="game is over"):
        end.play("AS")


def test_the_last_card_of_a_deal_makes_the_next_and_no_position_changes():
    positions = played_out(ClassicWhist.new(seed=7), Random(1))
    assert (sum(positions[51].tricks_won), positions[51].score) == (12, (0, 0))
    assert (positions[52].tricks_won, positions[52].dealer) == ((0, 0, 0, 0), 0)
    assert positions[0] == ClassicWhist.new(seed=7) == positions[-1].rewound(0)


def test_a_seed_deals_the_same_cards_in_every_release():
    game = ClassicWhist.new(seed=7)
    assert (str(game.turned), " ".join(map(str, game.hands[0]))) == (
        "QC",
        "9S 6S 3S AH JH 6H 3H 2H 8C 3C 7D 4D 2D",
    )
