"""Positions for the lessons of any whist between two sides."""

from collections.abc import Callable, Sequence
from itertools import starmap

from whist_core.games.two_sided.position import SidedPosition
from whist_core.games.two_sided.rules import SidedDeal, SidedGame, SidedRound
from whist_core.rules.cards import PACK, Card, Hand, Suit, arranged
from whist_core.rules.chance import chance, pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card, parse_hand, parse_trumps
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.trick import Play, winning_seat
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import (
    PUPIL,
    InAnyGame,
    WrittenCards,
    after_moves,
    check_hand_size,
    first_to_play,
    leader_of,
    table_of,
)
from whist_core.teaching.practice.forms import Setting

USUAL_HAND = 3
CARDS = {"easy": 4, "medium": 7, "hard": LONGEST_HAND}


class SidedTeaching(Teaching):
    position = SidedPosition

    @property
    def kind(self) -> type[SidedRound]:
        assert issubclass(self.whist.game, SidedGame)
        return self.whist.game.kind

    def open_round(self, hands: Sequence[WrittenCards], around: InAnyGame) -> SidedRound:
        trumps, turned = around.get("trumps"), around.get("turned")
        held = tuple(map(parse_hand, hands))
        self.whist.check_table_size(len(held))
        dealer = (leader_of(around, len(held)) - 1) % len(held)
        stock = parse_hand(around.get("stock", ""))
        deal = SidedDeal(held, dealer, parse_card(turned) if turned else None, stock)
        suit = deal.shown.suit if trumps is None and deal.shown else parse_trumps(trumps)
        return self.kind.checked(deal, suit, table_of(len(held)))

    def in_play(self, plays: WrittenCards, hand: WrittenCards, around: InAnyGame) -> SidedPosition:
        """A round played as far as `plays`, which may be several tricks. A stock is as it began.

        With a `hand` it is now the pupil's turn. The cards that nobody sees are filled in.
        """
        trumps, leader = around.get("trumps"), around.get("leader")
        players, cards, held = self.kind.players, parse_hand(plays), parse_hand(hand)
        if not held and (not cards or len(cards) % players):
            raise WhistError(f"Give the pupil's hand, or a finished trick of {players} cards.")
        pile, names = list(parse_hand(around.get("stock", ""))), table_of(players)
        suit = pile[0].suit if trumps is None and pile else parse_trumps(trumps)
        first = first_to_play(leader, players, len(cards), pupil_is_next=bool(held))
        tricks = _tricks(cards, first, players, suit)
        known = [[trick[seat] for trick in tricks if seat in trick] for seat in range(players)]
        known[PUPIL] += held
        finished = len(cards) // players
        own = set(known[PUPIL]).difference(pile)
        size = len(own) if held else max(len(own), USUAL_HAND + (0 if pile else finished))
        spare = [card for card in PACK if card not in {*cards, *held, *pile}]
        try:
            pile += [spare.pop() for _ in range(2 * max(size, finished) - len(pile) if pile else 0)]
            hands = []
            for seat in range(players):
                dealt = [card for card in known[seat] if card not in pile]
                lacks = _failed_to_follow(tricks, seat)
                spare.sort(key=lambda card: card.suit not in lacks)
                hands.append(dealt + [spare.pop() for _ in range(size - len(dealt))])
        except IndexError:
            raise WhistError("The pack is too small for hands of that size.") from None
        start = self.open_round(hands, {"trumps": suit, "leader": names[first], "stock": pile})
        end = after_moves(start, cards)
        if held and end.to_act != PUPIL:
            raise WhistError(
                "After these cards, it is not the pupil's turn. Say who the leader is."
            )
        return SidedPosition(end)

    def after_round(self, *stages: Sequence[int]) -> SidedPosition:
        """A whole round, from the tricks that each seat won in each stage of 13 tricks."""
        kind = self.kind
        for won in stages:
            if len(won) != kind.players or min(won) < 0 or sum(won) != LONGEST_HAND:
                raise WhistError(
                    f"Give tricks for {kind.players} players that add up to 13, not {won}."
                )
        start = kind.dealt(arranged(PACK), kind.players - 1)
        *early, counted = stages
        return SidedPosition(start.ended_with(counted, *early))

    def short_deal(self, number: int, cards: int, **table: object) -> SidedRound:
        """The table is always the game's own, and a turned card makes trumps."""
        check_hand_size(cards)
        pack = shuffled(PACK, chance("short deal", self.whist.id, number, cards))
        return self.kind.dealt(pack, (number - 1) % self.kind.players, cards)


def _tricks(cards: Hand, leader: int, players: int, trumps: Suit | None) -> list[dict[int, Card]]:
    """Each trick's cards by seat, in the order played."""
    tricks = []
    for start in range(0, len(cards), players):
        turns = enumerate(cards[start : start + players])
        tricks.append({(leader + turn) % players: card for turn, card in turns})
        leader = winning_seat(tuple(starmap(Play, tricks[-1].items())), trumps) or 0
    return tricks


def _failed_to_follow(tricks: list[dict[int, Card]], seat: int) -> set[Suit]:
    leads = ((next(iter(trick.values())), trick[seat]) for trick in tricks if seat in trick)
    return {led.suit for led, own in leads if own.suit is not led.suit}


def played_until(
    wanted: Callable[[SidedRound], object], kind: type[SidedRound], setting: Setting, cards: int
) -> SidedPosition:
    """The first position that is wanted, when everyone plays a random deal at random."""
    rng = setting.rng
    round_ = kind.dealt(shuffled(PACK, rng), pick(range(kind.players), rng), cards)
    while not wanted(round_):
        if round_.to_act is None:
            raise WhistError("This round has no such position.")
        round_ = round_.play(pick(round_.legal_moves(), rng))
    return SidedPosition(round_)
