"""Positions made up by chance, from only what the lessons up to a topic have taught.

They are richer than a fair deal in aces, trumps and empty suits, which is where pupils go wrong.
The engine refuses any that could not happen.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal

from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.rules.cards import ACE, KNOCK, PACK, SUITS, Card, Suit, arranged
from whist_core.rules.chance import pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.teaching.position import PUPIL, Position, after_round, in_trick, table_of
from whist_core.teaching.topics import ALL_TOPICS


@dataclass(frozen=True)
class Level:
    """How much there is to take in: the sizes of table and of hand to choose from."""

    players: tuple[int, ...]
    cards: tuple[int, ...]


LEVELS = {
    "easy": Level(players=(3,), cards=(3, 4)),
    "medium": Level(players=(4,), cards=(4, 5)),
    "hard": Level(players=(5, 6), cards=(6, 7)),
}


class PositionMaker:
    """Makes one position."""

    def __init__(self, rng: Random, topic: str, level: str) -> None:
        self.rng, self.topic, self.level = rng, topic, level
        self.players = pick(LEVELS[level].players, rng)
        self.names = table_of(self.players)
        # A dog is never dealt into round 1.
        most = FIRST_HAND - 1 if self.knows("dogs-life") else FIRST_HAND
        self.cards = min(pick(LEVELS[level].cards, rng), most)
        self._drawn: list[Card] = []

    def knows(self, topic: str) -> bool:
        return ALL_TOPICS[self.topic].lesson >= ALL_TOPICS[topic].lesson

    def finished_trick(self) -> Position:
        return self._trick(self.players)

    def any_turn(self) -> Position:
        return self._trick(pick(range(self.players), self.rng))

    def last_turn(self) -> Position:
        return self._trick(self.players - 1)

    def on_lead(self) -> Position:
        return self._trick(0)

    def finished_round(self) -> Position:
        """A round after which nobody need cut for a dog's life."""
        first, *others = shuffled(range(self.players), self.rng)
        life: Literal["none", "to come", "in use", "gone"] = "none"
        if self.knows("dogs-life"):
            life = pick(("to come", "in use", "gone"), self.rng)
        dogs, gone = [], []
        if life == "in use":
            dogs = [first, others[0]] if self._hard_and(0.5) else [first]
        elif life in ("none", "gone") and first != PUPIL and self._hard_and(0.5):
            gone = [first]
        seats = shuffled((seat for seat in range(self.players) if seat not in gone), self.rng)
        winners = seats[pick((0, 0, 1, 1, 1, 2, 2, 3), self.rng) :]
        rounds_before = 2 if life == "gone" else 1 if dogs or gone else 0
        size = FIRST_HAND - rounds_before - pick((0, 0, 1, 2), self.rng)
        full = [seat for seat in winners if seat not in dogs]
        if not full or len(winners) > size:
            raise WhistError("These players cannot share the tricks.")
        winners += [pick(full, self.rng) for _ in range(size - len(winners))]
        return after_round(
            [None if seat in gone else winners.count(seat) for seat in range(self.players)],
            dealer=self.names[pick(seats, self.rng)],
            dogs=[self.names[dog] for dog in dogs],
            dogs_life="none" if life == "none" else "shared",
            had_dogs_life=[self.names[first]] if life == "gone" else [],
        )

    def _trick(self, played: int) -> Position:
        rng, finished = self.rng, played == self.players
        led = pick(SUITS, rng)
        trumps, before, *_ = shuffled(SUITS, rng) if self.knows("trumps") else (None, None)
        before = before if finished and self.topic == "trumps" and rng.random() < 0.4 else None
        first = pick(range(self.players), rng) if finished else -played % self.players
        seats = [(first + turn) % self.players for turn in range(played)]

        dogs = []
        if self.knows("dogs-life"):
            dogs = [pick(seats, rng) if finished else PUPIL]
            dogs += [pick(seats, rng)] if seats and self._hard_and(0.4) else []
        suits = [led]
        if self.knows("following-suit"):
            suits = [led] * 4 + [*SUITS, *filter(None, (trumps, trumps, before))]
        moves = [
            KNOCK if seat in dogs[1:] else self._draw(pick(suits, rng) if turn else led)
            for turn, seat in enumerate(seats)
        ]
        hand = () if finished else self._hand(led, 1 if dogs else self.cards)
        turned = self._draw(trumps) if trumps and not (before or dogs) else None
        return in_trick(
            moves,
            arranged(hand) if self.knows("following-suit") else hand,
            trumps=trumps,
            turned=str(turned) if turned else None,
            leader=self.names[first],
            players=self.players,
            dogs=[self.names[dog] for dog in dogs],
            size=self.cards,
            last_trumps=before,
        )

    def _hand(self, led: Suit, size: int) -> list[Card]:
        suits = [led]
        if self.knows("following-suit"):
            suits = [suit for suit in SUITS if suit is not led] + [led] * pick((0, 2, 2), self.rng)
        return [self._draw(pick(suits, self.rng)) for _ in range(size)]

    def _draw(self, suit: Suit) -> Card:
        left = [card for card in PACK if card.suit is suit and card not in self._drawn]
        # In a trick of one suit an ace always wins, which would make those questions all alike.
        aces = [card for card in left if card.rank == ACE and self.topic != "tricks"]
        self._drawn.append(pick(left + aces * 2, self.rng))
        return self._drawn[-1]

    def _hard_and(self, share: float) -> bool:
        return self.level == "hard" and self.rng.random() < share
