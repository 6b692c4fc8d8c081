"""Pupils who each hold one belief, written from its words and not from `mistakes.py`.

Each knows the rules as `Pupil` has them, and overrides one. A method gives everything that the
pupil might think, so that a test can try each way of settling a tie.
"""

from itertools import combinations, product

from tests.teaching.plain_rules import first_from, of
from whist_core import KNOCK, Card
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.questions.answers import NOBODY, Somebody

KNOCKOUTS = {held.id: held for held in mistakes_of("knockout")}
RED = {"hearts", "diamonds"}


def top(cards, rank=lambda card: card.rank):
    return [card for card in cards if rank(card) == max(map(rank, cards))]


class Pupil:
    def __init__(self, question):
        at = question.at
        self.question, self.names, self.hands = question, at.names, at.round.hands
        self.trumps, self.old_trumps, self.dogs = at.round.trumps, at.last_trumps, at.round.dogs
        self.played = {move: seat for seat, move in at.plays if move is not KNOCK}
        self.cards, self.hand = list(self.played), set(at.hand)
        self.led = self.cards[0].suit if self.cards else None
        self.won = {seat: at.round.tricks_won[seat] for seat in at.round.deal.seats}
        self.trickless = {seat for seat, won in self.won.items() if not won}
        self.dealer, self.size = at.round.deal.dealer, at.round.deal.size
        self.life_to_come = "Nobody has had a dog's life" in question.background

    def best(self, cards):
        return top(of(cards, self.trumps) or of(cards, cards[0].suit))

    def may(self):
        if 0 in self.dogs:
            return [self.hand | {KNOCK}]
        return [of(self.hand, self.led) or self.hand]

    def leaders(self, winner):
        return [self.first_from(winner, [seat for seat, hand in enumerate(self.hands) if hand])]

    def cards_in_hand(self):
        return self.size - 1

    def fates(self):
        """Who is out, and who becomes a dog."""
        return [(set(), self.trickless) if self.life_to_come else (self.trickless, set())]

    def champions(self, out):
        left = set(self.won) - out
        return list(left) if len(left) == 1 else [None]

    def next_dealer(self, out):
        return self.first_from(self.dealer + 1, self.won)

    def first_from(self, seat, among):
        return first_from(seat, among, len(self.names))

    def who(self, *seats):
        return {Somebody(seat) for seat in seats if seat is not None} or {NOBODY}

    def answers(self):
        """Everything that this pupil might answer."""
        scores = self.question.shows == "scores"
        found = (
            [answer for fate in self.fates() for answer in self._after_round(*fate)]
            if scores
            else self._in_round()
        )
        return {frozenset(answer) for answer in found}

    def _in_round(self):
        prompt = self.question.prompt
        if "may you" in prompt:
            return self.may()
        if "is highest" in prompt:
            return [{card} for card in self.best(list(self.hand))]
        if "How many" in prompt:
            return [{self.cards_in_hand()}]
        if "Who" not in prompt:
            return [{move} for may in self.may() for move in self._tries_to_win(may)]
        winners = [self.played[card] for card in self.best(self.cards)]
        if "Who wins" in prompt:
            return map(self.who, winners)
        return [self.who(leader) for winner in winners for leader in self.leaders(winner)]

    def _tries_to_win(self, may):
        cards = [move for move in may if isinstance(move, Card)]
        for bests in product(*(self.best([*self.cards, card]) for card in cards)):
            wins = [card for card, best in zip(cards, bests, strict=True) if card == best]
            yield from wins or may & {KNOCK} or may

    def _after_round(self, out, dogs):
        prompt, left, dealer = self.question.prompt, set(self.won) - out, self.next_dealer(out)
        if "has won" in prompt:
            return map(self.who, self.champions(out))
        if "Who plays" in prompt:
            return [self.who(*left) if c is None else self.who() for c in self.champions(out)]
        cards = 0 if 0 in out else 1 if 0 in dogs else self.size - 1
        answers = {
            "Who is knocked out?": self.who(*out),
            "Who gets a dog's life?": self.who(*dogs),
            "How many cards do you get next round?": {cards},
            "Who deals next?": self.who(dealer),
            "Who leads in the next round?": self.who(self.first_from(dealer + 1, left)),
        }
        return [answers[prompt]]


