"""Every sentence of the engine's account is read back, and checked against the bare cards."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from whist_core import KNOCK, Game, Rules, Suit
from whist_core.records import Record
from whist_core.records.frames import frames_of
from whist_core.rules.knockout.house import DOGS_LIFE
from whist_core.rules.notation import parse_card

NAMES = ["You", "Fox", "Owl", "Hare", "Badger", "Otter", "Wren"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
NAME = f"(?:{'|'.join(NAMES)})"
PARTS = {"WHO": rf"({NAME}(?:(?:, | and ){NAME})*)", "CARD": r"the (\w+[♠♥♦♣])"}


def seats(words):
    return [NAMES.index(name.title()) for name in re.findall(NAME, words, re.IGNORECASE)]


class Told:
    """What one frame is about. The winners are worked out here, and not taken from the engine."""

    def __init__(self, game, before, frame):
        self.round, self.before, self.deal = frame.round, before.round, frame.round.deal
        self.trumps, self.mover = frame.round.trumps, [before.round.to_act]
        self.later = game.rounds[frame.chapter + 1 :]
        self.outcome = game.outcomes[frame.chapter]
        whole = game.rounds[frame.chapter].tricks
        self.tricks = [{m: seat for seat, m in trick.plays if m is not KNOCK} for trick in whole]
        self.won = Counter(trick[self.best(list(trick))] for trick in self.tricks)
        self.earlier = [move for _, move in self.before.trick if move is not KNOCK]
        self.move = (None, *frame.round.moves)[-1]
        self.to_act = [frame.round.to_act]

    def best(self, cards):
        return max(cards, key=lambda c: (c.suit is self.trumps, c.suit is cards[0].suit, c.rank))

    def played(self, who, card):
        return seats(who) == self.mover and parse_card(card) == self.move

    def off_suit(self, who, card):
        return self.played(who, card) and self.move.suit is not self.earlier[0].suit

    def trumps_before(self):
        return [card for card in self.earlier if card.suit is self.trumps]

    def next_hand(self, seat):
        return len(self.later[0].deal.hands[seat]) if self.later else 0

    def trickless(self, cards_next):
        lost = [seat for seat, hand in enumerate(self.deal.hands) if hand and not self.won[seat]]
        return [seat for seat in lost if self.next_hand(seat) == cards_next]

    def most(self):
        return sorted(seat for seat in self.won if self.won[seat] == max(self.won.values()))


def wins_the_trick(t, who, card, which, kind):
    trick, card = t.tricks[len(t.round.tricks) - 1], parse_card(card)
    alike = [other for other in trick if kind == "card played" or other.suit is card.suit]
    named = "trump" if card.suit is t.trumps else card.suit.removesuffix("s")
    return (
        card == t.best(list(trick))
        and seats(who) == [trick[card]]
        and kind in (named, "card played")
        and (which == "only") == (len(alike) == 1)
    )


def draws(t, again, words):
    drawn = [(seats(who)[0], parse_card(card)) for who, card in re.findall(DRAW, words, re.I)]
    for cut in (t.outcome.dog_cut, t.outcome.call_cut):
        for last, draw in pairwise([(), *cut]):
            top = max((card.rank for _, card in last), default=0)
            level = [seat for seat, card in last if card.rank == top]
            if list(draw) == drawn and level == ([seat for seat, _ in drawn] if again else []):
                return True
    return False


def wins_the_cut(t, who):
    highest, _ = max(t.outcome.call_cut[-1], key=lambda draw: draw[1].rank)
    return seats(who) == [highest] == [t.later[0].history()[0].to_act]


DRAW = rf"({NAME}) draws? the (\w+[♠♥♦♣])"
CLAIMS = {
    r"WHO deals? (\w+) cards? each": lambda t, who, number: (
        seats(who) == [t.deal.dealer]
        and {len(hand) for seat, hand in enumerate(t.deal.hands) if seat not in t.deal.dogs} - {0}
        == {NUMBERS.index(number)}
    ),
    r"WHO (?:(?:is|are) a dog, with one card|are dogs, with one card each)": lambda t, who: (
        seats(who) == sorted(t.deal.dogs) and {len(t.deal.hands[s]) for s in seats(who)} == {1}
    ),
    r"CARD is turned up, so (\w+) are trumps": lambda t, card, suit: (
        parse_card(card) == t.deal.turned and t.deal.turned.suit is Suit(suit) is t.trumps
    ),
    r"WHO calls? trumps": lambda t, who: (
        seats(who) == t.to_act and set(t.round.legal_moves()) == set(Suit)
    ),
    r"WHO calls? (\w+) as trumps": lambda t, who, suit: (
        seats(who) == t.mover and Suit(suit) is t.trumps
    ),
    r"WHO leads?": lambda t, who: seats(who) == t.to_act and not t.round.calling,
    r"WHO knocks?, keeping the card for later": lambda t, who: (
        seats(who) == t.mover and t.move is KNOCK and t.round.hands == t.before.hands
    ),
    r"The next player leads": lambda t: not t.earlier and t.round.trick,
    r"WHO leads? CARD(, a trump)?": lambda t, who, card, trump: (
        t.played(who, card) and not t.earlier and bool(trump) == (t.move.suit is t.trumps)
    ),
    r"WHO plays? a (\w+) too: CARD": lambda t, who, suit, card: (
        t.played(who, card) and t.move.suit is t.earlier[0].suit is Suit(f"{suit}s")
    ),
    r"WHO (?:is|are) a dog, so need not follow suit": lambda t, who: (
        seats(who) == t.mover and t.mover[0] in t.deal.dogs
    ),
    r"WHO (?:has|have) no (\w+), so may play anything": lambda t, who, suit: (
        seats(who) == t.mover
        and Suit(suit) is t.earlier[0].suit
        and all(card.suit is not Suit(suit) for card in t.before.hands[t.mover[0]])
    ),
    r"WHO throws? away CARD": lambda t, who, card: (
        t.off_suit(who, card) and t.move.suit is not t.trumps
    ),
    r"WHO (over)?trumps? with CARD": lambda t, who, over, card: (
        t.off_suit(who, card)
        and t.move == t.best([*t.earlier, t.move])
        and bool(over) == bool(t.trumps_before())
    ),
    r"WHO plays? CARD, a lower trump": lambda t, who, card: (
        t.off_suit(who, card) and t.move.suit is t.trumps and t.move < max(t.trumps_before())
    ),
    r"WHO wins? the trick with CARD, the (only|highest) (.+)": wins_the_trick,
    r"WHO (?:has|have) no card left, so WHO leads?": lambda t, who, leader: (
        not t.round.hands[seats(who)[0]] and seats(leader) == t.to_act
    ),
    r"WHO (?:is|are) back in the game, after winning a trick as a dog": lambda t, who: (
        seats(who) == [seat for seat in sorted(t.deal.dogs) if t.won[seat]]
    ),
    r"WHO won no trick, and cut for the one dog's life": lambda t, who: (
        len(t.trickless(1)) == 1 and set(seats(who)) == {*t.trickless(0), *t.trickless(1)}
    ),
    rf"(Level, so again: )?((?:{NAME} draws? the \w+.(?:, | and )?)+)": draws,
    r"With no trick, WHO gets? a dog's life: one card next round": lambda t, who: (
        seats(who) == t.trickless(1)
    ),
    r"With no trick, WHO (?:is|are) knocked out": lambda t, who: seats(who) == t.trickless(0),
    r"Everyone won a trick, so nobody is knocked out": lambda t: (
        not t.trickless(0) and not t.trickless(1)
    ),
    r"WHO (?:is|are) the last player left, so WHO wins? the game": lambda t, who, winner: (
        seats(who) == seats(winner) == list(t.won) and not t.later
    ),
    r"With the most tricks, WHO calls? trumps next": lambda t, who: (
        seats(who) == t.most() == [t.later[0].history()[0].to_act]
    ),
    r"WHO tie for most tricks, so cut": lambda t, who: seats(who) == t.most() and t.most()[1:],
    r"WHO wins? the cut and will call trumps": wins_the_cut,
    r"It is (your|\w+'s) turn to deal( one last time)?": lambda t, whose, last: (
        seats(whose) == [t.later[0].deal.dealer] and bool(last) != bool(t.next_hand(*seats(whose)))
    ),
}


@cache
def sentences():
    """Each sentence of many games, by the kind of claim that it makes, or None."""
    patterns = {
        claim: re.compile(re.sub("WHO|CARD", lambda part: PARTS[part[0]], claim), re.IGNORECASE)
        for claim in CLAIMS
    }
    found = {claim: [] for claim in [*CLAIMS, None]}
    for seed in range(72):
        rng = Random(seed)
        game = Game.new(NAMES[: 2 + seed % 6], seed, Rules(list(DOGS_LIFE)[seed // 6 % 4]))
        while moves := game.legal_moves():
            game = game.play(rng.choice(moves))
        frames = frames_of(Record.of_game(game))
        for before, frame in pairwise([frames[0], *frames]):
            told = Told(game, before, frame)
            for sentence in re.split(r"[.!]\s*", frame.said)[:-1]:
                matches = ((claim, each.fullmatch(sentence)) for claim, each in patterns.items())
                claim, match = next((pair for pair in matches if pair[1]), (None, sentence))
                found[claim].append((told, match))
    return found


@pytest.mark.parametrize("claim", CLAIMS)
def test_each_kind_of_sentence_is_true(claim):
    assert len(sentences()[claim]) >= 3
    for told, match in sentences()[claim]:
        assert CLAIMS[claim](told, *match.groups()), (match[0], told.round)


def test_no_sentence_goes_unchecked():
    assert [sentence for _, sentence in sentences()[None]] == []
