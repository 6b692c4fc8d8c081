"""Each kind of reason is checked against `Round`, on every move of many positions."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pytest

from tests.strategy.positions import lookalikes, random_position, reason_for
from whist_core import KNOCK, PACK, Card, Round, Suit, View
from whist_core.games.knockout.coach.reasons import NUDGES
from whist_core.rules.cards import of_suit
from whist_core.rules.notation import parse_card
from whist_core.rules.trick import winning
from whist_core.rules.wording import counted
from whist_core.strategy.coach.reasons import as_advice


class Said(NamedTuple):
    round: Round
    view: View
    move: object
    text: str

    def card(self, before):
        """The card that the text names after these words, if it has them."""
        found = re.search(before + r" (\w+[♠♥♦♣])", self.text)
        return found and parse_card(found[1])

    def ahead(self, move):
        played = self.round.play(move)
        plays = played.trick or played.tricks[-1].plays
        return winning(plays, self.view.trumps)[0] == self.view.seat

    @property
    def last(self):
        return not self.round.play(self.move).trick

    @property
    def suit(self):
        return of_suit(self.view.hand, self.move.suit)

    @property
    def hidden(self):
        gone = {*self.view.hand, *(move for _, move in self.view.plays), self.view.turned}
        return [card for card in PACK if card not in gone]

    def deals(self, number):
        """The real deal, then others that look the same."""
        yield self.round
        yield from lookalikes(self.round, self.view.seat, number)

    def could_lose(self, card, deals=8):
        return any(beaten(deal.play(card), self.view.seat) for deal in self.deals(deals))


def beaten(round_, seat):
    if not round_.trick:
        return round_.tricks[-1].winner != seat
    if winning(round_.trick, round_.trumps)[0] != seat:
        return True
    replies = [round_.play(move) for move in round_.legal_moves()]
    ahead = [winning(r.trick or r.tricks[-1].plays, r.trumps)[0] for r in replies]
    return ahead != [seat] * len(ahead) or beaten(replies[0], seat)


@cache
def examples():
    found = defaultdict(list)
    for seed in range(2500):
        round_ = random_position(seed, most_cards=13 if seed % 5 == 0 else 6, most_seats=4)
        if seed % 8 == 0:
            round_ = Round.start(replace(round_.deal, caller=round_.deal.leader))
        view = round_.view(round_.to_act)
        for move in view.legal_moves():
            kind, text = reason_for(view, move)
            found[kind].append(Said(round_, view, move, text))
    return found


def cost(said, card):
    return card.suit is said.view.trumps, card.rank


def keeps_a_dearer_winner(said):
    kept = said.card("Keep the")
    return not kept or (said.ahead(kept) and cost(said, kept) > cost(said, said.move))


def beats_the_best(said):
    return said.ahead(said.move) and said.card("beats the") == said.view.best


def cannot_win(said):
    return not any(map(said.ahead, said.view.legal_moves()))


def might_be_beaten(said):
    card = said.card("might beat your")
    # Long hands use up the pack, which leaves too few deals to find one by chance.
    witnessed = said.view.size > 6 or said.could_lose(card, deals=400)
    return said.ahead(card) and not said.last and witnessed


def call_longest(said):
    lengths = {suit: len(of_suit(said.view.hand, suit)) for suit in Suit}
    mine = lengths.pop(said.move)
    return mine > max(lengths.values()) and ("only card" in said.text) == (not said.view.hand[1:])


def call_highest(said):
    amount, rival = re.search(r"You have (more|just as many) (\w+)", said.text).groups()
    held, rivals = of_suit(said.view.hand, said.move), of_suit(said.view.hand, Suit(rival))
    top = said.card("but the")
    as_said = len(rivals) > len(held) if amount == "more" else len(rivals) == len(held)
    return as_said and top in held and all(top.rank > card.rank for card in rivals)


def call_small(said):
    top, held = said.card("Your"), of_suit(said.view.hand, said.move)
    higher = all(top.rank > card.rank for card in held)
    return held and higher and top in said.view.hand and top.suit is not said.move


def enough(said):
    wins = [move for move in said.view.legal_moves() if move is not KNOCK and said.ahead(move)]
    cheapest = cost(said, said.move) == min(cost(said, card) for card in wins)
    return said.last and cheapest and keeps_a_dearer_winner(said)


def loses_cheaply(said):
    least = min(cost(said, card) for card in said.view.legal_moves())
    follows = said.move.suit is said.view.led
    return (
        cannot_win(said) and cost(said, said.move) == least and follows == ("lowest" in said.text)
    )


def top_of_suit(said):
    higher = [card for card in of_suit(said.hidden, said.move.suit) if card > said.move]
    return said.ahead(said.move) and not higher and said.view.trumps not in (None, said.move.suit)


def trump(said):
    void = not of_suit(said.view.hand, said.view.led) and f"no {said.view.led}" in said.text
    return void and said.move.suit is said.view.trumps and beats_the_best(said)


def draw_trumps(said):
    kept = f"still have {counted(len(said.suit) - 1, 'trump')}"
    left = kept in said.text if said.suit[1:] else len(said.view.hand) > 1
    out = of_suit(said.hidden, said.view.trumps)
    return not said.view.best and said.move.suit is said.view.trumps and left and out


def empty_suit(said):
    trumps = of_suit(said.round.play(said.move).hands[said.view.seat], said.view.trumps)
    now = cannot_win(said) if "cannot win" in said.text else not said.view.best
    return said.suit == (said.move,) and trumps and now


def few_higher(said):
    higher = [card for card in of_suit(said.hidden, said.move.suit) if card > said.move]
    noun = "trump" if said.move.suit is said.view.trumps else said.move.suit.singular
    return not said.view.best and f"only {counted(len(higher), noun)} higher" in said.text


def lead_high(said):
    apart = "not a trump" in said.text
    cards = [card for card in said.view.hand if not (apart and card.suit is said.view.trumps)]
    return few_higher(said) and said.move.rank == max(card.rank for card in cards)


def lead_low(said):
    kept = said.card("keep the")
    return (
        not said.view.best and kept in said.view.hand and cost(said, kept) > cost(said, said.move)
    )


def save(said):
    risk = "might beat" not in said.text or might_be_beaten(said)
    return not said.ahead(said.move) and said.ahead(said.card("save the")) and risk


TRUE = {
    "last-card": lambda said: said.view.hand == (said.move,),
    "dog-must-play": lambda said: (
        said.view.seat in said.round.dogs and len(said.round.tricks) + 1 == said.round.deal.size
    ),
    "must-follow": lambda said: said.suit == (said.move,) and said.move.suit is said.view.led,
    "call-longest": call_longest,
    "call-highest": call_highest,
    "call-small": call_small,
    "enough": enough,
    "sure-win": lambda said: not said.could_lose(said.move),
    "knock-cannot-win": lambda said: (
        not said.ahead(said.card("Your")) and said.card("beat the") == said.view.best
    ),
    "cannot-win": loses_cheaply,
    "top-of-suit": top_of_suit,
    "trump": trump,
    "dog-chance": lambda said: (
        KNOCK in said.view.legal_moves() and (not said.view.best or beats_the_best(said))
    ),
    "knock-wait": might_be_beaten,
    "play-high": lambda said: (
        beats_the_best(said) and said.move == max(said.suit) and not said.last
    ),
    "beat": lambda said: beats_the_best(said) and keeps_a_dearer_winner(said),
    "draw-trumps": draw_trumps,
    "lead-trump": lambda said: few_higher(said) and said.suit == (said.move,),
    "empty-suit": empty_suit,
    "lead-high": lead_high,
    "lead-low": lead_low,
    "save": save,
}


@pytest.mark.parametrize("kind", [kind for kind in NUDGES if kind != "tried"])
def test_each_kind_of_reason_is_true_of_the_position(kind):
    assert len(examples()[kind]) >= 10
    for said in examples()[kind][: 80 if kind == "sure-win" else 300]:
        assert TRUE[kind](said), (said.text, said.view)


NUDGE_CLAIMS = {
    "This is the last trick": lambda said: len(said.round.tricks) + 1 == said.round.deal.size,
    "the suit that was led": lambda said: said.view.best,
    "the one that is winning": lambda said: said.view.best,
    "the card that is winning": lambda said: said.view.best,
    "You play last": lambda said: said.last,
    "Others play after you": lambda said: not said.last,
    "You lead": lambda said: not said.view.best,
    "You cannot follow suit": lambda said: (
        said.view.led and not of_suit(said.view.hand, said.view.led)
    ),
    "You need just one trick": lambda said: (
        said.view.seat in said.round.dogs and not said.round.tricks_won[said.view.seat]
    ),
    "You do not have to win this trick": lambda said: len(said.view.hand) > 1,
    "Count your trumps": lambda said: of_suit(said.view.hand, said.view.trumps),
}


@pytest.mark.parametrize("claim", NUDGE_CLAIMS)
def test_what_a_nudge_takes_for_granted_is_true(claim):
    kinds = [kind for kind, nudge in NUDGES.items() if claim in nudge]
    assert kinds
    for said in (said for kind in kinds for said in examples()[kind]):
        assert NUDGE_CLAIMS[claim](said), (claim, said.view)


def test_a_reason_names_its_move_in_at_most_two_short_sentences():
    for said in (said for found in examples().values() for said in found):
        name = said.move.label if isinstance(said.move, Card) else said.move
        assert name.casefold() in said.text.casefold()
        assert said.text.count(".") <= 2 and len(said.text.split()) <= 26, said.text


def test_advice_says_what_to_do_exactly_once():
    order = r"(?:^|\. |so (?:you must )?)(?:play|lead|call|knock|throw away)\b"
    for kind, found in examples().items():
        for said in found:
            advice = as_advice(said.move, kind, said.text)
            assert len(re.findall(order, advice, re.IGNORECASE)) == 1, advice


def test_a_reason_names_no_hidden_card():
    for said in (said for found in examples().values() for said in found):
        named = {parse_card(label) for label in re.findall(r"\w+[♠♥♦♣]", said.text)}
        assert named <= {*said.view.hand, said.view.best}


def test_no_nudge_names_a_card_or_a_suit():
    assert not re.search("[♠♥♦♣]|spade|heart|diamond|club", " ".join(NUDGES.values()))
