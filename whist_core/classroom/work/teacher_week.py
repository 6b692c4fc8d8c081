"""whist/board/week: pinning work to the top of pupils' course pages."""

from functools import partial

from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.storage.nicknames import alphabetical
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.work.tasks import Task
from whist_core.rules.wording import listed
from whist_core.table.scene import Action, Block, Button, Choice, Fold, Meter, Row, Scene, Text


def _called(task: Task) -> str:
    return f"{task.title} ({task.detail})"


class WeekForTeacher(TeacherScreen):
    def __init__(self, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(tools, visit)
        self.chosen: dict[str, str] = {}

    def choose(self, menu: str, key: str) -> None:
        self.chosen[menu] = key

    async def unpin(self, task: Task) -> str:
        await self.tools.week.unpin(task.key)
        return f"“{task.title}” is unpinned. Its answers are kept."

    def scene(self) -> Scene:
        week = self.tools.week
        free = [task for key, task in week.on_offer().items() if not week.is_pinned(key)]
        above: list[Block] = []
        if others := [task for task in free if not task.is_theme]:
            menu, pin = self._menu("task", "A lesson, practice or a puzzle", others)
            above += [menu, Row([Button("pin", "Pin it", pin, "primary", once=True)])]
        if themes := [task for task in free if task.is_theme]:
            menu, pin = self._menu("theme", "Theme", themes)
            button = Button("pin-theme", "Pin this theme", pin, once=True)
            above.append(Fold("themes", "A theme of graded puzzles", [menu, Row([button])]))
        names = {id: self.name_of(pupil) for id, pupil in self.roster.pupils.items()}
        names = dict(sorted(names.items(), key=lambda item: alphabetical(item[1])))
        below = [one for task, done in week.done.items() for one in self._pinned(task, done, names)]
        nothing = Text("Nothing is pinned. Signed-in pupils see pins above their lessons.", "quiet")
        return Scene("This week", status=self.said, above=above, below=below or [nothing])

    def _menu(self, key: str, label: str, tasks: list[Task]) -> tuple[Choice, Action]:
        """A menu of tasks, and the action that pins the one it shows."""
        task = next((one for one in tasks if one.key == self.chosen.get(key)), tasks[0])
        titles = {one.key: _called(one) for one in tasks}
        menu = Choice(key, label, titles, task.key, partial(self.choose, key), menu=True)
        return menu, self.ordering(self.pin, task)

    def _pinned(self, task: Task, done: frozenset[int], names: dict[int, str]) -> list[Block]:
        have = [name for id, name in names.items() if id in done]
        have_not = [name for id, name in names.items() if id not in done]
        unpin = Button(f"unpin-{task.key}", "Unpin", self.ordering(self.unpin, task), "quiet")
        who = [Text(f"Not yet: {listed(have_not)}."), Text(f"Done: {listed(have)}.", "quiet")]
        return [
            Row([Meter(_called(task), len(have), max(len(names), 1)), unpin]),
            Fold(f"who-{task.key}", f"Done by {len(have)} of {len(names)}", who),
        ]
