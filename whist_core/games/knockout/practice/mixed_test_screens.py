"""The result of the mixed test."""

from collections.abc import Callable
from functools import partial

from whist_core.games.knockout.practice.mixed_test import LENGTH, Result
from whist_core.rules.wording import listed
from whist_core.table.activity import Activity
from whist_core.table.scene import Action, Block, Button, Row, Scene, Sheet, Status, Text
from whist_core.teaching.topics import TOPICS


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
        return Scene(prompt, status=status, below=[*below, Row(buttons)])
