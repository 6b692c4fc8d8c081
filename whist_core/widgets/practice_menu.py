"""Lesson 9: choosing what to practise, and the result of the mixed test."""

from collections.abc import Callable, Mapping
from functools import partial

from whist_core.rules.wording import counted, listed
from whist_core.teaching.mistakes import TOPICS
from whist_core.teaching.mixed_test import LENGTH, Result
from whist_core.teaching.practice import troubles
from whist_core.teaching.progress import Attempt, Progress
from whist_core.teaching.random_positions import LEVELS, lesson_of
from whist_core.widgets.activity import Activity
from whist_core.widgets.arguments import checked
from whist_core.widgets.drills import Drill, MixedTest
from whist_core.widgets.lobby import LONGEST_CODE, seed_of
from whist_core.widgets.scene import Block, Button, Choice, Field, Row, Scene, Sheet, Status, Text

BACK = "All practice"


@checked
def practice(id: str) -> Activity:
    """Endless questions on each topic, and a mixed test. Finishing the test finishes `id`."""
    return PracticeMenu(id)


class PracticeMenu(Activity):
    """A link may set the choices, as in `?code=otter&level=hard&topic=trumps` or `&topic=test`.

    Answers are recorded under the id and a topic, as in `practice-trumps` and `practice-test`.
    """

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.level, self.typed = "easy", ""
        self.history: list[Attempt] = []
        self.test: MixedTest | None = None
        self._linked = False

    def __repr__(self) -> str:
        return f"{self.id}: fresh questions on {len(TOPICS)} topics, and a mixed test"

    @property
    def code(self) -> str:
        return "".join(self.typed.upper().split())[:LONGEST_CODE]

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.history[:] = progress.attempts()
        if self._linked:
            return
        self._linked, self.typed = True, query.get("code", "")
        level, topic = (query.get(key, "").strip().casefold() for key in ("level", "topic"))
        self.level = level if level in LEVELS else self.level
        if topic in TOPICS:
            self.drill(topic)
        elif topic == "test":
            self.take_test()

    def drill(self, topic: str | None) -> None:
        code = self.code if topic else ""
        drill = Drill(
            self.id,
            self.history,
            topic=topic,
            level=self.level,
            seed=seed_of(code),
            code=code,
            leave=self.close_inner,
        )
        self.show(drill, BACK)

    def take_test(self) -> None:
        self.test = self._unfinished_test() or MixedTest(
            f"{self.id}-test",
            self.history,
            seed=seed_of(self.code),
            code=self.code,
            finish=self._finish,
        )
        self.show(self.test, BACK)

    def _unfinished_test(self) -> MixedTest | None:
        return self.test if self.test and self.test.code == self.code else None

    def _finish(self, result: Result) -> None:
        self.test = None
        self.record(right=True, first=False)
        self.show(Report(result, self.drill), BACK)

    def scene(self) -> Scene:
        own, test = troubles(self.history), self._unfinished_test()
        tiles = [
            Button(name, partial(self.drill, topic), "tile", detail=self._about(topic))
            for topic, name in TOPICS.items()
        ]
        if own:
            to_fix = f"{counted(len(own), 'mistake').capitalize()} to put right"
            tiles.append(Button("My mistakes", partial(self.drill, None), "tile", detail=to_fix))
        about = (
            f"Carry on from question {test.number}" if test else f"{LENGTH} questions, one try each"
        )
        tiles.append(Button("Mixed test", self.take_test, "tile", detail=about))
        levels = {level: level.capitalize() for level in LEVELS}
        hint = "Only if your teacher gives you one. Everyone gets the same questions."
        settings: list[Block] = [
            Choice("Level", levels, self.level, partial(setattr, self, "level")),
            Field("Class code", self.typed, partial(setattr, self, "typed"), hint, limit=40),
        ]
        return Scene("What would you like to practise?", above=[*settings, Row(tiles)])

    def _about(self, topic: str) -> str:
        own = sum(held.topic == topic for held in troubles(self.history))
        return f"Lesson {lesson_of(topic)}" + f" · {counted(own, 'mistake')} to put right" * bool(
            own
        )


class Report(Activity):
    """What is mastered, and which lessons to go back to."""

    def __init__(self, result: Result, practise: Callable[[str], object]) -> None:
        super().__init__()
        self.result, self.practise = result, practise

    def __repr__(self) -> str:
        return f"{self.result.right} right out of {LENGTH}"

    def scene(self) -> Scene:
        revisit = self.result.revisit
        rows = [
            (name, f"Go back to lesson {lesson_of(topic)}" if topic in revisit else "★ Mastered")
            for topic, name in TOPICS.items()
        ]
        below: list[Block] = [Sheet("Your topics", ("Topic", "How it went"), rows)]
        if self.result.mistakes:
            truths = "\n".join(f"• {held.truth}" for held in self.result.mistakes)
            below += [Text("Remember", "heading"), Text(truths)]
        names = {topic: TOPICS[topic].lower() for topic in revisit}
        buttons = [Button(f"Practise {names[t]}", partial(self.practise, t)) for t in revisit]
        status = Status("Every topic is mastered. Well done!", "right")
        if revisit:
            status = Status(f"Have another look at {listed(names.values())}.")
        prompt = f"You got {self.result.right} out of {LENGTH}"
        return Scene(prompt, status=status, below=[*below, Row(buttons)])
