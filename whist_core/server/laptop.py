"""What `whist serve` has open: its classes, the one that the room sees, and the lesson."""

import asyncio
from contextlib import suppress
from pathlib import Path

from tornado.web import Application, RequestHandler

from whist_core import WhistError
from whist_core.classroom import my_classes
from whist_core.classroom.error_log import ErrorLog
from whist_core.classroom.mounting import Mounted, Mounts
from whist_core.classroom.my_classes import MY_CLASSES
from whist_core.classroom.posts import Refused
from whist_core.classroom.routes import add_class_pages
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.course.pages import Site
from whist_core.server import access, room_check
from whist_core.server.charts_ahead import ChartsAhead
from whist_core.server.room import Room
from whist_core.server.routing import ClassRouter
from whist_core.server.voila.app import Tutorial

_SECONDS_BETWEEN_LOOKS = 5


class Laptop:
    """`home` is the tutorial with no class, and `open_id` the class that takes its addresses.

    With no `classes` folder there is no My classes and no `owner`.
    """

    def __init__(
        self,
        tutorial: Tutorial,
        charts: ChartsAhead,
        port: int,
        ip: str | None,
        classes: Path | None,
    ) -> None:
        self._tutorial, self._charts = tutorial, charts
        self._folder = ClassFolder(classes) if classes else None
        self.owner = access.Owner() if classes else None
        self.open_id: str | None = None
        self.mounts = Mounts(tutorial.lessons, self.application)
        self.router = ClassRouter(self)
        self.room = Room(self.router, port, ip)
        self._quitting = asyncio.Event()
        self.home = Site(tutorial.lessons)
        add_class_pages(self.home, None)
        if classes:
            self.home.routes += [
                *access.ROUTES,
                *room_check.ROUTES,
                *my_classes.routes(self, access.Owned),
            ]
        self._introduce_owner(self.home)
        self.home_application = self.application(self.home, "/")

    @property
    def folder(self) -> ClassFolder:
        assert self._folder
        return self._folder

    def folder_for(self, handler: RequestHandler) -> ClassFolder:
        return self.folder

    def application(self, site: Site, prefix: str) -> Application:
        return self._tutorial.application(site, prefix, whist_laptop=self)

    def _introduce_owner(self, site: Site) -> None:
        if self.owner:
            site.is_teacher, site.my_classes = self.owner.admits, MY_CLASSES
            site.is_teachers_browser = self.owner.recognises

    def mounted(self, id: str) -> Mounted:
        """A class, which is mounted if it was not. Raises `Refused`."""
        if mounted := self.mounts.get(id):
            return mounted
        if not self._folder:
            raise Refused(404, "There is no such class.")
        mounted = self._mount(self._folder.path_to_open(id))
        self._introduce_owner(mounted.site)
        mounted.site.room_page = f"{MY_CLASSES}/{id}/room"
        self.room.move_to(self.room.find_addresses())
        self._share_address()
        return mounted

    async def open(self, id: str) -> Mounted:
        return self.mounted(id)

    def open_file(self, path: Path) -> None:
        """Open a class that is outside the folder. Raises `Refused`."""
        self.open_id = self._mount(path).id

    def _mount(self, path: Path) -> Mounted:
        try:
            mounted = self.mounts.mount(self.mounts.prepare(path))
        except WhistError as fault:
            raise Refused(409, str(fault)) from fault
        mounted.site.in_lesson = lambda: self.room.is_open and self.open_id == mounted.id
        return mounted

    async def close(self, id: str) -> None:
        """Unmount a class, after ending its lesson."""
        if id == self.open_id:
            await self.end_lesson()
            self.open_id = None
        await self.mounts.unmount(id)

    async def start_lesson(self, id: str | None) -> None:
        """Let the room in to that class, or with None to the lessons alone. Raises `Refused`."""
        if id:
            self.mounted(id)
        was_open = self.room.is_open
        try:
            self.room.open()
        except WhistError as fault:
            raise Refused(409, str(fault)) from fault
        if was_open and id != self.open_id:
            await self._dismiss_class()
            self.room.change_class()
        self.open_id = id
        self._tutorial.open_lessons.for_class = True
        self._charts.draw()
        self._share_address()

    async def end_lesson(self) -> None:
        await self._dismiss_class()
        self.room.close()
        self._tutorial.open_lessons.for_class = False
        self._share_address()

    async def _dismiss_class(self) -> None:
        if mounted := self.mounts.get(self.open_id or ""):
            tools = mounted.live_class.teacher_tools
            tools.broadcast.lift()
            tools.passes.clear()
            # Its votes then reach the records. If that write fails, the room must still close.
            if tools.asking.now:
                with suppress(Refused):
                    await tools.asking.finish(tools.asking.now)
            for socket in mounted.live_class.connections.sockets:
                if self.room.holds(socket.request):
                    socket.send({"ended": True})

    def readiness(self) -> tuple[int, int]:
        """How many kernels are ready for pupils, and how many are wanted."""
        return self._tutorial.open_lessons.readiness()

    def quit(self) -> None:
        self._quitting.set()

    def _share_address(self) -> None:
        """A class that can be started has its address beforehand, for printing cards."""
        first = next(iter(self.room.addresses), None)
        root = first and f"http://{first}:{self.room.port}/"
        self.home.address = self.home.short_address = root if self.room.is_open else None
        if self.room.is_open or self._folder:
            for mounted in self.mounts:
                mounted.site.short_address = root
                mounted.site.address = root and root + mounted.prefix.removeprefix("/")

    async def _follow_addresses(self) -> None:
        errors = ErrorLog()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if self.room.is_open or any(self.mounts):
                with errors.catching("look for this computer's addresses"):
                    self.room.move_to(await asyncio.to_thread(self.room.find_addresses))
                    self._share_address()

    async def run(self) -> None:
        """Until `quit`, or until one of its tasks fails."""
        jobs = [self._quitting.wait, self._tutorial.run, self._follow_addresses, *self.home.tasks]
        tasks = [asyncio.ensure_future(job()) for job in jobs]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
