import sys

import pytest

from tests.games.knockout.own_rules.solutions import RIGHT, defined
from whist_core.games.knockout.own_rules import marking
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.games.knockout.own_rules.marking import mark_rule
from whist_core.strategy.players import watchdog


@pytest.mark.parametrize("style", RIGHT)
def test_any_right_solution_passes(style, capsys):
    names = defined(RIGHT[style])
    marks = [mark_rule(rule, names.get(rule)) for rule in RULES]
    assert [mark.text for mark in marks if not mark.passed] == []
    assert len(marks) == 5
    assert capsys.readouterr() == ("", "")


def following(hand, led):
    return [card for card in hand if card.suit == led]


def winner(trick, trumps, rank=lambda card: card.rank):
    return max(trick, key=lambda c: (c.suit == trumps, c.suit == trick[0].suit, rank(c)))


def first_trump(trick, trumps):
    return next(iter(following(trick, trumps)), winner(trick, trumps))


def beats_the_lead(trick, trumps):
    return [card for card in trick if winner([trick[0], card], trumps) == card][-1]


def trickless(tricks, _=None):
    return [name for name in tricks if not tricks[name]]


@pytest.mark.parametrize(
    ("rule", "function", "size"),
    [
        ("playable", following, 1),
        ("playable", lambda hand, led: hand, 2),
        ("playable", lambda hand, led: following(hand, led)[:1] or hand, 2),
        ("playable", lambda hand, led: (following(hand, led) or hand) if led else hand[:1], 2),
        ("playable", lambda hand, led: following(hand, led)[:3] or hand, 4),
        ("trick_winner", lambda trick, trumps: max(trick), 2),
        ("trick_winner", lambda trick, trumps: winner(trick, None), 2),
        ("trick_winner", lambda trick, trumps: winner(trick, trumps, lambda c: c.rank % 14), 2),
        ("trick_winner", first_trump, 2),
        ("trick_winner", beats_the_lead, 3),
        ("trick_winner", lambda trick, trumps: winner(trick[:4], trumps), 5),
        ("new_dogs", trickless, 2),
        ("new_dogs", lambda tricks, left: trickless(tricks)[:1] if left else [], 3),
        ("knocked_out", trickless, 3),
        ("knocked_out", lambda tricks, _: [min(tricks, key=tricks.get)], 2),
    ],
)
def test_a_mistake_is_shown_with_the_fewest_cards_or_players_that_can(rule, function, size):
    mark = mark_rule(rule, function)
    assert not mark.passed
    assert "but the rules say" in mark.text
    assert len(mark.wrong.case.arguments()[0]) == size


def test_one_wrong_pair_of_cards_is_found():
    right = defined(RIGHT["plain"])["beats"]
    mark = mark_rule("beats", lambda a, b, t: right(a, b, t) ^ (f"{a} {b}" == "10H 9H"))
    assert "returned False, but the rules say True. It was given card = 10H, best = 9H" in mark.text


def endless(hand, led):
    while hand:
        pass


@pytest.mark.parametrize(
    ("rule", "function", "said"),
    [
        ("playable", None, "There is no function called playable."),
        ("playable", lambda hand, led: None, "Is a return missing?"),
        ("playable", lambda hand, led: hand[0], "is not a list of cards from the hand."),
        ("playable", lambda hand, led: [hand], "is not a list of cards from the hand."),
        ("playable", lambda hand, led: map(str, hand), "is not a list of cards from the hand."),
        ("playable", lambda hand, led: iter(int, 1), "is not a list of cards from the hand."),
        ("playable", lambda hand: hand, "must begin like this: def playable(hand, led):"),
        ("playable", lambda hand, led: hand[9], "raised IndexError: list index out of range."),
        ("playable", lambda hand, led: sys.exit(), "raised SystemExit."),
        ("playable", endless, "took more than 0.2 seconds. Does a loop never end?"),
        ("beats", lambda *_: "True", "returned 'True', which is not True or False."),
        ("trick_winner", lambda *_: 0, "returned 0, which is not one card from the trick."),
        ("knocked_out", lambda *_: "Fox", "is not a list of the players' names."),
        ("knocked_out", lambda *_: [0], "is not a list of the players' names."),
    ],
)
def test_an_accident_gets_one_sentence(rule, function, said, monkeypatch):
    monkeypatch.setattr(watchdog, "MOVE_SECONDS", 0.2)
    mark = mark_rule(rule, function)
    assert not mark.passed
    assert mark.text.partition(" It was given")[0].endswith(said)


def test_a_check_that_would_take_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(marking, "CHECK_SECONDS", 0)
    assert "too slow" in mark_rule("playable", defined(RIGHT["plain"])["playable"]).text
