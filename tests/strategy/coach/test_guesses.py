"""What is said of a guess at an author's question is checked by playing out every line."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from tests.strategy.brute import NUMBERS, beats_the_table, can_make, sure_tricks, trick_winners
from tests.strategy.positions import after, random_position
from whist_core import KNOCK, PACK, Round
from whist_core.games.classic.rules import ClassicRound
from whist_core.games.two_sided.rules import SidedDeal
from whist_core.records.goals import Goal, has_answer
from whist_core.rules.names import ANIMALS, YOU
from whist_core.rules.notation import parse_card
from whist_core.strategy.coach.guesses import DealQuestion

NAMES = (YOU, *ANIMALS)
POSITIONS = [random_position(seed, most_cards=4, most_seats=3) for seed in range(150)]
POSITIONS = [at for at in POSITIONS if not at.calling]


def cards(at):
    return [move for move in at.legal_moves() if move is not KNOCK]


def on_table(at):
    return [move for _, move in at.trick if move is not KNOCK]


def sure_winners(at):
    return [card for card in cards(at) if trick_winners(at, card) == {at.to_act}]


def best_of(moves, worth):
    return [move for move in moves if worth(move) == max(map(worth, moves))]


def cheapest(at, some):
    return best_of(some, lambda card: (card.suit != at.trumps, -card.rank))


def losers(at):
    takers = [c for c in cards(at) if beats_the_table(at, c)] if on_table(at) else sure_winners(at)
    return [move for move in at.legal_moves() if move not in takers]


def trumps(at, some):
    return [card for card in some if card.suit == at.trumps]


# Each goal as docs/deal-files.md gives it. In Knockout Whist nobody has a partner.
ANSWERS = {
    Goal.PLAY: lambda at: at.legal_moves(),
    Goal.BEAT: lambda at: [c for c in cards(at) if on_table(at) and beats_the_table(at, c)],
    Goal.WIN: sure_winners,
    Goal.WIN_CHEAPLY: lambda at: cheapest(at, sure_winners(at)),
    Goal.WIN_OR_KNOCK: lambda at: (sure_winners(at) or [KNOCK]) * (KNOCK in at.legal_moves()),
    Goal.LOSE: losers,
    Goal.CHEAPEST: lambda at: cheapest(at, cards(at)),
    Goal.HIGHEST: lambda at: best_of(cards(at), lambda card: card.rank),
    Goal.TRUMP: lambda at: trumps(at, cards(at)),
    Goal.DRAW_TRUMPS: lambda at: [] if on_table(at) else trumps(at, sure_winners(at)),
    Goal.PARTNERS_SUIT: lambda at: [],
    Goal.MOST_TRICKS: lambda at: best_of(at.legal_moves(), lambda move: sure_tricks(at, move)),
}


@cache
def verdicts(goal, hands_open=True):
    """Whichever move was played, for every guess."""
    return [
        (at, played, guess, DealQuestion(at, played, goal, NAMES, hands_open).mark(guess))
        for at in POSITIONS
        if goal is None or has_answer(goal, at)
        for played, guess in product(at.legal_moves(), repeat=2)
    ]


@pytest.mark.parametrize("goal", Goal)
def test_a_guess_is_right_just_when_it_meets_the_goal_whatever_was_played(goal):
    assert all(has_answer(goal, at) == bool(ANSWERS[goal](at)) for at in POSITIONS)
    for at, _, guess, (text, tone) in verdicts(goal):
        assert tone == ("right" if guess in ANSWERS[goal](at) else "wrong"), (text, at)


def test_with_no_goal_only_the_move_played_is_right_and_only_a_sure_loss_is_wrong():
    tones = Counter()
    for at, played, guess, (text, tone) in verdicts(None):
        assert (tone == "right") == (guess == played), text
        assert (tone == "wrong") == (sure_tricks(at, guess) < sure_tricks(at, played)), text
        tones[tone] += 1
    assert min(tones[tone] for tone in ("right", "plain", "wrong")) > 20


def could_lose_to(at, guess, whose, label):
    seat = 0 if whose == "your" else NAMES.index(whose.removesuffix("'s"))
    reply, turn = parse_card(label), at.play(guess)
    while turn.to_act != seat:
        turn = turn.play(turn.legal_moves()[0])
    return reply in turn.legal_moves() and beats_the_table(at.play(guess), reply)


def could_be_stopped(at, guess, name, word):
    tricks = 1 if word == "a" else NUMBERS.index(word)
    return name.title() == NAMES[at.to_act] and not can_make(at.play(guess), at.to_act, tricks)


CLAIMS = {
    r"does not beat the (\S+)\.": lambda at, guess, best: (
        parse_card(best) in on_table(at) and not beats_the_table(at, guess)
    ),
    r"beats the (\S+)\.": lambda at, guess, best: (
        parse_card(best) in on_table(at) and beats_the_table(at, guess)
    ),
    r"could lose to (your|\w+'s) (\S+)\.": could_lose_to,
    r"(\w+) could be stopped from winning (\w+) tricks?\.": could_be_stopped,
    "wins, but so does a cheaper card": lambda at, guess: (
        guess in sure_winners(at) and guess not in cheapest(at, sure_winners(at))
    ),
    r"The (\S+) is sure to win this trick": lambda at, guess, card: (
        parse_card(card) in sure_winners(at)
    ),
    "No opponent can beat": lambda at, guess: guess in sure_winners(at),
    "is a trump, and there is no need": lambda at, guess: (
        guess in trumps(at, cards(at)) != cards(at)
    ),
    "A lower card than": lambda at, guess: any(card.rank < guess.rank for card in cards(at)),
    "There is a higher card": lambda at, guess: any(card.rank > guess.rank for card in cards(at)),
    "is not a trump": lambda at, guess: guess.suit != at.trumps,
    "A knock plays no card": lambda at, guess: guess is KNOCK,
    r"(\w+) chooses? something else": lambda at, guess, name: name == NAMES[at.to_act],
}


def test_every_reason_is_true_and_every_kind_of_reason_is_met():
    met = set()
    for at, _, guess, (text, tone) in (each for goal in (None, *Goal) for each in verdicts(goal)):
        if tone != "right":
            ((claim, found),) = ((c, found) for c in CLAIMS if (found := re.search(c, text)))
            assert CLAIMS[claim](at, guess, *found.groups()), (text, at)
            met.add(claim)
    assert met == set(CLAIMS)


@pytest.mark.parametrize("goal", [None, *Goal])
def test_with_hands_hidden_only_cards_in_sight_are_named_and_no_right_answer_is_crossed(goal):
    for at, _, guess, (text, tone) in verdicts(goal, hands_open=False):
        named = {parse_card(label) for label in re.findall(r"\w+[♠♥♦♣]", text)}
        assert named <= {*at.hands[at.to_act], *on_table(at)}
        assert tone != "wrong" or (goal and guess not in ANSWERS[goal](at))


def test_most_tricks_past_the_solvers_effort_is_marked_as_if_there_were_no_goal(monkeypatch):
    monkeypatch.setattr("whist_core.strategy.search.solver.QUICK_EFFORT", 100)
    at = after(Round.from_hands([PACK[seat::4] for seat in range(4)], None), str(PACK[4]))
    low, played, high = sorted(at.legal_moves())
    question = DealQuestion(at, played, Goal.MOST_TRICKS, ANIMALS, hands_open=True)
    assert [question.mark(move).tone for move in (low, played, high)] == ["plain", "right", "plain"]


def test_a_right_guess_is_said_to_be_what_happened_only_if_it_was():
    for _, played, guess, (text, tone) in verdicts(Goal.PLAY):
        assert tone == "right"
        assert (text == "Yes, that is what happened.") == (guess == played)


def test_a_hint_that_would_be_marked_wrong_gives_way_to_a_right_answer():
    at = after(Round.from_hands(["5H 2C", "AH 2H"], None), "5H")
    low, ace = sorted(at.legal_moves())
    question = DealQuestion(at, low, Goal.BEAT, NAMES, hands_open=True)
    assert question.hints_in_place_of(ace) is None
    nudge, answer = question.hints_in_place_of(low)
    assert nudge == "Here is one to rule out. The 2♥ does not beat the 5♥."
    assert answer == "The A♥ answers this question."


def test_with_a_partner_it_is_the_side_that_could_lose_a_trick():
    hands = Round.from_hands(["AH 2H", "KH 3C", "4C 5C", "6C 2D"], None).hands
    at = ClassicRound.start(SidedDeal(hands, dealer=3), None)
    low, ace = sorted(hands[0])
    text, _ = DealQuestion(at, ace, Goal.MOST_TRICKS, NAMES, hands_open=True).mark(low)
    assert text.startswith("After the 2♥, your side could be stopped from winning two tricks.")
