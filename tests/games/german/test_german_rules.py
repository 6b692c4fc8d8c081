"""German Whist, rule by rule, as docs/rules.md numbers them."""

from itertools import pairwise
from random import Random

import pytest

from tests.games.two_sided.examples import played_out
from whist_core import PACK, GermanWhist, IllegalMove, WhistError

each_seed = pytest.mark.parametrize("seed", range(12))


def positions(seed):
    return played_out(GermanWhist.new(seed=seed), Random(seed))


@each_seed
def test_g1_two_get_thirteen_each_and_the_stocks_first_card_makes_trumps_throughout(seed):
    game, *later = positions(seed)
    assert ([len(hand) for hand in game.hands], game.stock) == ([13, 13], 26)
    assert sorted([*game.hands[0], *game.hands[1], *game.round.stock]) == sorted(PACK)
    assert {each.trumps for each in later} == {game.turned.suit}


def test_g1_it_is_for_two():
    with pytest.raises(WhistError, match="for two players, not 3"):
        GermanWhist.new(["A", "B", "C"])


def test_g2_the_other_player_leads_and_suit_is_followed_from_the_first_trick():
    assert [GermanWhist.new(seed=1, dealer=dealer).to_act for dealer in (0, 1)] == [1, 0]
    game = GermanWhist.new(seed=1)
    led = game.hands[0][0]
    game = game.play(led)
    assert {card.suit for card in game.legal_moves()} == {led.suit}
    with pytest.raises(IllegalMove, match="so you must play a"):
        game.play(next(card for card in game.hands[1] if card.suit is not led.suit))


@each_seed
def test_g3_the_winner_takes_the_face_up_card_and_the_loser_the_next_unseen(seed):
    games = positions(seed)
    stock = games[0].round.stock
    for number, (before, after) in enumerate(pairwise(games[:27:2])):
        winner, (face_up, under) = after.to_act, stock[2 * number :][:2]
        assert before.turned == face_up
        assert set(after.hands[winner]) - set(before.hands[winner]) == {face_up}
        assert set(after.hands[1 - winner]) - set(before.hands[1 - winner]) == {under}
        assert under in after.view(winner).unseen
        assert face_up in after.view(1 - winner).known[winner]
        assert after.stock == 24 - 2 * number
    assert games[26].turned is None


@each_seed
def test_g4_only_the_last_thirteen_tricks_count(seed):
    games = positions(seed)
    late = [trick.winner for trick in games[-1].round.tricks[13:]]
    assert len(late) == 13
    assert {game.score for game in games[:28]} == {(0, 0)}
    assert games[-1].score == (late.count(0), late.count(1))
    assert games[-1].winner == int(late.count(1) > 6)
    assert {game.winner for game in games[:-1]} == {None}


def test_a_seed_deals_the_same_cards_in_every_release():
    game = GermanWhist.new(seed=7)
    assert (str(game.turned), " ".join(map(str, game.hands[0]))) == (
        "10D",
        "AS 6S 3S AH 2H 7C 5C 3C AD 9D 7D 5D 4D",
    )
