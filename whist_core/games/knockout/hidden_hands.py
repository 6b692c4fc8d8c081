"""A puzzle with hidden hands. A move that needs luck is shown the cards that beat it."""

from dataclasses import dataclass

from whist_core.activities.exercises.short_hands import MarkedRound
from whist_core.games.knockout.safe_play import SafePlay
from whist_core.rules.cards import Card, Knock, Move
from whist_core.rules.wording import counted
from whist_core.table.felt import offer_cards
from whist_core.table.scene import Button, Felt, Row, Scene, Status
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.questions.move_questions import MoveQuestion
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.puzzle_questions import doing, doing_any
from whist_core.teaching.questions.question import Readings


@dataclass(frozen=True)
class SafeMove(MoveQuestion):
    """The one choice of a puzzle whose other hands are hidden."""

    puzzle: SafePlay

    @property
    def background(self) -> str:
        return "There are two tricks, and you cannot see the other cards."

    def fitting(self, held: Mistake | None) -> Readings:
        yield self.puzzle.safe_moves

    def why_right(self, answer: Answer) -> str:
        (move,) = answer
        return f"If you {doing(move)}, you are sure of {self.puzzle.goal}, however the cards lie."

    def why_not(self, option: Card | Knock) -> str:
        if option not in self.at.round.legal_moves():
            return super().why_not(option)
        return f"If you {doing(option)}, the hidden cards could stop you."


class HiddenHands(MarkedRound):
    """The choice is marked at once. The hands are then opened, and the pupil may watch them."""

    def __init__(self, id: str, prompt: str, puzzle: SafePlay) -> None:
        super().__init__(puzzle.at.round, puzzle.at.names, id=id)
        self.prompt, self.puzzle = prompt, puzzle
        self.start_again()

    def as_question(self) -> SafeMove:
        return SafeMove(self.puzzle.at, self.prompt, self.puzzle)

    def start_again(self) -> None:
        self.begin(self.puzzle.at.round)
        self.status = Status("You cannot see the other cards. Which move is sure to work?")
        self.open_hands = False
        self.chosen: Move | None = None

    def choose(self, move: Move) -> None:
        self.last_answer = move
        if self.open_hands or move not in self.round.legal_moves():
            super().choose(move)
            return
        self.status = self.marked(self.puzzle.mark(move), [str(move)])
        self.round, self.open_hands, self.chosen = self.puzzle.hardest_layout(move), True, move

    def watch(self) -> None:
        assert self.chosen
        self.play(self.chosen)
        self.chosen = None

    def reply(self) -> Move:
        return Puzzle(self.round, 0).defend(self.round)

    def finish(self) -> None:
        won = self.round.tricks_won[PUPIL]
        if won >= self.puzzle.tricks:
            self.status = Status(f"You won {counted(won, 'trick')}, with no luck needed.", "right")
        else:
            said = f"You won {counted(won, 'trick')}. Another move is sure of {self.puzzle.goal}."
            self.status = Status(said, "wrong")

    def show_me(self) -> None:
        self.start_again()
        ways = doing_any(self.puzzle.safe_moves)
        self.status = Status(f"To be sure of {self.puzzle.goal}, {ways}. Now you tap it.")

    def buttons(self) -> list[Button]:
        again = Button(
            "again",
            "Try again" if self.status.tone == "wrong" else "Start again",
            self.start_again if self.open_hands else None,
            "primary" if self.over and self.status.tone == "wrong" else "quiet",
        )
        return [again, *self.help(self.show_me)]

    def felt(self) -> Felt:
        felt = super().felt()
        if self.chosen:
            offer_cards(felt.seats[0].hand, None)
            felt.turn = "Suppose…"
        return felt

    def scene(self) -> Scene:
        scene = super().scene()
        if self.chosen:
            scene.answers = [Row([Button("watch", "Watch it", self.watch, "primary", once=True)])]
        return scene
