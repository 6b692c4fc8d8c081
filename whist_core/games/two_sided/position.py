"""The position behind a question on Classic or German Whist, from the few cards written down."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist_core.games.classic.rules import POINTS_TO_WIN, ClassicRound
from whist_core.games.german.rules import GermanRound
from whist_core.games.knockout.rules.round import Round
from whist_core.games.two_sided.by_id import SIDED
from whist_core.games.two_sided.rules import BySide, SidedDeal, SidedRound
from whist_core.rules.cards import PACK, Card, Hand, Suit, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.names import YOU
from whist_core.rules.notation import parse_card, parse_hand, parse_trumps
from whist_core.rules.round import LONGEST_HAND, AnyRound
from whist_core.rules.trick import Play, Trick, winning
from whist_core.teaching.position import (
    PUPIL,
    AnyPosition,
    Position,
    WrittenCards,
    after_moves,
    first_to_play,
    seat_of,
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


def position_of(round_: AnyRound) -> AnyPosition:
    """The kind of position that this round's own mistakes take."""
    if isinstance(round_, SidedRound):
        return SidedPosition(round_)
    assert isinstance(round_, Round)
    return Position(round_)


def open_round(
    game: str,
    hands: Sequence[WrittenCards],
    trumps: str | None = None,
    leader: str = YOU,
    turned: str | Card | None = None,
    stock: WrittenCards = "",
) -> SidedRound:
    """The start of a round with every hand given, the pupil's first."""
    kind, held = SIDED[game].kind, tuple(map(parse_hand, hands))
    kind.check_table_size(len(held))
    dealer = (seat_of(leader, len(held)) - 1) % len(held)
    deal = SidedDeal(held, dealer, parse_card(turned) if turned else None, parse_hand(stock))
    suit = deal.shown.suit if trumps is None and deal.shown else parse_trumps(trumps)
    return kind.checked(deal, suit, table_of(len(held)))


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
    players, cards, held = SIDED[game].kind.players, parse_hand(plays), parse_hand(hand)
    if not held and (not cards or len(cards) % players):
        raise WhistError(f"Give the pupil's hand, or a finished trick of {players} cards.")
    pile, names = list(parse_hand(stock)), table_of(players)
    suit = pile[0].suit if trumps is None and pile else parse_trumps(trumps)
    first = first_to_play(leader, players, len(cards), pupil_is_next=bool(held))
    tricks = _tricks(cards, first, players, suit)
    played = [play for trick in tricks for play in trick]
    finished = len(cards) // players
    own = {*held, *(card for seat, card in played if seat == PUPIL)}.difference(pile)
    size = len(own) if held else max(len(own), USUAL_HAND + (0 if pile else finished))
    spare = [card for card in PACK if card not in {*cards, *held, *pile}]
    try:
        pile += [spare.pop() for _ in range(2 * max(size, finished) - len(pile) if pile else 0)]
        hands = []
        for seat in range(players):
            shown = [card for by, card in played if by == seat and isinstance(card, Card)]
            dealt = [
                card for card in (*shown, *(held if seat == PUPIL else ())) if card not in pile
            ]
            lacks = _failed_to_follow(tricks, seat)
            spare.sort(key=lambda card: card.suit not in lacks)
            hands.append(dealt + [spare.pop() for _ in range(size - len(dealt))])
    except IndexError:
        raise WhistError("The pack is too small for hands of that size.") from None
    start = open_round(game, hands, suit, names[first], stock=pile)
    end = after_moves(start, cards)
    if held and end.to_act != PUPIL:
        raise WhistError("After these cards, it is not the pupil's turn. Say who the leader is.")
    return SidedPosition(end)


def _tricks(cards: Hand, leader: int, players: int, trumps: Suit | None) -> list[tuple[Play, ...]]:
    tricks = []
    for start in range(0, len(cards), players):
        turns = enumerate(cards[start : start + players])
        tricks.append(tuple(Play((leader + turn) % players, card) for turn, card in turns))
        leader = (winning(tricks[-1], trumps) or (leader,))[0]
    return tricks


def _failed_to_follow(tricks: list[tuple[Play, ...]], seat: int) -> set[Suit]:
    cards = [(plays[0].move, dict(plays).get(seat)) for plays in tricks]
    return {
        led.suit
        for led, own in cards
        if isinstance(led, Card) and isinstance(own, Card) and own.suit is not led.suit
    }


def just_dealt(dealer: str, turned: str | Card) -> SidedPosition:
    """A whole deal of Classic Whist, before the first lead."""
    seat, card = seat_of(dealer, ClassicRound.players), parse_card(turned)
    pack = [other for other in PACK if other != card]
    pack.insert((seat + 1) * LONGEST_HAND - 1, card)
    return SidedPosition(ClassicRound.dealt(pack, seat))


def after_round(
    game: str, tricks: Sequence[int], early: Sequence[int] = (), score: Sequence[int] = (0, 0)
) -> SidedPosition:
    """A whole round, from the tricks that each seat won, and in German Whist the `early` ones."""
    kind = SIDED[game].kind
    stages = [early, tricks] if kind is GermanRound else [tricks]
    for won in stages:
        if len(won) != kind.players or min(won) < 0 or sum(won) != LONGEST_HAND:
            raise WhistError(
                f"Give tricks for {kind.players} players that add up to 13, not {won}."
            )
    if len(score) != 2 or not all(points in range(POINTS_TO_WIN) for points in score):
        raise WhistError("Give the score as two numbers under five, the pupil's side first.")
    start = kind.dealt(arranged(PACK), kind.players - 1)
    winners = (seat for won in stages for seat, count in enumerate(won) for _ in range(count))
    finished = tuple(Trick((), winner) for winner in winners)
    end = kind(start.deal, start.trumps, ((),) * kind.players, None, (), finished)
    return SidedPosition(end, (score[0], score[1]))
