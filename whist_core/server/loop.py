"""A server's process and its event loop, which on Windows needs help to watch many sockets."""

import asyncio
import logging
import select
import selectors
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

# Windows refuses more than 512 in one call, and an open lesson holds about eleven.
_SOCKETS_A_CALL = 500
_POLL_SECONDS = 0.005
_OPEN_FILES = 10240
_SECONDS_A_THREAD_RUNS = 0.0005


def prepare_system() -> None:
    # Being told to stop is treated as Ctrl-C is.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # While a robot thinks, a card waits this long after each of its many system calls.
    sys.setswitchinterval(_SECONDS_A_THREAD_RUNS)
    if sys.platform != "win32":
        import resource

        # A lesson holds some twenty files open, and macOS allows 256 unless asked.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def run_until_stopped(server: Coroutine[object, object, None]) -> None:
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(server)


def _new_loop() -> asyncio.AbstractEventLoop:
    """A selector loop: ZeroMQ needs `add_reader`, which the default loop on Windows lacks."""
    only_select = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    return asyncio.SelectorEventLoop(_BatchSelector() if only_select else None)


class _BatchSelector(selectors.SelectSelector):
    """Watches any number of sockets, by polling one batch after another."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= _SOCKETS_A_CALL:
            return super().select(timeout)
        batches = [keys[at : at + _SOCKETS_A_CALL] for at in range(0, len(keys), _SOCKETS_A_CALL)]
        ready = [pair for batch in batches for pair in _ready(batch, 0)]
        # Only one batch can be waited for. The loop calls again if that ends with nothing.
        return ready or _ready(batches[0], 0 if timeout == 0 else _POLL_SECONDS)


def _ready(keys: list[SelectorKey], seconds: float) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, _ = select.select(readers, writers, [], seconds)
    events = dict.fromkeys(readable, EVENT_READ)
    for fd in writable:
        events[fd] = events.get(fd, 0) | EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]