class AceLow(Pupil):
    def best(self, cards):
        rivals = of(cards, self.trumps) or of(cards, cards[0].suit)
        return top(rivals, lambda card: card.rank % 14)


class LeaderLeadsAgain(Pupil):
    def leaders(self, winner):
        return [self.played[self.cards[0]]]


class WonCardsReturn(Pupil):
    def cards_in_hand(self):
        mine = self.played[self.best(self.cards)[0]] == 0
        return self.size - 1 + (len(self.cards) if mine else 0)


class HighestCardWins(Pupil):
    def best(self, cards):
        return top(of(cards, self.trumps) or cards)


class SameColour(Pupil):
    def may(self):
        alike = {card for card in self.hand if (card.suit in RED) == (self.led in RED)}
        if 0 in self.dogs or not (self.led and alike):
            return super().may()
        return [alike] if of(self.hand, self.led) else [alike, self.hand]


class FollowLastCard(Pupil):
    def may(self):
        if 0 in self.dogs or not self.cards:
            return super().may()
        last = of(self.hand, self.cards[-1].suit)
        return [last] if last else [self.hand, *super().may()]


class MustBeat(Pupil):
    def may(self):
        higher = {card for card in of(self.hand, self.led) if card.rank > self.cards[0].rank}
        return [higher] if higher and 0 not in self.dogs else super().may()


class TrumpAnyTime(Pupil):
    def may(self):
        return [may | of(self.hand, self.trumps) for may in super().may()]


class MustTrump(Pupil):
    def may(self):
        trumps = of(self.hand, self.trumps)
        return [trumps] if trumps and self.led and not of(self.hand, self.led) else super().may()


class AceBeatsTrump(Pupil):
    def best(self, cards):
        (best,) = super().best(cards)
        aces = [card for card in cards if card.rank == 14 and card != best]
        if best.suit != self.trumps or not aces:
            return [best]
        return aces if best.rank < 6 and of(aces, cards[0].suit) else [*aces, best]


class FirstTrumpWins(Pupil):
    def best(self, cards):
        return [card for card in cards if card.suit == self.trumps][:1] or super().best(cards)


class NeverLeadTrumps(Pupil):
    def may(self):
        return [
            may if self.led else may - of(self.hand, self.trumps) or may for may in super().may()
        ]


class TrumpsNeverChange(Pupil):
    def best(self, cards):
        return top(of(cards, self.old_trumps or self.trumps) or of(cards, cards[0].suit))


class FewestGoesOut(Pupil):
    def fates(self):
        last = [seat for seat, won in self.won.items() if won == min(self.won.values())]
        if self.trickless:
            return super().fates()
        sizes = range(len(last)) if len(last) == len(self.won) else range(1, len(last) + 1)
        return [(set(out), set()) for size in sizes for out in combinations(last, size)]


class MostTricksWins(Pupil):
    def champions(self, out):
        most = [seat for seat, won in self.won.items() if won == max(self.won.values())]
        return most if len(most) == 1 else [*most, None]


class OutDoesNotDeal(Pupil):
    def next_dealer(self, out):
        return self.first_from(self.dealer + 1, set(self.won) - out)


class EveryoneGetsOne(Pupil):
    def fates(self):
        if "second chance" in self.question.background:
            return super().fates()
        return [(self.trickless & self.dogs, self.trickless - self.dogs), (set(), self.trickless)]


class DogPlaysAtOnce(Pupil):
    def may(self):
        return [may - {KNOCK} for may in super().may()]


class DogFollowsSuit(Pupil):
    def may(self):
        if 0 not in self.dogs or not self.led:
            return super().may()
        return [self.hand, self.hand | {KNOCK}] if of(self.hand, self.led) else [{KNOCK}]


class DogLeadsNext(Pupil):
    def leaders(self, winner):
        return [winner]


BELIEVERS = {kind.__name__.lower(): kind for kind in Pupil.__subclasses__()}


def believer(held):
    return BELIEVERS[held.id.replace("-", "")]
