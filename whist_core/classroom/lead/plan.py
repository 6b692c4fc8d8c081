"""whist/board/plan: a week's plan, in which each thing to send, ask or pin is a button."""

from collections.abc import Iterator, Mapping
from functools import cache, partial

from whist_core.classroom.lead.sources import Source, source_of
from whist_core.classroom.lead.teacher import LeadScreen
from whist_core.classroom.lead.weeks import WEEKS, Part
from whist_core.classroom.live.screen import Order
from whist_core.classroom.work.tasks import Task
from whist_core.course.lessons import LESSONS, Lesson, lessons_in
from whist_core.table.scene import Block, Button, Choice, Group, Link, Row, Scene, Text

Lessons = Mapping[str, Lesson]


@cache
def _course_files() -> dict[str, str]:
    """By number. A teacher's own lesson may share a number with one that the plans mean."""
    return {str(lesson.number): lesson.file for lesson in lessons_in(LESSONS)}


def _find(name: str, lessons: Lessons) -> tuple[Lesson, int] | None:
    """The lesson and step that a name such as "2.7" means, if they are being served."""
    number, step = name.split(".")
    lesson = lessons.get(_course_files().get(number, ""))
    return (lesson, int(step)) if lesson and int(step) <= len(lesson.steps) else None


class PlanScreen(LeadScreen):
    """While the class has a question, this shows it as the Lead page does."""

    async def use(self, key: str, job: Order, *arguments: object) -> str | None:
        said = await job(*arguments)
        self.tools.plan.used.add(key)
        return said

    def between_questions(self) -> Scene:
        number = self.tools.plan.week
        lessons = {lesson.file: lesson for lesson in lessons_in(self.tools.markbook.folder)}
        tasks = self.tools.week.on_offer()
        parts = [
            Group(
                f"part-{number}-{place}",
                [Text(part.text), Row(list(self._buttons(part, lessons, tasks)))],
                f"{part.minutes} min" if part.minutes[0].isdigit() else part.minutes,
            )
            for place, part in enumerate(WEEKS[number].parts)
        ]
        weeks = {str(one): str(one) for one in WEEKS}
        choose = partial(self.order, self.tools.plan.open_week)
        at_hand = Row([self.cover_button(), Text(self.who_is_here(), "quiet")])
        return Scene(
            f"Week {number}: {WEEKS[number].title}",
            status=self.said,
            above=[Choice("week", "Week", weeks, str(number), choose)],
            below=[Group("plan", parts), Group("at-hand", [at_hand])],
        )

    def _buttons(self, part: Part, lessons: Lessons, tasks: Mapping[str, Task]) -> Iterator[Block]:
        for name in part.send:
            if found := _find(name, lessons):
                yield self._button(
                    f"send-{name}", f"Send {name}", found[0].title, self.send, *found
                )
        for name in part.ask:
            if found := _find(name, lessons):
                step = found[0].steps[found[1] - 1]
                if source := source_of(step):
                    key, label = f"ask-{name}", f"Ask {name}"
                    yield self._button(key, label, step.title, self.asking.ask, source)
        if part.mistake:
            yield self._commonest_mistake()
        yield from (self._pin_button(tasks[key]) for key in part.pin if key in tasks)
        yield from (Link(label, address, "button") for label, address in part.open.items())

    def _button(self, key: str, label: str, detail: str, job: Order, *arguments: object) -> Button:
        """It is ticked once it has been used, and can be used again."""
        action = self.ordering(self.use, key, job, *arguments)
        if key in self.tools.plan.used:
            return Button(key, f"✓ {label}", action, detail=detail)
        return Button(key, label, action, "primary", detail=detail)

    def _commonest_mistake(self) -> Block:
        if not self.common:
            return Text("No answer has shown a mistake yet.", "quiet")
        mistake, key = self.common[0].mistake, f"mistake-{self.tools.plan.week}"
        belief, source = f"“{mistake.belief}”", Source.about(mistake)
        return self._button(key, "Ask a mistake", belief, self.asking.ask, source)

    def _pin_button(self, task: Task) -> Button:
        key, pin = f"pin-{task.key}", self.ordering(self.pin, task)
        if self.tools.week.is_pinned(task.key):
            return Button(key, f"✓ {task.title} is pinned", pin, detail=task.detail)
        return Button(key, f"Pin {task.title}", pin, "primary", detail=task.detail)
