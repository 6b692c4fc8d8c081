"""An activity that shows what many pages share, and the socket that carries it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from whist_core.classroom.live.sockets import Connections, Socket, Visit
from whist_core.classroom.posts import Refused
from whist_core.table.activity import Activity
from whist_core.table.presenter import Presenter, Reply
from whist_core.table.scene import Action, Status


class Screen(Activity):
    """It changes nothing that is shared. Its actions give orders, which may wait for the disk.

    `said` is what came of the last order: the sentence that it returned, or its refusal.
    """

    seconds_a_look = 0.5

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit, self.who = visit, visit.person.who
        self.said = Status()
        self._orders: list[Callable[[], Awaitable[str | None]]] = []

    def audience(self) -> set[Visit] | None:
        """The visits that are updated at once when what is on this screen changes."""
        return None

    def catch_up(self) -> None:
        """Called before each redraw that the page did not ask for, and after any orders."""

    def order(self, job: Callable[..., Awaitable[str | None]], *arguments: object) -> None:
        self._orders.append(partial(job, *arguments))

    def ordering(self, job: Callable[..., Awaitable[str | None]], *arguments: object) -> Action:
        return partial(self.order, job, *arguments)

    def going_to(self, address: str) -> Action:
        """`address` is written from the base URL."""
        return partial(self.effect, "go", to=address)

    async def carry_out(self) -> None:
        while self._orders:
            try:
                self.said = Status(await self._orders.pop(0)() or "")
            except Refused as refusal:
                self.said = Status(str(refusal), "wrong")

    @property
    def is_covered(self) -> bool:
        return self._inner is not None


class ScreenSocket(Socket):
    """It sends `{first}`, a scene to begin with, and after that the presenter's replies."""

    _audience: set[Visit] | None = None
    _is_answering = False

    def initialize(self, connections: Connections, make: Callable[..., Screen]) -> None:  # type: ignore[override]
        super().initialize(connections)
        self._make = make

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

    def on_close(self) -> None:
        super().on_close()
        self._join(None)
