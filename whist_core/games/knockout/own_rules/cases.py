"""The positions that a student's rule is asked about, each with the engine's answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement, islice
from random import Random
from typing import Any, ClassVar, Self

from whist_core.games.knockout.position import after_round
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.rules.cards import PACK, SUITS, Card, Hand, Suit, arranged, of_suit
from whist_core.rules.chance import pick, shuffled
from whist_core.rules.code_errors import wrong_return
from whist_core.rules.names import DEFAULT_NAMES
from whist_core.rules.trick import Play, beats, playable, winning
from whist_core.rules.wording import the, whom

DEALS_OF_A_SIZE = 300
# An answer is read no further, since it may be a generator that never ends.
LONGEST_ANSWER = 100


class UnusableAnswer(Exception):
    """An answer of the wrong kind. The message follows the function's name in a sentence."""

    def __init__(self, value: object, wanted: str) -> None:
        super().__init__(wrong_return(value, wanted))


class Case(ABC):
    """One call of the function named `rule`, which has these `parameters`."""

    rule: ClassVar[str]
    parameters: ClassVar[tuple[str, ...]]

    @classmethod
    @abstractmethod
    def dealt(cls, rng: Random) -> Iterator[Self]:
        """The positions to check, smallest first."""

    @abstractmethod
    def arguments(self) -> tuple[object, ...]:
        """New ones each time, so a function that changes them spoils nothing."""

    @abstractmethod
    def read(self, value: object) -> Any:
        """What a function returned, in the form of `right`. Raises UnusableAnswer."""

    @property
    @abstractmethod
    def right(self) -> Any:
        """The engine's answer."""

    @abstractmethod
    def in_words(self, answer: Any) -> str: ...

    @property
    @abstractmethod
    def reason(self) -> str:
        """The rule that settles it."""

    def smaller(self) -> Iterator[Self]:
        """This position with one card fewer, in each way."""
        return iter(())

    @property
    def call(self) -> str:
        """The arguments, one to a line."""
        values = (str(v) if isinstance(v, Suit) else v for v in self.arguments())
        return "\n".join(f"{n} = {v!r}" for n, v in zip(self.parameters, values, strict=True))


@dataclass(frozen=True)
class Playable(Case):
    rule, parameters = "playable", ("hand", "led")

    hand: Hand
    lead: Card | None

    @classmethod
    def dealt(cls, rng: Random) -> Iterator[Self]:
        for size in range(1, FIRST_HAND + 1):
            for number in range(DEALS_OF_A_SIZE):
                lead, *hand = shuffled(PACK, rng)[: size + 1]
                yield cls(arranged(hand), None if number % 5 == 4 else lead)

    @property
    def led(self) -> Suit | None:
        return self.lead.suit if self.lead else None

    def arguments(self) -> tuple[object, ...]:
        return list(self.hand), self.led

    def read(self, value: object) -> frozenset[Card]:
        return _some_of(self.hand, value, "a list of cards from the hand")

    @property
    def right(self) -> frozenset[Card]:
        return frozenset(playable(self.hand, self.led))

    def in_words(self, answer: frozenset[Card]) -> str:
        return the(arranged(answer)) if answer else "no cards"

    @property
    def reason(self) -> str:
        if self.led is None:
            return "The leader may play any card."
        if of_suit(self.hand, self.led):
            return f"A player who holds {self.led} may play any of them, and nothing else."
        return f"A player with no {self.led} may play any card."

    def smaller(self) -> Iterator[Self]:
        return (replace(self, hand=hand) for hand in _less_one(self.hand))


@dataclass(frozen=True)
class Beats(Case):
    rule, parameters = "beats", ("card", "best", "trumps")

    card: Card
    best: Card
    trumps: Suit

    @classmethod
    def dealt(cls, rng: Random) -> Iterator[Self]:
        pairs = [(card, best) for card in PACK for best in PACK if card != best]
        return (cls(card, best, pick(SUITS, rng)) for card, best in shuffled(pairs, rng))

    def arguments(self) -> tuple[object, ...]:
        return self.card, self.best, self.trumps

    def read(self, value: object) -> bool:
        if value not in (True, False):
            raise UnusableAnswer(value, "True or False")
        return bool(value)

    @property
    def right(self) -> bool:
        return beats(self.card, self.best, self.trumps)

    def in_words(self, answer: bool) -> str:
        return str(answer)

    @property
    def reason(self) -> str:
        if self.card.suit is self.best.suit:
            return "In one suit the higher card wins, and the ace is high."
        if self.trumps in (self.card.suit, self.best.suit):
            return "A trump beats any card of another suit."
        return "A card of another suit cannot win unless it is a trump."


