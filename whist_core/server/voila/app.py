"""Standalone Voilà, with only the routes that the course needs."""

import asyncio
import logging
from pathlib import Path
from typing import Any

from tornado.web import Application
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import AllowListFileHandler

from whist_core.course.checking.report import report
from whist_core.course.lessons import LESSONS
from whist_core.course.pages import CoursePage, MissingPage, Route, Site
from whist_core.server.sizes import MESSAGE_BYTES
from whist_core.server.voila.assets import compress_voila
from whist_core.server.voila.channel import Channel
from whist_core.server.voila.kernels import Kernels, ThisPython
from whist_core.server.voila.leasing import KernelState, LeasedLessonPage, Leaving
from whist_core.server.voila.open_lessons import OpenLessons
from whist_core.server.voila.settings import course_routes, voila_config


class Tutorial(Voila):  # type: ignore[misc]
    """Voilà's application, less its own start-up, which reads settings from the working folder.

    All of its applications share the kernels, the limit on open lessons and the cookie secret.
    """

    def __init__(self, lessons: Path, scratch: str, limit: int) -> None:
        config = voila_config()
        config.VoilaConfiguration.multi_kernel_manager_class = Kernels
        config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
        # Jupyter's own limit drops replies without a word. The channel has one that says so.
        config.ZMQChannelsWebsocketConnection.limit_rate = False
        super().__init__(config=config, root_dir=str(lessons), log_level=logging.ERROR)
        self.log.setLevel(logging.ERROR)
        self.lessons, self.connection_dir = lessons, scratch
        self.voila_configuration = VoilaConfiguration(parent=self)
        settings = self.init_settings()
        self.open_lessons = OpenLessons(self.kernel_manager, limit, for_class=False)
        self._routes = self.init_handlers()
        self._settings = settings | {
            "compress_response": True,
            "default_handler_class": MissingPage,
            "log_function": lambda handler: None,
            "websocket_max_message_size": MESSAGE_BYTES,
            "whist_open_lessons": self.open_lessons,
        }
        compress_voila()

    def init_handlers(self) -> list[Route]:
        pictures = {"path": self.root_dir, "allowlist": self.voila_configuration.file_allowlist}
        return [
            *course_routes(self.voila_configuration, LeasedLessonPage),
            (r"", CoursePage, {}),
            (r"api/kernels/([\w-]+)", KernelState, {}),
            (r"api/kernels/(?P<kernel_id>[\w-]+)/channels", Channel, {}),
            (r"voila/api/shutdown/([\w-]+)", Leaving, {}),
            (r"voila/files/(.*)", AllowListFileHandler, pictures),
        ]

    def application(self, site: Site, prefix: str, **settings: Any) -> Application:
        """The course and the site's own routes, under a prefix that ends in a slash."""
        routes: list[Any] = [(prefix + path, *rest) for path, *rest in self._routes + site.routes]
        own = {"base_url": prefix, "server_url": prefix, "whist_site": site}
        return Application(routes, **self._settings | own | settings)

    async def run(self) -> None:
        """For ever: start kernels and free them."""
        if self.lessons != LESSONS:
            self.checking = asyncio.create_task(report(self.lessons, pythons=1))
        await asyncio.gather(self.open_lessons.end_leases(), self.open_lessons.keep_spares())

    async def stop_kernels(self) -> None:
        await self.kernel_manager.kill_all()
