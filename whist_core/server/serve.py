"""`whist serve`: where it listens, what it prints, and how it stops."""

import asyncio
import contextlib
import errno
import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator

from tornado.netutil import bind_sockets

from whist_core import WhistError
from whist_core.course.lessons import check_folder
from whist_core.course.pages import Site
from whist_core.display.charts import CHARTS_FOLDER
from whist_core.server.lan import own_addresses
from whist_core.server.loop import new_loop
from whist_core.server.voila.app import Tutorial

_OPEN_FILES = 10240


def serve(site: Site, *, port: int, lan: bool, ip: str | None, limit: int, browser: bool) -> None:
    """Serve until Ctrl-C. With `lan`, on `ip` or else on every address of this machine."""
    with site.at_stop:
        _serve(site, port, lan, ip, limit, browser)


def _serve(site: Site, port: int, lan: bool, ip: str | None, limit: int, browser: bool) -> None:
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
            _drawing_charts(scratch) if lan else contextlib.nullcontext(),
            contextlib.suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            runner.run(tutorial.run(sockets, limit, announce))


@contextlib.contextmanager
def _drawing_charts(folder: str) -> Iterator[None]:
    """In another process, so that the server never holds matplotlib. Kernels inherit the folder."""
    os.environ[CHARTS_FOLDER] = folder
    command = [sys.executable, "-P", "-m", "whist_core.games.knockout.chances.draw_ahead"]
    # If it fails, each kernel draws for itself.
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as drawing:
        try:
            yield
        finally:
            drawing.terminate()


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