@dataclass(frozen=True)
class TrickWinner(Case):
    rule, parameters = "trick_winner", ("trick", "trumps")

    trick: Hand
    trumps: Suit

    @classmethod
    def dealt(cls, rng: Random) -> Iterator[Self]:
        """A trick of one card, which only dogs bring about, is the least clear, so it is last."""
        for size in (*SEATS, 1):
            for _ in range(DEALS_OF_A_SIZE):
                yield cls(tuple(shuffled(PACK, rng)[:size]), pick(SUITS, rng))

    def arguments(self) -> tuple[object, ...]:
        return list(self.trick), self.trumps

    def read(self, value: object) -> Card:
        if value not in self.trick:
            raise UnusableAnswer(value, "one card from the trick")
        return self.trick[self.trick.index(value)]

    @property
    def right(self) -> Card:
        best = winning(tuple(Play(*play) for play in enumerate(self.trick)), self.trumps)
        assert best
        return best[1]

    def in_words(self, answer: Card) -> str:
        return the([answer])

    @property
    def reason(self) -> str:
        if self.right.suit is self.trumps:
            return "The highest trump wins."
        return "With no trump in the trick, the highest card of the suit led wins."

    def smaller(self) -> Iterator[Self]:
        return (replace(self, trick=trick) for trick in _less_one(self.trick) if trick[1:])


@dataclass(frozen=True)
class RoundEnd(Case):
    """The tricks that these players `won`. Those in `claims` get a dog's life if they won none."""

    names: tuple[str, ...]
    won: tuple[int, ...]
    claims: frozenset[int]

    @classmethod
    def dealt(cls, rng: Random) -> Iterator[Self]:
        for players in SEATS:
            names = DEFAULT_NAMES[:players]
            scores = [
                tuple(map(winners.count, range(players)))
                for size in range(1, FIRST_HAND + 1)
                for winners in combinations_with_replacement(range(players), size)
            ]
            for won in sorted(shuffled(scores, rng)[: DEALS_OF_A_SIZE // 2], key=sum):
                yield cls(names, won, frozenset())
                # The life is left only if three or more play, and all won a trick last round.
                if 2 < players <= sum(won) + 1:
                    yield cls(names, won, frozenset(range(players)))

    @property
    def tricks(self) -> dict[str, int]:
        return dict(zip(self.names, self.won, strict=True))

    @cached_property
    def outcome(self) -> Outcome:
        round_ = after_round(self.won).round
        return settle(replace(round_, deal=replace(round_.deal, lives=self.claims)), Rules())

    def read(self, value: object) -> frozenset[str]:
        return _some_of(self.names, value, "a list of the players' names")

    def in_words(self, answer: frozenset[str]) -> str:
        return whom(*(name for name in self.names if name in answer))


class NewDogs(RoundEnd):
    rule, parameters = "new_dogs", ("tricks", "life_left")

    def arguments(self) -> tuple[object, ...]:
        return self.tricks, bool(self.claims)

    @property
    def right(self) -> frozenset[str]:
        return frozenset(self.names[seat] for seat in self.outcome.new_dogs)

    @property
    def reason(self) -> str:
        if self.claims:
            return "The dog's life goes to everyone with no trick, and to nobody else."
        return "There is no dog's life left to give."


class KnockedOut(RoundEnd):
    rule, parameters = "knocked_out", ("tricks", "dogs")

    def arguments(self) -> tuple[object, ...]:
        return self.tricks, [self.names[seat] for seat in self.outcome.new_dogs]

    @property
    def right(self) -> frozenset[str]:
        return frozenset(self.names[seat] for seat in self.outcome.knocked_out)

    @property
    def reason(self) -> str:
        if self.outcome.new_dogs:
            return "A trick keeps a player in, and so does a dog's life."
        return "Everyone with no trick is out, and one trick is enough to stay in."


RULES: dict[str, type[Case]] = {
    kind.rule: kind for kind in (Playable, Beats, TrickWinner, NewDogs, KnockedOut)
}


def _less_one(cards: Hand) -> list[Hand]:
    return [cards[:at] + cards[at + 1 :] for at in range(len(cards))] if cards[1:] else []


def _some_of(options: tuple[Any, ...], value: object, wanted: str) -> frozenset[Any]:
    """Any collection will do, in any order."""
    if isinstance(value, str | Card) or not isinstance(value, Iterable):
        raise UnusableAnswer(value, wanted)
    items = list(islice(value, LONGEST_ANSWER))
    if any(item not in options for item in items):
        raise UnusableAnswer(items, wanted)
    return frozenset(option for option in options if option in items)
