"""Facts about a position, found by playing out every line. Nothing here uses `strategy`."""

import re
from functools import cache

from whist_core import KNOCK, Suit
from whist_core.rules.notation import parse_card

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
MOVE = r"(?:[Tt]he \w+[♠♥♦♣]|[Kk]nocking|[Cc]alling \w+)"


def move_in(words):
    """The move in "the 9♥", "knocking" or "called hearts"."""
    last = words.split()[-1].casefold()
    if last.startswith("knock"):
        return KNOCK
    return parse_card(last) if re.search("[♠♥♦♣]", last) else Suit(last)


def can_make(round_, seat, tricks):
    """Whether its side can make sure of so many tricks in the round, against all the others."""
    known = {}

    def search(at):
        won = at.won_by(at.side(seat))
        if won >= tricks or won + at.deal.size - len(at.tricks) < tricks:
            return won >= tricks
        key = at.hands, at.trick, at.to_act, at.trumps, won
        if key not in known:
            choose = any if at.to_act in at.side(seat) else all
            known[key] = choose(search(at.play(move)) for move in at.legal_moves())
        return known[key]

    return search(round_)


@cache
def sure_tricks(round_, move):
    """The most tricks that the seat to act can make sure of with this move."""
    after, goals = round_.play(move), range(1, round_.deal.size + 1)
    return sum(can_make(after, round_.to_act, goal) for goal in goals)


@cache
def trick_winners(round_, move):
    """Every seat that could win the trick in play, once this move is made."""
    after = round_.play(move)
    if not after.trick:
        return {after.tricks[-1].winner}
    return set().union(*(trick_winners(after, reply) for reply in after.legal_moves()))


def beats_the_table(round_, card):
    """Whether a card would be the best in the trick so far."""
    cards = [move for _, move in round_.trick if move is not KNOCK] + [card]
    return card is not KNOCK and card == max(
        cards, key=lambda c: (c.suit is round_.trumps, c.suit is cards[0].suit, c.rank)
    )
