"""Everything said about a hand, a turn or a trick is true of the cards."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from tests.teaching.claims import NAMES, Claims
from tests.teaching.plain_rules import Table, cards_of, of, taker
from tests.teaching.pupils import possible_answers
from whist_core import KNOCK, Card, Suit, WhistError
from whist_core.games.knockout.position import in_trick
from whist_core.teaching.questions.answers import Somebody
from whist_core.teaching.questions.hand_questions import FindHighest, FindSuit, LongestSuit
from whist_core.teaching.questions.move_questions import GOALS, Allowed, MakeMove
from whist_core.teaching.questions.trick_questions import CardsLeft, WhoLeadsNext, WhoWins


@dataclass
class Case:
    """An answer at a table. `plays` are the trick as that answer leaves it."""

    table: Table
    answer: frozenset
    question: object

    def __post_init__(self):
        self.hand, self.trumps = self.table.hands[0], self.table.trumps
        self.is_dog = 0 in self.table.dogs
        self.move = next(iter(self.answer), None)
        moved = isinstance(self.question, MakeMove) and self.move in self.table.legal()
        self.after = self.table.play(self.move) if moved else self.table
        self.plays = self.after.plays or (self.after.done or [()])[-1]
        self.cards = cards_of(self.plays)
        self.led = self.cards[0].suit if self.cards else None
        self.winner, self.best = taker(self.plays, self.trumps) if self.cards else (None, None)
        self.named = self.move.seat if isinstance(self.move, Somebody) else None
        self.blamed = self.move if self.named is None else dict(self.plays)[self.named]
        self.earlier_trumps = of(cards_of(self.table.plays), self.trumps)

    def suit(self, kind):
        return self.trumps if kind == "trumps" else kind

    def wins(self, move):
        return taker(self.table.play(move).done[-1], self.trumps)[0] == 0

    def could_win(self, card, kind):
        free = self.table.legal() == {card, KNOCK}
        return free and self.wins(card) and card.suit == self.suit(kind)

    def plays_now(self, seat, move):
        return self.plays[-1] == (seat, move)

    def takes(self, seat, card):
        return (seat, card) == (self.winner, self.best) and not self.after.plays

    def thrown(self, card):
        return card in self.cards and card.suit not in (self.led, self.trumps)

    def highest(self, card):
        return all(card.rank > other.rank for other in self.cards if other != card)

    def cost(self, card):
        return card.suit == self.trumps, card.rank

    def left_out(self):
        return self.table.legal() - self.answer

    def refused(self):
        return self.answer - self.table.legal()

    def lacks(self, suit):
        return suit == self.led and not of(self.hand, suit)


HAND = {
    "{suit} have the {shape} shape": lambda c, suit, shape: suit == shape == c.question.suit,
    "{suit} are trumps": lambda c, suit: suit == c.trumps,
    "The {card} is turned up, so {suit} are trumps": lambda c, card, suit: (
        card == c.question.at.round.deal.turned and card.suit == suit == c.trumps
    ),
    "You hold {cards}": lambda c, cards: cards == of(c.hand, c.question.suit or c.trumps),
    "The {card} is a {suit}": lambda c, card, suit: card in c.answer and card.suit == suit,
    "You missed the {card}": lambda c, card: (
        card in of(c.hand, c.question.suit or c.trumps) - c.answer
    ),
    "The {rank} of {suit} is higher than {cards}": lambda c, rank, suit, cards: (
        c.hand - cards == {(rank, suit)} and all(card.rank < rank for card in cards)
    ),
    "The {card} is higher": lambda c, card: card in c.hand and 10 >= card.rank > c.move.rank,
    "You chose the {rank}": lambda c, rank: c.move.rank == rank,
    "The {card} is the {rank}, which is higher": lambda c, card, rank: (
        card in c.hand and card.rank == rank > c.move.rank
    ),
    "(You may call any suit, but )?you hold {n} {suit}: {cards}": lambda c, n, suit, cards: (
        suit == c.move and cards == of(c.hand, suit) and len(cards) == n
    ),
    "You may call any suit, but you hold no {suit}": lambda c, suit: not of(c.hand, suit),
    "Your call makes them trumps": lambda c: c.move in Suit,
    "Another suit gives you more trumps": lambda c: any(
        len(of(c.hand, suit)) > len(of(c.hand, c.move)) for suit in Suit
    ),
}

TURN = {
    "This is the last trick, so a dog must play its card": lambda c: (
        c.is_dog and c.table.last_trick
    ),
    "You are a dog, so you may play your card or knock": lambda c: (
        c.table.legal() == c.hand | {KNOCK}
    ),
    "You are leading, so you may play any card": lambda c: not c.led and c.table.legal() == c.hand,
    "{suit} were led, so you may play any {suit}, and nothing else": lambda c, led, suit: (
        led == suit == c.led and c.table.legal() == of(c.hand, suit)
    ),
    "You have no {suit}, so you may play any card": lambda c, suit: (
        c.lacks(suit) and c.table.legal() == c.hand
    ),
    "The {card} is allowed too": lambda c, card: card in c.left_out() and not c.refused(),
    "You are a dog, so you have the choice": lambda c: c.table.legal() == c.hand | {KNOCK},
    "Knocking is allowed too": lambda c: KNOCK in c.left_out() and not c.refused(),
    "{suit} were led and you still have {cards}, so you must play a {suit}": (
        lambda c, led, cards, suit: (
            led == suit == c.led and cards == of(c.hand, suit) == c.table.legal() and c.refused()
        )
    ),
    "A dog cannot knock in the last trick, so you must play {cards}": lambda c, cards: (
        c.is_dog and c.table.last_trick and cards == c.table.legal()
    ),
    "You may knock, but your {card} is a trump": lambda c, card: (
        c.table.legal() == {card, KNOCK} and card.suit == c.trumps
    ),
    "You may knock, but your {card} would win this trick, as the only {kind}": (
        lambda c, card, kind: c.could_win(card, kind) and not of(c.cards, card.suit)
    ),
    "You may knock, but your {card} would win this trick, as the highest {kind}": (
        lambda c, card, kind: c.could_win(card, kind) and of(c.cards, card.suit)
    ),
    "The {card} is allowed, but it is not a trump": lambda c, card: (
        c.plays_now(0, card) and card.suit != c.trumps
    ),
    "Trumps are {suit}": lambda c, suit: suit == c.trumps,
    "The {card} wins, but a cheaper card would too": lambda c, card: (
        c.takes(0, card)
        and any(c.wins(other) for other in c.table.legal() if c.cost(other) < c.cost(card))
    ),
    "Save it for later": lambda c: len(c.hand) > 1,
    "That is allowed, but you can do better": lambda c: (
        not c.refused()
        and not c.wins(c.move)
        and any(move is KNOCK or c.wins(move) for move in c.table.legal())
    ),
}

YOU = r"(You have no \w+, so )?you"

MOVE = {
    "{who} knock, keeping the card for later": lambda c, who: c.plays_now(who, KNOCK),
    "The next player leads": lambda c: not c.led,
    "{who} lead the {card}": lambda c, who, card: c.plays_now(who, card) and c.cards == [card],
    "{who} lead the {card}, a trump": lambda c, who, card: (
        c.plays_now(who, card) and c.cards == [card] and card.suit == c.trumps
    ),
    "{who} play a {suit} too: the {card}": lambda c, who, suit, card: (
        c.plays_now(who, card) and card.suit == suit == c.table.led
    ),
    "Dogs need not follow suit": lambda c: c.is_dog,
    "You have no {suit}, so you (throw|trump|overtrump|play the) .+": lambda c, suit: c.lacks(suit),
    f"{YOU} throw away the {{card}}": lambda c, card: c.plays_now(0, card) and c.thrown(card),
    f"{YOU} trump with the {{card}}( and win the trick)?": lambda c, card: (
        c.plays_now(0, card) and of(c.cards, c.trumps) == {card} and c.led != c.trumps
    ),
    f"{YOU} overtrump with the {{card}}( and win the trick)?": lambda c, card: (
        c.plays_now(0, card) and c.earlier_trumps and c.best == card and c.led != c.trumps
    ),
    f"{YOU} (over)?trump with the {{card}} and win the trick": lambda c, card: c.takes(0, card),
    f"{YOU} play the {{card}}, a lower trump": lambda c, card: (
        c.plays_now(0, card) and card.suit == c.trumps and c.best != card
    ),
}

TRICK = {
    "In the last round, {suit} were trumps": lambda c, suit: suit == c.question.at.last_trumps,
    "This is a new round": lambda c: len(c.table.done) <= 1,
    "{who} wins? the trick with the {card}, the only card played": lambda c, who, card: (
        c.takes(who, card) and c.cards == [card]
    ),
    "{who} wins? the trick with the {card}, the only {kind}": lambda c, who, card, kind: (
        c.takes(who, card) and of(c.cards, c.suit(kind)) == {card}
    ),
    "{who} wins? the trick with the {card}, the highest {kind}": lambda c, who, card, kind: (
        c.takes(who, card) and of(c.cards, c.suit(kind)) > {card}
    ),
    "That was the dog's one card, so {who} leads?": lambda c, leader: (
        c.winner in c.table.dogs and leader == c.after.turn
    ),
    "The {card} loses to a higher {kind}, the {card}": lambda c, card, kind, best: (
        (card, best) == (c.blamed, c.best)
        and card.suit == best.suit == c.suit(kind)
        and card.rank < best.rank
    ),
    "The {card} is a trump, so it beats the {card}": lambda c, best, card: (
        (card, best) == (c.blamed, c.best) and best.suit == c.trumps != card.suit
    ),
    "The {card} is higher, but {suit} were led, so a {suit} cannot win": (
        lambda c, card, led, suit: (
            c.highest(card) and led == c.led != suit == card.suit and not c.trumps
        )
    ),
    "The {card} is higher, but {suit} were led and {suit} are not trumps, so a {suit} cannot win": (
        lambda c, card, led, plain, suit: (
            c.highest(card) and c.thrown(card) and led == c.led and plain == suit == card.suit
        )
    ),
    "{suit} were led, so the {card} cannot win": lambda c, led, card: (
        card == c.blamed and led == c.led != card.suit and not c.trumps
    ),
    "{suit} were led and {suit} are not trumps, so the {card} cannot win": (
        lambda c, led, suit, card: (
            card == c.blamed and c.thrown(card) and (led, suit) == (c.led, card.suit)
        )
    ),
    "{who} knocked and played no card, so cannot win this trick": lambda c, who: (
        (who, KNOCK) in c.plays
    ),
    "The winner leads next": lambda c: c.table.turn == c.winner,
    "A dog has just one card, so the lead goes left to {who}": lambda c, who: (
        c.winner in c.table.dogs and who == c.table.turn
    ),
    "{who} wins? the trick, but with no card left to lead": lambda c, who: (
        who == c.winner and not c.table.hands[who]
    ),
    "The first player with cards on that dog's left leads, and that is not {who}": lambda c, who: (
        c.winner in c.table.dogs and who != c.table.turn
    ),
    "You were dealt {n} cards?": lambda c, n: n == len(c.question.at.round.deal.hands[0]),
    "You played one card, so you hold {n} cards?": lambda c, n: (
        dict(c.plays)[0] is not KNOCK and n == len(c.hand)
    ),
    "The trick goes in a pile of its own": lambda c: c.hand.isdisjoint(c.cards),
    "You began with {n}, but the {card} has left your hand": lambda c, n, card: (
        n == len(c.hand) + 1 and (0, card) in c.plays
    ),
    "You played the {card}, and the whole trick is put to one side": lambda c, card: (
        (0, card) in c.plays
    ),
}


# A mistake's truth is a rule. It must bear on what the pupil chose.
TRUTHS = {
    "The ace is the highest card, even above the king": lambda c: any(
        card.rank == 14 for card in (*c.cards, *c.hand)
    ),
    "Leading once does not mean that you lead again": lambda c: (
        c.named == c.plays[0][0] or c.blamed == c.cards[0]
    ),
    "Cards that you win never go into your hand": lambda c: c.winner == 0,
    "It is the suit that matters, never the colour": lambda c: any(
        card.suit != c.led and card.suit.colour == c.led.colour for card in c.answer
    ),
    "You follow the first card of the trick, not the last one": lambda c: (
        cards_of(c.table.plays)[-1].suit != c.led
    ),
    "You never have to beat the card led": lambda c: any(
        card.rank < c.cards[0].rank for card in of(c.left_out(), c.led)
    ),
    "You may trump only when you have none of the suit led": lambda c: of(c.refused(), c.trumps),
    "Nobody ever has to trump": lambda c: c.lacks(c.led) and of(c.answer, c.trumps) == c.answer,
    "The first trump played can still be beaten": lambda c: (
        len(of((*c.cards, *c.hand), c.trumps)) > 1
    ),
    "Even a trump may be led": lambda c: not c.table.led and of(c.left_out(), c.trumps),
    "Each round has its own trumps": lambda c: c.question.at.last_trumps,
    "A dog may wait for a better trick": lambda c: KNOCK in c.left_out(),
    "A dog never has to follow suit": lambda c: c.is_dog and c.table.led,
    "When a dog wins, the lead passes to the left": lambda c: (
        c.named == c.winner and c.winner in c.table.dogs
    ),
}


def position(rng):
    """Any first trick, finished or at the pupil's turn. Few ranks make for ties and aces."""
    players, size = rng.choice([2, 3, 3, 4, 5]), rng.choice([1, 2, 3, 4])
    pack = [Card(rank, suit) for suit in Suit for rank in (2, 4, 5, 10, 13, 14)]
    rng.shuffle(pack)
    played = rng.choice([players, players - 1, rng.randrange(players)])
    first = rng.randrange(players) if played == players else -played % players
    dogs = rng.sample(range(players), rng.choice([0, 0, 1, 1, 2]))
    seats = [(first + turn) % players for turn in range(played)]
    trick = [KNOCK if seat in dogs and rng.random() < 0.4 else pack.pop() for seat in seats]
    hand = [] if played == players else [pack.pop() for _ in range(1 if 0 in dogs else size)]
    trumps = rng.choice(
        [{}, {"turned": str(pack.pop())}, {"trumps": "clubs", "last_trumps": "hearts"}]
    )
    dog_names = [NAMES[dog] for dog in dogs]
    return in_trick(
        trick, hand, leader=NAMES[first], players=players, dogs=dog_names, size=size, **trumps
    )


def kinds_for(at):
    if at.round.tricks:
        return [WhoWins, WhoLeadsNext, CardsLeft]
    kinds = [Allowed, *(partial(MakeMove, goal=goal) for goal in GOALS)]
    if at.round.trick:
        return kinds
    return [*kinds, FindHighest, LongestSuit, FindSuit, partial(FindSuit, suit=Suit.CLUBS)]


def questions(count):
    rng = Random(1)
    for _ in range(count):
        with suppress(WhistError):
            at = position(rng)
            for kind in kinds_for(at):
                with suppress(WhistError):
                    yield kind(at, "")


def test_every_sentence_is_true_and_every_kind_of_sentence_is_met():
    claims = Claims(HAND | TURN | MOVE | TRICK | TRUTHS)
    for question in questions(900):
        table = Table.dealt(question.at.round)
        claims.check(question.background, Case(table, frozenset(), question))
        for answer in possible_answers(question):
            claims.check(question.mark(answer).text, Case(table, answer, question))
    assert claims.unmet == set()
