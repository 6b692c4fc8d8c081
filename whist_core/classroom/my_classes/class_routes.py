"""The page, and the requests by which it lists, makes, changes and copies classes."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path, PurePath
from typing import TypeVar

from whist_core import WhistError
from whist_core.classroom.my_classes.host import Host, LessonHost
from whist_core.classroom.pages import ClassPage
from whist_core.classroom.posts import CLASS_NAME_LENGTH, Refused, class_name_in
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import DAYS_IN_DELETED, Clash, ClassFolder
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.classroom.storage.drafts import MOST_BYTES
from whist_core.classroom.storage.locked_file import FAULTS, reason_for

T = TypeVar("T")
# Or the second tap of a double tap would find the file in use.
_ONE_AT_A_TIME = threading.Lock()


def _with_opened(path: Path, job: Callable[[ClassFile], T]) -> T:
    try:
        with _ONE_AT_A_TIME, closing(ClassFile(path)) as file:
            return job(file)
    except WhistError as error:
        raise Refused(409, str(error)) from error


class _ClassesPage(ClassPage):
    needs_proof = True

    def initialize(self, host: Host, is_in_lesson: Callable[[str], bool]) -> None:
        self.host, self.is_in_lesson = host, is_in_lesson

    @property
    def folder(self) -> ClassFolder:
        return self.host.folder_for(self)

    async def with_file(
        self, id: str, job: Callable[[ClassFile], T], only_reads: bool = False
    ) -> T:
        """A class that is archived or deleted is never mounted, so it is opened just for this."""
        if self.folder.state_of(id) != "current":
            return await asyncio.to_thread(_with_opened, self.folder.path_of(id), job)
        classroom = self.host.mounted(id).live_class.classroom
        assert classroom
        return await (classroom.read if only_reads else classroom.run)(job, classroom.file)

    async def backup_of(self, id: str) -> bytes:
        try:
            return await self.with_file(id, ClassFile.backup, only_reads=True)
        except FAULTS as fault:
            raise Refused(503, f"The class could not be copied: {reason_for(fault)}.") from fault

    async def unmount(self, id: str) -> None:
        """Await nothing between this and moving the file, or an open page may mount it again."""
        # This refuses another teacher's class before its pupils are cut off.
        self.folder.state_of(id)
        if self.is_in_lesson(id):
            raise Refused(409, "That class is having a lesson. End the lesson first.")
        await self.host.close(id)


class MyClasses(_ClassesPage):
    needs_proof = False

    def get(self) -> None:
        limits = {"longest": CLASS_NAME_LENGTH, "most_bytes": MOST_BYTES}
        about = {"days": DAYS_IN_DELETED, "starts_lessons": isinstance(self.host, LessonHost)}
        self.finish(self.html("board/my-classes.html", **about, **limits))


class Listing(_ClassesPage):
    async def get(self) -> None:
        classes = await asyncio.to_thread(self.folder.all)
        self.finish({"classes": [listed._asdict() for listed in classes]})


class NewClass(_ClassesPage):
    async def post(self) -> None:
        post = posted(self.request)
        name, earlier = class_name_in(post.get("name")), post.get("puzzles_from")
        backup = None if earlier is None else await self.backup_of(earlier)
        self.finish({"id": await asyncio.to_thread(self.folder.make, name, backup)})


class BringIn(_ClassesPage):
    async def post(self) -> None:
        """The body is a class file, and `name` is that file's."""
        data, name = self.request.body, PurePath(self.get_query_argument("name", "")).stem
        clash = self.get_query_argument("clash", "") or None
        try:
            # What must be unmounted to be replaced is known only once the file has been read.
            unless_replacing = None if clash == "replace" else clash
            id = await asyncio.to_thread(self.folder.bring_in, data, name, unless_replacing)
        except Clash as error:
            if clash != "replace":
                self.set_status(error.status)
                self.finish({"reason": str(error), "clashes_with": error.listed.id})
                return
            await self.unmount(error.listed.id)
            id = self.folder.bring_in(data, name, clash)
        self.finish({"id": id})


class OneClass(_ClassesPage):
    async def put(self, id: str) -> None:
        match posted(self.request):
            case {"name": typed}:
                await self._rename(id, class_name_in(typed))
            case {"state": "current"}:
                self.folder.move(id, "current")
            case {"state": "archived" | "deleted" as state}:
                await self.unmount(id)
                self.folder.move(id, state)
            case _:
                raise Refused(400, "Send a name, or a state: current, archived or deleted.")
        self.set_status(204)

    async def _rename(self, id: str, name: str) -> None:
        await self.with_file(id, lambda file: file.set_name(name))
        if self.folder.state_of(id) == "current":
            self.host.mounted(id).site.name = name

    def delete(self, id: str) -> None:
        """Only from among the deleted, so that a tab which is out of date cannot lose a class."""
        if self.folder.state_of(id) != "deleted":
            raise Refused(409, "That class is not under Deleted, so it has been kept.")
        self.folder.erase(id)
        self.set_status(204)


class Backup(_ClassesPage):
    async def get(self, id: str) -> None:
        backup = await self.backup_of(id)
        self.set_header("Content-Type", "application/vnd.sqlite3")
        self.finish(backup)


HANDLERS: list[tuple[str, type[ClassPage]]] = [
    ("/?", MyClasses),
    ("/list", Listing),
    ("/new", NewClass),
    ("/bring-in", BringIn),
    (f"/({CLASS_ID.pattern})", OneClass),
    (f"/({CLASS_ID.pattern})/backup", Backup),
]
