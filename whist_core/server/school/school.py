"""What `whist school serve` has open: its teachers, its site and the classes that are in use."""

from functools import partial
from pathlib import Path

from tornado.web import RequestHandler

from whist_core import WhistError
from whist_core.classroom import my_classes
from whist_core.classroom.mounting import Mounted, Mounts
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.course.pages import Site
from whist_core.server.school import health, sign_in, site_routes
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.application import application
from whist_core.server.school.built_site import BuiltSite
from whist_core.server.school.database import Database
from whist_core.server.school.headers import Headers
from whist_core.server.school.register import Register
from whist_core.server.school.settings import Settings
from whist_core.server.school.staff import Staff
from whist_core.server.school.teachers_folder import TeachersFolder

MY_CLASSES = "/whist/classes"


class School:
    """`home` has every route that is not one class's own. `folder` has every teacher's classes."""

    def __init__(self, path: Path, lessons: Path, address: PublicAddress) -> None:
        self.settings = Settings.read(path)
        self.path, self.address, self.database = path, address, Database(path)
        self.staff, self.register = Staff(self.database), Register(self.database)
        self.folder, self.built_site = ClassFolder(path / "classes"), BuiltSite(path, lessons)
        self.headers = Headers(address, self.built_site)
        self.mounts = Mounts(lessons, partial(application, self))
        self.home = Site(lessons, my_classes=MY_CLASSES)
        self.home.routes += [
            *health.routes(),
            *sign_in.routes(),
            *my_classes.keeping_routes(self, sign_in.TeachersOnly),
            *site_routes.routes(self.built_site),
        ]
        self.home_application = application(self, self.home, "/")

    def folder_for(self, handler: RequestHandler) -> ClassFolder:
        assert isinstance(handler, sign_in.TeachersOnly)
        return TeachersFolder(self.folder, self.register, handler.teacher)

    def mounted(self, id: str) -> Mounted:
        """A class, which is mounted if it was not. Raises `Refused`."""
        if mounted := self.mounts.get(id):
            return mounted
        listed = self.folder.listed(id)
        if listed.fault or listed.state != "current":
            raise Refused(409, listed.fault or f"That class is {listed.state}. Put it back first.")
        try:
            mounted = self.mounts.mount(self.folder.path_of(id), self.register.policy_for(id))
        except WhistError as fault:
            raise Refused(409, str(fault)) from fault
        site = mounted.site
        site.address = site.short_address = self.address.origin + mounted.prefix
        site.is_public = True
        site.is_teacher, site.my_classes = partial(self._teaches, id), MY_CLASSES
        return mounted

    def _teaches(self, id: str, handler: RequestHandler) -> bool:
        teacher = sign_in.teacher_of(handler)
        return teacher is not None and self.register.teaches(teacher, id)

    async def close(self, id: str) -> None:
        await self.mounts.unmount(id)
