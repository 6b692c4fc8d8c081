"""A server's tables, tournament and teacher's tools, and the two loops that move them on."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from whist_core.classroom.classroom import Classroom
from whist_core.classroom.error_log import ErrorLog
from whist_core.classroom.live.playtime import Playtime
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.live.sockets import Connections
from whist_core.classroom.policy import IN_ONE_ROOM
from whist_core.classroom.posts import Refused
from whist_core.classroom.tables.live_table import Timing
from whist_core.classroom.tables.shared_tables import SharedTables
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.tournament.organiser import Organiser

_SECONDS_A_TICK = 0.05
_SECONDS_BETWEEN_TIDYING = 1


class LiveClass:
    """With no `classroom`, there are only tables, and they last as long as the server."""

    def __init__(
        self, classroom: Classroom | None, folder: Path, clock: Callable[[], float]
    ) -> None:
        self.classroom, self._clock, self._errors = classroom, clock, ErrorLog()
        policy = classroom.policy if classroom else IN_ONE_ROOM
        self.roster, timing = Roster(classroom), Timing(clock, Playtime(policy, clock))
        self.connections = Connections(self.roster, clock, timing.playtime, policy.is_public)
        self.shared_tables = SharedTables(self.roster, timing, classroom)
        self.organiser = Organiser(classroom, self.roster, timing) if classroom else None
        if classroom:
            self.teacher_tools = tools = TeacherTools(classroom, self.roster, folder, clock)
            timing.has_the_floor = lambda: tools.broadcast.is_covered or bool(tools.asking.now)

    def tick(self) -> None:
        # With no page open nothing else reads the clock, which would take that for a sleep.
        self._clock()
        entrants = self.organiser.tables.values() if self.organiser else ()
        for live in [*self.shared_tables.all(), *(live for live in entrants if live.visits)]:
            with self._errors.catching("move a table on"):
                live.tick()

    async def tidy(self) -> None:
        """Each job is done whatever becomes of the others."""
        with self._job("read the class list"):
            await self.roster.refresh()
        with self._job("clear the tables"):
            await self.shared_tables.tidy()
        if not (self.classroom and self.organiser):
            return
        with self._job("check the class file"):
            await self.classroom.check_file()
        with self._job("update the tournament"):
            self.organiser.tidy()
        with self._job("update This week"):
            await self.teacher_tools.week.refresh()
        with self._job("read the class's results"):
            await self.teacher_tools.markbook.refresh()
        with self._job("update the class's question"):
            await self.teacher_tools.asking.tidy()

    @contextmanager
    def _job(self, name: str) -> Iterator[None]:
        """A refusal means that the class file cannot be written, which the classroom reports."""
        with self._errors.catching(name), suppress(Refused):
            yield

    async def run(self) -> None:
        await asyncio.gather(self._keep_time(), self._keep_tidy())

    async def _keep_time(self) -> None:
        """All of a school's classes tick at the same moments, so the loop wakes once for them."""
        loop = asyncio.get_running_loop()
        while True:
            self.tick()
            await asyncio.sleep(_SECONDS_A_TICK - loop.time() % _SECONDS_A_TICK)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_TIDYING)
            await self.tidy()
