"""A pupil's visits: the level, what comes next, the day's puzzle and links."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.activities.game.test_slips import played_carelessly
from tests.activities.puzzles.pupil import DAY, entry_of, fail_it, record_after, solve_it, visit
from whist_core import WhistError
from whist_core.classroom.posts import _NAME
from whist_core.teaching.puzzles.themes import OWN, THEMES
from whist_core.teaching.puzzles.tries import LONGEST_ID, Try, family_of
from whist_core.widgets import puzzles


def level_of(screen):
    (meter,) = screen.parts("Meter")
    return meter["value"]


def test_each_of_ten_days_has_something_new_and_a_miss_comes_back():
    record, dailies, met = None, [], []
    for number in range(10):
        day = DAY + timedelta(number)
        screen = visit(record, day=day).press("today")
        dailies.append(entry_of(screen))
        assert entry_of(visit(query="?day=today", day=day)) == dailies[-1]
        solve_it(screen)
        before = set(met)
        for _ in range(3):
            met.append(entry_of(screen.press("next-puzzle")).key)
            (fail_it if len(met) == 1 else solve_it)(screen)
        assert len(set(met) - before) >= 2
        assert "✓ Solved" in screen.press("to-puzzles").sent
        record = record_after(screen)
    assert len({entry.key for entry in dailies}) == 10
    assert {entry.game for entry in dailies} == {"knockout", "classic", "german"}
    assert met[0] in met[4:8] and len(set(met)) >= 28


def test_the_level_rises_and_falls_and_each_game_has_its_own():
    first = level_of(visit())
    solved = visit(record_after(solve_it(visit().press("next-puzzle"))))
    failed = visit(record_after(fail_it(visit().press("next-puzzle"))))
    assert level_of(failed) < first < level_of(solved)
    assert level_of(solved.press("game", "german")) == first


def test_a_reload_gives_the_same_puzzle_in_the_game_that_was_chosen():
    screen = solve_it(visit().press("game", "classic").press("next-puzzle")).press("next-puzzle")
    assert entry_of(visit(record_after(screen)).press("next-puzzle")) == entry_of(screen)
    assert entry_of(screen).game == "classic"


def test_another_pupil_starts_afresh():
    screen = solve_it(visit().press("game", "german").press("next-puzzle")).press("next-puzzle")
    screen.send({"query": "", "progress": {"format": 2}})
    assert screen.scene["above"] == visit().scene["above"]


def test_a_second_tap_on_next_skips_no_puzzle():
    screen = solve_it(visit().press("next-puzzle"))
    tap = {"key": "next-puzzle", "turn": screen.scene["turn"]}
    screen.send(tap)
    table = screen.activity.on_top
    screen.send(tap)
    assert screen.activity.on_top is table


def test_the_fifth_puzzle_solved_finishes_the_notebooks_own_exercise():
    screen = visit()
    for _ in range(5):
        solve_it(screen.press("next-puzzle"))
    *tries, finish = (effect["exercise"] for effect in screen.effects("attempt"))
    assert finish == "puzzles" and len(tries) == 5 and all(map(family_of, tries))


@pytest.mark.parametrize(
    "query", ["?game=german&theme=face-up", "?game=German+Whist&theme=+Face+Up", "?theme=face-up"]
)
def test_a_theme_opens_with_its_lesson_and_keeps_to_its_puzzles(query):
    screen = visit(query=query)
    assert screen.scene["status"]["note"] == THEMES["face-up"].lesson
    example = entry_of(screen)
    assert not solve_it(screen).attempts
    for _ in range(2):
        entry = entry_of(screen.press("next-puzzle"))
        assert (entry.game, entry.theme) == ("german", "face-up") and entry != example
        solve_it(screen)
    assert not visit(record_after(screen), query).scene["status"]["note"]


@pytest.mark.parametrize(
    ("query", "cause"), [("?game=snap", "not a game"), ("?game=german&theme=finesse", "no theme")]
)
def test_a_link_to_nothing_says_so_on_the_first_screen(query, cause):
    screen = visit(query=query)
    assert cause in screen.status and screen.offers("next-puzzle")


def with_slips(lines):
    kept = {f"puzzles:slip knockout {key}": {"version": 1, "value": lines[key]} for key in lines}
    return {"format": 2, "kept": kept}


def slips(count):
    bank = visit().activity.banks["knockout"]
    entries = (bank.entry(row.key) for row in bank.rows if row.difficulty > 75)
    opened = (entry for entry in entries if not entry.hidden)
    return [replace(next(opened), theme=OWN) for _ in range(count)]


def test_own_slips_come_one_in_five_and_move_no_level():
    screen, own = visit(with_slips({one.key: one.as_line() for one in slips(2)})), []
    for _ in range(7):
        own.append(screen.press("next-puzzle").scene["prompt"].startswith("From your game"))
        solve_it(screen)
        if len(own) == 1:
            assert level_of(visit(record_after(screen))) == level_of(visit())
    assert own == [True, False, False, False, False, True, False]


def test_a_new_slip_has_a_tile_whichever_game_is_chosen_until_it_is_tried():
    (slip,) = slips(1)
    screen = visit(with_slips({slip.key: slip.as_line()})).press("game", "german")
    assert entry_of(screen.press("From your game")) == slip
    assert not solve_it(screen).press("to-puzzles").offers("From your game")


@pytest.mark.long
def test_a_slip_in_a_real_game_is_there_to_be_put_right():
    visits = (visit(played_carelessly("knockout", code).record()) for code in range(20))
    screen = next(each for each in visits if each.offers("From your game"))
    assert fail_it(screen.press("From your game")).tone == "wrong"
    assert solve_it(screen.press("Try again")).tone == "right"


def test_a_damaged_slip_is_passed_over():
    good, other = slips(2)
    unwinnable = replace(other, tricks=other.tricks + 1)
    lines = {good.key: good.as_line(), other.key: other.as_line()[:20], "0000abcd": {"a": 1}}
    lines |= {unwinnable.key: unwinnable.as_line(), "1111abcd": good.as_line()}
    assert entry_of(visit(with_slips(lines)).press("next-puzzle")) == good


def test_rows_of_the_wrong_shape_are_left_out():
    rows = [None, ["x"], ["snap-a-1-00000000", 1, True], ["knockout-a-1-00000000", "1", True]]
    assert level_of(visit({"format": 2, "family": rows})) == level_of(visit())


def test_a_class_takes_the_longest_id():
    longest = Try("knockout", max(THEMES, key=len), 99, "9f3a01bc", right=True)
    assert _NAME.fullmatch(f"{'a' * LONGEST_ID}-{longest.name}")
    assert family_of("puzzles-classic-finesse-42-9f3a01bc") == "puzzles-classic-finesse"
    assert family_of("puzzle-trumps-9f3a01bc") is None


def test_a_folder_with_no_puzzles_is_named(tmp_path):
    with pytest.raises(WhistError, match="puzzles"):
        puzzles("mine", folder=tmp_path)
