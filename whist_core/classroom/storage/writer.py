"""The one thread that changes a class, and how a long job on it lets short ones go first."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

Result = TypeVar("Result")

_SMALLEST_STEP = 4
_SECONDS_BETWEEN_LOOKS = 0.001


class Writer:
    """Starts jobs one at a time, in the order in which they came."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "class-file")
        self._waiting: deque[tuple[Future[Any], Callable[[], object]]] = deque()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._waiting.append((future, job))
        self._thread.submit(self.run_waiting)
        return future

    def run_waiting(self) -> None:
        """A job may call this between its transactions, so that others do not wait for its end."""
        for _ in range(len(self._waiting)):
            # One of these jobs may have run the rest.
            if not self._waiting:
                return
            future, job = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except BaseException as error:
                    future.set_exception(error)

    def shutdown(self) -> None:
        """Finish every job that has been submitted."""
        self._thread.shutdown()


def steps(seconds: float, give_way: Callable[[], None]) -> Iterator[int]:
    """Endless sizes for a loop's steps, adjusted so that each takes about that long."""
    size = float(_SMALLEST_STEP)
    while True:
        give_way()
        started = time.perf_counter()
        yield round(size)
        is_quick = time.perf_counter() - started < seconds
        size = max(_SMALLEST_STEP, size * (1.25 if is_quick else 0.8))


def on_another_thread(job: Callable[[], None], give_way: Callable[[], None]) -> None:
    """Wait for a job that cannot be cut into steps, and give way until it is done."""
    with ThreadPoolExecutor(1, "class-chore") as thread:
        future = thread.submit(job)
        while not wait([future], _SECONDS_BETWEEN_LOOKS).done:
            give_way()
    future.result()
