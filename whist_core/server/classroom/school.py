"""All that is live in one server, and the loop that keeps its time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from whist_core.server.classroom.board.marks import Marks
from whist_core.server.classroom.classroom import Classroom
from whist_core.server.classroom.lead.asking import Asking
from whist_core.server.classroom.lead.teacher import Lectern
from whist_core.server.classroom.live.lines import Lines
from whist_core.server.classroom.live.projector import Projector
from whist_core.server.classroom.live.roster import Roster
from whist_core.server.classroom.live.sockets import Exchange
from whist_core.server.classroom.posts import Refused
from whist_core.server.classroom.tables.hall import Hall
from whist_core.server.classroom.tables.live_table import Timing
from whist_core.server.classroom.tournament.club import Club
from whist_core.server.classroom.work.puzzles import Puzzles
from whist_core.server.classroom.work.week import Week

_SECONDS_A_TICK = 0.05
_SECONDS_BETWEEN_TIDYING = 1


class School:
    """With no `classroom`, there are only tables, and they last as long as the server."""

    def __init__(
        self, classroom: Classroom | None, folder: Path, clock: Callable[[], float]
    ) -> None:
        self.classroom = classroom
        self.roster, timing = Roster(classroom), Timing(clock)
        self.exchange = Exchange(self.roster, clock)
        self.hall = Hall(self.roster, timing, classroom)
        self.club = Club(classroom, self.roster, timing) if classroom else None
        self.lines, self.projector = Lines(clock), Projector(clock)
        if classroom:
            lines, marks, puzzles = self.lines, Marks(classroom, folder), Puzzles(classroom)
            asking = Asking(classroom, self.roster, lines)
            self.lectern = Lectern(self.roster, lines, asking, self.projector, marks, puzzles)
            self.week = Week(classroom, folder, puzzles)
            timing.has_the_floor = lambda: lines.is_covered or asking.now is not None

    def tick(self) -> None:
        entrants = self.club.tables.values() if self.club else ()
        for live in [*self.hall.all(), *(live for live in entrants if live.visits)]:
            live.tick()

    async def tidy(self) -> None:
        await self.roster.refresh()
        if self.club:
            self.club.tidy()
        with suppress(Refused):
            await self.hall.tidy()
        if self.classroom:
            await self.week.refresh()
            if self.lectern.marks.is_watched:
                await self.lectern.marks.refresh()
            with suppress(Refused):
                await self.lectern.asking.tidy()

    async def run(self) -> None:
        await asyncio.gather(self._keep_time(), self._keep_tidy())

    async def _keep_time(self) -> None:
        while True:
            self.tick()
            await asyncio.sleep(_SECONDS_A_TICK)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_TIDYING)
            await self.tidy()
