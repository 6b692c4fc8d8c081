"""Checks that every whist makes of a card played, a deal, a seat or a choice."""

from collections.abc import Collection, Sequence

from whist_core.rules.cards import Card, Hand, Suit, of_suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.wording import listed, sentence, the, whom


def card_refusal(card: Card, hand: Hand, led: Suit | None) -> IllegalMove:
    """The error for a card that is not held, or does not follow suit."""
    if card not in hand or led is None:
        return IllegalMove(
            f"You do not hold the {card.label}. You have {the(hand)}.",
            rule=8 if led else 7,
            fault=f"played {card.label} but does not hold the {card.name}",
        )
    held = of_suit(hand, led)
    some = f"a {led.singular}" if len(held) == 1 else led
    return IllegalMove(
        f"{sentence(led)} were led and you still have {the(held)}, "
        f"so you must play a {led.singular}.",
        rule=8,
        fault=f"played {card.label} but holds {some}, {the(held)}",
    )


def check_turned(turned: Card | None, trumps: Suit | None) -> None:
    if turned and turned.suit is not trumps:
        raise WhistError(
            f"The {turned.label} is turned up, so trumps are {turned.suit}, not {trumps or 'none'}."
        )


def check_each_card_once(hands: Sequence[Hand], turned: Card | None, names: Sequence[str]) -> None:
    places = {turned: "turned up"}
    for name, hand in zip(names, hands, strict=True):
        place = f"to {whom(name)}"
        for card in hand:
            if card in places:
                raise WhistError(
                    f"The {card.name} ({card.label}) is dealt twice: {places[card]} and {place}."
                )
            places[card] = place


def one_of(name: str, given: str, known: Collection[str]) -> None:
    if given not in known:
        raise WhistError(f"{name} must be {listed(known, 'or')}, not {given!r}.")


def check_seat(seat: object, players: int, role: str) -> None:
    if not isinstance(seat, int) or seat not in range(players):
        raise WhistError(f"{role} must be a seat from 0 to {players - 1}, not {seat!r}.")
