"""The websocket under every live page: who is there, whether they still are, and its limits.

static/line.js is the other end. It answers each `{beat}` with `{here, ...}`, as it also says
first of all. The server beats because a browser slows the timers of a tab that is out of sight.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from whist_core.classroom.limits import Limit, Rate, Visitor
from whist_core.classroom.live.roster import Person, Roster

COOKIE = "whist-player"
MOST_SOCKETS = 1500
SOCKETS_A_BROWSER = 16
MESSAGE_LENGTH = 20_000
_SECONDS_A_BEAT = 3
_SECONDS_UNTIL_LOST = 30
_MOST_UNSENT = 100
_SLOWEST_PACE = 2


@dataclass(eq=False)
class Visit:
    """One open page. `seen` is when it was last in sight, and `pace` stretches every pause.

    `heard` is when it last spoke, in sight or not, and is long ago once it has closed.
    """

    person: Person
    update: Callable[[], None]
    seen: float = float("-inf")
    heard: float = float("-inf")
    pace: float = 1
    hides_names: bool = False


@dataclass
class Connections:
    """What all the sockets of one server share."""

    roster: Roster
    clock: Callable[[], float] = time.monotonic
    open: Counter[Visitor] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.messages = Limit(Rate(200, 1200), Rate(5000, 120_000), self.clock)


class Socket(WebSocketHandler):
    """`update` is called every so often, to send whatever has changed."""

    seconds_a_look = 0.5
    longest_message = MESSAGE_LENGTH
    visit: Visit | None = None
    _keeping_up: asyncio.Task[None] | None = None
    _unsent = 0

    def initialize(self, connections: Connections) -> None:
        self.connections = connections
        self.visitor = Visitor(str(self.request.remote_ip), hash(self.get_cookie("_xsrf")))

    async def get_ready(self, visit: Visit) -> None:
        """Whatever must wait for the disk before the page is sent anything."""

    def begin(self, visit: Visit) -> None:
        raise NotImplementedError

    def update(self) -> None:
        raise NotImplementedError

    async def receive(self, message: dict[str, Any]) -> None:
        """Any message but the answer to a beat."""

    def is_welcome(self) -> bool:
        return not self.visit or self.connections.roster.admits(self.visit.person)

    def open(self, *_args: str, **_kwargs: str) -> None:
        self.set_nodelay(True)
        sockets = self.connections.open
        if sockets[self.visitor] >= SOCKETS_A_BROWSER:
            self.refuse("This is open in a lot of tabs. Close some of them.")
        elif sockets.total() >= MOST_SOCKETS:
            self.refuse("It is very busy here. Wait a moment.")
        else:
            sockets[self.visitor] += 1
            self._heard = self.connections.clock()
            self._keeping_up = asyncio.create_task(self._keep_up())

    def on_close(self) -> None:
        if self.visit:
            self.visit.heard = float("-inf")
        if self._keeping_up:
            self._keeping_up.cancel()
            self._keeping_up = None
            self.connections.open -= Counter([self.visitor])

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
        if not (self._keeping_up and self.is_welcome()):
            return
        if len(text) > self.longest_message or not self.connections.messages.allows(self.visitor):
            self.refuse("That was too much at once. Wait a moment.")
            return
        self.connections.messages.spend(self.visitor)
        self._heard, message = self.connections.clock(), None
        with suppress(ValueError, RecursionError):
            message = json.loads(text)
        match message:
            case {"here": bool(here), **page}:
                await self._hear_from(page, here)
            case dict() if self.visit:
                await self.receive(message)

    async def _hear_from(self, page: Mapping[Any, Any], here: bool) -> None:
        visit = self.visit
        if not visit:
            token, owner = str(page.get("token", "")), str(page.get("owner", ""))
            person = await self.connections.roster.person(
                token, self.get_cookie(COOKIE) or "", owner
            )
            visit = Visit(person, self.update)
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
        self.on_close()
        self.close()
