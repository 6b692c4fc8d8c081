"""Starting and ending a lesson, and quitting. Only a laptop has these."""

from whist_core.classroom.my_classes.host import LessonHost
from whist_core.classroom.pages import ClassPage
from whist_core.classroom.posts import Refused
from whist_core.classroom.pupil_routes import posted


class _Control(ClassPage):
    needs_proof = True

    def initialize(self, host: LessonHost) -> None:
        self.host = host


class Lesson(_Control):
    def get(self) -> None:
        """`ready` of the `wanted` kernels have started. Pupils type `join_at`."""
        id, is_open = self.host.open_id, self.host.room.is_open
        ready, wanted = self.host.readiness()
        address, is_covered = None, False
        if id and is_open:
            mounted = self.host.mounted(id)
            address = mounted.site.short_address
            is_covered = mounted.live_class.teacher_tools.broadcast.is_covered
        lesson = {"id": id, "open": is_open, "ready": ready, "wanted": wanted}
        self.finish(lesson | {"join_at": address, "covered": is_covered})

    async def put(self) -> None:
        id = posted(self.request).get("id")
        if not isinstance(id, str):
            raise Refused(400, "Send the id of a class.")
        await self.host.start_lesson(id)
        self.get()

    async def delete(self) -> None:
        await self.host.end_lesson()
        self.get()


class Cover(_Control):
    def delete(self) -> None:
        """Lift Eyes up."""
        if id := self.host.open_id:
            self.host.mounted(id).live_class.teacher_tools.broadcast.lift()
        self.finish({"covered": False})


class Quit(_Control):
    async def post(self) -> None:
        self.set_status(204)
        await self.finish()
        self.host.quit()


HANDLERS: list[tuple[str, type[ClassPage]]] = [
    ("/lesson", Lesson),
    ("/lesson/cover", Cover),
    ("/quit", Quit),
]
