"""What Windows does differently, as far as another system can be made to do it."""

import http.client
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import aiohttp
import pytest

from tests.browser.servers import Server, run_async
from tests.browser.small_course import write_small_course
from tests.browser.wire import Pupil

AS_ON_WINDOWS = """
import asyncio, select, selectors

def select_at_most_512(*lists_and_timeout, select=select.select):
    if any(len(sockets) > 512 for sockets in lists_and_timeout[:3]):
        raise ValueError("too many file descriptors in select()")
    return select(*lists_and_timeout)

select.select = select_at_most_512
selectors.SelectSelector._select = staticmethod(select_at_most_512)
selectors.DefaultSelector = selectors.SelectSelector
# The default loop there will not do for ZeroMQ, and from Python 3.16 no policy can change it.
asyncio.events.new_event_loop = asyncio.set_event_loop_policy = None

from whist_core.cli import main
main()
"""


@pytest.fixture
def server(tmp_path):
    options = ["--port", "0", "--no-browser", "--max-lessons", "2"]
    command = [sys.executable, "-c", AS_ON_WINDOWS, "serve", write_small_course(tmp_path), *options]
    with closing(Server(command)) as server:
        yield server


def test_past_512_sockets_lessons_go_on_until_the_class_is_full(server):
    def hold_a_connection(stack):
        connection = stack.enter_context(
            closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60))
        )
        connection.request("GET", "/whist/static/icon.svg")
        assert connection.getresponse().read()

    async def story():
        url = server.local_url
        async with Pupil(url) as early, Pupil(url) as late, Pupil(url) as one_too_many:
            await early.open("01-first")
            with ExitStack() as stack:
                for _ in range(600):
                    hold_a_connection(stack)
                await late.open("01-first")
                with pytest.raises(aiohttp.ClientResponseError, match="503"):
                    await one_too_many.open("01-first")
                await early.click()
                await late.click()

    run_async(story())


def test_no_temporary_file_is_held_open_since_windows_could_not_delete_it(server):
    async def story():
        async with Pupil(server.local_url) as pupil:
            await pupil.open("01-first")

    run_async(story())
    [scratch] = server.folder.resolve().glob("whist-*")
    held = [file.path for file in server.process.open_files()]
    assert not [path for path in held if scratch in Path(path).parents]
