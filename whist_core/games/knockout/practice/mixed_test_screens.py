"""The mixed test at the table, and its result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from whist_core.activities.practice.question_series import Series
from whist_core.games.knockout.practice.mixed_test import LENGTH, RIGHT_FOR_STARS, Result
from whist_core.games.knockout.practice.saved_mixed_test import SavedMixedTest
from whist_core.rules.wording import listed, stars_earned
from whist_core.table.activity import Activity
from whist_core.table.scene import Action, Block, Button, Row, Scene, Sheet, Status, Text
from whist_core.teaching.progress import Attempt
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.topics import TOPICS


class MixedTest(Series):
    """One try at each question, from the first that `sheet` has no answer to.

    `finish` is given the stars at the last answer. `report` shows the pupil how they did.
    """

    def __init__(
        self,
        id: str,
        history: list[Attempt],
        sheet: SavedMixedTest,
        *,
        word: str,
        finish: Callable[[int], object],
        report: Action,
    ) -> None:
        super().__init__(id, sheet.items[len(sheet.answers)].question, history)
        self.sheet, self.word, self.finish, self.report = sheet, word, finish, report
        self.number += len(sheet.answers)

    def answer(self, given: Answer) -> None:
        super().answer(given)
        self.sheet.add(given)
        if self.sheet.finished:
            self.finish(self.sheet.result().stars)
        if not self.solved:
            self.picked, self.solved = self.question.model_answer(), True
            answer = self.question.in_words(self.picked)
            self.status = replace(self.status, text=f"{self.status.text} Answer: {answer}.")

    def onward(self) -> tuple[str, Action]:
        if self.sheet.finished:
            return "See how I did", self.report
        return "Next question", partial(self.ask, self.sheet.items[self.number].question)

    def scene(self) -> Scene:
        return self.headed("Mixed test", self.word, f"of {LENGTH}")


class TopicReport(Activity):
    """What is mastered, and which lessons to go back to."""

    def __init__(self, result: Result, practise: Callable[[str], object], new_test: Action) -> None:
        super().__init__()
        self.result, self.practise, self.new_test = result, practise, new_test

    def __repr__(self) -> str:
        return f"{self.result.right} right out of {LENGTH}"

    def scene(self) -> Scene:
        revisit = self.result.revisit
        rows = [
            (topic.title, f"Go back to lesson {topic.lesson}" if id in revisit else "★ Mastered")
            for id, topic in TOPICS.items()
        ]
        below: list[Block] = [Sheet("Your topics", ("Topic", "How it went"), rows)]
        if self.result.mistakes:
            truths = "\n".join(f"• {held.truth}" for held in self.result.mistakes)
            below += [Text("Remember", "heading"), Text(truths)]
        names = {topic: TOPICS[topic].title.lower() for topic in revisit}
        buttons = [
            Button(f"practise-{t}", f"Practise {names[t]}", partial(self.practise, t))
            for t in revisit
        ]
        buttons.append(Button("new-test", "Take a new test", self.new_test, "quiet"))
        status = Status("Every topic is mastered. Well done!", "right")
        if revisit:
            status = Status(f"Have another look at {listed(names.values())}.")
        prompt = f"You got {self.result.right} out of {LENGTH}"
        first = [replace(button, style="primary") for button in buttons[:1] if revisit]
        below.append(Row(buttons[len(first) :]))
        return Scene(prompt, None, status, [self._stars()], [Row(first)], below)

    def _stars(self) -> Text:
        stars = self.result.stars
        earned = stars_earned(stars)
        needed = RIGHT_FOR_STARS.get(stars + 1)
        return Text(f"{earned} Get {needed} right for one more." if needed else earned)
