"""The play of a round, written afresh from docs/rules.md so that it can judge the engine."""

from dataclasses import dataclass, replace
from functools import lru_cache

from whist_core import KNOCK


def of(cards, suit):
    return {card for card in cards if card.suit == suit}


def cards_of(plays):
    return [move for _, move in plays if move is not KNOCK]


def taker(plays, trumps):
    """The seat and card that take a trick."""
    cards = cards_of(plays)
    best = max(of(cards, trumps) or of(cards, cards[0].suit), key=lambda card: card.rank)
    return next(play for play in plays if play[1] == best)


def first_from(seat, among, players):
    return min(among, key=lambda other: (other - seat) % players, default=None)


@dataclass(frozen=True)
class Table:
    """`done` are the plays of each finished trick."""

    hands: tuple
    trumps: object
    dogs: frozenset
    leader: int
    plays: tuple = ()
    done: tuple = ()

    @classmethod
    def dealt(cls, round_):
        """The same deal and moves as one of the engine's rounds."""
        deal = round_.deal
        hands = tuple(map(frozenset, deal.hands))
        table = cls(hands, round_.trumps, deal.dogs, (deal.dealer + 1) % len(hands))
        for move in round_.moves:
            table = table.play(move)
        return table

    @property
    def turn(self):
        waiting = {seat for seat, hand in enumerate(self.hands) if hand} - dict(self.plays).keys()
        return first_from(self.leader, waiting, len(self.hands))

    @property
    def led(self):
        return next((card.suit for card in cards_of(self.plays)), None)

    @property
    def last_trick(self):
        played = dict(self.plays)
        full = [seat for seat in range(len(self.hands)) if seat not in self.dogs]
        return max(len(self.hands[seat]) + (seat in played) for seat in full) == 1

    @property
    def won(self):
        """By the pupil."""
        return sum(taker(plays, self.trumps)[0] == 0 for plays in self.done)

    def legal(self):
        hand = set(self.hands[self.turn])
        if self.turn in self.dogs:
            return hand if self.last_trick else hand | {KNOCK}
        return of(hand, self.led) or hand

    def play(self, move):
        seat = self.turn
        hands = tuple(hand - {move} for hand in self.hands)
        after = replace(self, hands=hands, plays=(*self.plays, (seat, move)))
        if after.turn is not None:
            return after
        winner, _ = taker(after.plays, self.trumps)
        return replace(after, leader=winner, plays=(), done=(*self.done, after.plays))

    def tricks(self):
        return _sure_tricks(self)


@lru_cache(maxsize=10_000)
def _sure_tricks(table):
    """The most that the pupil can win, whatever the others do."""
    if table.turn is None:
        return table.won
    choose = max if table.turn == 0 else min
    return choose(_sure_tricks(table.play(move)) for move in table.legal())
