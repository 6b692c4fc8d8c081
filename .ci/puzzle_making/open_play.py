"""Play with every hand open: the move that tempts, and the move that gives nothing away."""

from collections.abc import Iterator

from whist_core.rules.cards import KNOCK, Card, Hand, Move
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Trick, beats, by_cost, cards_in, winning
from whist_core.strategy.search.certainties import lowest_twin_in
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL


def twins(round_: AnyRound) -> dict[Move, Move]:
    """Each legal move, with the lowest that is equal to it in play."""
    assert round_.to_act is not None
    live = {*cards_in(round_.trick), *round_.stock}.union(*round_.hands)
    hand = round_.hands[round_.to_act]
    return {move: lowest_twin_in(hand, move, live) for move in round_.legal_moves()}


def opposing(round_: AnyRound, seat: int) -> Hand:
    """The cards that this seat's opponents hold."""
    side = round_.side(seat)
    return tuple(card for at, hand in enumerate(round_.hands) if at not in side for card in hand)


def is_top(card: Card, others: Hand) -> bool:
    return not any(other.suit is card.suit and other > card for other in others)


def tempting(round_: AnyRound) -> Move:
    """Lead a plain card that is top of its suit, or else the strongest. Win cheaply, or go low."""
    seat, trumps, moves = round_.to_act, round_.trumps, round_.legal_moves()
    assert seat is not None
    cards = by_cost([move for move in moves if isinstance(move, Card)], trumps)
    best = winning(round_.trick, trumps)
    if best is None:
        theirs = opposing(round_, seat)
        tops = [card for card in cards if card.suit is not trumps and is_top(card, theirs)]
        return (tops or cards)[-1]
    able = [card for card in cards if beats(card, best[1], trumps)]
    if able and best[0] not in round_.side(seat):
        return able[0]
    return KNOCK if KNOCK in moves else cards[0]


def best_move(search: Search, round_: AnyRound, value: int) -> Move:
    """A move after which the pupil's side still makes exactly `value`. Tempting ones first."""
    moves = round_.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if round_.to_act in round_.side(PUPIL):
        return next(move for move in _in_order(round_) if search.reaches(round_.play(move), value))
    return next(m for m in _in_order(round_) if not search.reaches(round_.play(m), value + 1))


def _in_order(round_: AnyRound) -> Iterator[Move]:
    yield (first := tempting(round_))
    yield from (move for move in reversed(round_.legal_moves()) if move != first)


def best_line(search: Search, round_: AnyRound, value: int) -> tuple[Trick, ...]:
    while round_.to_act is not None:
        round_ = round_.play(best_move(search, round_, value))
    return round_.tricks
