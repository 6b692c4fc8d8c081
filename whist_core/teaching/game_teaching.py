"""What the lessons need from a game: its topics, and positions built from written cards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GamePart
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import listed
from whist_core.teaching.named_mistakes import Mistake, Topic
from whist_core.teaching.position import AnyPosition, InAnyGame, WrittenCards

if TYPE_CHECKING:
    from whist_core.teaching.practice.forms import Form


class Teaching(GamePart):
    """`forms` has the game's topics, each with the forms of question that practise it.

    `position` is the class of position that its questions and mistakes take.
    """

    module = "teaching"

    forms: ClassVar[Mapping[Topic, Sequence["Form"]]] = {}
    position: ClassVar[type[AnyPosition]] = AnyPosition

    def check_arguments(self, game: str, stock: WrittenCards, special: Sequence[str]) -> None:
        """Raises WhistError if a lesson's call was given arguments that this game does not take.

        `game` is as it was written. `special` names those given that a plain whist has no use for.
        """
        if special:
            raise WhistError(f"With game={game!r}, leave out {listed(special)}.")

    def open_round(self, hands: Sequence[WrittenCards], around: InAnyGame) -> AnyRound:
        """The start of a round with every hand given, the pupil's first."""
        raise WhistError(f"{self.whist.title} has no exercises.")

    def in_play(self, plays: WrittenCards, hand: WrittenCards, around: InAnyGame) -> AnyPosition:
        """A round played as far as `plays`. With a `hand`, it is now the pupil's turn."""
        raise WhistError(f"{self.whist.title} has no exercises.")

    def short_deal(self, number: int, cards: int, **table: Any) -> AnyRound:
        """One of an endless series of small deals. `table` has `short_hand`'s other arguments."""
        raise WhistError(f"{self.whist.title} has no exercises.")


def position_of(round_: AnyRound) -> AnyPosition:
    return Teaching.of(round_.game).position(round_)


def mistakes_of(game: str) -> list[Mistake]:
    return [held for topic in Teaching.of(game).forms for held in topic.mistakes]
