"""What is said of a guess at an author's question is checked by playing out every line."""

import re
from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from tests.strategy.brute import (
    MOVE,
    NUMBERS,
    beats_the_table,
    can_make,
    move_in,
    sure_tricks,
    trick_winners,
)
from tests.strategy.positions import after, random_position
from whist_core import KNOCK, PACK, Round
from whist_core.rules.names import ANIMALS, YOU
from whist_core.rules.notation import parse_card, parse_move
from whist_core.strategy.coach.guesses import judge

NAMES = (YOU, *ANIMALS)
TRICKS = r"(\w+) tricks? in this round"


@cache
def verdicts():
    found = []
    for seed in range(400):
        at = random_position(seed, most_cards=4, most_seats=3)
        for played, guess in permutations(at.legal_moves(), 2):
            hands_open = seed % 3 > 0
            said = judge(at, played, guess, NAMES, hands_open)
            found.append((at, played, guess, hands_open, said))
    return found


def number(word):
    return 1 if word == "a" else NUMBERS.index(word)


def table_card(at, label):
    card = parse_card(label)
    return card in dict(at.trick).values() and beats_the_table(at, card)


def could_lose_to(at, played, guess, whose, label):
    seat = 0 if whose == "your" else NAMES.index(whose.removesuffix("'s"))
    reply, led = parse_card(label), at.play(guess)
    turn = next(each for each in later_turns(led) if each.to_act == seat)
    return reply in turn.legal_moves() and beats_the_table(led, reply)


def later_turns(at):
    while at.trick:
        yield at
        at = at.play(at.legal_moves()[0])


CLAIMS = {
    r"does not beat the (\S+)\.": lambda at, played, guess, best: (
        table_card(at, best) and not beats_the_table(at, guess)
    ),
    r"beats the (\S+) too": lambda at, played, guess, best: (
        table_card(at, best) and beats_the_table(at, guess) and beats_the_table(at, played)
    ),
    r"could lose to (your|\w+'s) (\S+)\.": could_lose_to,
    "could lose to a hidden card": lambda at, played, guess: (
        trick_winners(at, guess) != {at.to_act}
    ),
    "is sure to win this trick too": lambda at, played, guess: (
        trick_winners(at, guess) == trick_winners(at, played) == {at.to_act}
    ),
    rf"makes sure of {TRICKS}, and ({MOVE}) does not": lambda at, played, guess, word, other: (
        move_in(other) == played
        and sure_tricks(at, guess) >= number(word) > sure_tricks(at, played)
    ),
    rf"(\w+) could be stopped from winning {TRICKS}": lambda at, played, guess, name, word: (
        name.title() == NAMES[at.to_act] and not can_make(at.play(guess), at.to_act, number(word))
    ),
    rf"is just as good as ({MOVE})": lambda at, played, guess, other: (
        move_in(other) == played and sure_tricks(at, guess) == sure_tricks(at, played)
    ),
    "is allowed too": lambda at, played, guess: sure_tricks(at, guess) == sure_tricks(at, played),
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_each_kind_of_verdict_is_true(claim):
    checked = 0
    for at, played, guess, _, (text, _) in verdicts():
        if found := re.search(claim, text):
            assert move_in(re.search(MOVE, text)[0]) == guess
            assert CLAIMS[claim](at, played, guess, *found.groups()), (text, at)
            checked += 1
    assert checked >= 10


def test_no_verdict_goes_unchecked():
    assert all(re.search("|".join(CLAIMS), verdict.text) for *_, verdict in verdicts())


def test_with_hands_open_a_guess_is_wrong_just_when_it_does_less_than_the_move_played():
    tones = Counter()
    for at, played, guess, hands_open, (text, tone) in verdicts():
        if not hands_open:
            continue
        gain, mine = sure_tricks(at, guess) - sure_tricks(at, played), {at.to_act}
        beaten = not beats_the_table(at, guess) and (played is KNOCK or beats_the_table(at, played))
        risked = trick_winners(at, played) == mine != trick_winners(at, guess)
        falls_short = guess is not KNOCK and (beaten or risked)
        assert (tone == "wrong") == (gain < 0 or (gain == 0 and falls_short)), text
        assert tone != "right" or not falls_short
        tones[tone] += 1
    assert min(tones[tone] for tone in ("right", "plain", "wrong")) > 50


def test_with_hands_hidden_only_the_cards_in_sight_are_named_or_make_a_guess_wrong():
    for at, _, guess, hands_open, (text, tone) in verdicts():
        if not hands_open:
            named = {parse_card(label) for label in re.findall(r"\w+[♠♥♦♣]", text)}
            assert named <= {*at.hands[at.to_act], *dict(at.trick).values()}
            assert tone != "wrong" or not beats_the_table(at, guess)


def verdict(at, played, guess):
    return judge(at, parse_move(played), parse_move(guess), ANIMALS, hands_open=True)


def test_a_guess_that_betters_the_real_games_move_is_right():
    at = after(Round.from_hands(["8H AC", "9H 2H"], "spades"), "8H")
    assert verdict(at, "2H", "9H") == (
        "The 9♥ makes sure of two tricks in this round, and the 2♥ does not. "
        "Here is what happened.",
        "right",
    )


def test_hands_too_long_for_the_solver_are_judged_by_the_trick():
    at = after(Round.from_hands([PACK[seat::4] for seat in range(4)], None), str(PACK[4]))
    low, *high = sorted(at.legal_moves())
    tones = [verdict(at, str(high[0]), str(guess)).tone for guess in (low, *high)]
    assert tones == ["wrong", "right", "right"]
