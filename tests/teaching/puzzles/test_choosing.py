"""Long runs of puzzles, with no table."""

from datetime import date, timedelta
from itertools import pairwise, product

from whist_core.course.lessons import LESSONS
from whist_core.teaching.puzzles.bank import read_banks
from whist_core.teaching.puzzles.choosing import Chooser, puzzle_of_the_day
from whist_core.teaching.puzzles.tries import Try

BANKS = read_banks(LESSONS / "puzzles")


def run(count, is_right, theme=None):
    chooser = Chooser(BANKS["german"])
    for number in range(count):
        entry = chooser.next(theme)
        right = is_right(number, entry)
        chooser.history.add(Try("german", entry.theme, entry.difficulty, entry.key, right))
    return chooser.history


def test_a_miss_returns_after_five_others_then_after_25_and_then_no_more():
    keys = [one.key for one in run(100, lambda number, _: number > 0).tries]
    assert [number for number, key in enumerate(keys) if key == keys[0]] == [0, 6, 32]


def test_at_most_one_in_three_is_a_return():
    keys = [one.key for one in run(60, lambda *_: False).tries]
    returns = [number for number, key in enumerate(keys) if key in keys[:number]]
    assert len(returns) > 10 and all(b - a >= 3 for a, b in pairwise(returns))


def test_puzzles_come_near_what_a_pupil_can_just_do_and_themes_vary():
    for limit in (30, 70):
        history = run(60, lambda _, entry, limit=limit: entry.difficulty <= limit)
        assert abs(history.level.value - limit) < 10
    themes = [one.theme for one in run(30, lambda *_: True).tries]
    assert all(a != b for a, b in pairwise(themes))


def test_one_answer_moves_the_level_shown_by_one_at_most():
    for answers in product((True, False), repeat=4):
        histories = [run(count, lambda n, _, a=answers: a[n]) for count in range(5)]
        assert all(abs(a.level.shown - b.level.shown) <= 1 for a, b in pairwise(histories))


def test_a_theme_that_is_used_up_repeats_its_oldest():
    themes = [row.theme for row in BANKS["german"].rows]
    theme = min(sorted(set(themes)), key=themes.count)
    size = themes.count(theme) - 1
    keys = [one.key for one in run(size + 2, lambda *_: True, theme).tries]
    assert len(set(keys)) == size and keys[size:] == keys[:2]


def test_no_puzzle_of_the_day_repeats_within_a_year_or_while_a_bank_lasts():
    fewest = min(sum(20 <= row.difficulty <= 70 for row in bank.rows) for bank in BANKS.values())
    days = [date(2027, 1, 1) + timedelta(number) for number in range(min(366, 3 * fewest))]
    assert len({puzzle_of_the_day(BANKS, day).key for day in days}) == len(days)
