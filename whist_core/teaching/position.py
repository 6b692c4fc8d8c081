"""The position behind a question, in any game. Each game builds its own from written cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict, TypeVar

from whist_core.rules.cards import Card, Hand, Move
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import ANIMALS, YOU, is_you
from whist_core.rules.round import LONGEST_HAND, AnyRound
from whist_core.rules.trick import Plays
from whist_core.rules.wording import listed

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


class Around(TypedDict, total=False):
    """The optional arguments that describe the table around a trick."""

    trumps: str | None
    turned: str | Card | None
    leader: str | None
    players: int | None
    dogs: Who
    size: int
    last_trumps: str | None


class InAnyGame(Around, total=False):
    game: str
    stock: WrittenCards


def table_of(players: int) -> tuple[str, ...]:
    """The names round a lesson's table: You, then Fox, Owl and so on, clockwise."""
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


def leader_of(around: Around, players: int) -> int:
    """The seat that leads a round with every hand open: the one named, or else the pupil's."""
    return PUPIL if (name := around.get("leader")) is None else seat_of(name, players)


def first_to_play(leader: str | None, players: int, played: int, pupil_is_next: bool) -> int:
    """The named leader's seat, or else the one that brings the turn to the pupil, or Fox's."""
    if leader:
        return seat_of(leader, players)
    return -played % players if pupil_is_next else 1


def check_hand_size(cards: int) -> None:
    if not 0 < cards <= LONGEST_HAND:
        raise WhistError(f"A hand has 1 to {LONGEST_HAND} cards, not {cards}.")


def after_moves(round_: R, moves: Iterable[Move]) -> R:
    """The round after a teacher's written moves. An illegal move's error names its player."""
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
