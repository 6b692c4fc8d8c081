"""A table as time passes: who is there, the pauses, and the computer's moves."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist_core.activities.game.paced import Paced
from whist_core.classroom.live.playtime import Playtime
from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.posts import Refused
from whist_core.classroom.tables.robots import robot_move
from whist_core.classroom.tables.table import Match, Table

SECONDS_UNTIL_AWAY = 10
SECONDS_TO_WAIT_AT_A_ROUNDS_END = 20
SEED_BITS = 128
_SECONDS_BETWEEN_TRIES = 2

Keep = Callable[[Table], Awaitable[None]]
Step = Callable[[], Awaitable[None]]


@dataclass
class Timing:
    """`idle_seconds` is how long the others wait for someone who is there and does nothing.

    The teacher `has_the_floor` while the screens are covered or a question is open. Tables wait.
    Outside `playtime` no game is begun, but one that is in play may finish.
    """

    clock: Callable[[], float]
    playtime: Playtime
    idle_seconds: int = 60
    has_the_floor: Callable[[], bool] = lambda: False


class LiveTable:
    """A change is saved by `keep` before any page sees it.

    With `plays_on`, the robots finish a game once every person is out.

    Members are `away` with no page in sight, and `resting` once they have kept the others waiting.
    `read` have asked for the next round, and `again` for the next game, at those times.
    It `is_held` while the teacher has the floor.
    """

    def __init__(self, table: Table, keep: Keep, timing: Timing, plays_on: bool = True) -> None:
        self.table, self._keep, self._timing, self._plays_on = table, keep, timing, plays_on
        self.visits: set[Visit] = set()
        self.away: frozenset[Who] = frozenset()
        self.resting: frozenset[Who] = frozenset()
        self.read: frozenset[Who] = frozenset()
        self.again: dict[Who, float] = {}
        self.is_closed = False
        self.is_held = timing.has_the_floor()
        self._seen: dict[Who, float] = {}
        self._since = timing.clock()
        self._lock = asyncio.Lock()
        self.stepping: asyncio.Task[None] | None = None

    @property
    def active(self) -> list[Who]:
        """Those who are playing their own cards, in order of arrival."""
        absent = self.away | self.resting
        return [member.who for member in self.table.members if member.who not in absent]

    @property
    def host(self) -> Who | None:
        """Whoever made the table, or while they are away the next to come."""
        return next(iter(self.active), None)

    def unseen_for(self, who: Who) -> float:
        now = self._timing.clock()
        return now - self._seen.setdefault(who, now)

    async def change(self, how: Callable[[Table], Table]) -> None:
        async with self._lock:
            before = self.table
            if self.is_closed or (after := how(before)) is before:
                return
            if after.as_json() != before.as_json():
                await self._keep(after)
            self.table = after
            self._seen = {who: at for who, at in self._seen.items() if after.member(who)}
            self.resting = frozenset(filter(after.member, self.resting))
            if after.match is not before.match:
                self._since, self.read = self._timing.clock(), frozenset()
            if after.in_play:
                self.again = {}
            self.tell()

    async def close(self, forget: Step | None = None) -> None:
        async with self._lock:
            if forget:
                await forget()
            self.is_closed = True
            self.tell()

    def tell(self) -> None:
        for visit in self.visits.copy():
            visit.update()

    async def deal(self) -> None:
        await self.change(lambda table: table.dealt(secrets.randbits(SEED_BITS)))

    async def wake(self, who: Who) -> None:
        if who in self.resting:
            self.resting -= {who}
            if self.table.match and self.table.match.to_act == who:
                self._since = self._timing.clock()
            self.tell()

    async def ask_for_next_round(self, who: Who, at: Paced) -> None:
        if self.table.match and self.table.match.paced is at:
            self.read, self.resting = self.read | {who}, self.resting - {who}
            self.tick()

    async def ask_for_next_game(self, who: Who) -> None:
        if not self.table.in_play:
            self.again = {who: self._timing.clock()} | self.again
            self.resting -= {who}
            self.tell()
            self.tick()

    def tick(self) -> None:
        """Start any step that is due, without waiting for it."""
        self._note_absences()
        if not self.stepping and not self.is_closed and (step := self._due()):
            self.stepping = asyncio.create_task(self._take(step))

    def _note_absences(self) -> None:
        for visit in self.visits:
            if (who := visit.person.who) in self._seen:
                self._seen[who] = max(self._seen[who], visit.seen)
        members = (member.who for member in self.table.members)
        away = frozenset(who for who in members if self.unseen_for(who) > SECONDS_UNTIL_AWAY)
        is_held = self._timing.has_the_floor()
        if (away, is_held) != (self.away, self.is_held):
            self.away, self.is_held = away, is_held
            self.tell()

    async def _take(self, step: Step) -> None:
        try:
            with suppress(Refused):
                return await step()
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        finally:
            self.stepping = None

    def _due(self) -> Step | None:
        """The next step, if it is due. No timer runs while nobody is there or kept waiting."""
        match, active, now = self.table.match, self.active, self._timing.clock()
        if not match or not active or [match.to_act] == active or self.is_held:
            self._since = now
            return None
        asked = [self.again[who] for who in active if who in self.again]
        if asked and (len(asked) == len(active) or now - min(asked) > self._timing.idle_seconds):
            return self.deal
        waited = now - self._since
        if (who := match.to_act) is not None and who in active:
            return partial(self._rest, who) if waited > self._timing.idle_seconds else None
        pause = self._pause(match, active)
        paces = (visit.pace for visit in self.visits if visit.person.who in active)
        if pause is None or waited < pause * max(paces, default=1):
            return None
        if match.paced.pause:
            return partial(self.change, lambda table: table.onward(match.paced))
        return partial(self._move, match)

    def _pause(self, match: Match, active: list[Who]) -> float | None:
        """How long this position is left up at the normal pace, or None for as long as it takes."""
        if match.paced.pause != "round":
            return match.paced.seconds
        if match.paced.over:
            return None
        if not (playing := {who for who in active if match.is_in(who)}):
            return match.paced.seconds if self._plays_on else None
        if playing <= self.read:
            return 0
        return SECONDS_TO_WAIT_AT_A_ROUNDS_END if len(active) > 1 else None

    async def _rest(self, who: Who) -> None:
        if self.table.match and self.table.match.to_act == who:
            self.resting |= {who}
            self._since = self._timing.clock()
            self.tell()

    async def _move(self, match: Match) -> None:
        at = match.paced
        level = match.opponents if match.to_act is None else "medium"
        people = [seat for seat, who in enumerate(match.seats) if who is not None]
        move = await robot_move(at.game, level, people)
        await self.change(lambda table: table.played(at, move, None))
