"""Laying out the felt. It is built from one seat's view, so it cannot give a card away."""

from collections.abc import Callable, Sequence
from functools import partial

from whist_core.games.german.view import GermanView
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.games.two_sided.rules import Score, SidedRound, SidedView, side_of
from whist_core.rules.cards import KNOCK, Card, Knock, Move, Suit
from whist_core.rules.names import avatar_of
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.view import AnyView
from whist_core.table.scene import Button, Face, Felt, Seat, Stock

Choose = Callable[[Move], object]

BADGES = {
    "dealer": "dealer",
    "caller": "caller",
    "partner": "partner",
    "dog": "dog",
    "out": "out",
    "winner": "winner",
    "calls": "calls",
    "deals": "deals",
}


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
    for number, seat in _numbered(felt, view):
        seat.tricks = view.tricks_won[number]
        seat.hand = [Face(card) for card in shown.get(number, ())]
        seat.backs = view.hand_sizes[number] - len(seat.hand)
        seat.slots = view.dealt_to(number) if number in shown else 0
        seat.active = number == view.to_act and not last_trick
        seat.badges = _badges(**view.roles(number))
    show_parts(felt, plays)
    trick = len(view.tricks) if last_trick else min(len(view.tricks) + 1, view.size)
    felt.info = f"Trick {trick} of {view.size}"
    if isinstance(view, GermanView):
        _show_stage(felt, view, trick, last_trick)
    if felt.stock and isinstance(opened, SidedRound):
        felt.stock.under = Face(opened.deal.stock[1 - felt.stock.count])
    return felt


def _show_stage(felt: Felt, view: GermanView, trick: int, last_trick: bool) -> None:
    """Tricks are counted only in the second stage, and the card just drawn is pointed out."""
    early = view.first_stage
    if early and view.stock:
        felt.info = f"Stage 1: win cards\nTrick {trick} of {early}"
    elif early:
        felt.info = f"Stage 2: win tricks\nTrick {trick - early} of {view.size - early}"
    for number, seat in _numbered(felt, view):
        won = sum(winner == number for _, winner in view.tricks[early:])
        seat.tricks = None if view.stock else won
    for face in felt.seats[0].hand if view.has_just_drawn and not last_trick else ():
        face.part = "new" if face.card in view.drawn[-1:] else ""


def empty_felt(names: Sequence[str]) -> Felt:
    """The players in their seats, before any deal."""
    return Felt([Seat(name, avatar_of(name)) for name in names])


def trick_felt(view: AnyView, names: Sequence[str], plays: Plays, won: bool = False) -> Felt:
    """One trick and nothing more. With `won`, the winning card stands out."""
    felt = empty_felt((*names[view.seat :], *names[: view.seat]))
    view = view.as_trick_ends() if plays and not view.trick else view
    felt.trumps, felt.turned = view.trumps, Face(view.turned) if view.turned else None
    if isinstance(view, SidedView) and felt.turned:
        felt.stock = Stock(felt.turned, view.stock) if view.stock else None
        felt.turned = None if view.stock or view.tricks else felt.turned
    moves, best = dict(plays), winning(plays, view.trumps)
    for number, seat in _numbered(felt, view):
        move = moves.get(number)
        if isinstance(move, Card):
            seat.played = Face(move)
            seat.led = move == cards_in(plays)[0]
            seat.wins = won and (number, move) == best
        seat.knocked = move is KNOCK
        seat.badges = _badges(**view.roles(number) | {"dealer": False, "caller": False})
    return felt


def seats_felt(view: AnyView, names: Sequence[str]) -> Felt:
    """Who sits where and who has dealt, with nothing to say who is whose partner."""
    felt = trick_felt(view, names, ())
    for number, seat in _numbered(felt, view):
        seat.badges = _badges(dealer=number == view.dealer)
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
    for number, seat in _numbered(felt, view):
        seat.tricks = view.tricks_won[number] if number in view.seats else None
        seat.badges |= _badges(dealer=number == view.dealer)
    return felt


def outcome_felt(outcome: Outcome, names: Sequence[str], near: int, caller: int | None) -> Felt:
    """What a round has settled: who is out or a dog, and who calls and deals next."""
    view = outcome.round.view(near)
    felt, goes_on = scores_felt(view, names), outcome.winner is None
    for number, seat in _numbered(felt, view):
        seat.badges = _badges(
            winner=number == outcome.winner,
            out=number in outcome.knocked_out or seat.tricks is None,
            dog=number in outcome.new_dogs,
            calls=goes_on and (number == caller or outcome.callers == (number,)),
            deals=goes_on and number == outcome.next_dealer,
        )
    return felt


def sides_felt(score: Score, names: Sequence[str], near: int) -> Felt:
    """What a round between two sides has settled: the tricks that count, and who has won."""
    view = score.round.view(near)
    felt = scores_felt(view, names)
    for number, seat in _numbered(felt, view):
        seat.tricks = score.round.won_by([number])
        if side_of(number) == score.winner:
            seat.badges = _badges(winner=True)
    return felt


def offer_cards(faces: Sequence[Face], choose: Choose | None) -> None:
    """Let every card be tried, legal or not: greying one out would answer the question."""
    for face in faces:
        face.button = True
        face.action = partial(choose, face.card) if choose else None


def other_moves(view: AnyView, choose: Choose | None) -> list[Button]:
    """The moves that are not cards: the four calls, or a dog's knock."""
    return [_move_button(move, choose) for move in view.other_moves]


def move_label(move: Suit | Knock) -> str:
    return f"Call {move} {move.symbol}" if isinstance(move, Suit) else "Knock"


def _move_button(move: Suit | Knock, choose: Choose | None) -> Button:
    return Button(str(move), move_label(move), partial(choose, move) if choose else None, once=True)


def _badges(**roles: bool) -> dict[str, str]:
    return {role: BADGES[role] for role, holds in roles.items() if holds}


def _numbered(felt: Felt, view: AnyView) -> list[tuple[int, Seat]]:
    return [((view.seat + place) % len(felt.seats), seat) for place, seat in enumerate(felt.seats)]
