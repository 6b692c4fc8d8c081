"""Giving a class to another teacher, and taking it away."""

import asyncio
from collections.abc import Callable

from whist_core import WhistError
from whist_core.classroom.posts import Refused
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.course.pages import Route
from whist_core.server.school.sign_in import TeachersOnly


class _Sharing(TeachersOnly):
    needs_proof = True

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        # This refuses a class that is not this teacher's.
        self.school.folder_for(self).state_of(self.path_args[0])

    async def change(self, job: Callable[..., None], *arguments: object) -> None:
        try:
            await asyncio.to_thread(job, *arguments)
        except WhistError as error:
            raise Refused(409, str(error)) from error
        self.set_status(204)


class Teachers(_Sharing):
    def get(self, id: str) -> None:
        teachers = self.school.register.teachers_of(id)
        others = [one._asdict() for one in self.school.staff.all() if one not in teachers]
        listed = [one._asdict() for one in teachers]
        self.finish({"you": self.teacher.id, "teachers": listed, "others": others})

    async def put(self, id: str) -> None:
        wanted = posted(self.request).get("teacher")
        colleague = next((one for one in self.school.staff.all() if one.id == wanted), None)
        if not colleague or isinstance(wanted, bool):
            raise Refused(404, "There is no such teacher.")
        await self.change(self.school.register.share, id, colleague)


class OneTeacher(_Sharing):
    async def delete(self, id: str, teacher: str) -> None:
        await self.change(self.school.register.unshare, id, int(teacher))


def routes() -> list[Route]:
    teachers = f"whist/classes/({CLASS_ID.pattern})/teachers"
    return [(teachers, Teachers, {}), (f"{teachers}/([0-9]{{1,15}})", OneTeacher, {})]
