import gc
import weakref

import pytest

from tests.strategy.positions import after, random_position
from whist_core import KNOCK, Game, Round, Suit, WhistError
from whist_core.games.knockout.rules.deal import Deal
from whist_core.rules.notation import parse_card
from whist_core.strategy import solve
from whist_core.strategy.search import forced_tricks, solver, transpositions
from whist_core.strategy.search.card_sets import BIT, WHOLE_SUIT, packed


def minimax(round_, side):
    known = {}

    def value(position):
        if position.to_act is None:
            return sum(position.tricks_won[seat] for seat in side)
        key = position.hands, position.trick, position.to_act, position.tricks_won
        if key not in known:
            choose = max if position.to_act in side else min
            known[key] = choose(value(position.play(move)) for move in position.legal_moves())
        return known[key]

    return {move: value(round_.play(move)) for move in round_.legal_moves()}


def by_text(values):
    return {str(move): tricks for move, tricks in values.items()}


@pytest.mark.parametrize(
    ("cards", "seats", "positions"), [(2, 7, 250), (3, 5, 250), (4, 3, 250), (6, 2, 100)]
)
def test_the_solver_agrees_with_plain_minimax(cards, seats, positions):
    with_dogs = half_played = 0
    for seed in range(positions):
        round_ = random_position(seed, cards, seats)
        side = {seat for seat in range(len(round_.hands)) if seed >> seat & 1} or {round_.to_act}
        assert solve(round_, side) == minimax(round_, side), seed
        with_dogs += KNOCK in round_.legal_moves()
        half_played += bool(round_.trick)
    assert with_dogs and half_played


def test_with_full_hands_a_position_is_worth_its_best_reply():
    for seed in range(12):
        round_ = Game.new(4, seed).round
        for move, tricks in solve(round_, {0}).items():
            assert tricks == min(solve(round_.play(move), {0}).values())


def test_drawing_the_last_trump_first_makes_both_tricks():
    round_ = Round.from_hands(["AS AH", "2S 3C"], trumps="spades")
    assert by_text(solve(round_, {0})) == {"AS": 2, "AH": 1}


def test_tricks_already_won_count():
    round_ = after(Round.from_hands(["AH 2C", "2H 3C"], trumps="spades"), "AH 2H")
    assert by_text(solve(round_, {0})) == {"2C": 1}


def test_a_dog_on_lead_wins_only_by_playing_now():
    round_ = Round.from_hands(["AH", "2C 3C"], trumps="spades", dogs=[0])
    assert by_text(solve(round_, {0})) == {"AH": 1, "knock": 0}


def test_before_the_call_each_suit_has_a_figure():
    hands = Round.from_hands(["AH 2H", "AC 2C"]).hands
    values = solve(Round.start(Deal(hands, dealer=1, caller=0)), {0})
    assert values == {Suit.SPADES: 2, Suit.HEARTS: 2, Suit.DIAMONDS: 2, Suit.CLUBS: 0}


def test_a_finished_round_has_no_figures():
    assert solve(after(Round.from_hands(["AH", "2H"]), "AH 2H"), {0}) == {}


@pytest.mark.parametrize("side", [set(), {2}, {-1}, 0, "0", None, [[0]]])
def test_a_bad_side_is_refused(side):
    with pytest.raises(WhistError, match="side"):
        solve(Round.from_hands(["AH", "2H"]), side)


def test_a_game_in_place_of_a_round_is_told_what_to_give():
    with pytest.raises(WhistError, match=r"game\.round"):
        solve(Game.new(4, 1), {0})


def test_hands_of_any_length_are_solved_when_the_search_is_short():
    round_ = Round.from_hands(["AKQJT98765432 H", "AKQJT98765432 C"])
    assert set(solve(round_, {0}).values()) == {13}
    assert set(solver.quickly_proved(round_, round_.legal_moves()).values()) == {13}


def test_past_its_limit_the_solver_says_so_but_always_finishes_seven_cards(monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", 3)
    round_ = Round.from_hands(["AKQJT987 H", "AKQJT987 C"])
    with pytest.raises(WhistError, match="gave up on these hands after 3 positions"):
        solve(round_, {0})
    assert set(solve(after(round_, "AH AC"), {0}).values()) == {8}


def test_a_search_with_no_limit_refuses_long_hands():
    with pytest.raises(WhistError, match="up to 7 cards a hand, not 8"):
        solver.Search(Round.from_hands(["AKQJT987 H", "AKQJT987 C"]), {0})


FIVE_EACH = Round.from_hands(["QS 10S KH 3C JD", "JS 6H 3H JC 6C", "7S 3S 8H 10C 8C"], "spades")
FIVE_EACH_LEADS = {"QS": 4, "10S": 2, "KH": 4, "3C": 3, "JD": 2}


def test_a_quick_proof_gives_up_rather_than_keep_a_pupil_waiting(monkeypatch):
    assert by_text(solver.quickly_proved(FIVE_EACH, FIVE_EACH.legal_moves())) == FIVE_EACH_LEADS
    monkeypatch.setattr(solver, "QUICK_EFFORT", 2)
    assert solver.quickly_proved(FIVE_EACH, FIVE_EACH.legal_moves()) is None


def test_a_full_transposition_table_is_emptied_and_the_values_stay_right(monkeypatch):
    monkeypatch.setattr(transpositions, "MOST_REMEMBERED", 10)
    hands = list(map(packed, FIVE_EACH.hands))
    forced = forced_tricks.ForcedTricks(hands, WHOLE_SUIT[FIVE_EACH.trumps], frozenset({0}))
    for lead, tricks in FIVE_EACH_LEADS.items():
        assert forced.rest(sum(hands), 0, [BIT[parse_card(lead)]], guess=1) == tricks
        assert sum(map(len, forced.transpositions.known.values())) <= 10
    assert forced.transpositions.stored > 40


def test_memory_is_given_back_at_once_without_the_collector(monkeypatch):
    made = []

    def watched(*arguments):
        forced = forced_tricks.ForcedTricks(*arguments)
        made.extend(map(weakref.ref, [forced, forced.transpositions, forced.ordering]))
        return forced

    monkeypatch.setattr(solver, "ForcedTricks", watched)
    gc.disable()
    try:
        solve(Game.new(4, 5).round, {0})
        assert [reference() for reference in made] == [None] * 3
    finally:
        gc.enable()
