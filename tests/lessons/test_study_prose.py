"""What lessons 8, 10 and 11 say between their tables is true of the cards."""

import re
from functools import cache
from itertools import product
from types import SimpleNamespace

import pytest

from tests.lessons.course import COURSE, activities
from tests.strategy.positions import play_game
from whist_core import KNOCK, Card, Round, Suit
from whist_core.games.knockout.chances.long_runs import long_run
from whist_core.strategy import player, solve, tournament
from whist_core.strategy.players.steady import steady
from whist_core.strategy.players.watchdog import MOVE_SECONDS
from whist_core.teaching.intervals import Count

LESSON = {lesson.number: lesson for lesson in COURSE}


@cache
def tables(number):
    return {table.id: table for table in activities(LESSON[number])}


def prose(number):
    return [cell.source for cell in LESSON[number].cells if not cell.is_code]


def written(name):
    """One of the functions that lesson 11 defines."""
    return tables(11)["your-own-player"].entrants["mine"].__globals__[name]


@cache
def views():
    seen = []

    def watched(view):
        seen.append(view)
        return player("random", 1)(view)

    for seed in range(40):
        play_game([watched] * (3 + seed % 5), seed)
    return seen


def leads(dog):
    found = [v for v in views() if not v.calling and not v.trick and (v.seat in v.dogs) == dog]
    assert found
    return found


@pytest.mark.parametrize("id", ["draw-two-trumps-at-once", "draw-every-trump"])
def test_the_puzzles_on_drawing_trumps_are_won_by_leading_a_trump_and_no_other_way(id):
    start = tables(8)[id].puzzle.start
    for card, tricks in solve(start, side={0}).items():
        assert (tricks == len(start.hands[0])) == (card.suit == start.trumps)


def test_it_is_the_small_card_that_keeps_the_king_safe():
    start = tables(8)["guard-the-king"].puzzle.start
    bare = Round.from_hands(["KH 6C 4C", start.hands[1]], start.trumps, leader=1)
    assert [max(solve(each.play("AH"), side={0}).values()) for each in (start, bare)] == [1, 0]


def test_no_words_round_an_experiment_name_a_setting_that_the_pupil_can_change():
    before = {}
    for words, cell in zip(LESSON[10].cells, LESSON[10].cells[1:], strict=False):
        if id := re.search(r'"(chance-[\w-]+)"', cell.source):
            before[id[1]] = words.source.rpartition("## ")[2]
    assert before.keys() == tables(10).keys()
    for id, table in tables(10).items():
        assert table.prompt == table.experiment.asked(table.experiment.usual)
        if table.experiment.usual.isdigit():
            assert not re.search(r"(?i)\b(four|seven|4|7)\b", before[id]), id


def test_after_100_games_a_dogs_interval_is_the_wider_at_any_table():
    def width(count):
        low, high = Count(round(count.hits / 50), round(count.trials / 50)).interval
        return high - low

    dog, no_trick = (
        [width(count) for size in "34567" for count in long_run(trial, size).values()]
        for trial in ("dog_returns", "no_trick")
    )
    assert min(dog) > 1.3 * max(no_trick)


def test_the_time_allowed_for_a_move_is_the_one_stated():
    assert any(f"stopped after {MOVE_SECONDS} seconds" in words for words in prose(11))


def test_caller_calls_a_longest_suit_and_rank_only_settles_a_tie():
    for long, short in product(range(1, 7), range(6)):
        if short < long <= 6 - short:
            low = [Card(2 + n, Suit.CLUBS) for n in range(long)]
            high = [Card(14 - n, Suit.SPADES) for n in range(short)]
            assert written("caller")(SimpleNamespace(calling=True, hand=low + high)) == Suit.CLUBS
    calls = [view for view in views() if view.calling]
    assert [written("caller")(view) for view in calls] == [steady(view) for view in calls] != []


def test_steady_follows_as_thrifty_does_but_for_a_choice_between_equal_ranks():
    def worth(move, view):
        return move if move == KNOCK else (move.rank, move.suit == view.trumps)

    for view in views():
        if view.led:
            assert worth(written("thrifty")(view), view) == worth(steady(view), view)


def test_steady_leads_its_trumps_and_saver_the_top_of_its_longest_other_suit():
    for view in leads(dog=False):
        suits = [card.suit for card in view.hand]
        assert (steady(view).suit == view.trumps) == (view.trumps in suits)
        if plain := [suit for suit in suits if suit != view.trumps]:
            lead = written("saver")(view)
            assert plain.count(lead.suit) == max(map(plain.count, plain))
            assert lead == max(card for card in view.hand if card.suit == lead.suit)
    for view in leads(dog=True):
        assert (written("saver")(view) == KNOCK) == (KNOCK in view.legal_moves())


def test_shrewd_draws_with_most_trumps_or_with_half_of_them_and_a_queen():
    for view in leads(dog=False):
        trumps = [card for card in view.hand if card.suit == view.trumps]
        others = len(view.hand) - len(trumps)
        draws = len(trumps) > others or (len(trumps) == others and max(trumps).rank >= 12)
        assert written("shrewd")(view) == (max(trumps) if draws else written("saver")(view))


def test_the_lessons_last_player_beats_steady_on_the_lessons_own_deals():
    table = tables(11)["beat-steady"]
    assert tournament(written("shrewd"), "steady", games=table.terms.games).interval[0] > 0.25
