"""Laying out the felt. It is built from one seat's view, so it cannot give a card away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from whist_core.rules.cards import KNOCK, Card, Knock, Move, Suit
from whist_core.rules.names import avatars_for
from whist_core.rules.registry import GamePart
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.view import AnyView
from whist_core.rules.wording import move_label
from whist_core.table.scene import Button, Face, Felt, Seat

Choose = Callable[[Move], object]

ViewT = TypeVar("ViewT", bound=AnyView)


class GameFelt(GamePart, Generic[ViewT]):
    """What games draw differently on the felt. A game overrides it in its `GameScenes`."""

    module = "scenes"

    def show_turned(self, felt: Felt, view: ViewT) -> None:
        felt.turned = Face(view.turned) if view.turned else None

    def show_progress(self, felt: Felt, view: ViewT, trick: int, last_trick: bool) -> None:
        """`trick` is the number of the one on the table, which is won if it is the `last_trick`."""
        felt.info = f"Trick {trick} of {view.size}"


def table_felt(
    view: AnyView, names: Sequence[str], *, last_trick: bool = False, opened: AnyRound | None = None
) -> Felt:
    """A round in play. With `last_trick`, the trick just won still lies in the middle.

    Every hand is shown if the round is given, as `opened`.
    """
    plays = view.tricks[-1].plays if last_trick else view.trick
    felt = trick_felt(view, names, plays, last_trick)
    views = [*map(opened.view, range(len(names)))] if opened else []
    view, *views = (each.as_trick_ends() if last_trick else each for each in (view, *views))
    shown = {each.seat: each.hand for each in (view, *views)}
    for number, seat in numbered(felt, view.seat):
        seat.tricks = view.tricks_won[number]
        seat.hand = [Face(card) for card in shown.get(number, ())]
        seat.backs = view.hand_sizes[number] - len(seat.hand)
        seat.slots = view.dealt_to(number) if number in shown else 0
        seat.active = number == view.to_act and not last_trick
        seat.badges = badges(**view.roles(number))
    show_parts(felt, plays)
    trick = len(view.tricks) if last_trick else min(len(view.tricks) + 1, view.size)
    GameFelt[AnyView].of(view.game).show_progress(felt, view, trick, last_trick)
    if felt.stock and opened:
        felt.stock.under = Face(opened.as_dealt().stock[1 - felt.stock.count])
    return felt


def empty_felt(names: Sequence[str]) -> Felt:
    """The players in their seats, before any deal."""
    return Felt(list(map(Seat, names, avatars_for(names))))


def trick_felt(view: AnyView, names: Sequence[str], plays: Plays, won: bool = False) -> Felt:
    """One trick and nothing more. With `won`, the winning card stands out."""
    felt = empty_felt((*names[view.seat :], *names[: view.seat]))
    view = view.as_trick_ends() if plays and not view.trick else view
    felt.trumps = view.trumps
    GameFelt[AnyView].of(view.game).show_turned(felt, view)
    moves, best = dict(plays), winning(plays, view.trumps)
    for number, seat in numbered(felt, view.seat):
        move = moves.get(number)
        if isinstance(move, Card):
            seat.played = Face(move)
            seat.led = move == cards_in(plays)[0]
            seat.wins = won and (number, move) == best
        seat.knocked = move is KNOCK
        seat.badges = badges(**view.roles(number) | {"dealer": False, "caller": False})
    return felt


def seats_felt(view: AnyView, names: Sequence[str]) -> Felt:
    """Who sits where and who has dealt, with nothing to say who is whose partner."""
    felt = trick_felt(view, names, ())
    for number, seat in numbered(felt, view.seat):
        seat.badges = badges(dealer=number == view.dealer)
    return felt


def show_parts(felt: Felt, plays: Plays) -> None:
    """Show which cards of the trick follow suit, which trump it and which are thrown away."""
    led = suit_led(plays)
    for seat in felt.seats:
        if (face := seat.played) and not seat.led:
            suit = face.card.suit
            face.part = "follows" if suit is led else "trumps" if suit is felt.trumps else "thrown"


def link_hand(felt: Felt, plays: Plays) -> None:
    """Show which of the near seat's cards would follow suit."""
    for face in felt.seats[0].hand:
        face.part = "follows" if face.card.suit is suit_led(plays) else ""


def scores_felt(view: AnyView, names: Sequence[str]) -> Felt:
    """The end of a round: the tricks won, and who dealt."""
    felt = Felt(trick_felt(view, names, ()).seats, info="End of the round", scores=True)
    for number, seat in numbered(felt, view.seat):
        seat.tricks = view.tricks_won[number] if number in view.seats else None
        seat.badges |= badges(dealer=number == view.dealer)
    return felt


def offer_cards(faces: Sequence[Face], choose: Choose | None) -> None:
    """Let every card be tried, legal or not: greying one out would answer the question."""
    for face in faces:
        face.button = True
        face.action = partial(choose, face.card) if choose else None


def other_moves(view: AnyView, choose: Choose | None) -> list[Button]:
    """The moves that are not cards: the four calls, or a dog's knock."""
    return [_move_button(move, choose) for move in view.other_moves]


def _move_button(move: Suit | Knock, choose: Choose | None) -> Button:
    return Button(str(move), move_label(move), partial(choose, move) if choose else None, once=True)


def badges(**roles: bool) -> dict[str, str]:
    return {role: role for role, holds in roles.items() if holds}


def numbered(felt: Felt, near: int) -> list[tuple[int, Seat]]:
    """The felt's seats with their numbers in the game, given that of the nearest."""
    return [((near + place) % len(felt.seats), seat) for place, seat in enumerate(felt.seats)]
