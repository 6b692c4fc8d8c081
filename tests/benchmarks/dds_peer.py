"""DDS, the double-dummy solver of bridge programs, as a judge and a player of Classic Whist."""

from collections import Counter

from endplay import _dds

from whist_core.games.two_sided.players import layouts
from whist_core.rules.cards import SUITS, Card
from whist_core.strategy.search.certainties import distinct
from whist_core.strategy.search.redeal import chance_for

REDEALS = 20
NO_TRUMPS = 4
EVERY_CARD = -1, 3
"""DDS's `target` and `solutions` for the value of each legal card."""
FRESH_TABLE, SAME_TABLE = 1, 2
"""DDS's `mode`. Its transposition table may be kept only while trumps stay the same."""

# SUITS is in DDS's own order.
_INDEX = {suit: index for index, suit in enumerate(SUITS)}


def solved(hands, trumps, trick, seat, mode=FRESH_TABLE):
    """For each legal card, how many of the unfinished tricks the seat's side then takes.

    This calls DDS directly, as making endplay's own objects costs more than a short solve.
    """
    deal, found = _dds.deal(), _dds.futureTricks()
    deal.trump, deal.first = _INDEX.get(trumps, NO_TRUMPS), (seat - len(trick)) % 4
    for turn, (_, card) in enumerate(trick):
        deal.currentTrickSuit[turn], deal.currentTrickRank[turn] = _INDEX[card.suit], card.rank
    for holder, hand in enumerate(hands):
        ranks = [0] * 4
        for rank, suit in hand:
            ranks[_INDEX[suit]] |= 1 << rank
        deal.remainCards[holder][:] = ranks
    _dds.SolveBoard(deal, *EVERY_CARD, mode, found, 0)
    values = {}
    for at in range(found.cards):
        equals = found.equals[at] | 1 << found.rank[at]
        while equals:
            rank = equals.bit_length() - 1
            equals ^= 1 << rank
            values[Card(rank, SUITS[found.suit[at]])] = found.score[at]
    return values


def dds_values(round_, mode=FRESH_TABLE):
    """For each legal card, the total for the side to act, with all hands open and best play."""
    won = round_.won_by(round_.side(round_.to_act))
    rest = solved(round_.hands, round_.trumps, round_.trick, round_.to_act, mode)
    return {card: won + tricks for card, tricks in rest.items()}


def peer(seed):
    """The player who solves 20 redeals that fit its view, and takes the best mean. Ties go low."""

    def play(view):
        cards, totals = distinct(view), Counter()
        if len(cards) > 1:
            for hands, _ in layouts(view, REDEALS, chance_for(view, seed)):
                totals.update(solved(hands, view.trumps, view.trick, view.seat))
        return max(cards, key=totals.__getitem__)

    return play


def given_away(finished_round, side):
    """The tricks that side 0 or 1 lost by its own cards, judged with all hands open."""
    lost, mode = 0, FRESH_TABLE
    for round_, move in zip(finished_round.history(), finished_round.moves, strict=False):
        if round_.to_act % 2 == side and round_.legal_moves()[1:]:
            values, mode = dds_values(round_, mode), SAME_TABLE
            lost += max(values.values()) - values[move]
    return lost
