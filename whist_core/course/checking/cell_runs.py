"""Running a lesson's cells in a Python of their own, as a pupil's page does."""

import asyncio
import faulthandler
import multiprocessing
import os
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SECONDS_A_CELL = 30
_SECONDS_TO_START = 120


@dataclass
class CellRun:
    """`ids` are those of the tables that were drawn, and `deal_folders` those that they list."""

    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    deal_folders: list[str] = field(default_factory=list)


async def run_cells(
    folder: Path, sources: Sequence[str], seconds: float, turn: asyncio.Event
) -> list[CellRun]:
    """What each cell did, up to any that stopped Python or took longer than `seconds`.

    Python starts at once, but runs no cell until `turn` is set.
    """
    if not sources:
        return []
    fresh = multiprocessing.get_context("spawn")
    reports, their_end = fresh.Pipe()
    process = fresh.Process(target=_run_and_report, args=(folder, sources, seconds, their_end))
    process.start()
    their_end.close()
    runs: list[CellRun] = []
    try:
        await _next(reports, _SECONDS_TO_START)
        await turn.wait()
        reports.send("go")
        for _ in sources:
            runs.append(await _next(reports, seconds))
    except TimeoutError:
        cause = f"This cell was still running after {seconds:g} seconds, so the lesson hangs here."
        runs.append(CellRun([cause]))
    except (EOFError, OSError):
        runs.append(CellRun(["This cell stopped Python, so the lesson cannot open."]))
    finally:
        process.kill()
        process.join()
        reports.close()
    return runs


async def _next(reports: Any, seconds: float) -> Any:
    deadline = time.monotonic() + seconds
    while not reports.poll():
        if time.monotonic() > deadline:
            raise TimeoutError
        await asyncio.sleep(0.005)
    return reports.recv()


def _run_and_report(folder: Path, sources: Sequence[str], seconds: float, reports: Any) -> None:
    """The other process."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    from whist_core.course.checking.shell import CheckingShell

    shell = CheckingShell.in_folder(folder)
    reports.send("ready")
    reports.recv()
    for source in sources:
        # A cell that is stuck inside C lets no thread run, but this timer needs none.
        faulthandler.dump_traceback_later(2 * seconds + 1, exit=True, file=nowhere)
        reports.send(shell.check_cell(source))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
