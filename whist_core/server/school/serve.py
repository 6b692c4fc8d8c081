"""`whist school serve`: how it starts, and how it stops."""

import asyncio
import gc
import os
import socket
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import BaseFileLock, Timeout
from tornado.httpserver import HTTPServer

from whist_core import WhistError
from whist_core.classroom.storage.locked_file import lock, unlock
from whist_core.course.lessons import check_folder
from whist_core.server.loop import prepare_system, run_until_stopped
from whist_core.server.room import listen_on_loopback
from whist_core.server.school import database, logs
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.built_site import BuiltSite
from whist_core.server.school.routing import SchoolRouter
from whist_core.server.school.school import School
from whist_core.server.school.settings import Settings

# Longer than Caddy keeps an idle connection, so that it never posts to one that is being closed.
_IDLE_SECONDS = 300
_SECONDS_FOR_A_BODY = 60
# Scenes come and go by the thousand, and are freed without the collector. At Python's own
# thresholds they set off full collections, each of which stops a busy school for 200 ms or so.
_GC_THRESHOLDS = 10_000, 5, 5


def serve(folder: Path, lessons: Path, port: int, url: str | None) -> None:
    """Serve until told to stop. With no `url`, the school is for this computer alone."""
    address = PublicAddress.parse(url) if url is not None else None
    check_folder(lessons)
    # A slip in them should not come to light only after the build.
    Settings.read(folder)
    with ExitStack() as at_stop:
        at_stop.callback(unlock, _lock_folder(folder))
        sockets = [at_stop.enter_context(one) for one in listen_on_loopback(port)]
        address = address or PublicAddress("http", f"localhost:{sockets[0].getsockname()[1]}")
        BuiltSite(folder, lessons).bring_up_to_date()
        logs.configure()
        school = School(folder, lessons, address)
        at_stop.enter_context(closing(school.database))
        at_stop.callback(school.mounts.close)
        _save_address(school)
        prepare_system()
        run_until_stopped(_run(school, sockets))


def _lock_folder(folder: Path) -> BaseFileLock:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        return lock(folder / database.FILE)
    except Timeout:
        raise WhistError(f"The school in {folder} is being served already.") from None
    except OSError as error:
        raise WhistError(f"Cannot keep a school in {folder}: {error.strerror}.") from error


def _save_address(school: School) -> None:
    """Invitations are made from it, so a trial on this computer never replaces a public one."""
    saved = school.database.setting("address")
    if school.address.is_secure or not (saved and PublicAddress.parse(saved).is_secure):
        school.database.save_setting("address", school.address.origin)


async def _run(school: School, sockets: list[socket.socket]) -> None:
    server = HTTPServer(
        SchoolRouter(school),
        idle_connection_timeout=_IDLE_SECONDS,
        body_timeout=_SECONDS_FOR_A_BODY,
    )
    server.add_sockets(sockets)
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)
    print(f"Listening at http://127.0.0.1:{sockets[0].getsockname()[1]}/")
    print(
        f"The school is at {school.address.origin}/", "Press Ctrl-C to stop.", sep="\n", flush=True
    )
    _tell_systemd()
    try:
        await asyncio.gather(asyncio.Event().wait(), *(task() for task in school.home.tasks))
    finally:
        server.stop()


def _tell_systemd() -> None:
    """If it started this process, `systemctl start` is waiting to hear that the school is ready."""
    if path := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notices:
            notices.sendto(b"READY=1", f"\0{path[1:]}" if path.startswith("@") else path)
