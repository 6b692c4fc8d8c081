"""The socket from the teacher to every signed-in page. static/called.js is the other end."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.sockets import ScreenSocket

SECONDS_TO_ANSWER_A_CALL = 60
# Long enough to talk while a phone sleeps. After that, a flat battery must not strand the class.
SECONDS_COVERED_UNHEARD = 5 * 60
# A school holds a thousand of these sockets. Questions, calls and covers are sent at once anyway.
_SECONDS_A_LOOK_IN_A_SCHOOL = 3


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
        self._covered_until = float("-inf")

    def present(self) -> list[int]:
        """The pupils who have lately had a page in sight."""
        since = self._clock() - SECONDS_TO_ANSWER_A_CALL
        here = {visit.person.who for visit in self.visits.copy() if visit.seen > since}
        return sorted(who for who in here if isinstance(who, int))

    def call(self, addresses: Mapping[int, str]) -> None:
        """Take each pupil to an address. A page that wakes within the minute goes too."""
        id, now = secrets.token_hex(4), self._clock()
        self._calls |= {pupil: _Call(id, to, now) for pupil, to in addresses.items()}
        self.lift()

    def cover(self) -> None:
        """Cover every screen, until it is lifted or the teacher has long been unheard."""
        self._cover_until(self._clock() + SECONDS_COVERED_UNHEARD)

    def lift(self) -> None:
        self._cover_until(float("-inf"))

    def _cover_until(self, moment: float) -> None:
        self._covered_until = moment
        for visit in self.visits.copy():
            visit.update()

    def hear_teacher(self, at: float | None = None) -> None:
        """One of the teacher's pages spoke, now or `at` a time. A lapsed cover stays off."""
        if self.is_covered:
            heard = self._clock() if at is None else at
            self._covered_until = max(self._covered_until, heard + SECONDS_COVERED_UNHEARD)

    @property
    def is_covered(self) -> bool:
        return self._clock() < self._covered_until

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
        if self.connections.is_public:
            self.seconds_a_look = _SECONDS_A_LOOK_IN_A_SCHOOL
        self.update()

    def update(self) -> None:
        assert self.visit
        super().update()
        who = self.visit.person.who
        if (news := self.broadcast.news_for(who) | {"week": self.week_of(who)}) != self._told:
            self._told = news
            self.send({"news": news})
