from itertools import permutations

import pytest

from whist_core import KNOCK, Round, WhistError
from whist_core.games.knockout.position import in_trick
from whist_core.games.knockout.rules.round import suppose
from whist_core.games.knockout.safe_play import SafePlay, layouts
from whist_core.rules.notation import parse_card

PUZZLES = {
    "trump now": SafePlay(in_trick("KC 9C", "3S AH", trumps="spades"), 1),
    "keep the ace": SafePlay(in_trick("KD 8H", "AH 10H", trumps="hearts"), 2),
    "dog": SafePlay(in_trick("AS 7S", "QC", trumps="clubs", dogs="You", size=2), 1),
    "ace has gone": SafePlay(in_trick("AS", "KS", trumps="spades", dogs="You", size=2), 1),
    "on lead": SafePlay(in_trick("", "KS QS", trumps="spades", players=2), 1),
}


def fewest_tricks(round_: Round):
    if round_.to_act is None:
        return round_.tricks_won[0]
    return min(fewest_tricks(round_.play(move)) for move in round_.legal_moves())


def every_layout(view):
    """With no short cut: each unseen card in each place."""
    seats = [seat for seat, size in enumerate(view.hand_sizes) if seat for _ in range(size)]
    for cards in permutations(view.unseen, len(seats)):
        held = list(zip(seats, cards, strict=True))
        if not any(card.suit in view.shown_out[seat] for seat, card in held):
            hands = [tuple(c for s, c in held if s == seat) for seat in sorted(set(seats))]
            yield suppose(view, [view.hand, *hands])


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_the_safe_moves_are_those_that_work_in_every_single_layout(puzzle):
    every = list(every_layout(puzzle.at.round.view(0)))
    assert puzzle.safe_moves == [
        move
        for move in puzzle.at.round.legal_moves()
        if all(fewest_tricks(layout.play(move)) >= puzzle.tricks for layout in every)
    ]


def test_a_lucky_card_is_wrong_and_gets_a_layout_that_beats_it():
    puzzle, ace = PUZZLES["keep the ace"], parse_card("AH")
    assert not puzzle.mark(ace).right
    assert "only with luck" in puzzle.mark(ace).text
    layout = puzzle.hardest_layout(ace)
    assert layout.view(0) == puzzle.at.round.view(0)
    assert fewest_tricks(layout.play(ace)) == 1


def test_a_move_that_never_works_is_not_called_lucky():
    puzzle = PUZZLES["ace has gone"]
    assert puzzle.mark(KNOCK).right
    assert "lets the others stop you" in puzzle.mark(parse_card("KS")).text


def test_no_layout_gives_a_player_the_suit_that_they_did_not_follow():
    owls = [layout.hands[2] for layout in layouts(PUZZLES["keep the ace"].at.round.view(0))]
    assert {card.suit for hand in owls for card in hand} == {"spades", "hearts", "clubs"}


def test_a_puzzle_that_needs_luck_is_refused():
    with pytest.raises(WhistError, match="no move makes sure of both tricks"):
        SafePlay(in_trick("KC 9C", "3S KS", trumps="spades"), 2)


def test_a_puzzle_with_a_later_choice_is_refused():
    with pytest.raises(WhistError, match="Give two cards"):
        SafePlay(in_trick("KC", "3S KS AS", trumps="spades"), 1)
