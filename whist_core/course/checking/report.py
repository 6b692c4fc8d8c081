"""Every fault and warning in a folder of lessons."""

import asyncio
import os
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from whist_core import WhistError
from whist_core.course.checking.cell_runs import SECONDS_A_CELL, CellRun, run_cells
from whist_core.course.checking.findings import Finding
from whist_core.course.checking.prose import prose_findings
from whist_core.course.home import Picture
from whist_core.course.lessons import RULES, Lesson, lessons_in, rules_in
from whist_core.records.folder import read_folder
from whist_core.rules.wording import counted

PYTHONS = min(os.cpu_count() or 1, 4)


async def report(folder: Path, pythons: int = PYTHONS) -> int:
    """Print each finding as it is made, and then the totals. Gives the number of faults."""
    faults = warnings = 0
    async for finding in Check(folder, pythons=pythons).findings():
        print(finding, flush=True)
        if finding.warning:
            warnings += 1
        else:
            faults += 1
    totals = f"{counted(faults, 'fault')} and {counted(warnings, 'warning')}"
    print(f"Checked {folder}: {totals}.", flush=True)
    return faults


class Check:
    """Most of the time goes on starting a Python for each lesson, so `pythons` may start at once.

    The lessons still run one by one, since one may read a file that an earlier one wrote.
    """

    def __init__(
        self, folder: Path, seconds_a_cell: float = SECONDS_A_CELL, pythons: int = PYTHONS
    ) -> None:
        self.folder, self.seconds_a_cell = folder, seconds_a_cell
        self.owners: dict[str, str] = {}
        self.deal_folders = {folder / "deals"}
        self._pythons = asyncio.Semaphore(pythons)

    async def findings(self) -> AsyncIterator[Finding]:
        lessons = lessons_in(self.folder)
        if (self.folder / RULES).is_file() and (rules := rules_in(self.folder)):
            lessons.append(rules)
        pages = {RULES, *(lesson.file for lesson in lessons)}
        turns = [asyncio.Event() for _ in lessons]
        running = list(map(asyncio.create_task, map(self._run, lessons, turns)))
        try:
            for lesson, turn, runs in zip(lessons, turns, running, strict=True):
                turn.set()
                for finding in self._in_lesson(lesson, iter(await runs), pages):
                    yield finding
        finally:
            for runs in running:
                runs.cancel()
            await asyncio.gather(*running, return_exceptions=True)
        for finding in (*self._unlisted(lessons), *self._in_deals()):
            yield finding

    async def _run(self, lesson: Lesson, turn: asyncio.Event) -> list[CellRun]:
        if lesson.file == RULES:  # Its page shows only its prose.
            return []
        code = [(cell.original or cell).source for cell in lesson.cells if cell.is_code]
        async with self._pythons:
            return await run_cells(self.folder, code, self.seconds_a_cell, turn)

    def _in_lesson(
        self, lesson: Lesson, runs: Iterator[CellRun], pages: set[str]
    ) -> Iterator[Finding]:
        if lesson.fault:
            yield Finding(lesson.file, lesson.fault)
            return
        if (self.folder / lesson.file).read_bytes().startswith(BOM_UTF8):
            cause = "JupyterLab cannot open this file. Save it as UTF-8 with no byte-order mark."
            yield Finding(lesson.file, cause, warning=True)
        if lesson.picture:
            try:
                Picture.parse(lesson.picture)
            except WhistError as error:
                yield Finding(lesson.file, f"Its picture is not drawn. {error}", warning=True)
        for cell in (cell.original or cell for cell in lesson.cells):
            place = f"{lesson.file}, cell {cell.number}"
            if not cell.is_code:
                yield from prose_findings(self.folder, pages, place, cell)
            elif run := next(runs, None):
                if cell.id:
                    place += f" ({cell.id})"
                self.deal_folders.update(self.folder / name for name in run.deal_folders)
                for cause in (*run.faults, *self._repeats(run.ids, lesson, cell.number)):
                    yield Finding(place, cause)
                for cause in run.warnings:
                    yield Finding(place, cause, warning=True)

    def _repeats(self, ids: list[str], lesson: Lesson, number: int) -> Iterator[str]:
        for id in filter(None, ids):
            if id in self.owners:
                yield f'The id "{id}" is taken by {self.owners[id]}. Give this cell a new one.'
            else:
                self.owners[id] = f"{lesson.file}, cell {number}"

    def _unlisted(self, lessons: list[Lesson]) -> Iterator[Finding]:
        listed = {lesson.file for lesson in lessons}
        for path in sorted(self.folder.glob("[!.]*")):
            if ".ipynb" in path.name.casefold() and path.name not in listed:
                cause = "Passed over. A lesson's name ends in .ipynb, and does not begin Untitled."
                yield Finding(path.name, cause, warning=True)

    def _in_deals(self) -> Iterator[Finding]:
        """A deal may lie anywhere near the lessons, but only a deals folder holds nothing else."""
        near = {self.folder, *filter(Path.is_dir, self.folder.glob("[!.]*"))}
        for folder in sorted(near | self.deal_folders):
            found = read_folder(folder)
            found.refused.pop("pyproject.toml", None)
            for file, cause in found.refused.items():
                yield Finding(self._shown(folder / file), cause)
            for name, boards in found.boards.items():
                causes = (board.deal for board in boards if isinstance(board.deal, str))
                yield from (Finding(self._shown(folder / f"{name}.pbn"), cause) for cause in causes)
            if folder in self.deal_folders - {self.folder}:
                for file in found.passed_over:
                    cause = "Passed over. A deal file's name ends in .toml, .toml.txt or .pbn."
                    yield Finding(self._shown(folder / file), cause, warning=True)

    def _shown(self, path: Path) -> str:
        return str(path).removeprefix(f"{self.folder}{os.sep}")
