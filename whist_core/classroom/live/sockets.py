"""The websocket under every live page: who is there, whether they still are, and its limits.

static/line.js is the other end. It answers each `{beat}` with `{here, ...}`, as it also says
first of all. The server beats because a browser slows the timers of a tab that is out of sight.
`{ended}` is the last message before the end of a lesson cuts a page off.

In a public class, a pupil's page is sent nothing until its first message has shown who it is.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from whist_core.classroom.limits import Limit, Rate, Visitor
from whist_core.classroom.live.playtime import Playtime
from whist_core.classroom.live.roster import Person, Roster
from whist_core.classroom.live.screen import Screen, Visit
from whist_core.table.presenter import Presenter, Reply

MOST_SOCKETS = 1500
SOCKETS_A_BROWSER = 16
MOST_UNIDENTIFIED = 1000
SECONDS_TO_IDENTIFY = 5
MESSAGE_LENGTH = 20_000
SCAN_FIRST = "Scan your card first."
_MOST_BYTES_A_CHARACTER = 4
_SECONDS_A_BEAT = 3
_SECONDS_UNTIL_LOST = 30
_MOST_UNSENT = 100
_SLOWEST_PACE = 2


def player_cookie(handler: RequestHandler) -> str:
    """The name of the cookie that tells one browser from another at the tables."""
    return "__Secure-whist-player" if handler.request.protocol == "https" else "whist-player"


@dataclass
class Connections:
    """What all the sockets of one class share.

    `unidentified` are those that have yet to say who they are, oldest first. They are not counted
    as `open`, so strangers cannot use up the pupils' places.
    """

    roster: Roster
    clock: Callable[[], float]
    playtime: Playtime
    is_public: bool
    open: Counter[Visitor] = field(default_factory=Counter)
    sockets: set["ScreenSocket"] = field(default_factory=set)
    unidentified: dict["ScreenSocket", None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.messages = Limit(Rate(200, 1200), Rate(5000, 120_000), self.clock)

    def close_all(self) -> None:
        for socket in [*self.sockets, *self.unidentified]:
            socket.hang_up()


class ScreenSocket(WebSocketHandler):
    """It sends `{first}`, a scene to begin with, and after that the presenter's replies.

    `make` is given the visit and the groups that the address matched. `update` is called every
    `seconds_a_look`, to send whatever has changed.
    """

    seconds_a_look = Screen.seconds_a_look
    longest_message = MESSAGE_LENGTH
    visit: Visit | None = None
    _identified: Person | None = None
    _keeping_up: asyncio.Task[None] | None = None
    _audience: set[Visit] | None = None
    _is_answering = False
    _unsent = 0

    def initialize(self, connections: Connections, make: Callable[..., Screen]) -> None:
        self.connections, self._make = connections, make
        self.visitor = Visitor.of(self)

    @property
    def must_identify(self) -> bool:
        return self.connections.is_public

    @property
    def max_message_size(self) -> int:
        """Where anyone may connect, what would be refused as too long is not even received."""
        if self.must_identify:
            return self.longest_message * _MOST_BYTES_A_CHARACTER
        return super().max_message_size

    def refusal_of(self, person: Person) -> str | None:
        """Why this person may not be here, if they may not. It is asked again and again."""
        is_stranger = self.must_identify and not person.is_pupil
        return SCAN_FIRST if is_stranger or not self.connections.roster.admits(person) else None

    def counted_as(self, person: Person) -> Visitor:
        """Whose limits a page spends, once it has identified itself."""
        return Visitor.known(person.who)

    async def get_ready(self, visit: Visit) -> None:
        """Whatever must wait for the disk before the page is sent anything."""

    def begin(self, visit: Visit) -> None:
        self.screen = self._make(visit, *self.open_args)
        self.seconds_a_look = self.screen.seconds_a_look
        self._catch_up()
        self.presenter = Presenter(self.screen)
        self.send({"first": self.presenter.scene})

    def update(self) -> None:
        if not self._is_answering:
            self._catch_up()
            if reply := self.presenter.refresh():
                self.send(reply)

    async def receive(self, message: dict[str, Any]) -> None:
        self._is_answering = True
        try:
            reply = await self._answer(message)
            await self.screen.carry_out()
        finally:
            self._is_answering = False
        self._catch_up()
        if later := self.presenter.refresh():
            effects = reply["effects"] + later["effects"]
            reply |= later | {
                "number": reply["number"],
                "error": reply["error"],
                "effects": effects,
            }
        self.send(reply)

    async def _answer(self, message: dict[str, Any]) -> Reply:
        """What lies over a screen is this page's alone, and may think, as the coach does."""
        if self.screen.is_covered:
            return await asyncio.to_thread(self.presenter.receive, message)
        return self.presenter.receive(message)

    def _catch_up(self) -> None:
        self.screen.catch_up()
        self._join(self.screen.audience() if self._keeping_up else None)

    def _join(self, audience: set[Visit] | None) -> None:
        if self.visit and audience is not self._audience:
            if self._audience is not None:
                self._audience.discard(self.visit)
            if audience is not None:
                audience.add(self.visit)
            self._audience = audience

    def is_welcome(self) -> bool:
        return not (self.visit and self.refusal_of(self.visit.person))

    def open(self, *_args: str, **_kwargs: str) -> None:
        self.set_nodelay(True)
        if not self.must_identify:
            self._take_a_place()
            return
        waiting = self.connections.unidentified
        if len(waiting) >= MOST_UNIDENTIFIED:
            next(iter(waiting)).hang_up()
        waiting[self] = None
        self._deadline = asyncio.get_running_loop().call_later(SECONDS_TO_IDENTIFY, self.hang_up)

    def _stop_waiting(self) -> None:
        if self in self.connections.unidentified:
            del self.connections.unidentified[self]
            self._deadline.cancel()

    def _take_a_place(self) -> None:
        sockets = self.connections.open
        if sockets[self.visitor] >= SOCKETS_A_BROWSER:
            self.refuse("This is open in a lot of tabs. Close some of them.")
        elif sockets.total() >= MOST_SOCKETS:
            self.refuse("It is very busy here. Wait a moment.")
        else:
            sockets[self.visitor] += 1
            self.connections.sockets.add(self)
            self._heard = self.connections.clock()
            self._keeping_up = asyncio.create_task(self._keep_up())

    def on_close(self) -> None:
        self._stop_waiting()
        if self.visit:
            self.visit.heard = float("-inf")
        if self._keeping_up:
            self._keeping_up.cancel()
            self._keeping_up = None
            self.connections.open -= Counter([self.visitor])
            self.connections.sockets.discard(self)
        self._join(None)

    async def _keep_up(self) -> None:
        beaten = self._heard
        while self.is_welcome() and self.connections.clock() - self._heard < _SECONDS_UNTIL_LOST:
            await asyncio.sleep(self.seconds_a_look)
            if self.connections.clock() - beaten >= _SECONDS_A_BEAT:
                beaten = self.connections.clock()
                self.send({"beat": True})
            if self.visit and self.is_welcome():
                self.update()
        self.close()

    async def on_message(self, text: str | bytes) -> None:
        if self in self.connections.unidentified:
            await self._identify(_read(text))
        if not (self._keeping_up and self.is_welcome()):
            return
        if len(text) > self.longest_message or not self.connections.messages.allows(self.visitor):
            self.refuse("That was too much at once. Wait a moment.")
            return
        self.connections.messages.spend(self.visitor)
        self._heard = self.connections.clock()
        match _read(text):
            case {"here": bool(here), **page}:
                await self._hear_from(page, here)
            case dict(message) if self.visit:
                await self.receive(message)

    async def _identify(self, message: object) -> None:
        page = (
            message if isinstance(message, dict) and isinstance(message.get("here"), bool) else {}
        )
        person = await self._person_at(page)
        if self not in self.connections.unidentified:
            return
        if refusal := self.refusal_of(person):
            self.refuse(refusal)
        else:
            self._stop_waiting()
            self._identified, self.visitor = person, self.counted_as(person)
            self._take_a_place()

    async def _person_at(self, page: Mapping[Any, Any]) -> Person:
        token, owner, guest = (str(page.get(name, "")) for name in ("token", "owner", "guest"))
        cookie = self.get_cookie(player_cookie(self)) or ""
        return await self.connections.roster.person(token, cookie, owner, guest)

    async def _hear_from(self, page: Mapping[Any, Any], here: bool) -> None:
        visit = self.visit or Visit(self._identified or await self._person_at(page), self.update)
        visit.heard = self._heard
        if here:
            visit.seen = self._heard
        if isinstance(pace := page.get("pace"), int | float) and 0 <= pace <= _SLOWEST_PACE:
            visit.pace = pace
        visit.hides_names = bool(page.get("hides_names"))
        if not self.visit and self._keeping_up:
            await self.get_ready(visit)
        if not self.visit and self._keeping_up:
            self.visit = visit
            self.begin(visit)

    def send(self, message: Mapping[str, Any]) -> None:
        """A page that stops reading is cut off. It catches up when it connects again."""
        if self._unsent > _MOST_UNSENT:
            self.close()
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(message)).add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, sending: asyncio.Future[None]) -> None:
        self._unsent -= 1
        if not sending.cancelled():
            sending.exception()

    def refuse(self, reason: str) -> None:
        self.send({"refused": reason})
        self.hang_up()

    def hang_up(self) -> None:
        self.on_close()
        self.close()


def _read(text: str | bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None
