"""One trick: what may be played to it, who wins it, and what a card costs to play."""

from collections.abc import Iterable
from typing import NamedTuple

from whist_core.rules.cards import Card, Hand, Knock, Suit, of_suit
from whist_core.rules.pictures import Pictured, picture


class Play(NamedTuple):
    """One turn in a trick: a seat's card, or a dog's knock."""

    seat: int
    move: Card | Knock


Plays = tuple[Play, ...]


class TrickSoFar(tuple[Play, ...], Pictured):
    """The trick in play as a round or a view gives it: a tuple that draws itself."""

    __slots__ = ()


class Trick(NamedTuple):
    """A finished trick: its plays in order, and the seat that won it."""

    plays: Plays
    winner: int

    def __repr__(self) -> str:
        plays = ", ".join(f"seat {seat} {move}" for seat, move in self.plays)
        return f"<Trick: {plays}; seat {self.winner} won>"

    def _repr_svg_(self) -> str:
        return picture(self)


def cards_in(plays: Plays) -> Hand:
    return tuple([move for _, move in plays if isinstance(move, Card)])


def suit_led(plays: Plays) -> Suit | None:
    """The suit of the first card. A knock leads nothing (rule 15)."""
    for _, move in plays:
        if isinstance(move, Card):
            return move.suit
    return None


def playable(hand: Hand, led: Suit | None) -> Hand:
    """Cards of the suit led, or the whole hand when it has none (rule 8)."""
    return of_suit(hand, led) or hand


def beats(card: Card, best: Card, trumps: Suit | None) -> bool:
    """Whether a card takes the lead from the best one so far (rule 9)."""
    return card.rank > best.rank if card.suit is best.suit else card.suit is trumps


def winning(plays: Plays, trumps: Suit | None) -> tuple[int, Card] | None:
    """The seat and card that are winning so far, or None before the lead."""
    best = None
    for seat, move in plays:
        if isinstance(move, Card) and (best is None or beats(move, best[1], trumps)):
            best = seat, move
    return best


def winning_seat(plays: Plays, trumps: Suit | None) -> int | None:
    best = winning(plays, trumps)
    return best[0] if best else None


def cost(card: Card, trumps: Suit | None) -> tuple[bool, int]:
    """Any trump is dearer than any other card, and otherwise the higher rank is dearer."""
    return card.suit is trumps, card.rank


def by_cost(cards: Iterable[Card], trumps: Suit | None) -> Hand:
    """Cheapest first. Cards that cost the same go by their suits' names, however they are held."""
    return tuple(sorted(cards, key=lambda card: (cost(card, trumps), card.suit)))
