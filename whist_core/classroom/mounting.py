"""The classes that one server has open, each as an application under its own address prefix."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from tornado.web import Application

from whist_core import WhistError
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live_class import LiveClass
from whist_core.classroom.policy import IN_ONE_ROOM, Policy
from whist_core.classroom.routes import add_class_pages
from whist_core.course.pages import Site


class Mounted(NamedTuple):
    id: str
    prefix: str
    site: Site
    classroom: Classroom
    live_class: LiveClass
    application: Application


class Mounts:
    """`build` makes the application that serves a site under a prefix, such as `/c/k3x9ab/`.

    A browser keeps one record for each prefix, so work done in one class never reaches another.
    """

    def __init__(self, lessons: Path, build: Callable[[Site, str], Application]) -> None:
        self._lessons, self._build = lessons, build
        self._mounted: dict[str, Mounted] = {}
        self._tasks: dict[str, list[asyncio.Future[None]]] = {}

    def __iter__(self) -> Iterator[Mounted]:
        return iter(list(self._mounted.values()))

    def get(self, id: str) -> Mounted | None:
        return self._mounted.get(id)

    def prepare(self, path: Path, policy: Policy = IN_ONE_ROOM) -> Mounted:
        """Open a class file, which reads all of it, on any thread. Raises `WhistError`."""
        site = Site(self._lessons)
        with ExitStack() as unless_prepared:
            unless_prepared.push(site.at_stop)
            live_class = add_class_pages(site, path, policy=policy)
            classroom = live_class.classroom
            assert classroom
            id, site.name = classroom.file.id(), classroom.file.name()
            if id in self._mounted:
                raise WhistError(f"{path} is a copy of a class that is already open.")
            prefix = f"/c/{id}/"
            prepared = Mounted(id, prefix, site, classroom, live_class, self._build(site, prefix))
            unless_prepared.pop_all()
        return prepared

    def mount(self, prepared: Mounted) -> Mounted:
        """Start a class's tasks on the running loop."""
        self._mounted[prepared.id] = prepared
        self._tasks[prepared.id] = [asyncio.ensure_future(task()) for task in prepared.site.tasks]
        return prepared

    async def unmount(self, id: str) -> None:
        """Close a class's sockets, tasks and file, if it is mounted.

        The file is closed last and with no pause after it, so the caller can move it before any
        request mounts it again.
        """
        if not (mounted := self._mounted.pop(id, None)):
            return
        with mounted.site.at_stop:
            mounted.live_class.connections.close_all()
            tasks = self._tasks.pop(id)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def close(self) -> None:
        """Close every class file, once the loop has stopped."""
        with ExitStack() as files:
            while self._mounted:
                files.push(self._mounted.popitem()[1].site.at_stop)
