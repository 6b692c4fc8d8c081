"""Minimax over the rounds themselves. It shares nothing with the solver or the puzzles' maker."""

from dataclasses import replace
from functools import cache, reduce
from itertools import combinations
from math import inf
from pathlib import Path

from whist_core.rules.cards import Card
from whist_core.rules.errors import IllegalMove
from whist_core.strategy import player
from whist_core.teaching.puzzles.bank import read_banks

FOLDER = Path(__file__).parents[3] / "lessons" / "puzzles"
GAMES = ("knockout", "classic", "german")
STEADY = player("steady", 0)


@cache
def entries(game):
    bank = read_banks(FOLDER)[game]
    return [bank.entry(row.key) for row in bank.rows]


class PlainSearch:
    """For seat 0's side. Once `horizon` tricks are over, everybody plays as `steady` would."""

    def __init__(self, start, horizon=inf):
        self.side, self.horizon, self.known, self.worked = start.side(0), horizon, {}, {}

    def reaches(self, round_, goal):
        if round_.trick:
            return self._by_choice(round_, goal)
        need = goal - round_.won_by(self.side)
        if not 0 < need <= round_.deal.size - len(round_.tricks):
            return need <= 0
        key = round_.hands, round_.to_act, need
        if key not in self.known:
            self.known[key] = self._by_choice(round_, goal)
        return self.known[key]

    def _by_choice(self, round_, goal):
        seat, moves = round_.to_act, round_.legal_moves()
        if len(moves) == 1:
            return self.reaches(round_.play(moves[0]), goal)
        if len(round_.tricks) >= self.horizon:
            return self.reaches(round_.play(STEADY(round_.view(seat))), goal)
        ours, turn = seat in self.side, (moves, round_.trick)
        if worked := self.worked.get(turn):
            moves = sorted(moves, key=lambda move: move != worked)
        for move in moves:
            if self.reaches(round_.play(move), goal) == ours:
                self.worked[turn] = move
                return ours
        return not ours

    def value(self, round_, at_most):
        return next(goal for goal in range(at_most, -1, -1) if self.reaches(round_, goal))

    def best_moves(self, round_, value):
        """The positions after each move that gives nothing away."""
        for after in map(round_.play, round_.legal_moves()):
            if round_.to_act in self.side:
                if self.reaches(after, value):
                    yield after
            elif not self.reaches(after, value + 1):
                yield after

    def can_happen(self, round_, value, event, tricks):
        """Whether, with best play by all, one of the `tricks`, by number, can be such an event."""
        seen = set()

        def from_here(round_):
            if not round_.trick:
                done = len(round_.tricks)
                if done - 1 in tricks and event(round_.tricks[-1]):
                    return True
                key = round_.hands, round_.to_act, round_.won_by(self.side)
                if done > tricks[-1] or key in seen:
                    return False
                seen.add(key)
            return any(map(from_here, self.best_moves(round_, value)))

        return from_here(round_)


def redealt(start, hands, stock):
    """The same trick so far with these cards still held, or None if that would be illegal."""
    played = [
        [m for s, m in start.trick if s == seat and isinstance(m, Card)]
        for seat in range(len(hands))
    ]
    dealt = tuple((*hand, *cards) for hand, cards in zip(hands, played, strict=True))
    deal = replace(start.deal, hands=dealt, **({"stock": stock} if stock else {}))
    try:
        return reduce(type(start).play, start.moves, start.start(deal, start.trumps))
    except IllegalMove:
        return None


def exchanged(start, one, other):
    swap = {one: other, other: one}
    *hands, stock = (tuple(swap.get(c, c) for c in cards) for cards in (*start.hands, start.stock))
    return redealt(start, hands, stock)


def layouts(entry):
    """Every start that a pupil could not tell from this one."""
    start = entry.start
    partly = [(list(start.hands), entry.unseen)]
    for seat in entry.hidden:
        partly = [
            ([*hands[:seat], hand, *hands[seat + 1 :]], [card for card in left if card not in hand])
            for hands, left in partly
            for hand in combinations(left, len(start.hands[seat]))
        ]
    rounds = (redealt(start, hands, (*start.stock[:1], *left)) for hands, left in partly)
    return [round_ for round_ in rounds if round_]
