"""whist/board/week: pinning work to the top of pupils' course pages."""

from whist_core.classroom.board.results import alphabetical
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.work.tasks import Task
from whist_core.rules.wording import listed
from whist_core.table.scene import Block, Button, Choice, Fold, Meter, Row, Scene, Text


def _called(task: Task) -> str:
    return f"{task.title} ({task.detail})"


class WeekForTeacher(TeacherScreen):
    chosen = ""

    def choose(self, key: str) -> None:
        self.chosen = key

    async def pin(self, task: Task) -> str:
        await self.tools.week.pin(task.key)
        return f"“{task.title}” is at the top of pupils' course pages."

    async def unpin(self, task: Task) -> str:
        await self.tools.week.unpin(task.key)
        return f"“{task.title}” is unpinned. Its answers are kept."

    def scene(self) -> Scene:
        week = self.tools.week
        free = {key: task for key, task in week.on_offer().items() if not week.is_pinned(key)}
        above: list[Block] = []
        if free:
            task = free.get(self.chosen) or next(iter(free.values()))
            titles = {key: _called(one) for key, one in free.items()}
            label, pin = "A lesson, practice or a puzzle", self.ordering(self.pin, task)
            menu = Choice("task", label, titles, task.key, self.choose, menu=True)
            above = [menu, Row([Button("pin", "Pin it", pin, "primary", once=True)])]
        names = {id: self.name_of(pupil) for id, pupil in self.roster.pupils.items()}
        names = dict(sorted(names.items(), key=lambda item: alphabetical(item[1])))
        below = [one for task, done in week.done.items() for one in self._pinned(task, done, names)]
        nothing = Text("Nothing is pinned. Signed-in pupils see pins above their lessons.", "quiet")
        return Scene("This week", status=self.said, above=above, below=below or [nothing])

    def _pinned(self, task: Task, done: frozenset[int], names: dict[int, str]) -> list[Block]:
        have = [name for id, name in names.items() if id in done]
        have_not = [name for id, name in names.items() if id not in done]
        unpin = Button(f"unpin-{task.key}", "Unpin", self.ordering(self.unpin, task), "quiet")
        who = [Text(f"Not yet: {listed(have_not)}."), Text(f"Done: {listed(have)}.", "quiet")]
        return [
            Row([Meter(_called(task), len(have), max(len(names), 1)), unpin]),
            Fold(f"who-{task.key}", f"Done by {len(have)} of {len(names)}", who),
        ]
