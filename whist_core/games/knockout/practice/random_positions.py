"""Positions made up by chance, from only what the lessons up to a topic have taught.

They are richer than a fair deal in aces, trumps and empty suits, which is where pupils go wrong.
The engine refuses any that could not happen.
"""

from functools import partial
from typing import Literal

from whist_core.games.knockout.mistakes import DOGS_LIFE, FOLLOWING_SUIT, TRICKS, TRUMPS
from whist_core.games.knockout.position import Position, after_round, in_trick
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.rules.cards import ACE, KNOCK, PACK, SUITS, Card, Suit, arranged
from whist_core.rules.chance import pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.practice.forms import Setting


def finished_trick(setting: Setting) -> Position:
    return _trick(setting, setting.players)


def any_turn(setting: Setting) -> Position:
    return _trick(setting, pick(range(setting.players), setting.rng))


def last_turn(setting: Setting) -> Position:
    return _trick(setting, setting.players - 1)


def on_lead(setting: Setting) -> Position:
    return _trick(setting, 0)


def finished_round(setting: Setting) -> Position:
    """A round after which nobody need cut for a dog's life."""
    rng, players, names = setting.rng, setting.players, table_of(setting.players)
    first, *others = shuffled(range(players), rng)
    life: Literal["none", "to come", "in use", "gone"] = "none"
    if setting.knows(DOGS_LIFE):
        life = pick(("to come", "in use", "gone"), rng)
    dogs, gone = [], []
    if life == "in use":
        dogs = [first, others[0]] if _hard_and(setting, 0.5) else [first]
    elif life in ("none", "gone") and first != PUPIL and _hard_and(setting, 0.5):
        gone = [first]
    seats = shuffled((seat for seat in range(players) if seat not in gone), rng)
    winners = seats[pick((0, 0, 1, 1, 1, 2, 2, 3), rng) :]
    rounds_before = 2 if life == "gone" else 1 if dogs or gone else 0
    size = FIRST_HAND - rounds_before - pick((0, 0, 1, 2), rng)
    full = [seat for seat in winners if seat not in dogs]
    if not full or len(winners) > size:
        raise WhistError("These players cannot share the tricks.")
    winners += [pick(full, rng) for _ in range(size - len(winners))]
    return after_round(
        [None if seat in gone else winners.count(seat) for seat in range(players)],
        dealer=names[pick(seats, rng)],
        dogs=[names[dog] for dog in dogs],
        dogs_life="none" if life == "none" else "shared",
        had_dogs_life=[names[first]] if life == "gone" else [],
    )


def _trick(setting: Setting, played: int) -> Position:
    rng, players, names = setting.rng, setting.players, table_of(setting.players)
    # A dog is never dealt into round 1.
    size = min(setting.cards, FIRST_HAND - 1 if setting.knows(DOGS_LIFE) else FIRST_HAND)
    finished, draw = played == players, partial(_draw, setting, list(PACK))
    led = pick(SUITS, rng)
    trumps, before, *_ = shuffled(SUITS, rng) if setting.knows(TRUMPS) else (None, None)
    before = before if finished and setting.topic is TRUMPS and rng.random() < 0.4 else None
    first = pick(range(players), rng) if finished else -played % players
    seats = [(first + turn) % players for turn in range(played)]

    dogs = []
    if setting.knows(DOGS_LIFE):
        dogs = [pick(seats, rng) if finished else PUPIL]
        dogs += [pick(seats, rng)] if seats and _hard_and(setting, 0.4) else []
    suits = [led]
    if setting.knows(FOLLOWING_SUIT):
        suits = [led] * 4 + [*SUITS, *filter(None, (trumps, trumps, before))]
    moves = [
        KNOCK if seat in dogs[1:] else draw(pick(suits, rng) if turn else led)
        for turn, seat in enumerate(seats)
    ]
    hand = []
    if not finished:
        if setting.knows(FOLLOWING_SUIT):
            suits = [suit for suit in SUITS if suit is not led] + [led] * pick((0, 2, 2), rng)
        hand = [draw(pick(suits, rng)) for _ in range(1 if dogs else size)]
    turned = draw(trumps) if trumps and not (before or dogs) else None
    return in_trick(
        moves,
        arranged(hand) if setting.knows(FOLLOWING_SUIT) else hand,
        trumps=trumps,
        turned=turned,
        leader=names[first],
        players=players,
        dogs=[names[dog] for dog in dogs],
        size=size,
        last_trumps=before,
    )


def _draw(setting: Setting, pack: list[Card], suit: Suit) -> Card:
    """Takes a card of this suit out of the pack."""
    left = [card for card in pack if card.suit is suit]
    # In a trick of one suit an ace always wins, which would make those questions all alike.
    aces = [card for card in left if card.rank == ACE and setting.topic is not TRICKS]
    pack.remove(card := pick(left + aces * 2, setting.rng))
    return card


def _hard_and(setting: Setting, share: float) -> bool:
    return setting.level == "hard" and setting.rng.random() < share
