"""Eyes up, for the board's pages that have no button of their own. static/notices.js asks."""

from whist_core.classroom.board.routes import Locked
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.course.pages import Route


class Cover(Locked):
    def initialize(self, tools: TeacherTools, title: str = "") -> None:
        super().initialize(tools, title)
        self.broadcast = tools.broadcast

    def get(self) -> None:
        """Asking also shows that the teacher is still there, which keeps the cover on."""
        self.broadcast.hear_teacher()
        self.finish({"covered": self.broadcast.is_covered})

    def delete(self) -> None:
        self.broadcast.lift()
        self.finish({"covered": False})


def routes(tools: TeacherTools) -> list[Route]:
    return [("whist/board/cover", Cover, {"tools": tools})]
