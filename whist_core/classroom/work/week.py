"""This week: the tasks that are pinned, and who has done them."""

import time
from typing import Any

from whist_core.classroom.board.markbook import Markbook
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live.roster import Who
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import Moment
from whist_core.classroom.work.puzzles import Puzzles
from whist_core.classroom.work.tasks import Task, tasks_in
from whist_core.classroom.work.themes import themes_in
from whist_core.course.lessons import lessons_in

MOST_PINS = 8


class Week:
    """`done` has each pinned task in order, with those who have done it. It may lag a second."""

    def __init__(self, classroom: Classroom, markbook: Markbook, puzzles: Puzzles) -> None:
        self._classroom, self._markbook, self.puzzles = classroom, markbook, puzzles
        # Who had done each pin, by the tallies of these revisions.
        self._doers: dict[tuple[Task, Moment], frozenset[int]] = {}
        self._revisions: set[int] = set()
        self.done = self._read_done()

    def on_offer(self) -> dict[str, Task]:
        lessons = lessons_in(folder := self._markbook.folder)
        return tasks_in(lessons, self.puzzles.newest_first, themes_in(folder, lessons))

    def is_pinned(self, key: str) -> bool:
        return any(task.key == key for task in self.done)

    def news_for(self, who: Who) -> list[dict[str, Any]]:
        return [
            {"title": task.title, "detail": task.detail, "to": task.address, "done": who in pupils}
            for task, pupils in self.done.items()
        ]

    async def pin(self, key: str) -> None:
        if not self.is_pinned(key) and len(self.done) >= MOST_PINS:
            raise Refused(409, f"{MOST_PINS} things are pinned. Unpin one under This week first.")
        await self._classroom.write(sql.ADD_PIN, key, int(time.time() * 1000))
        await self.refresh()

    async def unpin(self, key: str) -> None:
        await self._classroom.write(sql.DELETE_PIN, key)
        await self.refresh()

    async def refresh(self) -> None:
        self.done = await self._classroom.read(self._read_done)

    def _read_done(self) -> dict[Task, frozenset[int]]:
        pins = self._classroom.file.rows(sql.PINS)
        if not pins:
            return {}
        tasks, tallies = self.on_offer(), self._markbook.tallies()
        changed = {one.id: t for one, t in tallies.items() if t.revision not in self._revisions}
        everyone = {pupil.id: tally for pupil, tally in tallies.items()}

        def doers(task: Task, pinned: Moment) -> frozenset[int]:
            before = self._doers.get((task, pinned))
            unknown = everyone if before is None else changed
            known = (before or frozenset()).intersection(everyone).difference(unknown)
            return known.union(id for id, tally in unknown.items() if task.is_done(tally, pinned))

        in_order = [(tasks[key], Moment(*pinned)) for key, *pinned in pins if key in tasks]
        self._doers = {pin: doers(*pin) for pin in in_order}
        self._revisions = {tally.revision for tally in tallies.values()}
        return {task: done for (task, _), done in self._doers.items()}
