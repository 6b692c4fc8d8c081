"""A puzzle as it is laid out, stored and shared: some cards, and a kind of question."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import tomli_w

from whist_core.activities.card_editor import Pile
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import PlayOut
from whist_core.games.knockout.position import in_trick, open_round
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.teaching import MAY, PLAY_OR_KNOCK, WIN, WINS
from whist_core.records.files.toml_fields import Fields, load
from whist_core.rules.cards import Hand, Suit, of_suit
from whist_core.rules.errors import WhistError
from whist_core.rules.names import YOU
from whist_core.rules.notation import parse_hand, parse_trumps, spaced
from whist_core.rules.wording import counted, sentence
from whist_core.strategy import solve
from whist_core.table.activity import Activity
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.practice.forms import Form
from whist_core.teaching.questions.puzzle import Puzzle

PUZZLE = "puzzle"
FORMAT = 1
LONGEST_TITLE = 60
# Any round this small is solved in a moment.
MOST_OPEN_HANDS, MOST_OPEN_CARDS = 4, 5


class Kind(NamedTuple):
    """`sizes` has the fewest and most cards in each pile. A round to play has no `form`."""

    name: str
    form: Form | None
    sizes: tuple[tuple[int, int], ...]


_TRICK_TO_ME, _HAND = (1, 6), (2, FIRST_HAND)
_CHEAPLY = replace(WIN, prompt="You play last. Win as cheaply as you can.", goal="win-cheaply")
KINDS = {
    "who-wins": Kind("Who wins the trick?", WINS, ((2, 7),)),
    "allowed": Kind("Which cards are allowed?", MAY, ((0, 6), _HAND)),
    "win": Kind("Win the trick", WIN, (_TRICK_TO_ME, _HAND)),
    "win-cheaply": Kind("Win the trick cheaply", _CHEAPLY, (_TRICK_TO_ME, _HAND)),
    "win-or-knock": Kind("A dog: play or knock", PLAY_OR_KNOCK, (_TRICK_TO_ME, (1, 1))),
    "play-out": Kind("Play a short round", None, ((2, MOST_OPEN_CARDS),) * MOST_OPEN_HANDS),
}


@dataclass(frozen=True)
class Layout:
    """`piles` are the trick and then the pupil's hand. For a "play-out" they are the hands.

    The engine words the question and finds its answer. Only the `title` is the teacher's.
    """

    kind: str = "who-wins"
    piles: tuple[Hand, ...] = ((),)
    trumps: Suit | None = None
    leader: int = PUPIL
    title: str = ""

    @property
    def is_round(self) -> bool:
        return self.kind == "play-out"

    @property
    def places(self) -> list[Pile]:
        """Whose each pile is."""
        owners = table_of(len(self.piles)) if self.is_round else ["", YOU][: len(self.piles)]
        return list(map(Pile, owners))

    def as_kind(self, kind: str, players: int) -> Layout:
        """With as many piles as that kind has. Only a round to play has a choice of `players`."""
        count = players if kind == "play-out" else len(KINDS[kind].sizes)
        leader = self.leader if kind == "play-out" and self.leader < count else PUPIL
        return replace(self, kind=kind, piles=(*self.piles, *[()] * count)[:count], leader=leader)

    @property
    def id(self) -> str:
        """It changes with the question and not the title, so no answer counts for other cards."""
        digest = hashlib.sha256(replace(self, title="").as_text().encode()).hexdigest()[:10]
        return f"{PUZZLE}-{self._topic}-{digest}"

    @property
    def _topic(self) -> str:
        cards = [card for pile in self.piles for card in pile]
        if self.kind in ("play-out", "win-cheaply"):
            return "play"
        if self.kind == "win-or-knock":
            return "dogs-life"
        if of_suit(cards, self.trumps):
            return "trumps"
        return "following-suit" if len({card.suit for card in cards}) > 1 else "tricks"

    def activity(self, id: str) -> Activity:
        """Raises WhistError if the cards could not lie so, or leave nothing to work out."""
        self._check_sizes()
        if not (form := KINDS[self.kind].form):
            return PlayOut(id, f"Win {counted(self._puzzle.tricks, 'trick')}.", self._puzzle)
        dogs = YOU if self.kind == "win-or-knock" else ""
        trick, hand, *_ = *self.piles, ()
        return OneQuestion(id, form.question(in_trick(trick, hand, trumps=self.trumps, dogs=dogs)))

    @cached_property
    def _puzzle(self) -> Puzzle:
        leader = table_of(len(self.piles))[self.leader]
        start = open_round(self.piles, {"trumps": self.trumps, "leader": leader})
        best = max if self.leader == PUPIL else min
        if not (tricks := best(solve(start, {PUPIL}).values())):
            raise WhistError("With these cards, the others can stop you from winning a trick.")
        puzzle = Puzzle(start, tricks)
        puzzle.deciding_turn()
        return puzzle

    def _check_sizes(self) -> None:
        sizes = KINDS[self.kind].sizes
        for place, pile, (fewest, most) in zip(self.places, self.piles, sizes, strict=False):
            if len(pile) < fewest:
                raise WhistError(f"Put {counted(fewest - len(pile), 'more card')} in {place.name}.")
            if len(pile) > most:
                raise WhistError(sentence(f"{place.name} can have only {counted(most, 'card')}."))

    def as_text(self) -> str:
        about = {"format": FORMAT, "kind": self.kind, "title": self.title}
        play = {"trumps": str(self.trumps or "none"), "leader": self.leader + 1}
        return tomli_w.dumps(about | play | {"piles": list(map(spaced, self.piles))})

    @classmethod
    def from_text(cls, text: str | bytes) -> Layout:
        """It may be unfinished. `activity` says whether it makes a puzzle."""
        fields = Fields(load(text))
        kind, piles = fields.text("kind"), tuple(map(parse_hand, fields.cards("piles")))
        if fields.number("format", FORMAT) > FORMAT or kind not in KINDS:
            raise WhistError("This is not a kind of puzzle that this release knows.")
        title, leader = fields.text("title")[:LONGEST_TITLE], fields.number("leader", 1) - 1
        layout = cls(kind, piles, parse_trumps(fields.text("trumps", "none")), leader, title)
        if layout.as_kind(kind, max(2, min(len(piles), MOST_OPEN_HANDS))) != layout:
            raise WhistError("Its cards do not fit its kind of question.")
        return layout
