"""Between equal cards, the expert, a hint and a puzzle's defender all play the lowest."""

import pytest

from tests.strategy.positions import after, random_position
from whist_core import KNOCK, Card, Round
from whist_core.strategy import hint, player
from whist_core.teaching.questions.puzzle import Puzzle

CHOOSERS = {
    "expert": lambda at: player("expert", seed=1)(at.view(at.to_act)),
    "hint": lambda at: hint(at.view(at.to_act)).move,
    "defender": lambda at: Puzzle(at, 0).defend(at),
}


@pytest.mark.parametrize("name", CHOOSERS)
def test_the_ace_is_not_thrown_from_ace_and_king(name):
    at = after(Round.from_hands(["AC 2H 3S", "AS KS 9H"], "clubs"), "AC")
    assert str(CHOOSERS[name](at)) != "AS"


@pytest.mark.parametrize("name", CHOOSERS)
def test_no_card_is_played_whose_next_lower_is_in_the_same_hand(name):
    touching = 0
    for seed in range(250):
        at = random_position(seed, most_cards=4, most_seats=3)
        hand, gone = at.hands[at.to_act], {m for trick in at.tricks for _, m in trick.plays}
        if at.to_act == 0 or (move := CHOOSERS[name](at)) is KNOCK:
            continue
        lower = (Card(rank, move.suit) for rank in range(move.rank - 1, 1, -1))
        assert next((card for card in lower if card not in gone), None) not in hand, (at, move)
        touching += Card(move.rank + 1, move.suit) in hand
    assert touching > 10
