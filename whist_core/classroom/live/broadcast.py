"""The socket from the teacher to every signed-in page. static/called.js is the other end."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.sockets import ScreenSocket

SECONDS_TO_ANSWER_A_CALL = 60
# Two beats missed, and a little more.
SECONDS_COVERED_UNHEARD = 8


class _Call(NamedTuple):
    id: str
    to: str
    at: float


class Broadcast:
    """`visits` are the pages with a `Ballot`, which every signed-in page has."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.visits: set[Visit] = set()
        self._calls: dict[Who, _Call] = {}
        self._covered_by: Visit | None = None

    def present(self) -> list[int]:
        """The pupils who have lately had a page in sight."""
        since = self._clock() - SECONDS_TO_ANSWER_A_CALL
        here = {visit.person.who for visit in self.visits.copy() if visit.seen > since}
        return sorted(who for who in here if isinstance(who, int))

    def call(self, addresses: Mapping[int, str]) -> None:
        """Take each pupil to an address. A page that wakes within the minute goes too."""
        id, now = secrets.token_hex(4), self._clock()
        self._calls |= {pupil: _Call(id, to, now) for pupil, to in addresses.items()}
        self.eyes_up(None)

    def eyes_up(self, teacher: Visit | None) -> None:
        """Cover every screen for as long as the teacher's page is heard from, or lift the cover."""
        self._covered_by = teacher
        for visit in self.visits.copy():
            visit.update()

    @property
    def is_covered(self) -> bool:
        teacher = self._covered_by
        if teacher and self._clock() - teacher.heard > SECONDS_COVERED_UNHEARD:
            self._covered_by = None
        return self._covered_by is not None

    def news_for(self, who: Who) -> dict[str, Any]:
        call = self._calls.get(who)
        is_fresh = call and self._clock() - call.at < SECONDS_TO_ANSWER_A_CALL
        to_obey = {"id": call.id, "to": call.to} if call and is_fresh else None
        return {"call": to_obey, "eyes_up": self.is_covered}


class BroadcastSocket(ScreenSocket):
    """Beside its screen's scenes, it sends `{news}` whenever that changes."""

    _told: object = None

    def initialize(  # type: ignore[override]
        self, broadcast: Broadcast, week_of: Callable[[Who], object], **others: Any
    ) -> None:
        super().initialize(**others)
        self.broadcast, self.week_of = broadcast, week_of

    def begin(self, visit: Visit) -> None:
        super().begin(visit)
        self.update()

    def update(self) -> None:
        assert self.visit
        super().update()
        who = self.visit.person.who
        if (news := self.broadcast.news_for(who) | {"week": self.week_of(who)}) != self._told:
            self._told = news
            self.send({"news": news})
