"""Runs jobs in spawned processes, so that one which crashes, exits or hangs harms nothing else.

This contains accidents. It is no sandbox: a job can do whatever its user can.

loky starts the processes, because it does not run the user's script again in each. Its pool is not
used: that has no time limit, and one dead worker fails every job without saying whose fault it was.
"""

import os
import pickle
import random
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import count
from multiprocessing.connection import Connection, wait
from multiprocessing.shared_memory import SharedMemory
from operator import attrgetter
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

import cloudpickle
import psutil
from loky import cpu_count
from loky.backend import get_context
from loky.backend.utils import kill_process_tree

from whist_core.rules.code_errors import TooSlow, function_error, function_error_and_line
from whist_core.rules.errors import WhistError

T = TypeVar("T")

MOST_BYTES = 10**9
_START_SECONDS = 120
_POLL_SECONDS = 0.05
# A worker keeps these numbers in shared memory, where they can be read even after it has died.
_STEPS, _OWNER, _ALLOWED = range(3)
_status: Any = [0.0, 0.0, 0.0]


@dataclass(frozen=True)
class Failure:
    """Why a job gave no result. `what` follows a subject, and ends the sentence.

    `owner` is the number that the job last gave to `begin_step`, or None if it gave none.
    """

    what: str
    owner: int | None = None


def begin_step(owner: int, seconds: float) -> None:
    """Called by a job: what runs next is this owner's code, and may take so long."""
    _status[_OWNER] = owner
    _status[_ALLOWED] = seconds
    _status[_STEPS] += 1


def contained(function: Callable[..., T], *arguments: object, seconds: float) -> T | Failure:
    """The result of one call, made in a worker of its own. What it prints is thrown away."""
    with closing(results_of([partial(_timed, seconds, function, *arguments)], 1)) as results:
        return next(results)


def results_of(jobs: Iterable[Callable[[], T]], workers: int) -> Generator[T | Failure]:
    """Each job's result, in order, up to the first Failure. Closing this ends every worker.

    There is at most one worker for each core, so that none is timed while it waits for another.
    """
    queue = enumerate(jobs)
    busy: dict[_Worker, int] = {}
    idle: list[_Worker] = []
    done: dict[int, T | Failure] = {}
    most, failed = min(workers, cpu_count()), False
    with ExitStack() as stack:
        for wanted in count():
            while wanted not in done:
                while not failed and len(busy) < most and (job := next(queue, None)):
                    worker = idle.pop() if idle else _Worker(stack)
                    worker.give(job[1])
                    busy[worker] = job[0]
                if not busy:
                    return
                wait([worker.pipe for worker in busy], _POLL_SECONDS)
                for worker in [worker for worker in busy if worker.has_finished()]:
                    done[busy.pop(worker)] = worker.result
                    if isinstance(worker.result, Failure):
                        failed = True
                        worker.end()
                    else:
                        idle.append(worker)
            result = done.pop(wanted)
            yield result
            if isinstance(result, Failure):
                return


def pickled(value: object) -> bytes:
    """The value as bytes for a worker. A function from a cell takes along all that it uses."""
    _Pickler(file := BytesIO()).dump(value)
    return file.getvalue()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        # After `from random import choice`, use the worker's generator and not a copy of ours.
        generator_of = attrgetter("choice.__self__")
        if value is generator_of(random):
            return generator_of, (random,)
        return super().reducer_override(value)


class _Worker:
    """One process, as its parent sees it. It ends when `stack` is closed."""

    result: Any

    def __init__(self, stack: ExitStack) -> None:
        context = get_context("loky")
        memory = SharedMemory(create=True, size=24)
        stack.callback(memory.unlink)
        stack.callback(memory.close)
        self._status = stack.enter_context(_numbers_in(memory))
        self.pipe, their_pipe = map(stack.enter_context, context.Pipe())
        lifeline, _held_open = map(stack.enter_context, context.Pipe(duplex=False))
        # With one hash seed, a set has the same order in every worker.
        self._process = context.Process(
            target=_serve, args=(their_pipe, lifeline, memory.name), env={"PYTHONHASHSEED": "0"}
        )
        stack.callback(self.end)
        self._process.start()
        their_pipe.close()

    def give(self, job: Callable[[], object]) -> None:
        self._status[_OWNER], self._status[_ALLOWED] = -1, _START_SECONDS
        self._steps, self._waited, self._checked = self._status[_STEPS], 0.0, monotonic()
        with suppress(ConnectionError):  # `has_finished` reports a dead worker.
            self.pipe.send_bytes(pickled(job))

    def has_finished(self) -> bool:
        """Whether the job has returned or failed. If so, `result` is set."""
        alive = self._process.is_alive()
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                self.result = self.pipe.recv()
                return True
        owner = int(self._status[_OWNER])
        fault = self._excess() if alive else f"ended Python, with code {self._process.exitcode}."
        if fault and owner < 0:
            raise WhistError(f"A worker process could not start its job: it {fault}")
        self.result = fault and Failure(fault, owner)
        return bool(fault)

    def _excess(self) -> str | None:
        """The limit that the job has passed, if any."""
        now, steps, allowed = monotonic(), self._status[_STEPS], self._status[_ALLOWED]
        # A long gap means that the computer was asleep, which is not the job's fault.
        self._waited = self._waited + min(now - self._checked, 1) if steps == self._steps else 0
        self._steps, self._checked = steps, now
        if self._waited > allowed:
            return function_error(TooSlow(allowed))
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(self._process.pid).memory_info().rss > MOST_BYTES:
                return f"used more than {MOST_BYTES / 10**9:g} GB of memory."
        return None

    def end(self) -> None:
        if self._process.is_alive():
            kill_process_tree(self._process)


def _numbers_in(memory: SharedMemory) -> Any:
    assert memory.buf is not None
    return memory.buf.cast("d")


def _timed(seconds: float, function: Callable[..., T], *arguments: object) -> T:
    begin_step(0, seconds)
    return function(*arguments)


def _serve(pipe: Connection, lifeline: Connection, memory_name: str) -> None:
    """A worker's whole life."""
    global _status
    memory = SharedMemory(memory_name)
    _status = _numbers_in(memory)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    Thread(target=_end_with_parent, args=(lifeline,), daemon=True).start()
    while True:
        job = pipe.recv_bytes()
        # Opened for each job, in case the last one closed it.
        with Path(os.devnull).open("w", encoding="utf-8", errors="replace") as output:
            sys.stdout = sys.stderr = output
            try:
                pipe.send(pickle.loads(job)())
            except BaseException as error:
                owner = int(_status[_OWNER])
                pipe.send(Failure(function_error_and_line(error), None if owner < 0 else owner))


def _end_with_parent(lifeline: Connection) -> None:
    """Exit when the parent has gone, as it does when a kernel is restarted."""
    with suppress(OSError):
        lifeline.poll(None)
    os._exit(1)
