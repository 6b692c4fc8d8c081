"""The teacher's line to every signed-in page."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from whist_core.server.classroom.live.roster import Who
from whist_core.server.classroom.live.sockets import Exchange, Socket, Visit

SECONDS_TO_ANSWER_A_CALL = 60


class _Call(NamedTuple):
    id: str
    to: str
    at: float


class Lines:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.visits: set[Visit] = set()
        self._calls: dict[Who, _Call] = {}

    def present(self) -> list[int]:
        """The pupils who have lately had a page in sight."""
        since = self._clock() - SECONDS_TO_ANSWER_A_CALL
        here = {visit.person.who for visit in self.visits.copy() if visit.seen > since}
        return sorted(who for who in here if isinstance(who, int))

    def call(self, addresses: Mapping[int, str]) -> None:
        """Take each pupil to an address. A page that wakes within the minute goes too."""
        id, now = secrets.token_hex(4), self._clock()
        self._calls |= {pupil: _Call(id, to, now) for pupil, to in addresses.items()}
        for visit in self.visits.copy():
            visit.update()

    def news_for(self, who: Who) -> dict[str, Any]:
        call = self._calls.get(who)
        is_fresh = call and self._clock() - call.at < SECONDS_TO_ANSWER_A_CALL
        return {"call": {"id": call.id, "to": call.to} if call and is_fresh else None}


class LineSocket(Socket):
    """It sends `{news}` whenever that changes, for static/board/called.js."""

    seconds_a_look = 1
    _told: object = None

    def initialize(self, exchange: Exchange, lines: Lines) -> None:  # type: ignore[override]
        super().initialize(exchange)
        self.lines = lines

    def begin(self, visit: Visit) -> None:
        self.lines.visits.add(visit)
        self.update()

    def update(self) -> None:
        assert self.visit
        if (news := self.lines.news_for(self.visit.person.who)) != self._told:
            self._told = news
            self.send({"news": news})

    def on_close(self) -> None:
        super().on_close()
        if self.visit:
            self.lines.visits.discard(self.visit)
