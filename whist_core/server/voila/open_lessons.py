"""Who has a lesson open on `whist serve`. A page has the lease of a kernel until it leaves.

In a class's lesson, `CLASS_SIZE` + `SPARE_IN_A_FULL_CLASS` kernels are kept running, in use or
spare. Someone learning alone has one spare, for the next page.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from jupyter_client.manager import KernelManager

from whist_core.classroom.error_log import ErrorLog
from whist_core.course.pages import Refusal
from whist_core.server.voila.kernels import Kernels

CLASS_SIZE = 30
LESSONS_PER_BROWSER = 12
SECONDS_TO_CONNECT = 90
SPARE_IN_A_FULL_CLASS = 3
_SECONDS_TO_HOLD_A_CORE = 2
_SECONDS_BEFORE_TRYING_AGAIN = 30


class PageSocket(Protocol):
    """A page's open websocket."""

    def close(self) -> None: ...

    async def answers_ping(self) -> bool: ...


@dataclass(eq=False)
class Lease:
    """One page's hold on a kernel. Voilà is given it as that page's kernel manager."""

    kernels: Kernels
    browser: str
    kernel_id: str | None = None
    sent_at: float | None = None
    socket: PageSocket | None = None
    left: bool = False

    async def start_kernel(self, **_: Any) -> str:
        assert self.kernel_id is not None
        return self.kernel_id

    def get_kernel(self, kernel_id: str) -> KernelManager:
        return self.kernels.get_kernel(kernel_id)

    async def leave_if_silent(self) -> None:
        if self.socket and not await self.socket.answers_ping():
            self.left = True


class OpenLessons:
    def __init__(self, kernels: Kernels, limit: int, for_class: bool) -> None:
        self.kernels, self.limit, self.for_class = kernels, limit, for_class
        self.leases: list[Lease] = []
        self._cores = asyncio.Semaphore(os.cpu_count() or 2)
        self._errors = ErrorLog()

    async def drop_dead_pages(self, browser: str) -> None:
        """A pupil who is back after losing the Wi-Fi should not hold two kernels."""
        held = [lease for lease in self.leases if lease.browser == browser and not lease.left]
        await asyncio.gather(*(lease.leave_if_silent() for lease in held))

    def admit(self, browser: str, turning_page: bool = False) -> Lease:
        running = [lease for lease in self.leases if not lease.left]
        held = sum(lease.browser == browser for lease in running)
        if held >= LESSONS_PER_BROWSER:
            raise Refusal(429, "You have a lot of lessons open", "Close some tabs, and try again.")
        # The next lesson is asked for before the last is closed, and its pupil is no newcomer.
        if len(running) >= self.limit and not (turning_page and held == 1):
            raise Refusal(
                503,
                "Sorry, the class is full",
                "Every seat is taken just now. Wait a moment, or tell your teacher.",
            )
        self.leases.append(lease := Lease(self.kernels, browser))
        return lease

    async def open_lesson(self, lease: Lease, run_cells: Callable[[], Awaitable[None]]) -> None:
        """Open one lesson at a time on each core: more finish no sooner, and hold up clicks."""
        async with self._cores:
            if lease.left:
                return
            lease.kernel_id = await self.kernels.take()
            running = asyncio.ensure_future(run_cells())
            # A slow notebook carries on, but does not keep the rest waiting.
            await asyncio.wait([running], timeout=_SECONDS_TO_HOLD_A_CORE)
        await running

    def lease_of(self, kernel_id: str) -> Lease | None:
        return next((s for s in self.leases if s.kernel_id == kernel_id and not s.left), None)

    async def end_leases(self) -> None:
        """For ever: free the kernels of pages that have left, died or never connected."""
        while True:
            await asyncio.sleep(0.25)
            over = []
            for lease in list(self.leases):
                with self._errors.catching("check an open lesson"):
                    if await self._is_over(lease):
                        over.append(lease)
            # One kernel that will not stop must not bring down the class.
            await asyncio.gather(*map(self._clear, over), return_exceptions=True)

    async def _clear(self, lease: Lease) -> None:
        self.leases.remove(lease)
        if lease.socket:
            lease.socket.close()
        if lease.kernel_id:
            await self.kernels.free(lease.kernel_id)

    async def _is_over(self, lease: Lease) -> bool:
        if lease.sent_at is None:
            return False
        if (
            lease.left
            or lease.kernel_id is None
            or not await self.kernels.is_alive(lease.kernel_id)
        ):
            return True
        return lease.socket is None and time.monotonic() - lease.sent_at > SECONDS_TO_CONNECT

    async def keep_spares(self) -> None:
        """For ever: start kernels ahead of need, one at a time so that clicks stay quick.

        When the class has gone, all but one are freed.
        """
        while True:
            if not self.for_class and len(self.kernels.spare) > 1:
                with self._errors.catching("free a spare kernel"):
                    await self.kernels.free(await self.kernels.spare.pop())
                continue
            opening = any(lease.sent_at is None for lease in self.leases)
            if opening or len(self.kernels.spare) >= self._spares_wanted():
                await asyncio.sleep(0.25)
                continue
            with self._errors.catching("get another lesson ready"):
                await self.kernels.add_spare()
                continue
            # Perhaps short of memory. The lessons already open can go on.
            await asyncio.sleep(_SECONDS_BEFORE_TRYING_AGAIN)

    def readiness(self) -> tuple[int, int]:
        """How many of the spare kernels that are wanted have started, and how many are wanted."""
        wanted = max(self._spares_wanted(), 0)
        return min(sum(spare.done() for spare in self.kernels.spare), wanted), wanted

    def _spares_wanted(self) -> int:
        yet_to_come = max(CLASS_SIZE - len(self.leases), 0)
        wanted = yet_to_come + SPARE_IN_A_FULL_CLASS if self.for_class else 1
        return min(wanted, self.limit - len(self.leases))
