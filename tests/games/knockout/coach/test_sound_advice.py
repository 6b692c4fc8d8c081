"""Advice must be more than true: sound, in step with the lesson, and of one mind about a card."""

import re
from collections import Counter

import pytest

from tests.games.two_sided.examples import first_rounds, in_play
from tests.strategy.positions import (
    after,
    against,
    lookalikes,
    played_out,
    random_position,
    reason_for,
    turn,
)
from whist_core import KNOCK, Card, ClassicWhist, GermanWhist, Round
from whist_core.games.knockout.coach.odds import odds
from whist_core.games.knockout.coach.praise import praise
from whist_core.rules.trick import winning_seat
from whist_core.strategy import hint, player
from whist_core.strategy.coach.review import review

expert = player("expert", seed=1)
UNDER_THE_ACE = "10D 9S 2S 5H 8C AH KH"


def starred(view):
    return [each.move for each in odds(view) if each.best]


def test_a_dog_under_the_ace_of_trumps_knocks_however_slim_its_hope():
    view = against("steady", 7, 38973, UNDER_THE_ACE).view(0)
    assert (str(view.hand[0]), str(view.best)) == ("2D", "AC")
    assert starred(view) == [KNOCK] == [hint(view).move] == [expert(view)]


def test_a_dog_that_throws_its_card_away_is_not_told_well_played():
    game = against("steady", 7, 38973, f"{UNDER_THE_ACE} 2D")
    looked = review(game.rounds[1:2], 0)
    assert "Well played" not in looked.summary
    assert [moment.text for moment in looked.moments] == [
        "Your card could not win this trick, and knocking would have saved it."
    ]
    assert praise(game.rounds[1:2], 0) == "You were still in the game in round 2."


def test_keeping_a_card_that_can_never_win_is_worse_than_keeping_one_that_might():
    view = turn(["AH 9C", "3D 2C", "4H 4C", "5H 5C", "6H 6C", "7H 7C", "8H 8C"], "AH")
    assert {str(each.move): each.chance for each in odds(view)} == {"3D": 0, "2C": 0.005}
    assert {str(move) for move in (*starred(view), hint(view).move, expert(view))} == {"2C"}


def can_win_a_trick(at, seat):
    moves = at.legal_moves()
    return at.tricks_won[seat] > 0 or any(can_win_a_trick(at.play(move), seat) for move in moves)


def test_a_move_with_no_chance_has_none_and_is_never_chosen_over_one_with_some():
    met = Counter()
    for seed in range(500):
        at = random_position(seed, most_cards=2, most_seats=4)
        view = at.view(at.to_act)
        lost = {each.move for each in odds(view) if each.chance == 0}
        for other in lookalikes(at, view.seat, 4) if lost else ():
            assert not any(can_win_a_trick(other.play(move), view.seat) for move in lost)
        if lost and lost != set(view.legal_moves()):
            assert lost.isdisjoint([*starred(view), hint(view).move, expert(view)])
            met[view.seat in view.dogs] += 1
    assert met[True] > 5 and met[False]


def praised_and_blamed(rounds, seat):
    slips = [moment for moment in review(rounds, seat).moments if moment.better]
    blamed = [rounds[slip.round].moves[slip.step] for slip in slips]
    praised = re.findall(r"[Yy]our (\w+[♠♥♦♣])", praise(rounds, seat))
    return set(praised), {move.label for move in blamed if isinstance(move, Card)}


def test_a_trump_that_won_but_was_too_high_is_not_praised():
    game = against("random", 5, 58746, "7D KC 5H 8H 10S 9S 4H 4C JS 5C QD 4D 7D")
    praised, blamed = praised_and_blamed(game.rounds[1:2], 0)
    assert "Q♦" in blamed - praised


def test_a_trick_won_with_the_wrong_card_is_praised_without_it():
    round_ = after(Round.from_hands(["8H 3D", "2H 3S", "AS 2S"], "spades"), "8H 2H AS 2S 3D 3S")
    assert praised_and_blamed([round_], 2) == (set(), {"A♠"})
    assert praise([round_], 2) == "You won a trick in round 6!"


def test_no_review_praises_and_blames_one_card():
    had_both = 0
    for seed in range(60):
        at, choose = random_position(seed, most_cards=4, most_seats=4), player("random", seed)
        at = played_out(at, choose)
        for seat in at.deal.seats:
            praised, blamed = praised_and_blamed([at], seat)
            assert not praised & blamed
            had_both += bool(praised and blamed)
    assert had_both > 3


def test_a_trump_is_not_led_in_order_to_lose():
    view = after(GermanWhist.new(seed=77758), "QC JC 2C 2H").view(0)
    assert (str(view.trumps), str(view.turned)) == ("diamonds", "JS")
    assert str(hint(view).move) == "3C"


def test_hints_for_the_stock_save_trumps_and_win_good_cards_or_say_that_they_do_not():
    met = Counter()
    for round_ in (at for at in first_rounds(GermanWhist, range(4)) if at.stock):
        seat, prize, trumps = round_.to_act, round_.stock[0], round_.trumps
        told, legal = hint(round_.view(seat)), round_.legal_moves()
        if told.reason.startswith("Usually"):
            met["exception"] += 1
            continue
        card = told.move
        is_good = prize.suit == trumps or prize.rank > 11
        if not is_good:
            assert card.suit != trumps or all(other.suit == trumps for other in legal)
        if round_.trick:
            takes = {other: prize in round_.play(other).hands[seat] for other in legal}
            assert takes[card] == is_good or is_good not in takes.values()
        met[is_good, bool(round_.trick)] += 1
    assert len(met) == 5 and met["exception"] < met.total() / 2


def test_trumping_a_partners_card_says_so_and_why():
    moves = "4H 10H 4C 2H AS 10S 2S 3S 4D AD 10D 8D 7H 9H 8H 5D QS 4S 6S 5H JH 6H 6C 3H 8S 2D"
    assert hint(after(ClassicWhist.new(seed=96324), moves).view(0)).reason == (
        "Your partner is winning with the 8♠, but the last player might beat it. Trump with the 3♣."
    )


def test_every_reason_for_beating_a_partner_names_the_partner():
    met = 0
    for round_ in first_rounds(ClassicWhist, range(8)):
        seat, trumps = round_.to_act, round_.trumps
        if winning_seat(round_.trick, trumps) == (seat + 2) % 4 and round_.legal_moves()[1:]:
            for card in round_.legal_moves():
                after_it = round_.play(card)
                if winning_seat(after_it.trick or after_it.tricks[-1].plays, trumps) == seat:
                    assert "Your partner" in reason_for(round_.view(seat), card)[1]
                    met += 1
    assert met > 30


@pytest.mark.parametrize(
    ("plays", "hand", "usually"),
    [("AC 5C", "3S 9H", "you would usually play low"), ("6D", "KD 3D", "usually plays low")],
)
def test_a_card_that_breaks_a_saying_is_called_an_exception(plays, hand, usually):
    view = in_play("classic", plays, hand, "spades").round.view(0)
    (card,) = (card for card in view.hand if str(card) == hand.split()[0])
    kind, text = reason_for(view, card)
    assert kind == "exception" and usually in text
