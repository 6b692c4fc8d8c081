"""The position behind a question on Classic or German Whist, from the few cards written down."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap

from whist_core.games.two_sided.rules import BySide, SidedDeal, SidedGame, SidedRound
from whist_core.rules.cards import PACK, Card, Hand, Suit, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card, parse_hand, parse_trumps
from whist_core.rules.registry import GAMES
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.trick import Play, Trick, winning_seat
from whist_core.teaching.position import (
    PUPIL,
    AnyPosition,
    InAnyGame,
    WrittenCards,
    after_moves,
    first_to_play,
    table_of,
)

USUAL_HAND = 3


@dataclass(frozen=True)
class SidedPosition(AnyPosition):
    """`score` is each side's points before this round."""

    round: SidedRound
    score: BySide = (0, 0)

    @property
    def prize(self) -> Card | None:
        """The face-up card that the trick on the table is played for."""
        view = self.round.view(PUPIL)
        view = view if view.trick else view.as_trick_ends()
        return view.turned if view.stock else None


def round_class(game: str) -> type[SidedRound]:
    game_class = GAMES[game].game
    assert issubclass(game_class, SidedGame)
    return game_class.kind


def open_round(game: str, hands: Sequence[WrittenCards], around: InAnyGame) -> SidedRound:
    """The start of a round with every hand given, the pupil's first."""
    held, trumps, turned = tuple(map(parse_hand, hands)), around.get("trumps"), around.get("turned")
    GAMES[game].check_table_size(len(held))
    dealer = (first_to_play(around.get("leader"), len(held), 0, pupil_is_next=True) - 1) % len(held)
    stock = parse_hand(around.get("stock", ""))
    deal = SidedDeal(held, dealer, parse_card(turned) if turned else None, stock)
    suit = deal.shown.suit if trumps is None and deal.shown else parse_trumps(trumps)
    return round_class(game).checked(deal, suit, table_of(len(held)))


def in_play(
    game: str,
    plays: WrittenCards = "",
    hand: WrittenCards = "",
    trumps: str | None = None,
    leader: str | None = None,
    stock: WrittenCards = "",
) -> SidedPosition:
    """A round played as far as `plays`, which may be several tricks. `stock` is as it began.

    With a `hand` it is now the pupil's turn. The cards that nobody sees are filled in.
    """
    players, cards, held = round_class(game).players, parse_hand(plays), parse_hand(hand)
    if not held and (not cards or len(cards) % players):
        raise WhistError(f"Give the pupil's hand, or a finished trick of {players} cards.")
    pile, names = list(parse_hand(stock)), table_of(players)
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
    start = open_round(game, hands, {"trumps": suit, "leader": names[first], "stock": pile})
    end = after_moves(start, cards)
    if held and end.to_act != PUPIL:
        raise WhistError("After these cards, it is not the pupil's turn. Say who the leader is.")
    return SidedPosition(end)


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


def after_round(game: str, *stages: Sequence[int]) -> SidedPosition:
    """A whole round, from the tricks that each seat won in each stage of 13 tricks."""
    kind = round_class(game)
    for won in stages:
        if len(won) != kind.players or min(won) < 0 or sum(won) != LONGEST_HAND:
            raise WhistError(
                f"Give tricks for {kind.players} players that add up to 13, not {won}."
            )
    start = kind.dealt(arranged(PACK), kind.players - 1)
    winners = (seat for won in stages for seat, count in enumerate(won) for _ in range(count))
    finished = tuple(Trick((), winner) for winner in winners)
    return SidedPosition(kind(start.deal, start.trumps, ((),) * kind.players, None, (), finished))
