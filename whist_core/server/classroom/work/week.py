"""This week: the tasks that are pinned, and who has done them."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from whist_core.course.lessons import lessons_in
from whist_core.server.classroom.classroom import Classroom
from whist_core.server.classroom.live.roster import Who
from whist_core.server.classroom.posts import Refused
from whist_core.server.classroom.work.puzzles import Puzzles
from whist_core.server.classroom.work.tasks import Task, tasks_in

MOST_PINS = 8
_PIN = "INSERT OR IGNORE INTO pins SELECT ?, coalesce(max(arrival), 0) FROM attempts"


class Pin(NamedTuple):
    """`since` is the last attempt that had arrived when it was pinned."""

    task: Task
    since: int


class Week:
    """`done` has each pinned task in order, with those who have done it. It may lag a second."""

    def __init__(self, classroom: Classroom, folder: Path, puzzles: Puzzles) -> None:
        self._classroom, self._folder, self.puzzles = classroom, folder, puzzles
        self._pins: list[Pin] = []
        self._parts: dict[Task, dict[int, set[str]]] = {}
        self._read = 0
        self.done = self._look()

    def on_offer(self) -> dict[str, Task]:
        return tasks_in(lessons_in(self._folder), self.puzzles.newest_first)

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
        await self._classroom.write(_PIN, key)
        await self.refresh()

    async def unpin(self, key: str) -> None:
        await self._classroom.write("DELETE FROM pins WHERE task = ?", key)
        await self.refresh()

    async def refresh(self) -> None:
        self.done = await self._classroom.read(self._look)

    def _look(self) -> dict[Task, frozenset[int]]:
        """It reads only the attempts that are new, unless the pins have changed."""
        rows = self._classroom.file.rows("SELECT task, since FROM pins ORDER BY rowid")
        tasks = self.on_offer() if rows else {}
        pins = [Pin(tasks[key], since) for key, since in rows if key in tasks]
        if pins != self._pins:
            self._pins, self._read = pins, 0
            self._parts = {task: defaultdict(set) for task, _ in pins}
        new = self._classroom.file.attempts_after(self._read) if pins else ()
        for self._read, pupil, attempt in new:
            for task, since in pins:
                if (part := task.part_done_by(attempt)) and (self._read > since or not task.afresh):
                    self._parts[task][pupil].add(part)
        return {
            task: frozenset(pupil for pupil, parts in by_pupil.items() if len(parts) >= task.parts)
            for task, by_pupil in self._parts.items()
        }
