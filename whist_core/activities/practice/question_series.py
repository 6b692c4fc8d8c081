"""One question after another, as in endless practice."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace

from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.rules.chance import chance
from whist_core.table.scene import Action, Button, Scene, Text
from whist_core.teaching.deal_names import seed_of
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.fresh_questions import question_for
from whist_core.teaching.practice.next_mistake import Rota, troubles
from whist_core.teaching.progress import Attempt
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.questions.question import Question
from whist_core.teaching.topics import ALL_TOPICS


class Series(OneQuestion):
    """Adds its attempts to `history` too, since the page sends its record only once."""

    fixed_cards = False

    def __init__(self, id: str, question: Question, history: list[Attempt]) -> None:
        super().__init__(id, question)
        self.history = history
        self.number = 1

    def ask(self, question: Question) -> None:
        self.question, self.number = question, self.number + 1
        self.tried, self.misses = False, 0
        self.start_again()
        self.effect("reveal")

    def record(
        self, right: bool, first: bool, mistake: str | None = None, tests: Iterable[str] = ()
    ) -> None:
        self.history.append(Attempt(self.id, 0, right, first, mistake, tuple(tests)))
        super().record(right, first, mistake, self.history[-1].tests)

    @abstractmethod
    def onward(self) -> tuple[str, Action]:
        """The label and action of the button that follows a finished question."""

    def buttons(self) -> list[Button]:
        if not self.solved:
            return super().buttons()
        return [Button("go", *self.onward(), "primary", once=True)]

    def headed(self, title: str, word: str, progress: str) -> Scene:
        """The scene under a heading. It is one line on a phone, so a quiz word replaces `title`."""
        scene, name = super().scene(), f"Quiz word: {word}" if word else title
        heading = Text(f"{name} · Question {self.number} {progress}", "quiet")
        return replace(scene, above=[heading, *scene.above])


@dataclass(frozen=True)
class DrillChoices:
    """With a `code`, the questions do not depend on the pupil's answers. `word` is it as typed."""

    topic: str | None
    level: str
    code: str
    word: str


class Drill(Series):
    """Endless questions on a topic or, with none, on the pupil's own mistakes until they stop."""

    def __init__(
        self, id: str, history: list[Attempt], chosen: DrillChoices, leave: Action
    ) -> None:
        self.stem, self.history, self.chosen, self.leave = id, history, chosen, leave
        topic, seed = chosen.topic, seed_of(chosen.code)
        self.rota = Rota(topic, seed, hard=chosen.level == "hard") if topic else None
        self.rng = chance("practice", topic, chosen.level, seed)
        self.right_first_time, self.remark = 0, ""
        question = self._fresh()
        super().__init__(self.id, question, history)

    @property
    def questions_tried(self) -> int:
        return self.number if self.tried else self.number - 1

    def resume(self, questions: int, score: int) -> None:
        """Skip the questions that were tried on an earlier visit, and keep their score."""
        self.right_first_time = min(score, questions)
        for _ in range(questions):
            self.question, self.number = self._fresh(), self.number + 1

    def _fresh(self) -> Question:
        own = troubles(self.history)
        held = self.rota.next(() if self.chosen.code else own) if self.rota else own[0]
        self.id, self.remark = f"{self.stem}-{held.topic}", ""
        return question_for(held, self.chosen.level, self.rng)

    def answer(self, given: Answer) -> None:
        before = troubles(self.history)
        super().answer(given)
        attempt = self.history[-1]
        if attempt.right and attempt.first:
            self.right_first_time += 1
        if attempt.mistake:
            self.remark = self._mixed_up(MISTAKES[attempt.mistake])
        elif stopped := [held for held in before if held not in troubles(self.history)]:
            self.remark = f"★ You have put a mistake right. {stopped[0].truth}"

    def _mixed_up(self, held: Mistake) -> str:
        later = "It is saved under My mistakes." if self.chosen.code else "We will come back to it."
        return f"Watch out for this mix-up: “{held.belief}” {later}"

    def onward(self) -> tuple[str, Action]:
        if not self.rota and not troubles(self.history):
            return "All put right!", self.leave
        return "Next question", lambda: self.ask(self._fresh())

    def scene(self) -> Scene:
        chosen = self.chosen
        title = ALL_TOPICS[chosen.topic].title if chosen.topic else "My mistakes"
        scene = self.headed(title, chosen.word, f"· Score {self.right_first_time}")
        return replace(scene, status=replace(scene.status, note=self.remark))
