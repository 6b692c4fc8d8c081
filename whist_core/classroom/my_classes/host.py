"""What My classes asks of the server that it is part of."""

from typing import Protocol

from whist_core.classroom.mounting import Mounted
from whist_core.classroom.storage.class_folder import ClassFolder


class Host(Protocol):
    """Keeps classes in a folder, and mounts them on demand."""

    @property
    def folder(self) -> ClassFolder: ...

    def mounted(self, id: str) -> Mounted: ...

    async def close(self, id: str) -> None: ...


class Room(Protocol):
    @property
    def is_open(self) -> bool: ...


class LessonHost(Host, Protocol):
    """Also lets other devices in, to one class at a time."""

    @property
    def room(self) -> Room: ...

    @property
    def open_id(self) -> str | None: ...

    async def start_lesson(self, id: str) -> None: ...

    async def end_lesson(self) -> None: ...

    def readiness(self) -> tuple[int, int]: ...

    def quit(self) -> None: ...
