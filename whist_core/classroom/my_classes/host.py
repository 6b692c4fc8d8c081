"""What My classes asks of the server that it is part of."""

from typing import Protocol, runtime_checkable

from tornado.web import RequestHandler

from whist_core.classroom.mounting import Mounted
from whist_core.classroom.storage.class_folder import ClassFolder


class Host(Protocol):
    """Keeps classes in a folder, and mounts them on demand."""

    def folder_for(self, handler: RequestHandler) -> ClassFolder:
        """With the classes of whoever the guard has let in."""

    async def open(self, id: str) -> Mounted:
        """A class, which is mounted if it was not. Raises `Refused`."""

    async def close(self, id: str) -> None: ...


class Room(Protocol):
    @property
    def is_open(self) -> bool: ...


@runtime_checkable
class LessonHost(Host, Protocol):
    """Also lets other devices in, to one class at a time."""

    @property
    def room(self) -> Room: ...

    @property
    def open_id(self) -> str | None: ...

    def mounted(self, id: str) -> Mounted: ...

    async def start_lesson(self, id: str) -> None: ...

    async def end_lesson(self) -> None: ...

    def readiness(self) -> tuple[int, int]: ...

    def quit(self) -> None: ...
