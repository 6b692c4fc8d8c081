"""A class's pages on a real socket, with no Jupyter server or kernel."""

import asyncio
import threading
from contextlib import contextmanager
from types import SimpleNamespace

from jupyter_server.auth import IdentityProvider
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from tests.classroom.pupils import Caller
from whist_core.classroom.routes import add_class_pages
from whist_core.course.lessons import LESSONS
from whist_core.course.pages import Site


@contextmanager
def serving(class_path):
    """The board's routes alone, served from a thread. `teacher` is a `Caller`."""
    site, loop = Site(LESSONS), asyncio.new_event_loop()
    live = add_class_pages(site, class_path)
    routes = [(f"/{path}", handler, arguments) for path, handler, arguments in site.routes]
    application = Application(
        routes,
        whist_site=site,
        cookie_secret="test",
        identity_provider=IdentityProvider(token=""),
        allow_unauthenticated_access=True,
    )
    sockets = bind_sockets(0, "127.0.0.1")
    served = SimpleNamespace(
        local_url=f"http://127.0.0.1:{sockets[0].getsockname()[1]}/",
        output=site.notices[0],
        live=live,
        classroom=live.classroom,
    )
    served.teacher, stop = Caller(served), asyncio.Event()

    async def serve():
        server = HTTPServer(application)
        server.add_sockets(sockets)
        running = asyncio.create_task(live.run())
        await stop.wait()
        running.cancel()
        await asyncio.wait([running])
        server.stop()
        await server.close_all_connections()

    thread = threading.Thread(target=loop.run_until_complete, args=[serve()])
    thread.start()
    try:
        yield served
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        loop.close()
        served.classroom.close()
