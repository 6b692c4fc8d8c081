"""What the teacher's live pages have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping

from whist_core.classroom.board.results import name_shown
from whist_core.classroom.classroom import Result
from whist_core.classroom.live.screen import Order, Screen, Visit
from whist_core.classroom.storage.class_file import Pupil
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.work.tasks import Task
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Action, Button
from whist_core.teaching.progress import Progress


class TeacherScreen(Screen):
    def __init__(self, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(visit)
        self.tools, self.classroom, self.roster = tools, tools.classroom, tools.roster

    def name_of(self, pupil: Pupil) -> str:
        return name_shown(pupil, self.visit.hides_names)

    async def change(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Run a job whose first argument is the class file."""
        return await self.classroom.run(job, self.classroom.file, *arguments)

    async def pin(self, task: Task) -> str:
        await self.tools.week.pin(task.key)
        return f"“{task.title}” is at the top of pupils' course pages."

    def if_sure(
        self, question: str, warning: str, yes: str, job: Order, *arguments: object
    ) -> Action:
        def go_ahead() -> None:
            self.close_inner()
            self.order(job, *arguments)

        keep, lose = Button("no", "No, go back", self.close_inner), Button("yes", yes, go_ahead)
        return lambda: self.show(AreYouSure(question, warning, keep, lose))


class ResultsScreen(TeacherScreen):
    """One that shows something from the class file, which is read again every second."""

    @abstractmethod
    def read(self) -> None:
        """Store what the scene needs. This runs on the classroom's reading thread."""

    def catch_up(self) -> None:
        self.tools.markbook.readers.add(self.read)

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.order(self.read_now)

    async def change(self, job: Callable[..., Result], *arguments: object) -> Result:
        result = await super().change(job, *arguments)
        await self.read_now()
        return result

    async def read_now(self) -> None:
        await self.classroom.read(self.read)
