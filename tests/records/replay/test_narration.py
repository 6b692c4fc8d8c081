"""Every sentence of the engine's account is read back, and checked against the bare cards."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from whist_core import KNOCK, Game, Rules, Suit
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.records import Record
from whist_core.records.replay.frames import frames_of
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

    def trumps_before(self):
        return [card for card in self.earlier if card.suit is self.trumps]

    def next_hand(self, seat):
        return len(self.later[0].deal.hands[seat]) if self.later else 0

    def trickless(self, cards_next):
        lost = [seat for seat, hand in enumerate(self.deal.hands) if hand and not self.won[seat]]
        return [seat for seat in lost if self.next_hand(seat) == cards_next]

    def most(self):
        return sorted(seat for seat in self.won if self.won[seat] == max(self.won.values()))


def plays_off_suit(t, who, how):
    card = parse_card(re.search(PARTS["CARD"], how)[1])
    trumps, takes = card.suit is t.trumps, card == t.best([*t.earlier, card])
    verbs = {
        "throw": not trumps,
        "play": trumps and not takes,
        "trump": takes and not t.trumps_before(),
        "overtrump": takes and t.trumps_before(),
    }
    return (
        (seats(who), card) == (t.mover, t.move)
        and card.suit is not t.earlier[0].suit
        and verbs[how.split()[0].removesuffix("s")]
        and how.endswith("the trick") == (takes and not t.round.trick)
    )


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
OFF_SUIT = [
    r"throws? away the \w+.",
    r"plays? the \w+., a lower trump",
    r"(?:over)?trumps? with the \w+.",
    r"(?:over)?trumps? with the \w+. and wins? the trick",
]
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
    r"Dogs need not follow suit": lambda t: t.mover[0] in t.deal.dogs,
    rf"WHO ({'|'.join(OFF_SUIT)})": lambda t, who, how: (
        t.mover[0] in t.deal.dogs and plays_off_suit(t, who, how)
    ),
    **{
        rf"WHO (?:has|have) no (\w+), so (?:you )?({words})": lambda t, who, suit, how: (
            Suit(suit) is t.earlier[0].suit
            and all(card.suit is not Suit(suit) for card in t.before.hands[t.mover[0]])
            and plays_off_suit(t, who, how)
        )
        for words in OFF_SUIT
    },
    r"WHO wins? the trick with CARD, the (only|highest) (.+)": wins_the_trick,
    r"That was the dog's one card, so WHO leads?": lambda t, leader: (
        t.round.tricks[-1].winner in t.deal.dogs and seats(leader) == t.to_act
    ),
    r"Winning as a dog brings WHO back in": lambda t, who: (
        seats(who) == [seat for seat in sorted(t.deal.dogs) if t.won[seat]]
    ),
    r"WHO won no trick, and cut for the one dog's life": lambda t, who: (
        len(t.trickless(1)) == 1 and set(seats(who)) == {*t.trickless(0), *t.trickless(1)}
    ),
    rf"(Level, so again: )?((?:{NAME} draws? the \w+.(?:, | and )?)+)": draws,
    r"With no trick, WHO gets? a dog's life: one card next round": lambda t, who: (
        seats(who) == t.trickless(1)
    ),
    r"With no trick this round, WHO (?:is|are) knocked out": lambda t, who: (
        seats(who) == t.trickless(0)
    ),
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
    r"WHO deals? (?:next|(one last time))": lambda t, who, last: (
        seats(who) == [t.later[0].deal.dealer] and bool(last) != bool(t.next_hand(*seats(who)))
    ),
}


@cache
def games():
    """Many games of random moves, each with its frames."""
    played = []
    for seed in range(72):
        rng = Random(seed)
        game = Game.new(NAMES[: 2 + seed % 6], seed, Rules(list(DOGS_LIFE)[seed // 6 % 4]))
        while moves := game.legal_moves():
            game = game.play(rng.choice(moves))
        played.append((game, frames_of(Record.of_game(game))))
    return played


@cache
def sentences():
    """Each sentence of many games, by the kind of claim that it makes, or None."""
    patterns = {
        claim: re.compile(re.sub("WHO|CARD", lambda part: PARTS[part[0]], claim), re.IGNORECASE)
        for claim in CLAIMS
    }
    found = {claim: [] for claim in [*CLAIMS, None]}
    for game, frames in games():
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


def test_the_account_of_a_move_names_its_card_and_its_player_and_no_card_twice():
    for _, frames in games():
        for before, frame in pairwise(frames):
            if frame.kind in ("move", "trick") and not before.round.calling:
                cards = Counter(map(parse_card, re.findall(r"\w+[♠♥♦♣]", frame.said)))
                move = frame.round.moves[-1]
                assert set(cards.values()) <= {1}, frame.said
                assert move is KNOCK or move in cards, frame.said
                assert before.round.to_act in seats(frame.said), frame.said


def test_every_finished_trick_is_said_to_be_won():
    told = [frame for _, frames in games() for frame in frames]
    assert all(len(re.findall("wins? the trick", f.said)) == (f.kind == "trick") for f in told)
