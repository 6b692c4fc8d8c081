"""Everything said in refusing a move, or in marking a puzzle, is true of the cards."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

import pytest

from tests.teaching.claims import Claims
from tests.teaching.plain_rules import Table, cards_of, of, taker
from tests.teaching.questions.test_trick_claims import MOVE, TURN, Case
from whist_core import KNOCK, Card, IllegalMove, Round, Suit, WhistError
from whist_core.games.knockout.position import in_trick
from whist_core.games.knockout.safe_play import SafePlay
from whist_core.teaching.questions.move_questions import MakeMove
from whist_core.teaching.questions.puzzle import Puzzle

PACK = [Card(rank, suit) for suit in Suit for rank in range(2, 15)]


def any_round(rng):
    players, size = rng.randint(2, 3), rng.randint(2, 3)
    dogs = rng.sample(range(players), rng.randint(0, 1))
    pack = rng.sample([card for card in PACK if card.rank > 10], 9)
    hands = [pack[seat * 3 :][: 1 if seat in dogs else size] for seat in range(players)]
    return Round.from_hands(hands, rng.choice([None, *Suit]), rng.randrange(players), dogs)


@dataclass
class Try:
    table: Table
    move: object
    calling: bool = False

    @property
    def hand(self):
        return self.table.hands[self.table.turn]

    @property
    def is_dog(self):
        return self.table.turn in self.table.dogs

    def must_play(self, cards):
        return self.move not in cards and cards == self.table.legal()


REFUSALS = {
    "Every trick has been played, so there is no move to make|moved after the last trick": (
        lambda t: not any(t.table.hands)
    ),
    "Trumps must be called first|Choose a suit|played before trumps were called": (
        lambda t: t.calling
    ),
    "There are no trumps to call now|Play a card": lambda t: not t.calling and t.hand,
    "called {suit} when there was no call to make": lambda t, suit: (
        suit == t.move and not t.calling
    ),
    "A dog cannot knock in the last trick, so you must play {cards}": lambda t, cards: (
        t.is_dog and t.table.last_trick and t.must_play(cards)
    ),
    "knocked, but a dog cannot knock in the last trick": lambda t: (
        t.move is KNOCK and t.is_dog and t.table.last_trick
    ),
    "(knocked, but )?only a dog may knock": lambda t: t.move is KNOCK and not t.is_dog,
    "You must play a card": lambda t: KNOCK not in t.table.legal(),
    "You do not hold the {card}": lambda t, card: card == t.move and card not in t.hand,
    "You have {cards}": lambda t, cards: cards == t.hand,
    "played {card} but does not hold the {rank} of {suit}": lambda t, card, rank, suit: (
        card == t.move == (rank, suit) and card not in t.hand
    ),
    "{suit} were led and you still have {cards}, so you must play a {suit}": (
        lambda t, led, cards, suit: (
            led == suit == t.table.led and cards == of(t.hand, suit) and t.must_play(cards)
        )
    ),
    "played {card} but holds (a )?{suit}, {cards}": lambda t, card, suit, cards: (
        card == t.move and suit == t.table.led and t.must_play(cards)
    ),
}


def check_refusal(claims, round_, case):
    with pytest.raises(IllegalMove) as refusal:
        round_.play(case.move)
    claims.check(str(refusal.value), case)
    claims.check(refusal.value.fault, case)


def test_every_illegal_move_is_refused_with_a_true_reason():
    claims, rng = Claims(REFUSALS), Random(1)
    for _ in range(40):
        round_ = any_round(rng)
        moves = {KNOCK, Suit.CLUBS, PACK[0], *(card for hand in round_.hands for card in hand)}
        to_call = Round.start(replace(round_.deal, caller=0))
        for move in moves - {Suit.CLUBS}:
            check_refusal(claims, to_call, Try(Table.dealt(round_), move, calling=True))
        while round_.to_act is not None:
            table = Table.dealt(round_)
            for move in moves - table.legal():
                check_refusal(claims, round_, Try(table, move))
            round_ = round_.play(rng.choice(round_.legal_moves()))
        check_refusal(claims, round_, Try(Table.dealt(round_), KNOCK))
    assert claims.unmet == set()


@dataclass
class Played:
    """A finished try at winning `goal` tricks."""

    tables: list
    goal: int

    def __post_init__(self):
        self.end = self.tables[-1]
        slips = (n for n, table in enumerate(self.tables) if table.tricks() < self.goal)
        if slip := next(slips, None):
            self.before = self.tables[slip - 1]
            self.trick = self.end.done[len(self.before.done)]
            self.taken = taker(self.trick, self.end.trumps)

    def slipped(self, trick, move):
        here = self.before.turn == 0 and len(self.before.done) + 1 == trick
        return here and (0, move) in self.trick


WRONG, LOST = "It went wrong in trick {n}: you", "and {who} won with the {card}"

VERDICTS = {
    "You won {n} tricks?, just what you needed": lambda p, n: n == p.end.won == p.goal,
    "You won {n} tricks?, more than you needed": lambda p, n: n == p.end.won > p.goal,
    "You won {n} tricks?, but needed {n} tricks?": lambda p, n, goal: (
        n == p.end.won < goal == p.goal
    ),
    f"{WRONG} played the {{card}}, even though it won": lambda p, n, card: (
        p.slipped(n, card) and p.taken == (0, card)
    ),
    f"{WRONG} played the {{card}}, {LOST}": lambda p, n, card, *taken: (
        p.slipped(n, card) and p.taken == taken
    ),
    f"{WRONG} knocked, {LOST}": lambda p, n, *taken: p.slipped(n, KNOCK) and p.taken == taken,
    "Try another way": lambda p: p.before.tricks() >= p.goal,
}


def tries(round_):
    """Every way for the pupil to play, against every defence that never slips."""
    table = Table.dealt(round_)
    if table.turn is None:
        yield round_
    for move in round_.legal_moves():
        if table.turn == 0 or table.play(move).tricks() == table.tricks():
            yield from tries(round_.play(move))


def test_the_verdict_on_every_try_at_a_round_is_true():
    claims, rng = Claims(VERDICTS), Random(1)
    too_dear = Round.from_hands(["KS 9S", "QS 8S"], leader=1)
    for start in (too_dear, *(any_round(rng) for _ in range(50))):
        for goal in range(1, Table.dealt(start).tricks() + 1):
            puzzle = Puzzle(start, goal)
            for end in tries(start):
                case, mark = Played(list(map(Table.dealt, end.history())), goal), puzzle.mark(end)
                assert mark.right == (case.end.won >= goal)
                claims.check(mark.text, case)
    assert claims.unmet == set()


def layouts(table):
    """Each unseen card in each place where it could be."""
    places = [seat for seat, hand in enumerate(table.hands) if seat for _ in hand]
    seen = {*table.hands[0], *cards_of(table.plays)}
    void = {seat for seat, card in table.plays if card.suit != table.led}
    for cards in permutations(set(PACK) - seen, len(places)):
        held = list(zip(places, cards, strict=True))
        if not any(seat in void and card.suit == table.led for seat, card in held):
            hands = (frozenset(c for s, c in held if s == seat) for seat in sorted(set(places)))
            yield replace(table, hands=(table.hands[0], *hands))


class Choice(Case):
    def __init__(self, puzzle, move):
        super().__init__(Table.dealt(puzzle.at.round), frozenset([move]), MakeMove(puzzle.at, ""))
        self.goal, self.shown = puzzle.tricks, Table.dealt(puzzle.hardest_layout(move))
        self.works = {table.play(move).tricks() >= self.goal for table in layouts(self.table)}


CHOICES = {
    "That makes sure of {goal}, however the cards lie": lambda c, goal: (
        goal == c.goal and c.works == {True}
    ),
    "Playing the {card} lets the others stop you, however the cards lie": lambda c, card: (
        card == c.move and c.works == {False}
    ),
    "Knocking lets the others stop you, however the cards lie": lambda c: (
        c.move is KNOCK and c.works == {False}
    ),
    "Playing the {card} works only with luck": lambda c, card: (
        card == c.move and c.works == {True, False}
    ),
    "Knocking works only with luck": lambda c: c.move is KNOCK and c.works == {True, False},
    "The hidden cards could be these": lambda c: (
        c.shown in layouts(c.table) and c.shown.play(c.move).tricks() < c.goal
    ),
}


def safe_plays(rng):
    for _ in range(30):
        led, *hand = rng.sample([card for card in PACK if card.rank in (2, 13, 14)], 3)
        table = rng.choice([{"hand": hand}, {"hand": hand[:1], "dogs": "You", "size": 2}])
        for goal in (1, 2):
            with suppress(WhistError):
                yield SafePlay(in_trick([led], trumps="spades", **table), goal)
    for led, card in (("2S", "AS"), ("AS", "KS"), ("2H", "3H")):
        yield SafePlay(in_trick(led, card, trumps="spades", dogs="You", size=2), 1)
    yield SafePlay(in_trick("KD 8H", "AH 10H", trumps="hearts"), 2)
    yield SafePlay(in_trick("", "AS KH", trumps="spades", players=2), 1)


def test_the_verdict_on_every_move_against_hidden_cards_is_true():
    claims = Claims(TURN | MOVE | CHOICES)
    for puzzle in safe_plays(Random(1)):
        for move in puzzle.at.round.legal_moves():
            case, mark = Choice(puzzle, move), puzzle.mark(move)
            assert mark.right == (case.works == {True})
            claims.check(mark.text, case)
    assert claims.unmet & set(CHOICES) == set()
