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
        address = self.host.mounted(id).site.short_address if id and is_open else None
        self.finish(
            {"id": id, "open": is_open, "ready": ready, "wanted": wanted, "join_at": address}
        )

    async def put(self) -> None:
        id = posted(self.request).get("id")
        if not isinstance(id, str):
            raise Refused(400, "Send the id of a class.")
        await self.host.start_lesson(id)
        self.get()

    async def delete(self) -> None:
        await self.host.end_lesson()
        self.get()


class Quit(_Control):
    async def post(self) -> None:
        self.set_status(204)
        await self.finish()
        self.host.quit()


HANDLERS: list[tuple[str, type[ClassPage]]] = [("/lesson", Lesson), ("/quit", Quit)]
