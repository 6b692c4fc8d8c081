"""`whist school serve`: how it starts, and how it stops."""

import asyncio
import gc
import socket
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from tornado.httpserver import HTTPServer

from whist_core.course.lessons import check_folder
from whist_core.server.loop import new_loop, prepare_system
from whist_core.server.room import listen_on_loopback
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.built_site import BuiltSite
from whist_core.server.school.routing import SchoolRouter
from whist_core.server.school.school import School


def serve(folder: Path, lessons: Path, port: int, url: str | None) -> None:
    """Serve until told to stop. With no `url`, the school is for this computer alone."""
    address = PublicAddress.parse(url) if url else None
    check_folder(lessons)
    with ExitStack() as at_stop:
        sockets = [at_stop.enter_context(one) for one in listen_on_loopback(port)]
        address = address or PublicAddress("http", f"localhost:{sockets[0].getsockname()[1]}")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        BuiltSite(folder, lessons).bring_up_to_date()
        school = School(folder, lessons, address)
        at_stop.enter_context(closing(school.database))
        at_stop.callback(school.mounts.close)
        school.database.save_setting("address", address.origin)
        prepare_system()
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_run(school, sockets))


async def _run(school: School, sockets: list[socket.socket]) -> None:
    server = HTTPServer(SchoolRouter(school))
    server.add_sockets(sockets)
    gc.freeze()
    print(f"Listening at http://127.0.0.1:{sockets[0].getsockname()[1]}/")
    print(
        f"The school is at {school.address.origin}/", "Press Ctrl-C to stop.", sep="\n", flush=True
    )
    try:
        await asyncio.gather(asyncio.Event().wait(), *(task() for task in school.home.tasks))
    finally:
        server.stop()
