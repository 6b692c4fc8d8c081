"""All the shared tables of one server: finding a seat, and clearing away."""

import asyncio
import itertools
import json
import math
import secrets
from collections.abc import Mapping, Sequence
from functools import partial

from whist_core.activities.game.options import scenes_of
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live.roster import Person, Roster, Who
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.tables.live_table import SEED_BITS, LiveTable, Timing
from whist_core.classroom.tables.table import Table

TABLES = "whist/play"
MOST_TABLES = 200
SEATS_A_BROWSER = 4
SECONDS_TO_KEEP_A_SEAT = 5 * 60
SECONDS_TO_KEEP_A_GAME = 30 * 60
_CODES = range(1000, 10_000)
_RANDOM_BYTES_IN_A_CODE = 8


class SharedTables:
    """A person has one seat. With a `classroom`, its file has the tables for a restart.

    In a public class a table is a pupil's: guests cannot keep it open once the last has left.
    """

    def __init__(self, roster: Roster, timing: Timing, classroom: Classroom | None) -> None:
        self.roster, self.timing, self._classroom = roster, timing, classroom
        self.is_public = bool(classroom and classroom.policy.is_public)
        self.tables: dict[str, LiveTable] = {}
        self._seating = asyncio.Lock()
        if classroom:
            [(timing.idle_seconds,)] = classroom.file.rows(sql.IDLE_SECONDS)
            for code, state in classroom.file.rows(sql.TABLES):
                self._add(Table.from_json(code, json.loads(state)))

    def all(self) -> list[LiveTable]:
        return list(self.tables.values())

    def table_of(self, who: Who) -> LiveTable | None:
        return next((live for live in self.all() if live.table.member(who)), None)

    async def new_table(self, person: Person) -> LiveTable:
        async with self._seating:
            own = self.table_of(person.who)
            if own and not own.table.match and len(own.table.members) == 1:
                return own
            self._check_browser(person)
            [code] = self._new_codes(1)
            await self._keep(table := Table(code).joined(person))
            live = self._add(table)
            if own:
                await self._leave(own, person.who)
            return live

    async def sit(self, live: LiveTable, person: Person) -> None:
        async with self._seating:
            own = self.table_of(person.who)
            if own is not live and not live.is_closed:
                self._check_browser(person)
                await live.change(lambda table: table.joined(person))
                if own:
                    await self._leave(own, person.who)

    async def arrive(self, person: Person) -> None:
        """A guest who has since joined the class keeps their seat."""
        async with self._seating:
            if (live := self.table_of(person.guest)) and not self.table_of(person.who):
                await live.change(lambda table: table.signed_in(person.guest, person.who))

    async def leave(self, live: LiveTable, who: Who, barred: bool = False) -> None:
        async with self._seating:
            await self._leave(live, who, barred)

    async def put_back(self, live: LiveTable, who: Who) -> None:
        """Undo a removal. Someone who has since sat at another table stays there."""
        async with self._seating:
            await live.change(lambda table: table.unbarred(who, seated=not self.table_of(who)))

    async def seat_class(self, pupils: Sequence[int], chosen: Mapping[str, str]) -> dict[int, str]:
        """Deal these pupils in at the fewest tables, evenly and by lot. Gives each one's code."""
        async with self._seating:
            drawn = secrets.SystemRandom().sample(pupils, len(pupils))
            codes = self._new_codes(math.ceil(len(drawn) / scenes_of(chosen).size(chosen)))
            tables = [Table(code, chosen=dict(chosen)) for code in codes]
            for place, pupil in enumerate(drawn):
                if own := self.table_of(pupil):
                    await self._leave(own, pupil)
                tables[place % len(codes)] = tables[place % len(codes)].joined(Person(pupil))
            tables = [table.dealt(secrets.randbits(SEED_BITS)) for table in tables]
            await asyncio.gather(*map(self._keep, tables))
            for table in tables:
                self._add(table)
            return {pupil: codes[place % len(codes)] for place, pupil in enumerate(drawn)}

    async def close(self, live: LiveTable) -> None:
        code = live.table.code
        if self.tables.get(code) is live:
            await live.close(partial(self._write, sql.DELETE_TABLE, code))
            self.tables.pop(code, None)

    async def wait_for_the_idle(self, seconds: int) -> None:
        await self._write(sql.SAVE_IDLE_SECONDS, seconds)
        self.timing.idle_seconds = seconds

    async def tidy(self) -> None:
        for live in self.all():
            unseen = {member.who: live.unseen_for(member.who) for member in live.table.members}
            # A table that the teacher has emptied is kept, so that a removal can be undone.
            absences = unseen.values() or map(live.unseen_for, live.table.barred)
            if min(absences, default=math.inf) > SECONDS_TO_KEEP_A_GAME:
                await self.close(live)
            for who, seconds in unseen.items():
                has_gone = seconds > SECONDS_TO_KEEP_A_SEAT and not live.table.in_play
                # They may be in another app, sending its link to their family.
                keeps_it_open = self.is_public and live.table.pupils == [who]
                if (has_gone and not keeps_it_open) or not self.roster.knows(who):
                    await self.leave(live, who)

    async def _leave(self, live: LiveTable, who: Who, barred: bool = False) -> None:
        await live.change(lambda table: table.left(who, barred=barred))
        remaining = live.table.pupils if self.is_public else live.table.members
        if not remaining and not barred:
            await self.close(live)

    def _check_browser(self, person: Person) -> None:
        others = (m for live in self.all() for m in live.table.members if m.who != person.who)
        if sum(member.browser == person.browser for member in others) >= SEATS_A_BROWSER:
            raise Refused(429, "A lot of people have sat down from this device. Ask your teacher.")

    def _new_codes(self, count: int) -> list[str]:
        if len(self.tables) + count > MOST_TABLES:
            raise Refused(409, "There is no room for another table. Sit at one that is open.")
        if self.is_public:
            taken = {live.table.number for live in self.all()}
            free = (number for number in itertools.count(1) if str(number) not in taken)
            numbers = itertools.islice(free, count)
            return [f"{number}x{secrets.token_hex(_RANDOM_BYTES_IN_A_CODE)}" for number in numbers]
        drawn = map(str, secrets.SystemRandom().sample(_CODES, len(self.tables) + count))
        return [code for code in drawn if code not in self.tables][:count]

    def _add(self, table: Table) -> LiveTable:
        self.tables[table.code] = live = LiveTable(table, self._keep, self.timing)
        return live

    async def _keep(self, table: Table) -> None:
        state = json.dumps(table.as_json())
        before = self.tables.get(table.code)
        finished = before.table.still_playing() - table.still_playing() if before else ()
        pupils = (who for who in finished if isinstance(who, int) and table.member(who))
        await self._write(sql.SAVE_TABLE, table.code, state, state)
        for pupil in pupils:
            await self._write(sql.COUNT_SHARED_GAME, pupil)

    async def _write(self, statement: str, *values: object) -> None:
        if self._classroom:
            await self._classroom.write(statement, *values)
