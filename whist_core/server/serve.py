"""`whist serve`: how it starts, what it prints, and how it stops."""

import asyncio
import gc
import logging
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer

from whist_core import WhistError
from whist_core.classroom.posts import Refused
from whist_core.course.lessons import LESSONS, check_folder
from whist_core.server.access import Destination
from whist_core.server.charts_ahead import ChartsAhead
from whist_core.server.laptop import Laptop
from whist_core.server.launch import Launch, open_in_browser
from whist_core.server.loop import prepare_system, run_until_stopped
from whist_core.server.room import listen_on_loopback
from whist_core.server.voila.app import Tutorial

_USUAL_PORT = 8866


@dataclass(frozen=True)
class Options:
    """The command line. `classes` is the folder of My classes, which a `class_file` replaces."""

    lessons: Path
    port: int
    ip: str | None
    lan: bool
    max_lessons: int
    classes: Path
    class_file: Path | None
    browser: bool
    to_my_classes: bool

    @property
    def serving(self) -> str:
        """The same for two launches that ask for the same lessons, for the same visitors."""
        return f"{self.lessons.resolve()}, lan={self.lan}"


def serve(options: Options) -> None:
    """Serve until Ctrl-C or Quit, or else open the tutorial that is already running."""
    check_folder(options.lessons)
    with ExitStack() as at_stop:
        launch = None
        if not options.class_file:
            launch = at_stop.enter_context(closing(Launch(options.classes)))
            try:
                if not launch.acquire():
                    if _open_running(launch, options):
                        return
                    launch = None
            except OSError as error:
                reason = f"classes cannot be kept in {options.classes}: {error.strerror}"
                print(f"There is no My classes, as {reason}.", file=sys.stderr)
                launch = None
        sockets = [at_stop.enter_context(one) for one in listen_on_loopback(options.port)]
        prepare_system()
        # Windows will not delete a file that another program, such as a virus scanner, has open.
        scratch = tempfile.TemporaryDirectory(prefix="whist-", ignore_cleanup_errors=True)
        at_stop.enter_context(scratch)
        run_until_stopped(_run(options, launch, sockets, scratch.name, at_stop))


def _open_running(launch: Launch, options: Options) -> bool:
    """False if this launch asks for something that the running tutorial is not."""
    link = launch.fresh_link("classes")
    same_port = options.port == urlsplit(link).port
    if options.lan or options.lessons != LESSONS:
        if not (same_port and launch.is_serving(options.serving)):
            return False
    elif not (same_port or options.to_my_classes or options.port == _USUAL_PORT):
        return False
    print(f"The tutorial is already running. This link to My classes works once: {link}")
    if options.browser:
        to: Destination = "classes" if options.to_my_classes else "home"
        open_in_browser(launch.fresh_link(to), options.classes)
    return True


async def _run(
    options: Options,
    launch: Launch | None,
    sockets: list[socket.socket],
    scratch: str,
    at_stop: ExitStack,
) -> None:
    charts = at_stop.enter_context(closing(ChartsAhead(scratch)))
    tutorial = Tutorial(options.lessons, scratch, options.max_lessons)
    port = sockets[0].getsockname()[1]
    laptop = Laptop(tutorial, charts, port, options.ip, options.classes if launch else None)
    at_stop.callback(laptop.mounts.close)
    try:
        if options.class_file:
            laptop.open_file(options.class_file)
        if options.lan:
            await laptop.start_lesson(laptop.open_id)
    except Refused as refusal:
        raise WhistError(str(refusal)) from refusal
    server = HTTPServer(laptop.router)
    server.add_sockets(sockets)
    try:
        if launch and laptop.owner:
            launch.publish(port, laptop.owner, options.serving)
        # Sweeping all that Jupyter has imported would stall everyone's clicks now and then.
        gc.freeze()
        _announce(laptop, options)
        await laptop.run()
    finally:
        # Pages cut off in the middle of loading are no news to someone who pressed Ctrl-C.
        logging.disable(logging.ERROR)
        server.stop()
        laptop.room.close()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await tutorial.stop_kernels()


def _announce(laptop: Laptop, options: Options) -> None:
    room, owner = laptop.room, laptop.owner
    address = page = laptop.home.address or f"http://localhost:{room.port}/"
    lines = [f"The tutorial is at {address}"]
    if room.is_open:
        page = f"{address}whist/projector"
        lines.append(f"Put this page on the projector: {page}")
        if len(room.addresses) > 1:
            choices = ", ".join(room.addresses)
            lines.append(f"If pupils cannot reach it, choose with --ip from: {choices}")
    lines += [line.format(address=address) for one in laptop.mounts for line in one.site.notices]
    if owner:
        link = owner.link(room.port, "classes")
        lines.append(f"This link to My classes works once, on this computer: {link}")
    print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)
    if not options.browser:
        return
    if owner and (options.to_my_classes or not room.is_open):
        link = owner.link(room.port, "classes" if options.to_my_classes else "home")
        threading.Thread(target=open_in_browser, args=[link, options.classes], daemon=True).start()
    else:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
