"""The page, and the requests by which it lists, makes, changes and copies classes."""

import asyncio
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import PurePath
from typing import IO, TypeVar

from tornado.http1connection import HTTP1Connection
from tornado.iostream import StreamClosedError
from tornado.web import stream_request_body

from whist_core import WhistError
from whist_core.classroom.my_classes.host import Host, LessonHost
from whist_core.classroom.pages import ClassPage
from whist_core.classroom.posts import CLASS_NAME_LENGTH, Refused, class_name_in
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import DAYS_IN_DELETED, Clash, ClassFolder
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.classroom.storage.locked_file import FAULTS, reason_for

T = TypeVar("T")
# Or the second tap of a double tap would find the file in use.
_ONE_AT_A_TIME = threading.Lock()
_SECONDS_TO_UPLOAD = 3600
_BYTES_SENT_AT_ONCE = 1_000_000


def _with_opened(folder: ClassFolder, id: str, job: Callable[[ClassFile], T]) -> T:
    try:
        with _ONE_AT_A_TIME, closing(ClassFile(folder.path_of(id))) as file:
            return job(file)
    except WhistError as error:
        raise Refused(409, folder.worded(str(error))) from error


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
            return await asyncio.to_thread(_with_opened, self.folder, id, job)
        classroom = (await self.host.open(id)).classroom
        return await (classroom.read if only_reads else classroom.run)(job, classroom.file)

    async def copied_from(self, id: str, job: Callable[[ClassFile], T]) -> T:
        try:
            return await self.with_file(id, job, only_reads=True)
        except FAULTS as fault:
            raise Refused(503, f"The class could not be copied: {reason_for(fault)}.") from fault

    async def while_closed(self, id: str, job: Callable[[], T]) -> T:
        """Unmount a class, and keep it so until the job is done."""
        # This refuses another teacher's class before its pupils are cut off.
        self.folder.state_of(id)
        if self.is_in_lesson(id):
            raise Refused(409, "That class is having a lesson. End the lesson first.")
        with self.folder.keeping_closed(id):
            await self.host.close(id)
            return await asyncio.to_thread(job)


class MyClasses(_ClassesPage):
    needs_proof = False

    def get(self) -> None:
        about = {"days": DAYS_IN_DELETED, "starts_lessons": isinstance(self.host, LessonHost)}
        self.finish(self.html("board/my-classes.html", longest=CLASS_NAME_LENGTH, **about))


class Listing(_ClassesPage):
    async def get(self) -> None:
        classes = await asyncio.to_thread(self.folder.all)
        self.finish({"classes": [listed._asdict() for listed in classes]})


class NewClass(_ClassesPage):
    async def post(self) -> None:
        post = posted(self.request)
        name, earlier = class_name_in(post.get("name")), post.get("puzzles_from")
        puzzles = []
        if earlier is not None:
            puzzles = await self.copied_from(earlier, lambda file: file.rows(sql.PUZZLES))
        self.finish({"id": await asyncio.to_thread(self.folder.make, name, puzzles)})


@stream_request_body
class BringIn(_ClassesPage):
    """The body goes to the disk as it arrives, so a backup of any size can come back."""

    _upload: IO[bytes] | None = None

    async def prepare(self) -> None:  # type: ignore[override]
        """The guard has its say before any of the body is read."""
        await super().prepare()
        if self.request.method != "POST":
            return
        if "Transfer-Encoding" in self.request.headers:
            raise Refused(411, "Send the file's size in Content-Length.")
        size = await self._size_that_fits(self.request.headers.get("Content-Length", "0"))
        connection = self.request.connection
        assert isinstance(connection, HTTP1Connection)
        connection.set_max_body_size(size)
        connection.set_body_timeout(_SECONDS_TO_UPLOAD)
        self._upload = tempfile.TemporaryFile(dir=self.folder.path)  # noqa: SIM115

    async def _size_that_fits(self, size: str) -> int:
        if not (size.isdecimal() and len(size) < 20):
            raise Refused(400, "A file's size is a whole number of bytes.")
        await asyncio.to_thread(self.folder.check_room, int(size))
        return int(size)

    def data_received(self, chunk: bytes) -> None:
        if self._upload:
            self._upload.write(chunk)

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._upload:
            self._upload.close()

    async def get(self) -> None:
        """The page asks first, since a browser shows no refusal that cuts its upload short."""
        await self._size_that_fits(self.get_query_argument("bytes", "0"))
        self.set_status(204)

    async def post(self) -> None:
        """The body is a class file, and `name` is that file's."""
        upload, self._upload = self._upload, None
        assert upload
        with upload:
            name = PurePath(self.get_query_argument("name", "")).stem
            await self._bring_in(partial(self.folder.bring_in, upload, name))

    async def _bring_in(self, bring_in: Callable[[str | None], str]) -> None:
        clash = self.get_query_argument("clash", "") or None
        try:
            # What must be unmounted to be replaced is known only once the file has been read.
            id = await asyncio.to_thread(bring_in, None if clash == "replace" else clash)
        except Clash as error:
            if clash != "replace":
                self.set_status(error.status)
                self.finish({"reason": str(error), "clashes_with": error.listed.id})
                return
            id = await self.while_closed(error.listed.id, partial(bring_in, clash))
        self.finish({"id": id})


class OneClass(_ClassesPage):
    async def put(self, id: str) -> None:
        match posted(self.request):
            case {"name": typed}:
                await self._rename(id, class_name_in(typed))
            case {"state": "current"}:
                await asyncio.to_thread(self.folder.move, id, "current")
            case {"state": "archived" | "deleted" as state}:
                await self.while_closed(id, partial(self.folder.move, id, state))
            case _:
                raise Refused(400, "Send a name, or a state: current, archived or deleted.")
        self.set_status(204)

    async def _rename(self, id: str, name: str) -> None:
        await self.with_file(id, lambda file: file.set_name(name))
        if self.folder.state_of(id) == "current":
            (await self.host.open(id)).site.name = name
        # This notes the name, in case the file is damaged before it is next listed.
        await asyncio.to_thread(self.folder.listed, id)

    async def delete(self, id: str) -> None:
        """Only from among the deleted, so that a tab which is out of date cannot lose a class."""
        if self.folder.state_of(id) != "deleted":
            raise Refused(409, "That class is not under Deleted, so it has been kept.")
        await asyncio.to_thread(self.folder.erase, id)
        self.set_status(204)


class Backup(_ClassesPage):
    async def get(self, id: str) -> None:
        backup = await self.copied_from(id, ClassFile.backup)
        self.set_header("Content-Type", "application/vnd.sqlite3")
        self.set_header("Content-Length", len(backup))
        with suppress(StreamClosedError):
            for start in range(0, len(backup), _BYTES_SENT_AT_ONCE):
                self.write(backup[start : start + _BYTES_SENT_AT_ONCE])
                await self.flush()


HANDLERS: list[tuple[str, type[ClassPage]]] = [
    ("/?", MyClasses),
    ("/list", Listing),
    ("/new", NewClass),
    ("/bring-in", BringIn),
    (f"/({CLASS_ID.pattern})", OneClass),
    (f"/({CLASS_ID.pattern})/backup", Backup),
]
