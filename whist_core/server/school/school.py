"""What `whist school serve` has open: its teachers, its site and the classes that are in use."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tornado.web import RequestHandler

from whist_core.classroom import my_classes
from whist_core.classroom.mounting import Mounted, Mounts
from whist_core.classroom.my_classes import MY_CLASSES
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.classroom.storage.drafts import DAMAGED, is_fault_of_the_disk
from whist_core.course.pages import Site
from whist_core.server.school import account, health, sharing, sign_in, site_routes
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.application import application
from whist_core.server.school.built_site import BuiltSite
from whist_core.server.school.database import Database
from whist_core.server.school.headers import Headers
from whist_core.server.school.register import Register
from whist_core.server.school.restoring import finish_restoring
from whist_core.server.school.settings import Settings
from whist_core.server.school.space import Space
from whist_core.server.school.staff import Staff
from whist_core.server.school.teachers_folder import SchoolFolder, TeachersFolder
from whist_core.server.school.upkeep import Upkeep


class School:
    """`home` has every route that is not one class's own. `folder` has every teacher's classes."""

    def __init__(
        self,
        path: Path,
        lessons: Path,
        address: PublicAddress,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.settings = Settings.read(path)
        self.path, self.address, self.database = path, address, Database(path)
        self.staff, self.register = Staff(self.database), Register(self.database, clock)
        self.space = Space(path / "classes", self.settings.most_megabytes, clock)
        self.folder = SchoolFolder(self.space, self.register, self.settings)
        finish_restoring(self.database, self.folder)
        self.upkeep, self.built_site = Upkeep(self, clock), BuiltSite(path, lessons)
        self.headers = Headers(address, self.built_site)
        self.mounts = Mounts(lessons, partial(application, self))
        self._opening: dict[str, asyncio.Task[None]] = {}
        self.home = Site(lessons, my_classes=MY_CLASSES)
        self.home.routes += [
            *health.routes(),
            *sign_in.routes(self),
            *account.routes(),
            *sharing.routes(),
            *my_classes.keeping_routes(self, sign_in.TeachersOnly),
            *site_routes.routes(self.built_site),
        ]
        self.home.tasks.append(self.upkeep.run)
        self.home_application = application(self, self.home, "/")

    def folder_for(self, handler: RequestHandler) -> ClassFolder:
        assert isinstance(handler, sign_in.TeachersOnly)
        return TeachersFolder(self.folder, handler.teacher)

    async def open(self, id: str) -> Mounted:
        """A class, which is mounted if it was not. Raises `Refused`."""
        while not (mounted := self.mounts.get(id)):
            if id not in self._opening:
                # A stranger's made-up id is refused here, and takes up no thread.
                self.folder.state_of(id)
                self._opening[id] = asyncio.create_task(self._mount(id))
            await asyncio.shield(self._opening[id])
        self.upkeep.note_request(id)
        return mounted

    async def _mount(self, id: str) -> None:
        """Other classes carry on meanwhile, since a large one takes a second or so."""
        try:
            prepared = await asyncio.to_thread(self._prepare, id)
        finally:
            del self._opening[id]
        self.upkeep.note_mounted(self.mounts.mount(prepared))

    def _prepare(self, id: str) -> Mounted:
        path = self.folder.path_to_open(id)
        try:
            self.folder.cancel_old_cards(id)
            mounted = self.mounts.prepare(path, self.register.policy_for(id, self.space.is_full))
        except Exception as fault:
            # Whatever a class file holds, it fails alone, and is not read again at each request.
            cause = fault.__cause__ or fault
            logging.getLogger(__name__).error("Cannot open class %s: %s", id, type(cause).__name__)
            if is_fault_of_the_disk(cause):
                raise Refused(409, "That class cannot be opened just now.") from fault
            self.folder.note_damaged(id)
            raise Refused(409, DAMAGED) from fault
        site = mounted.site
        site.address = site.short_address = self.address.origin + mounted.prefix
        site.is_public = True
        site.is_teacher, site.my_classes = partial(self._teaches, id), MY_CLASSES
        self.upkeep.close_to_newcomers(mounted)
        return mounted

    def _teaches(self, id: str, handler: RequestHandler) -> bool:
        teacher = sign_in.teacher_of(handler)
        if teaches := teacher is not None and self.register.teaches(teacher, id):
            self.upkeep.note_teacher(id)
        return teaches

    async def close(self, id: str) -> None:
        if opening := self._opening.get(id):
            await asyncio.wait([opening])
        await self.mounts.unmount(id)
