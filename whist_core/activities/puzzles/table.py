"""One puzzle at the table. A wrong move is answered by the best play that follows it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from whist_core.activities.round_in_play import RoundInPlay
from whist_core.records.replay.narration import tell_latest, who_won
from whist_core.rules.cards import Move
from whist_core.rules.wording import counted, does
from whist_core.strategy.coach.reasons import did
from whist_core.table.scene import (
    Action,
    Block,
    Button,
    Cards,
    Face,
    Felt,
    Group,
    Row,
    Scene,
    Status,
)
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.themes import OWN, THEMES
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.puzzle_questions import doing_any

# Every card is in sight, so there is less to take in than in a game.
PACE = 0.6


@dataclass(frozen=True)
class Onward:
    """Where a finished puzzle leads: to the next, or to its theme's lesson."""

    next: Action
    lesson: Action | None = None


class PuzzleTable(RoundInPlay):
    """`count` is called once, with whether the first try was right. It gives any news to add.

    Nothing is solved until the first move, so that a new puzzle is drawn at once.
    `wrong_move` says what let the goal go, once something has.
    """

    def __init__(
        self, entry: Entry, heading: str, onward: Onward, count: Callable[[bool], str] | None
    ) -> None:
        super().__init__(entry.start, table_of(len(entry.start.hands)))
        self.entry, self.heading, self.onward, self._count = entry, heading, onward, count
        self.news = ""
        self.start_again()

    def start_again(self, guided: bool = False) -> None:
        self.begin(self.entry.start)
        self.open_hands = not self.entry.hidden
        self.guided, self.wrong_move = guided, ""
        self.status = Status(self._opening())

    def _opening(self) -> str:
        entry = self.entry
        said = [tell_latest(entry.start, self.names)] if entry.start.trick else []
        if entry.hidden:
            return " ".join([*said, "Which move works however the cards lie?"])
        return " ".join([*said, entry.told or "Look at every hand before you play."])

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.entry.start, self.entry.tricks)

    @property
    def won(self) -> int:
        return self.round.won_by(self.round.side(PUPIL))

    @property
    def over(self) -> bool:
        """The goal has been reached, or too few tricks are left for it."""
        early = len(self.entry.start.stock) // 2
        left = self.round.deal.size - max(len(self.round.tricks), early)
        return not self.won < self.entry.tricks <= self.won + left

    @property
    def my_turn(self) -> bool:
        return super().my_turn and not self.wrong_move and not self.over

    def choose(self, move: Move) -> None:
        if move not in self.round.legal_moves():
            super().choose(move)
            return
        is_blind, self.open_hands = not self.open_hands, True
        if not self.puzzle.within_reach(self.round.play(move)):
            self.wrong_move = self._cost_of(move, is_blind)
            self.count(False)
        super().choose(move)
        if self.wrong_move and not self.over:
            suppose = "Suppose the cards lie like this." if is_blind else "Not that one."
            self.status = Status(f"{suppose} Watch what happens.", "wrong")

    def _cost_of(self, move: Move, is_blind: bool) -> str:
        most = self.puzzle.sure_tricks(self.round)[move]
        who = "your side" if len(self.round.side(PUPIL)) > 1 else "you"
        tricks = f"only {counted(most, 'trick')}" if most else "no tricks"
        lie = " with the cards like this" if is_blind else ""
        return f"Once you {did(move)}, {who} could win {tricks}{lie}."

    def play(self, move: Move) -> None:
        super().play(move)
        if not self.wrong_move and (self.over or not self.round.hands[PUPIL]):
            self.count(True)
        if self.over:
            self.reading = False
            self.finish()

    def reply(self) -> Move:
        return self.puzzle.defend(self.round)

    def count(self, right: bool) -> None:
        if self._count:
            self.news, self._count = self._count(right), None

    def finish(self) -> None:
        if self.wrong_move:
            self.status = Status(self.wrong_move, "wrong")
            return
        said = f"Yes. {who_won(self.round, PUPIL)} {counted(self.won, 'trick')}."
        if self.entry.theme != OWN:
            said += f" The idea: {THEMES[self.entry.theme].title}."
        self.status = Status(said, "right", self.news)

    def show_me(self) -> None:
        """Asking is a miss. The pupil still plays each move."""
        self.count(False)
        if self.wrong_move:
            self.start_again()
        self.guided = True

    def buttons(self) -> list[Button]:
        if self.over:
            return []
        if self.wrong_move:
            return [Button("again", "Try again", self.start_again, "quiet")]
        return [] if self.guided else [Button("show-me", "Show me", self.show_me, "quiet")]

    def ending_buttons(self) -> list[Button]:
        onward = Button("next-puzzle", "Next puzzle", self.onward.next, "primary", once=True)
        if self.wrong_move:
            return [
                Button("again", "Try again", self.start_again, "primary"),
                Button("show-me", "Show me", self.show_me),
                replace(onward, style="plain"),
            ]
        lesson = self.onward.lesson
        return [onward, Button("lesson", "Learn the idea", lesson)] if lesson else [onward]

    def felt(self) -> Felt:
        """Until the first move, the hidden hands and the face-down card are not sent."""
        felt = super().felt()
        if self.wrong_move and not self.reading and not self.over:
            felt.turn = "Watch…"
        for number, seat in enumerate(felt.seats):
            if not self.open_hands and number not in (PUPIL, *self.entry.hidden):
                view = self.round.view(number)
                seat.hand, seat.backs = [Face(card) for card in view.hand], 0
                seat.slots = view.dealt_to(number)
        return felt

    def _unseen(self) -> list[Block]:
        if self.open_hands:
            return []
        seats = [seat for seat in sorted(self.entry.hidden) if self.round.hands[seat]]
        hold = does([self.names[seat] for seat in seats], "hold")
        label = f"One is face down. {hold} the rest." if self.round.stock else f"{hold} these."
        return [Group("puzzle-unseen", [Cards(label, [Face(card) for card in self.entry.unseen])])]

    def _guidance(self) -> str:
        moves = self.puzzle.good_moves(self.round) if self.open_hands else self.entry.right
        if len(moves) == len(self.round.legal_moves()) > 1:
            return "Any move works now."
        return f"Now {doing_any(moves)}."

    def scene(self) -> Scene:
        scene = super().scene()
        scene.prompt = f"{self.heading}: {self.entry.prompt}"
        scene.above = self._unseen()
        if self.over:
            scene.answers = [Row(self.ending_buttons())]
        elif self.guided and self.my_turn:
            is_first = self.round == self.entry.start and scene.status.tone == "plain"
            told = "" if is_first else scene.status.text
            scene.status = replace(scene.status, text=f"{told} {self._guidance()}".strip())
        if scene.tick:
            scene.tick.seconds *= PACE
        return scene


class ThemeLesson(PuzzleTable):
    """A theme in a few words, over an example that the pupil is led through. It is not marked."""

    def __init__(self, example: Entry, onward: Action) -> None:
        self.theme = THEMES[example.theme]
        super().__init__(example, self.theme.title, Onward(onward), count=None)

    def start_again(self, guided: bool = True) -> None:
        super().start_again(guided=True)
        self.status = Status(note=self.theme.lesson)

    def buttons(self) -> list[Button]:
        skip = Button("skip-lesson", "Skip", self.onward.next, "quiet", once=True)
        return super().buttons() or ([] if self.over else [skip])
