"""A class's tournaments, and the entrants' tables in the one that is open."""

import asyncio
import json
import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial

from whist_core.activities.game.scoring import Totals
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live.roster import Person, Roster, Who
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.tables.live_table import LiveTable, Timing
from whist_core.classroom.tables.table import Table
from whist_core.classroom.tournament.devices import Devices, Request
from whist_core.classroom.tournament.standings import Entry, Result, Tournament

MOST_GAMES = 20
MOST_TOURNAMENTS = 50


class Organiser:
    """`tables` and `devices` are those of the open tournament."""

    def __init__(self, classroom: Classroom, roster: Roster, timing: Timing) -> None:
        self._classroom, self.roster, self._timing = classroom, roster, timing
        self._lock = asyncio.Lock()
        self.tournaments: dict[int, Tournament] = {}
        self.tables: dict[Who, LiveTable] = {}
        self.devices: Devices | None = None
        for (id,) in classroom.file.rows(sql.TOURNAMENT_IDS):
            self._load(id)

    def may_play(self, who: Who) -> bool:
        return self._timing.playtime.is_on or self.is_half_way(who)

    @property
    def latest(self) -> Tournament | None:
        return next(reversed(self.tournaments.copy().values()), None)

    @property
    def open(self) -> Tournament | None:
        return latest if (latest := self.latest) and not latest.is_closed else None

    async def start(self, games: int, chosen: Mapping[str, str]) -> Tournament:
        """Everyone on the class list is entered, whether here or not."""
        async with self._lock:
            if self.open:
                raise Refused(409, "A tournament is open already.")
            if len(self.tournaments) >= MOST_TOURNAMENTS:
                raise Refused(409, f"{MOST_TOURNAMENTS} tournaments are kept. Delete an old one.")
            id = await self._classroom.run(self._add, games, dict(chosen))
            await self.roster.refresh()
            return self._load(id)

    def _add(self, games: int, chosen: dict[str, str]) -> int:
        file = self._classroom.file
        if not (pupils := file.pupils()):
            raise Refused(409, "Nobody is on the class list. Add pupils, or let them join.")
        id = 1 + max(self.tournaments, default=0)
        row = id, date.today().isoformat(), games, json.dumps(chosen), secrets.token_hex(16)
        drawn = enumerate(secrets.SystemRandom().sample(pupils, len(pupils)), 1)
        file.change(
            (sql.ADD_TOURNAMENT, [row]),
            (sql.ADD_ENTRANT, [(id, p.id, number) for number, p in drawn]),
        )
        return id

    async def close(self, id: int) -> None:
        async with self._lock:
            if self.open and self.open.id == id:
                await self._classroom.run(
                    self._classroom.file.change,
                    (sql.CLOSE_TOURNAMENT, [[id]]),
                    (sql.DELETE_DEVICES, [[]]),
                )
                self.tournaments[id] = replace(self.open, is_closed=True)
                tables, self.tables, self.devices = self.tables, {}, None
                for live in tables.values():
                    await live.close()

    async def delete(self, id: int) -> None:
        async with self._lock:
            if id in self.tournaments and self.tournaments[id].is_closed:
                await self._classroom.write(sql.DELETE_TOURNAMENT, id)
                del self.tournaments[id]

    def game_to_play(self, who: Who) -> int | None:
        """The number of the game that an entrant is half way through, or else of their next."""
        now = self.open
        if not now or not isinstance(who, int) or who not in now.entries:
            return None
        number = len(now.entries[who].results) + (not self.is_half_way(who))
        return number if number <= now.games else None

    def is_half_way(self, who: Who) -> bool:
        return who in self.tables and self.tables[who].table.in_play

    async def play(self, pupil: int, request: Request) -> None:
        """Begin or resume a game, unless that browser has shown its deal to someone else."""

        def is_due() -> bool:
            return request.game == self.game_to_play(pupil)

        def dealt(table: Table) -> Table:
            """Asked again under the table's lock, since another tab may have played meanwhile."""
            return table.dealt(self.open.seed(request.game)) if self.open and is_due() else table

        is_admitted = is_due() and self.devices and await self.devices.admit(pupil, request)
        if is_admitted and (live := self.tables.get(pupil)):
            await live.change(dealt)

    def tidy(self) -> None:
        """Forget the pupils who have been deleted, as the file has."""
        for id, tournament in self.tournaments.items():
            if not tournament.entries.keys() <= self.roster.pupils.keys():
                kept = {p: e for p, e in tournament.entries.items() if self.roster.knows(p)}
                self.tournaments[id] = replace(tournament, entries=kept)
                if self.devices:
                    for pupil in tournament.entries.keys() - kept.keys():
                        self.devices.forget(pupil)
        self.tables = {who: live for who, live in self.tables.items() if self.roster.knows(who)}

    def _load(self, id: int) -> Tournament:
        rows = self._classroom.file.rows
        entries = {pupil: Entry(number) for pupil, number in rows(sql.ENTRANTS, id)}
        for pupil, finished, *score in rows(sql.SCORES, id):
            so_far = (*entries[pupil].results, Result(Totals(*score), bool(finished)))
            entries[pupil] = entries[pupil]._replace(results=so_far)
        [(started, games, text, secret, closed)] = rows(sql.TOURNAMENT, id)
        chosen = json.loads(text)
        self.tournaments[id] = Tournament(id, started, games, chosen, secret, bool(closed), entries)
        if not closed:
            self.devices = Devices(self._classroom, id)
        for pupil, entry in () if closed else entries.items():
            table = self.saved_table(id, pupil, entry.played + 1)
            table = table or Table("", chosen=chosen).joined(Person(pupil))
            keep = partial(self._keep, id, pupil)
            self.tables[pupil] = LiveTable(table, keep, self._timing, plays_on=False)
        return self.tournaments[id]

    def saved_table(self, id: int, pupil: int, number: int) -> Table | None:
        found = self._classroom.file.rows(sql.GAME, id, pupil, number)
        return Table.from_json("", json.loads(found[0][0])) if found else None

    async def _keep(self, id: int, pupil: int, table: Table) -> None:
        assert table.match
        game, tournament = table.match.paced.game, self.tournaments[id]
        number = next(n for n in range(1, MOST_GAMES + 1) if tournament.seed(n) == game.seed)
        result, state = Result.of(game), json.dumps(table.as_json())
        row = number, state, result.finished, *result.score, id, pupil
        await self._classroom.write(sql.SAVE_GAME, *row)
        tournament = self.tournaments[id]
        if (entry := tournament.entries.get(pupil)) and entry.results[number - 1 :] != (result,):
            entry = entry._replace(results=(*entry.results[: number - 1], result))
            self.tournaments[id] = replace(tournament, entries={**tournament.entries, pupil: entry})
