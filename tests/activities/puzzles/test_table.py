"""One puzzle, played by taps."""

from functools import cache
from random import Random

import pytest

from tests.activities.puzzles.pupil import FOLDER, fail_it, solve_it, winning_moves
from tests.strategy.brute import NUMBERS
from tests.table.screen import Screen
from whist_core.activities.puzzles.table import Onward, PuzzleTable
from whist_core.strategy import solve
from whist_core.teaching.puzzles.bank import read_banks
from whist_core.teaching.puzzles.themes import THEMES
from whist_core.teaching.questions.puzzle import Puzzle

BANKS = read_banks(FOLDER)
each_game = pytest.mark.parametrize("game", ["knockout", "classic", "german"])


@cache
def sample(game, hidden, count=6):
    rows = Random(1).sample(list(BANKS[game].rows), len(BANKS[game].rows))
    entries = (BANKS[game].entry(row.key) for row in rows)
    wanted = (entry for entry in entries if bool(entry.hidden) == hidden)
    return [next(wanted) for _ in range(count)]


def both_kinds(game):
    return sample(game, False) + sample(game, True)


def table(entry):
    counts = []
    onward = Onward(lambda: None)
    return Screen(PuzzleTable(entry, "Level 1", onward, lambda r: counts.append(r) or "")), counts


@each_game
def test_any_winning_line_is_accepted_and_only_then_is_the_theme_named(game):
    for entry in both_kinds(game):
        (screen, counts), title = table(entry), THEMES[entry.theme].title
        assert title not in screen.sent
        solve_it(screen, Random(entry.key).choice)
        assert (screen.tone, counts) == ("right", [True]) and title in screen.status


@each_game
def test_the_natural_move_is_played_on_to_a_loss_and_its_cost_is_true(game):
    for entry in both_kinds(game):
        screen, counts = table(entry)
        screen.press(str(entry.natural))
        assert (screen.tone, counts) == ("wrong", [False])
        screen.wait()
        most = solve(entry.start, entry.start.side(0))[entry.natural]
        assert most < entry.tricks and f" {NUMBERS[most]} trick" in screen.status
        assert solve_it(screen.press("Try again")).tone == "right" and counts == [False]


@each_game
def test_where_hands_are_hidden_only_a_move_that_needs_no_luck_is_right(game):
    for entry in sample(game, True):
        for move in entry.start.legal_moves():
            screen, counts = table(entry)
            screen.press(str(move))
            assert (False in counts) == (move not in entry.right)


@each_game
def test_hidden_cards_are_sent_only_as_one_sorted_heap(game):
    for entry in sample(game, True):
        screen, _ = table(entry)
        felt, (heap,) = screen.scene["felt"], screen.parts("Cards")
        for number, seat in enumerate(felt["seats"]):
            held = 0 if number in entry.hidden else len(entry.start.hands[number])
            assert len(seat["hand"]) == held
        assert not (felt["stock"] or {}).get("under")
        unseen = [card for seat in entry.hidden for card in entry.start.hands[seat]]
        shown = {face["key"] for face in heap["faces"]}
        assert shown == set(map(str, [*unseen, *entry.start.stock[1:]]))


def test_asking_to_be_shown_is_a_miss_and_names_a_winning_move():
    for entry in both_kinds("classic"):
        screen, counts = table(entry)
        screen.press("Show me")
        assert all(move.label in screen.status for move in winning_moves(screen))
        assert solve_it(screen).tone == "right" and counts == [False]


def test_show_me_after_a_miss_starts_again():
    entry = sample("german", False)[0]
    screen = fail_it(table(entry)[0]).press("Show me")
    assert screen.activity.round == entry.start and entry.right[0].label in screen.status


def test_a_card_that_may_not_be_played_is_refused_and_is_no_miss():
    entries = (BANKS["german"].entry(row.key) for row in BANKS["german"].rows)
    entry = next(one for one in entries if len(one.start.legal_moves()) < len(one.start.hands[0]))
    screen, counts = table(entry)
    screen.press(str(next(c for c in entry.start.hands[0] if c not in entry.start.legal_moves())))
    assert (screen.tone, counts) == ("wrong", [])
    assert solve_it(screen).tone == "right" and counts == [True]


def test_nothing_is_solved_before_the_first_move(monkeypatch):
    monkeypatch.delattr(Puzzle, "within_reach")
    assert table(sample("classic", False)[0])[0].offers("show-me")


def test_show_me_lists_several_good_cards_after_one_verb():
    entries = (entry for game in BANKS for entry in sample(game, False, 30))
    screens = (table(entry)[0].press("Show me") for entry in entries)
    screen = next(screen for screen in screens if len(winning_moves(screen)) == 3)
    first, second, third = (move.label for move in winning_moves(screen))
    assert screen.status == f"Now play the {first}, {second} or {third}."
