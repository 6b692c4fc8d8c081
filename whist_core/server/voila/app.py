"""Standalone Voilà, with only the routes that the course needs."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable
from typing import Any

from tornado.httpserver import HTTPServer
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import AllowListFileHandler

from whist_core.course.checking.report import report
from whist_core.course.lessons import LESSONS
from whist_core.course.pages import CoursePage, MissingPage, Route, Site
from whist_core.server.sizes import MESSAGE_BYTES, SizedApplication
from whist_core.server.voila.assets import compress_voila
from whist_core.server.voila.channel import Channel
from whist_core.server.voila.kernels import Kernels, ThisPython
from whist_core.server.voila.leasing import KernelState, LeasedLessonPage, Leaving
from whist_core.server.voila.open_lessons import OpenLessons
from whist_core.server.voila.settings import course_routes, voila_config


class Tutorial(Voila):  # type: ignore[misc]
    """Voilà's application, less its own start-up, which reads settings from the working folder."""

    def __init__(self, site: Site, scratch: str) -> None:
        config = voila_config()
        config.VoilaConfiguration.multi_kernel_manager_class = Kernels
        config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
        # Jupyter's own limit drops replies without a word. The channel has one that says so.
        config.ZMQChannelsWebsocketConnection.limit_rate = False
        super().__init__(config=config, root_dir=str(site.folder), log_level=logging.ERROR)
        self.log.setLevel(logging.ERROR)
        self.site, self.connection_dir = site, scratch
        self.voila_configuration = VoilaConfiguration(parent=self)

    def init_settings(self) -> dict[str, Any]:
        return dict(
            super().init_settings(),
            compress_response=True,
            default_handler_class=MissingPage,
            log_function=lambda handler: None,
            websocket_max_message_size=MESSAGE_BYTES,
            whist_site=self.site,
        )

    def init_handlers(self) -> list[Route]:
        pictures = {"path": self.root_dir, "allowlist": self.voila_configuration.file_allowlist}
        routes: list[Route] = [
            *course_routes(self.voila_configuration, LeasedLessonPage),
            (r"", CoursePage, {}),
            (r"api/kernels/([\w-]+)", KernelState, {}),
            (r"api/kernels/(?P<kernel_id>[\w-]+)/channels", Channel, {}),
            (r"voila/api/shutdown/([\w-]+)", Leaving, {}),
            (r"voila/files/(.*)", AllowListFileHandler, pictures),
            *self.site.routes,
        ]
        return [(f"/{path}", handler, arguments) for path, handler, arguments in routes]

    async def run(
        self, sockets: list[socket.socket], limit: int, announce: Callable[[], None]
    ) -> None:
        settings = self.init_settings()
        lessons = OpenLessons(self.kernel_manager, limit, for_class=self.site.address is not None)
        routes: list[Any] = self.init_handlers()
        application = SizedApplication(routes, whist_open_lessons=lessons, **settings)
        server = HTTPServer(application)
        server.add_sockets(sockets)
        compress_voila()
        # Sweeping all that Jupyter has imported would stall everyone's clicks now and then.
        gc.freeze()
        announce()
        if self.site.folder != LESSONS:
            self.checking = asyncio.create_task(report(self.site.folder))
        try:
            others = (task() for task in self.site.tasks)
            await asyncio.gather(lessons.end_leases(), lessons.keep_spares(), *others)
        finally:
            # Pages cut off in the middle of loading are no news to someone who pressed Ctrl-C.
            logging.disable(logging.ERROR)
            server.stop()
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()
            await self.kernel_manager.kill_all()
