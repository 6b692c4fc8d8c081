from dataclasses import replace

import pytest

from tests.teaching.puzzles.outcomes import luck_is_no_help
from tests.teaching.puzzles.plain_search import GAMES, entries, layouts


def hidden(game):
    return [entry for entry in entries(game) if entry.hidden]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("every", [30, pytest.param(7, marks=pytest.mark.long)])
def test_a_move_is_right_just_when_it_works_however_the_cards_lie(game, every):
    for entry in hidden(game)[::every]:
        assert luck_is_no_help(entry), entry.as_line()


def test_an_open_puzzle_seldom_passes_that_check():
    small = [e for e in entries("classic") if not e.hidden and e.start.deal.size == 3][:10]
    assert sum(luck_is_no_help(replace(e, hidden=frozenset({1, 3}))) for e in small) < 5


@pytest.mark.parametrize("game", GAMES)
def test_what_a_pupil_is_told_is_the_same_however_the_cards_lie(game):
    for entry in hidden(game)[::10]:
        [told] = {replace(entry, start=start).told for start in layouts(entry)}
        assert all(card.label in told for seat in entry.hidden for card in entry.start.hands[seat])


def test_an_open_puzzle_tells_of_the_face_down_card():
    entry = next(each for each in entries("german") if each.start.stock and not each.hidden)
    assert entry.told == f"The {entry.start.stock[1].label} is under the face-up card."
