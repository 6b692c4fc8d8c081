"""The search loop: the rest of a round, played in every lane at once.

For speed it has its own form of the rules of play, as the solver does. A property test holds
every lane equal to `Round`.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import PACK, SUITS, Card, Suit
from whist_core.strategy.search.parallel_deals import PLACE, Holding, Lanes, without

Order = Sequence[int]

_SUIT_CARDS = [slice(start, start + 13) for start in range(0, len(PACK), 13)]


class Policy(NamedTuple):
    """A way to play: the first legal card in an order of preference. With none, a dog knocks.

    Only cards that would be winning are taken from `win`, or from `win_last` when nobody else is
    left to play. If there is no such card, one is taken from `lose`.
    """

    lead: Order
    win: Order
    win_last: Order
    lose: Order


Policies = Sequence[tuple[Lanes, Policy]]
"""How one seat plays one trick: each policy, with the lanes where it applies."""


def play_lanes(
    view: View, trumps: Suit | None, held: list[Holding], policies: Sequence[Sequence[Policies]]
) -> list[list[Lanes]]:
    """For each trick still to be won, the lanes that each seat wins it in.

    `held` is by seat. `policies` is by trick, starting with the one in play, and then by seat.
    """
    every = reduce(or_, held[view.seat])
    hands, count = [list(hand) for hand in held], len(held)
    first = view.trick[0].seat if view.trick else view.dealer + 1 if view.calling else view.seat
    waiting = [(first + step) % count for step in range(count)]
    trick = _Trick(view, trumps, every)
    for seat, move in view.trick:
        waiting = waiting[waiting.index(seat) + 1 :]
        if isinstance(move, Card):
            trick.lay(seat, move)
    waiting = [seat for seat in waiting if view.hand_sizes[seat]]
    for seat in waiting:
        trick.turn(seat, hands[seat], policies[0][seat], every, every if seat == waiting[-1] else 0)
    won = [trick.winners(held)]
    for by_seat in policies[1:]:
        trick, leaders, lanes = _Trick(view, trumps, every), won[-1], 0
        # Lanes differ in who leads, so go round twice: each joins at its leader for one lap.
        for step in range(2 * count - 1):
            seat = step % count
            lanes ^= leaders[seat]
            if lanes and view.hand_sizes[seat]:
                after = (seat + 1) % count
                while not view.hand_sizes[after] and not leaders[after]:
                    after = (after + 1) % count
                trick.turn(seat, hands[seat], by_seat[seat], lanes, lanes & leaders[after])
        won.append(trick.winners(held))
    return won


class _Trick:
    """`table` has each card's lanes, and `led` each suit's."""

    def __init__(self, view: View, trumps: Suit | None, every: Lanes) -> None:
        self.dogs, self.every = view.dogs, every
        self.trumps = SUITS.index(trumps) if trumps else None
        self.table = [0] * len(PACK)
        self.led = [0] * len(SUITS)
        self.unled = every
        self.laid: dict[int, int] = {}

    def lay(self, seat: int, card: Card) -> None:
        """A card that was played before the search began."""
        self.table[PLACE[card]] = self.every
        self.laid[PLACE[card]] = seat
        self._note_leads()

    def turn(self, seat: int, hand: Holding, policies: Policies, lanes: Lanes, last: Lanes) -> None:
        leading = lanes & self.unled
        if following := lanes ^ leading:
            legal = self._legal(seat, hand, following)
            winning = self._unbeaten(legal)
            for where, policy in policies:
                here = following & where
                if policy.win_last is not policy.win:
                    late = here & last
                    here = self._take(hand, policy.win, here ^ late, winning)
                    here |= self._take(hand, policy.win_last, late, winning)
                else:
                    here = self._take(hand, policy.win, here, winning)
                self._take(hand, policy.lose, here, legal)
        if leading:
            for where, policy in policies:
                self._take(hand, policy.lead, leading & where, hand)
            self._note_leads()

    def winners(self, dealt: list[Holding]) -> list[Lanes]:
        won = [0] * len(dealt)
        for card, wins in enumerate(self._unbeaten(self.table)):
            if card in self.laid:
                won[self.laid[card]] |= wins
            elif wins:
                for seat, hand in enumerate(dealt):
                    if hand[card]:
                        won[seat] |= wins & hand[card]
        return won

    def _legal(self, seat: int, hand: Holding, lanes: Lanes) -> Holding:
        """The cards that may be played to the lead (rules 8 and 16)."""
        if seat in self.dogs:
            return hand
        for cards, led in zip(_SUIT_CARDS, self.led, strict=True):
            if led:
                lanes = without(lanes, led & _any(hand[cards]))
        legal = []
        for cards, led in zip(_SUIT_CARDS, self.led, strict=True):
            allowed = lanes | led
            legal += [held and held & allowed for held in hand[cards]]
        return legal

    def _unbeaten(self, cards: Holding) -> Holding:
        """Those of these cards that no card on the table beats (rule 9)."""
        table, unbeaten = self.table, [0] * len(PACK)
        trumped = 0 if self.trumps is None else _any(table[_SUIT_CARDS[self.trumps]])
        for suit, led in enumerate(self.led):
            lanes = self.every if suit == self.trumps else without(led, trumped)
            for card in range(13 * suit + 12, 13 * suit - 1, -1):
                if not lanes:
                    break
                if cards[card]:
                    unbeaten[card] = cards[card] & lanes
                if table[card]:
                    lanes ^= lanes & table[card]
        return unbeaten

    def _take(self, hand: Holding, order: Order, lanes: Lanes, among: Holding) -> Lanes:
        """In each lane, play the first of these cards. Gives the lanes that had none."""
        if lanes:
            for card in order:
                if among[card] and (taken := among[card] & lanes):
                    hand[card] ^= taken
                    self.table[card] |= taken
                    lanes ^= taken
        return lanes

    def _note_leads(self) -> None:
        for suit, cards in enumerate(_SUIT_CARDS):
            if leads := _any(self.table[cards]) & self.unled:
                self.led[suit] |= leads
                self.unled ^= leads


def _any(cards: list[Lanes]) -> Lanes:
    return reduce(or_, filter(None, cards), 0)
