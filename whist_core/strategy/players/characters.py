"""The ladder's six opponents, in any whist. Each drops one fault of the one below it."""

from collections.abc import Callable
from typing import NamedTuple

from whist_core.rules.cards import Move, Suit
from whist_core.rules.view import AnyView
from whist_core.strategy.players.computer import player
from whist_core.strategy.players.steady import Player
from whist_core.strategy.search.certainties import choices, winners


class Character(NamedTuple):
    """`id` is also that of its picture. Its `twin` plays the same way, where it needs a partner.

    `habit` follows its name, and is what a pupil can spot. `tip` says how to beat that.
    """

    id: str
    name: str
    twin: str
    habit: str
    tip: str
    move: Callable[[AnyView, int], Move]


def _hare(view: AnyView, seed: int) -> Move:
    """Any trump counts as higher than any other card. It calls hearts, whatever it holds."""
    return Suit.HEARTS if view.calling else choices(view)[-1]


def _frog(view: AnyView, seed: int) -> Move:
    """It leads its lowest card, and calls the suit of its highest."""
    if view.calling:
        return max(view.hand, key=lambda card: (card.rank, card.suit)).suit
    return choices(view)[-1 if view.best and winners(view) else 0]


def _otter(view: AnyView, seed: int) -> Move:
    """It leads its lowest card, and wins as cheaply as it can, even from a partner."""
    return _badger(view, seed) if view.calling else (winners(view) or choices(view))[0]


def _badger(view: AnyView, seed: int) -> Move:
    return player("steady", seed)(view)


def _fox(view: AnyView, seed: int) -> Move:
    """A hand that is filled up from a stock starts to shrink only when that has gone."""
    is_near_the_end = len(view.hand) <= (view.dealt_to(view.seat) + 1) // 2 and not view.calling
    return (_owl if is_near_the_end else _badger)(view, seed)


def _owl(view: AnyView, seed: int) -> Move:
    return player("expert", seed)(view)


LADDER = (
    Character(
        "hare",
        "Hare",
        "Hop",
        "always plays its highest card.",
        "Lead a low card, and Hare wastes a high one on it.",
        _hare,
    ),
    Character(
        "frog",
        "Frog",
        "Flip",
        "wins with its very highest card.",
        "Lead low. Frog spends its best card to beat you.",
        _frog,
    ),
    Character(
        "otter",
        "Otter",
        "Dip",
        "grabs tricks, but only leads low.",
        "Otter only leads low. Win those tricks with small cards.",
        _otter,
    ),
    Character(
        "badger",
        "Badger",
        "Brock",
        "does what the lessons say.",
        "Badger never plans ahead. Count the trumps, and you can.",
        _badger,
    ),
    Character(
        "fox",
        "Fox",
        "Vix",
        "thinks hard as its cards run out.",
        "Fox is slow to start thinking. Get ahead in the first tricks.",
        _fox,
    ),
    Character(
        "owl",
        "Owl",
        "Hoot",
        "thinks hard about every card.",
        "Owl cannot see your cards. Check Chances before you play.",
        _owl,
    ),
)
"""The weakest first."""

BY_ID = {character.id: character for character in LADDER}


def character_player(id: str, seed: int) -> Player:
    """One seed and one view give one move."""
    return lambda view: BY_ID[id].move(view, seed)
