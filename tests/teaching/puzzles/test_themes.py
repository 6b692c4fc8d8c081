from random import Random

import pytest

from tests.teaching.puzzles.outcomes import OUTCOMES, deserves, winning_moves
from tests.teaching.puzzles.plain_search import GAMES, PlainSearch, entries
from whist_core.teaching.puzzles.themes import OWN, THEMES


def sample(game, count, most_cards):
    """Plain minimax is slow on big hands. The `puzzle_banks` benchmark checks every puzzle."""
    small = [entry for entry in entries(game) if entry.start.deal.size <= most_cards]
    return Random(game).sample(small, count)


def test_every_theme_has_an_outcome_to_check():
    assert {*OUTCOMES, OWN} == {*THEMES}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("count", "most_cards"), [(40, 4), pytest.param(150, 5, marks=pytest.mark.long)]
)
def test_plain_minimax_agrees_with_a_puzzles_answer_and_theme(game, count, most_cards):
    for entry in sample(game, count, most_cards):
        search = PlainSearch(entry.start)
        assert winning_moves(entry, search) == {*entry.right}, entry.as_line()
        assert deserves(entry, entry.theme, search), entry.as_line()


@pytest.mark.parametrize("game", GAMES)
def test_another_puzzles_theme_is_seldom_deserved(game):
    chosen, rng, passed = sample(game, 40, 4), Random(0), 0
    for entry in chosen:
        theme = rng.choice([other.theme for other in chosen if other.theme != entry.theme])
        passed += deserves(entry, theme, PlainSearch(entry.start))
    assert passed <= len(chosen) / 4
