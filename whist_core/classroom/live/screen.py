"""An activity that shows one open page what many pages share. sockets.py carries it there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from whist_core.classroom.live.roster import Person
from whist_core.classroom.posts import Refused
from whist_core.table.activity import Activity
from whist_core.table.scene import Action, Status

Order = Callable[..., Awaitable[str | None]]
Credential = Literal["owner", "key", "pass"]
COURSE = ""
"""The course page's address from the base URL, on every host."""


@dataclass(eq=False)
class Visit:
    """One open page. `seen` is when it was last in sight, and `pace` stretches every pause.

    `heard` is when it last spoke, in sight or not, and is long ago once it has closed.
    `credential` is what let a teacher's page in.
    """

    person: Person
    update: Callable[[], None]
    seen: float = float("-inf")
    heard: float = float("-inf")
    pace: float = 1
    hides_names: bool = False
    credential: Credential | None = None


class Screen(Activity):
    """An action that changes anything shared queues an order: a coroutine that the socket awaits.

    `said` is what came of the last order: the sentence that it returned, or its refusal.
    """

    seconds_a_look = 0.5

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit, self.who = visit, visit.person.who
        self.said = Status()
        self._orders: list[Order] = []

    def audience(self) -> set[Visit] | None:
        """The visits that are updated at once when what is on this screen changes."""
        return None

    def catch_up(self) -> None:
        """Called before each redraw that the page did not ask for, and after any orders."""

    def order(self, job: Order, *arguments: object) -> None:
        self._orders.append(partial(job, *arguments))

    def ordering(self, job: Order, *arguments: object) -> Action:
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
