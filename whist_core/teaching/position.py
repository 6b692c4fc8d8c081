"""The position behind a question, built from the few cards that a teacher writes down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypedDict, TypeVar, Unpack

from whist_core.games.knockout.rules.deal import Deal, check_table_size
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.house import Rules, first_lives, lives_after
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import KNOCK, PACK, Card, Hand, Move, Suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import ANIMALS, YOU, is_you
from whist_core.rules.notation import parse_card, parse_hand, parse_plays, parse_trumps
from whist_core.rules.round import LONGEST_HAND, AnyRound
from whist_core.rules.trick import Plays, Trick
from whist_core.rules.wording import counted, does, listed, sentence

PUPIL = 0
WrittenCards = str | Card | Iterable[str | Card]
R = TypeVar("R", bound=AnyRound)
Who = str | Iterable[str]


@dataclass(frozen=True)
class AnyPosition:
    """A round with the pupil in seat 0."""

    round: AnyRound

    @property
    def background(self) -> str:
        """What the pupil must be told because the table cannot show it."""
        return ""

    @property
    def names(self) -> tuple[str, ...]:
        return table_of(len(self.round.hands))

    @property
    def hand(self) -> Hand:
        return self.round.hands[PUPIL]

    @property
    def plays(self) -> Plays:
        """The trick on the table: the one being played, or else the one just finished."""
        return self.round.trick or (self.round.tricks[-1].plays if self.round.tricks else ())


@dataclass(frozen=True)
class Position(AnyPosition):
    """In Knockout Whist. `last_trumps` were trumps in the round before."""

    round: Round
    rules: Rules = field(default_factory=lambda: Rules("none"))
    last_trumps: Suit | None = None

    @property
    def background(self) -> str:
        before = self.last_trumps
        return f"In the last round, {before} were trumps. This is a new round." if before else ""


class Around(TypedDict, total=False):
    """What may be said of the table round a trick."""

    trumps: str | None
    turned: str | Card | None
    leader: str | None
    players: int | None
    dogs: Who
    size: int
    last_trumps: str | None


def table_of(players: int) -> tuple[str, ...]:
    """The names round a lesson's table: You, then Fox, Owl and so on, clockwise."""
    check_table_size(players)
    return (YOU, *ANIMALS)[:players]


def seats_of(who: Who, players: int) -> list[int]:
    """The seats of players given by name: "Fox", "Fox, Owl" or a list."""
    names = table_of(players)
    known = [name.casefold() for name in names]
    asked = who.replace(",", " ").split() if isinstance(who, str) else list(who)
    for name in asked:
        if name.strip().casefold() not in known:
            raise WhistError(f"{name} is not at this table. The players are {listed(names)}.")
    return [known.index(name.strip().casefold()) for name in asked]


def seat_of(name: str, players: int) -> int:
    return seats_of([name], players)[0]


def first_to_play(leader: str | None, players: int, played: int, pupil_is_next: bool) -> int:
    """The named leader's seat, or else the one that brings the turn to the pupil, or Fox's."""
    if leader:
        return seat_of(leader, players)
    return -played % players if pupil_is_next else 1


def check_hand_size(cards: int) -> None:
    if not 0 < cards <= LONGEST_HAND:
        raise WhistError(f"A hand has 1 to {LONGEST_HAND} cards, not {cards}.")


def open_round(
    hands: Sequence[WrittenCards],
    trumps: str | None = None,
    leader: str = YOU,
    dogs: Who = (),
    turned: str | Card | None = None,
) -> Round:
    """The start of a round with every hand given, the pupil's first."""
    held = tuple(parse_hand(hand) for hand in hands)
    names, first = table_of(len(held)), seat_of(leader, len(held))
    suit, card = parse_trumps(trumps), None if turned is None else parse_card(turned)
    deal = Deal(held, (first - 1) % len(held), frozenset(seats_of(dogs, len(held))), card)
    deal.check(names)
    if not held[first]:
        raise WhistError(f"{sentence(does(names[first], 'have'))} no cards, and so cannot lead.")
    if card and suit not in (None, card.suit):
        raise WhistError(f"The {card.label} is turned up, so trumps cannot be {suit}.")
    return Round.start(deal, card.suit if card else suit)


