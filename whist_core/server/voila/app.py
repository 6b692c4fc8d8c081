"""`whist serve`: standalone Voilà, with only the routes that the course needs."""

import asyncio
import contextlib
import errno
import gc
import logging
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import AllowListFileHandler

from whist_core import WhistError
from whist_core.course.checking.report import report
from whist_core.course.lessons import LESSONS, check_folder
from whist_core.server.lan import ProjectorPage, own_addresses
from whist_core.server.loop import new_loop
from whist_core.server.pages import CoursePage, MissingPage, Route, Site
from whist_core.server.sizes import MESSAGE_BYTES, SizedApplication
from whist_core.server.voila.channel import Channel
from whist_core.server.voila.kernels import Kernels, ThisPython
from whist_core.server.voila.leasing import KernelState, LeasedLessonPage, Leaving
from whist_core.server.voila.open_lessons import OpenLessons
from whist_core.server.voila.settings import course_routes, voila_config

_OPEN_FILES = 10240


def serve(site: Site, *, port: int, lan: bool, ip: str | None, limit: int, browser: bool) -> None:
    """Serve until Ctrl-C. With `lan`, on `ip` or else on every address of this machine."""
    check_folder(site.folder)
    hosts = ([ip] if ip else own_addresses()) if lan else ["localhost"]
    sockets = _listen((ip or "0.0.0.0") if lan else "127.0.0.1", port)
    address, *others = (f"http://{host}:{sockets[0].getsockname()[1]}/" for host in hosts)
    lines = [f"The tutorial is at {address}"]
    if lan:
        site.address = address
        lines.append(f"Put this page on the projector: {address}whist/projector")
        if others:
            lines.append(f"If pupils cannot reach it, choose with --ip from: {', '.join(hosts)}")
    lines += [notice.format(address=address) for notice in site.notices]
    lines.append("Press Ctrl-C to stop.")

    def announce() -> None:
        print("\n".join(lines), flush=True)
        if browser:
            page = f"{address}whist/projector" if lan else address
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

    _prepare_system()
    # Windows will not delete a file that another program, such as a virus scanner, has open.
    with tempfile.TemporaryDirectory(prefix="whist-", ignore_cleanup_errors=True) as scratch:
        tutorial = Tutorial(site, scratch)
        with (
            contextlib.suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            runner.run(tutorial.run(sockets, limit, announce))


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
            (r"whist/projector", ProjectorPage, {}),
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
        # Sweeping all that Jupyter has imported would stall everyone's clicks now and then.
        gc.freeze()
        announce()
        if self.site.folder != LESSONS:
            self.checking = asyncio.create_task(report(self.site.folder))
        try:
            await asyncio.gather(lessons.end_leases(), lessons.keep_spares())
        finally:
            # Pages cut off in the middle of loading are no news to someone who pressed Ctrl-C.
            logging.disable(logging.ERROR)
            server.stop()
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()
            await self.kernel_manager.kill_all()


def _listen(ip: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, ip, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise WhistError(
                f"Port {port} is in use, perhaps by a tutorial that is already running. "
                f"Stop that one, or choose another port, as in --port {port % 65535 + 1}."
            ) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise WhistError(f"{ip} is not an address of this computer.") from error
        raise WhistError(f"Cannot listen on {ip}, port {port}: {error.strerror}.") from error


def _prepare_system() -> None:
    # Being told to stop is treated as Ctrl-C is.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    if sys.platform != "win32":
        import resource

        # A lesson holds some twenty files open, and macOS allows 256 unless asked.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
