"""What opening lesson 2 costs in each of some checkouts, such as one with a workaround taken out.

A class's wait is for the processor, so this counts CPU time, which other programs disturb little.
On busy cores it still varies by a tenth, and clock time by a third, so compare only within a run.
"""

import argparse
import asyncio
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.benchmarks.classroom import pupils_of, scripts_of
from tests.benchmarks.stock_voila import LESSON
from tests.browser.servers import ROOT, wait_until, whist_serve

PUPILS = 8
HEADINGS = ("Server", "Kernel", "Requests", "By the clock", "Starting a kernel")


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def open_together(server, count, scripts):
    """For each pupil: CPU seconds of the server, a kernel and this process, then clock seconds."""
    kernels = server.kernels()

    def used():
        ours = cpu_seconds([server.process]), cpu_seconds(kernels)
        return *ours, time.process_time(), time.perf_counter()

    async with pupils_of(server, count) as pupils:
        before = used()
        await asyncio.gather(*(pupil.open(LESSON, scripts) for pupil in pupils))
        return [(now - then) / count for now, then in zip(used(), before, strict=True)]


def one_run(checkout, scripts):
    def wait_for_spares():
        kernels = server.wait_for_kernels(PUPILS)
        wait_until(lambda: kernels[-1].cpu_percent(0.5) == 0)
        return kernels

    arguments = "--lan", "--ip", "127.0.0.1", "--max-lessons", PUPILS
    with closing(whist_serve(*arguments, package=checkout)) as server:
        first = wait_for_spares()[0]
        # This fills the server's caches, which a real class shares among thirty.
        asyncio.run(open_together(server, 1, scripts))
        wait_until(lambda: not first.is_running())
        starting = cpu_seconds(wait_for_spares()) / PUPILS
        return *asyncio.run(open_together(server, PUPILS, scripts)), starting


def scripts_in(checkout):
    with closing(whist_serve(package=checkout)) as server:
        return asyncio.run(scripts_of(server))


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path, default=[ROOT])
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args(arguments)
    pairs = [(checkout.resolve(), scripts_in(checkout.resolve())) for checkout in options.checkouts]
    rounds = [[one_run(*pair) for pair in pairs] for _ in range(options.runs)]
    print(f"| Milliseconds a pupil | {' | '.join(HEADINGS)} |\n{'|---' * (len(HEADINGS) + 1)}|")
    for (checkout, _), runs in zip(pairs, zip(*rounds, strict=True), strict=True):
        figures = (f"{1000 * median(column):.0f}" for column in zip(*runs, strict=True))
        print(f"| {checkout.name} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main(None)
