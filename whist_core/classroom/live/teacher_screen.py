"""What the teacher's live pages have in common."""

from collections.abc import Awaitable, Callable

from whist_core.classroom.board.results import hidden_name
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.live.screen import Screen
from whist_core.classroom.live.sockets import Visit
from whist_core.classroom.storage.class_file import Pupil
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Action, Button


class TeacherScreen(Screen):
    def __init__(self, roster: Roster, visit: Visit) -> None:
        super().__init__(visit)
        self.roster = roster

    def name_of(self, pupil: Pupil) -> str:
        return hidden_name(pupil) if self.visit.hides_names else pupil.nickname

    def if_sure(
        self, question: str, warning: str, yes: str, job: Callable[[], Awaitable[str | None]]
    ) -> Action:
        def go_ahead() -> None:
            self.close_inner()
            self.order(job)

        keep, lose = Button("no", "No, go back", self.close_inner), Button("yes", yes, go_ahead)
        return lambda: self.show(AreYouSure(question, warning, keep, lose))
