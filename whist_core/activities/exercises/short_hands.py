"""Short rounds to play in a lesson: one with a goal, and one to deal again and again."""

from collections.abc import Callable
from dataclasses import replace

from whist_core.activities.exercises.one_question import Marked, feedback
from whist_core.activities.round_in_play import RoundInPlay
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import counted
from whist_core.table.scene import Button, Scene, Status
from whist_core.teaching.game_teaching import position_of
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.questions.move_questions import MakeMove
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.puzzle_questions import DecidingMove, doing_any


class MarkedRound(RoundInPlay, Marked):
    """A round with a goal. An illegal move is marked as a wrong answer."""

    def refused(self, move: Move, refusal: IllegalMove) -> None:
        question = MakeMove(position_of(self.round), self.prompt)
        self.status = self.marked(question.mark(frozenset([move])), [str(move)])

    def scene(self) -> Scene:
        return replace(super().scene(), solved=self.over and self.status.tone == "right")


class PlayOut(MarkedRound):
    """A wrong move is answered by playing on, so that the pupil sees what it costs."""

    open_hands = True
    fixed_cards = True

    def __init__(self, id: str, prompt: str, puzzle: Puzzle) -> None:
        super().__init__(puzzle.start, table_of(len(puzzle.start.hands)), id=id)
        self.prompt, self.puzzle = prompt, puzzle
        self.guided = self.counted = False

    def as_question(self) -> DecidingMove:
        return DecidingMove(position_of(self.puzzle.deciding_turn()), self.prompt, self.puzzle)

    def play(self, move: Move) -> None:
        """A try counts as soon as it is settled, since a pupil need not play it to the end."""
        super().play(move)
        won = self.puzzle.won(self.round) >= self.puzzle.tricks
        if not self.counted and (won or self.lost or not self.round.hands[PUPIL]):
            self.counted = True
            self.count(not self.lost)

    @property
    def lost(self) -> bool:
        return not self.puzzle.within_reach(self.round)

    def reply(self) -> Move:
        return self.puzzle.defend(self.round)

    def finish(self) -> None:
        self.status = feedback(self.puzzle.mark(self.round))

    def start_again(self, guided: bool = False) -> None:
        given_up = self.lost and not self.over and not guided
        self.guided, self.counted = guided, False
        self.begin(self.puzzle.start)
        if given_up:
            goal = counted(self.puzzle.tricks, "trick")
            self.status = Status(f"That way could not win {goal}. Try another way.", "wrong")

    def buttons(self) -> list[Button]:
        lost = self.over and self.status.tone == "wrong"
        again = Button(
            "again",
            "Try again" if lost else "Start again",
            self.start_again if self.round.moves else None,
            "primary" if lost else "quiet",
        )
        return [again, *self.help(lambda: self.start_again(guided=True))]

    def scene(self) -> Scene:
        scene = super().scene()
        if self.guided and self.my_turn and (moves := self.puzzle.good_moves(self.round)):
            told = f"{scene.status.text} Now {doing_any(moves)}."
            scene.status = replace(scene.status, text=told)
        return scene


class FreeHand(RoundInPlay):
    """`deal` gives the round with a number. It is asked for 0 first, then 1, and so on."""

    def __init__(self, prompt: str, deal: Callable[[int], AnyRound]) -> None:
        first = deal(0)
        super().__init__(first, table_of(len(first.hands)), PUPIL)
        self.prompt, self._deal, self._dealt = prompt, deal, 0

    def deal_again(self) -> None:
        self._dealt += 1
        self.begin(self._deal(self._dealt))

    def buttons(self) -> list[Button]:
        return [
            Button("deal-again", "Deal again", self.deal_again, "plain" if self.over else "quiet")
        ]

    def scene(self) -> Scene:
        """A lucky deal cannot be asked for, so playing one to its end is enough."""
        return replace(super().scene(), solved=self.over)
