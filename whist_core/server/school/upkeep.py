"""What becomes of a school's classes when nobody attends to them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from whist_core.classroom.error_log import ErrorLog
from whist_core.classroom.mounting import Mounted
from whist_core.classroom.policy import Policy
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_folder import SECONDS_A_DAY
from whist_core.classroom.storage.sql import LATEST_WORK

if TYPE_CHECKING:
    from whist_core.server.school.school import School

SECONDS_UNTIL_UNMOUNTED = 15 * 60
SECONDS_OPEN_TO_NEWCOMERS = 3600
_SECONDS_BETWEEN_LOOKS = 60


@dataclass
class _Watched:
    """A mounted class. `work` changes when a pupil answers, or first comes on a new day."""

    asked_at: float
    work: object
    teacher_came: bool = False
    open_since: float | None = None


class Upkeep:
    """Anyone's request keeps a class mounted. Only its teachers and pupils count as using it."""

    def __init__(self, school: "School", clock: Callable[[], float]) -> None:
        self._school, self._clock, self._errors = school, clock, ErrorLog()
        self._watched: dict[str, _Watched] = {}

    def close_to_newcomers(self, prepared: Mounted) -> None:
        """If a class was left open, nothing says for how long. It waits for the disk."""
        if not prepared.classroom.file.is_closed():
            with self._errors.catching(f"close class {prepared.id}"):
                prepared.classroom.file.set_closed(True)

    def note_mounted(self, mounted: Mounted) -> None:
        work = mounted.classroom.file.rows(LATEST_WORK)
        self._watched[mounted.id] = _Watched(self._clock(), work)

    def note_request(self, id: str) -> None:
        self._watched[id].asked_at = self._clock()

    def note_teacher(self, id: str) -> None:
        self._watched[id].teacher_came = True

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            await self.look()

    async def look(self) -> None:
        """Each class is seen to, whatever becomes of the others."""
        school = self._school
        for mounted in school.mounts:
            with self._errors.catching(f"look after class {mounted.id}"):
                if school.mounts.get(mounted.id) is mounted:
                    await self._look_after(mounted)
        with self._errors.catching("read the register"):
            for id in school.register.ids():
                # A refusal is for a class that has just been moved, or is being backed up.
                with self._errors.catching(f"put away class {id}"), suppress(Refused):
                    await self._put_away_if_due(id)
        with self._errors.catching("erase the deleted classes"):
            await asyncio.to_thread(school.folder.purge)

    async def _look_after(self, mounted: Mounted) -> None:
        classroom, watched = mounted.classroom, self._watched[mounted.id]
        if not self._school.register.teachers_of(mounted.id):
            # `whist school remove` is another process, which cannot reach a mounted class.
            await classroom.run(_allow_nothing, classroom.policy)
            if not classroom.file.is_closed():
                await classroom.run(classroom.file.set_closed, True)
        now = self._clock()
        is_open, work = not classroom.file.is_closed(), classroom.file.rows(LATEST_WORK)
        was_used = watched.teacher_came or work != watched.work
        watched.work, watched.teacher_came = work, False
        watched.open_since = (watched.open_since or now) if is_open else None
        if now - (watched.open_since or now) >= SECONDS_OPEN_TO_NEWCOMERS:
            await classroom.run(classroom.file.set_closed, True)
            watched.open_since = None
        if was_used:
            await asyncio.to_thread(self._school.register.note_used, mounted.id)
        is_wanted = watched.open_since or mounted.live_class.connections.sockets
        if not is_wanted and now - watched.asked_at >= SECONDS_UNTIL_UNMOUNTED:
            await self._school.close(mounted.id)

    async def _put_away_if_due(self, id: str) -> None:
        school, folder, now = self._school, self._school.folder, self._clock()
        unused_days = (now - (school.register.last_used(id) or now)) / SECONDS_A_DAY
        if folder.state_of(id) == "current" and unused_days >= school.settings.archive_after_days:
            with folder.keeping_closed(id):
                await school.close(id)
                await asyncio.to_thread(self._archive, id)
        elif folder.erased_at(id):
            await asyncio.to_thread(folder.erase_if_due, id, now)

    def _archive(self, id: str) -> None:
        _allow_nothing(self._school.register.policy_for(id))
        self._school.folder.move(id, "archived")


def _allow_nothing(policy: Policy) -> None:
    for switch in filter(policy.allows, policy.switches):
        policy.allow(switch, False)