def after_moves(round_: R, moves: Iterable[Move]) -> R:
    """The round after moves that a teacher wrote down. An illegal one is laid at its player."""
    names = table_of(len(round_.hands))
    for move in moves:
        if round_.to_act is None:
            raise WhistError(f"The round is over before {move!r} is played.")
        try:
            round_ = round_.play(move)
        except IllegalMove as error:
            name = names[round_.to_act or 0]
            raise WhistError(f"{'The pupil' if is_you(name) else name} {error.fault}.") from None
    return round_


def in_trick(
    trick: WrittenCards = "", hand: WrittenCards = "", **around: Unpack[Around]
) -> Position:
    """A round's first trick, played as far as `trick` goes.

    With a `hand` it is now the pupil's turn; without one the trick is finished. The cards that
    nobody sees are filled in so that every play was legal.
    """
    moves, held = parse_plays(trick), parse_hand(hand)
    leader, turned, dogs = around.get("leader"), around.get("turned"), around.get("dogs", ())
    if not moves and not held:
        raise WhistError('There are no cards here. Give some, like "KH 2S".')
    if len(moves) == 1 and not held:
        raise WhistError("A finished trick has a card from each player, so give two or more.")
    turns = len(moves) + 1 if held else len(moves)
    players = around.get("players") or (turns if moves else 3)
    names = table_of(players)
    if turns > players or not (held or len(moves) == players):
        raise WhistError(f"That trick does not fit a table of {players} players.")
    first = first_to_play(leader, players, len(moves), pupil_is_next=bool(held))
    played = {(first + turn) % players: move for turn, move in enumerate(moves)}
    dog_seats = {*seats_of(dogs, players), *(s for s, move in played.items() if move is KNOCK)}
    size = len(held) if held and PUPIL not in dog_seats else around.get("size", 3)

    cards = [move for move in moves if isinstance(move, Card)]
    seen = {*cards, *held, *parse_hand(turned or "")}
    spare = [card for card in PACK if card not in seen]
    spare.sort(key=lambda card: bool(cards) and card.suit is cards[0].suit)
    sizes = [1 if seat in dog_seats else size for seat in range(players)]
    check_hand_size(size)
    if sum(sizes) > (len(PACK) - 1 if turned else len(PACK)):
        raise WhistError(f"The pack is too small for {players} hands of {counted(size, 'card')}.")
    hands: list[WrittenCards] = []
    for seat in range(players):
        move = played.get(seat)
        known = [move] if isinstance(move, Card) else [*held] if seat == PUPIL else []
        missing = sizes[seat] - len(known)
        hands.append(known + [spare.pop(0) for _ in range(missing)])

    trumps, last_trumps = around.get("trumps"), around.get("last_trumps")
    start = open_round(hands, trumps, names[first], [names[dog] for dog in dog_seats], turned)
    return Position(after_moves(start, moves), last_trumps=parse_trumps(last_trumps))


def after_round(
    tricks: Sequence[int | None],
    *,
    dealer: str | None = None,
    dogs: Who = (),
    dogs_life: str = "none",
    had_dogs_life: Who = (),
) -> Position:
    """A finished round, from the tricks that each seat won. None is a seat that was out."""
    players, rules = len(tricks), Rules(dogs_life)
    names, dog_seats = table_of(players), frozenset(seats_of(dogs, players))
    counts = [won or 0 for won in tricks]
    if min(counts) < 0:
        raise WhistError(f"Nobody can win {min(counts)} tricks.")
    if not 1 <= sum(counts) <= FIRST_HAND:
        raise WhistError(f"A round has 1 to {FIRST_HAND} tricks, not {sum(counts)}.")
    winners = [seat for seat, won in enumerate(counts) for _ in range(won)]
    if any((tricks[dog] or 0) > 1 for dog in dog_seats):
        raise WhistError("A dog has one card, so it can win only one trick.")

    sizes = [0 if won is None else len(winners) for won in tricks]
    hands = tuple(
        PACK[seat * FIRST_HAND :][: 1 if seat in dog_seats else size]
        for seat, size in enumerate(sizes)
    )
    gone = {seat for seat, size in enumerate(sizes) if not size}
    spent = frozenset({*seats_of(had_dogs_life, players), *dog_seats, *gone})
    lives = lives_after(rules, first_lives(rules, players), spent)
    deal = Deal(hands, seat_of(dealer or names[-1], players), dog_seats, lives=lives)
    deal.check(names)
    finished = tuple(Trick((), winner) for winner in winners)
    return Position(Round(deal, None, ((),) * players, None, (), finished), rules)
