"""A question about a position, and how an answer to it is marked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from whist_core.rules.cards import Card, Hand
from whist_core.rules.errors import WhistError
from whist_core.rules.wording import listed
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import AnyPosition
from whist_core.teaching.questions.answers import (
    GUESS,
    NOBODY,
    Answer,
    Nobody,
    Option,
    Somebody,
    who,
)

Fact = Callable[..., Any]
Readings = Iterable[Iterable[Option]]
Shows = Literal["cards", "trick", "turn", "hands", "seats", "scores", "stages", "spreads", "words"]


class Spread(NamedTuple):
    """Cards laid out under a label. Those that are `offered` are options to tap."""

    label: str
    cards: Hand
    offered: bool = False


@dataclass(frozen=True)
class Mark:
    """`mistake` is the id of the one named mistake that gives this answer, if just one does."""

    right: bool
    text: str
    mistake: str | None = None


@dataclass(frozen=True)
class Question(ABC):
    """States a position and a goal. The engine works out the answers.

    `many` questions are answered by picking every option that fits, and the others by one.
    `shows` is what a pupil needs to see: their "cards" alone, a finished "trick", the table at
    their "turn", that with all "hands" open, the "seats" before any play, the "scores" at the end
    of a round or in each of its "stages", its "spreads" of cards, or only "words".
    `tests` are the facts whose mistakes it is drawn to catch, in practice.
    `refutes` are the ids of the mistakes that its own reasons put right, so no truth is added.
    Each kind of question narrows the `option` of `why_not` and `why_also` to those that it offers.
    """

    at: AnyPosition
    prompt: str

    many: ClassVar[bool] = False
    shows: ClassVar[Shows]
    tests: ClassVar[tuple[Fact, ...]] = ()
    refutes: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        self.check()
        if not self.right_options:
            raise WhistError(f'With these cards, "{self.prompt}" has no right answer.')

    def check(self) -> None:  # noqa: B027
        """Raises WhistError if this kind of question cannot be asked of this position."""

    @abstractmethod
    def options(self) -> tuple[Option, ...]: ...

    @abstractmethod
    def fitting(self, held: Mistake | None) -> Readings:
        """The options that seem right to a pupil who holds this mistake, or none.

        A belief may be read in several ways, so there is a group of options for each.
        """

    @abstractmethod
    def why_right(self, answer: Answer) -> str: ...

    @abstractmethod
    def why_not(self, option: Any) -> str:
        """What is true of the cards, for an option that was wrongly picked."""

    def why_also(self, option: Any) -> str:
        """What is true of the cards, for an option that a `many` answer left out."""
        raise NotImplementedError

    @property
    def right_options(self) -> list[Option]:
        (fitting,) = map(set, self.fitting(None))
        return [option for option in self.options() if option in fitting]

    @property
    def background(self) -> str:
        """What the pupil must be told because the table cannot show it."""
        return self.at.background

    def stages(self, seat: int) -> tuple[int, ...]:
        """The tricks that a seat won in each stage, for a question that shows those."""
        return ()

    @property
    def spreads(self) -> list[Spread]:
        return []

    def answers(self, held: Mistake | None = None) -> frozenset[Answer]:
        """Every right answer, or every answer that fits this mistake, a GUESS included."""
        groups = frozenset(map(frozenset, self.fitting(held)))
        if self.many:
            return groups
        singles = {frozenset([option]) for group in groups for option in group}
        return (groups & {GUESS}) | singles

    def model_answer(self) -> Answer:
        """One right answer, always the same, for "Show me" and for answer keys."""
        return min(self.answers(), key=lambda answer: min(map(self.options().index, answer)))

    @property
    def word_options(self) -> list[Option]:
        """The options that are not cards, and so are shown by their labels."""
        return [option for option in self.options() if not isinstance(option, Card)]

    def label(self, option: Option) -> str:
        match option:
            case Card():
                return option.label
            case Somebody(seat):
                return self.name(seat)
            case Nobody():
                return "Nobody"
        return str(option)

    def in_words(self, answer: Answer) -> str:
        """Such as "K♥, 4♥" or "Fox"."""
        return ", ".join(self.label(option) for option in self.options() if option in answer)

    def right_in_words(self) -> str:
        """Every right answer, such as "A♥ or K♥"."""
        return listed(sorted(map(self.in_words, self.answers())), "or")

    def trips(self, held: Mistake) -> bool:
        """Whether every answer that fits this mistake is wrong."""
        return self.answers(held).isdisjoint({GUESS, *self.answers()})

    def exposes(self) -> tuple[str, ...]:
        """The mistakes whose holders are sure to get this question wrong."""
        return tuple(held.id for held in mistakes_of(self.at.round.game) if self.trips(held))

    def behind(self, answer: Answer) -> list[Mistake]:
        """The mistakes that a wrong answer fits."""
        return [held for held in mistakes_of(self.at.round.game) if answer in self.answers(held)]

    def mark(self, answer: Answer) -> Mark:
        if answer in self.answers():
            return Mark(True, self.why_right(answer))
        right = self.right_options
        extra = [option for option in self.options() if option in answer and option not in right]
        missed = [option for option in right if option not in answer]
        text = self.why_not(extra[0]) if extra else self.why_also(missed[0])
        fits = self.behind(answer)
        if len(fits) != 1:
            return Mark(False, text)
        (held,) = fits
        return Mark(False, text if held.id in self.refutes else f"{text} {held.truth}", held.id)

    def name(self, seat: int) -> str:
        return self.at.names[seat]

    def seat(self, option: Option) -> int:
        assert isinstance(option, Somebody)
        return option.seat

    @property
    def dealer(self) -> str:
        return self.name(self.at.round.deal.dealer)


class WhoQuestion(Question):
    """Answered with a player, or Nobody. By default, it is the seat that its one fact gives."""

    def options(self) -> tuple[Option, ...]:
        return (*who(*self.at.round.deal.seats), NOBODY)

    def fitting(self, held: Mistake | None) -> Readings:
        return map(who, believed(self.tests[0], held)(self.at))


class CountQuestion(Question):
    """Answered with the number that its one fact gives."""

    def fitting(self, held: Mistake | None) -> Readings:
        return ([count] for count in believed(self.tests[0], held)(self.at))
