"""Who has a lesson open on `whist serve`. A page holds a seat, and its kernel, until it leaves."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from jupyter_client.manager import KernelManager

from whist_core.server.pages import Refusal
from whist_core.server.voila.kernels import Kernels

CLASS_SIZE = 30
LESSONS_PER_BROWSER = 12
SECONDS_TO_CONNECT = 90
SPARE_IN_A_FULL_CLASS = 3
_SECONDS_A_TURN = 2
_SECONDS_BEFORE_TRYING_AGAIN = 30


class Line(Protocol):
    """A page's open websocket."""

    def close(self) -> None: ...

    async def answers(self) -> bool: ...


@dataclass(eq=False)
class Seat:
    """One page's place. Voilà is given it as that page's kernel manager."""

    kernels: Kernels
    browser: str
    kernel_id: str | None = None
    sent_at: float | None = None
    line: Line | None = None
    left: bool = False

    async def start_kernel(self, **_: Any) -> str:
        assert self.kernel_id is not None
        return self.kernel_id

    def get_kernel(self, kernel_id: str) -> KernelManager:
        return self.kernels.get_kernel(kernel_id)

    async def leave_if_silent(self) -> None:
        if self.line and not await self.line.answers():
            self.left = True


class Room:
    def __init__(self, kernels: Kernels, limit: int, for_class: bool) -> None:
        self.kernels, self.limit, self.for_class = kernels, limit, for_class
        self.seats: list[Seat] = []
        self._turns = asyncio.Semaphore(os.cpu_count() or 2)

    async def drop_dead_pages(self, browser: str) -> None:
        """A pupil who is back after losing the Wi-Fi should not hold two kernels."""
        held = [seat for seat in self.seats if seat.browser == browser and not seat.left]
        await asyncio.gather(*(seat.leave_if_silent() for seat in held))

    def admit(self, browser: str, turning_page: bool = False) -> Seat:
        seated = [seat for seat in self.seats if not seat.left]
        held = sum(seat.browser == browser for seat in seated)
        if held >= LESSONS_PER_BROWSER:
            raise Refusal(429, "You have a lot of lessons open", "Close some tabs, and try again.")
        # The next lesson is asked for before the last is closed, and its pupil is no newcomer.
        if len(seated) >= self.limit and not (turning_page and held == 1):
            raise Refusal(
                503,
                "Sorry, the class is full",
                "Every seat is taken just now. Wait a moment, or tell your teacher.",
            )
        self.seats.append(seat := Seat(self.kernels, browser))
        return seat

    async def open_lesson(self, seat: Seat, run_cells: Callable[[], Awaitable[None]]) -> None:
        """Open one lesson at a time on each core: more finish no sooner, and hold up clicks."""
        async with self._turns:
            if seat.left:
                return
            seat.kernel_id = await self.kernels.take()
            running = asyncio.ensure_future(run_cells())
            # A slow notebook carries on, but does not keep the rest waiting.
            await asyncio.wait([running], timeout=_SECONDS_A_TURN)
        await running

    def seat_of(self, kernel_id: str) -> Seat | None:
        return next((s for s in self.seats if s.kernel_id == kernel_id and not s.left), None)

    async def clear_seats(self) -> None:
        """For ever: free the kernels of pages that have left, died or never connected."""
        while True:
            await asyncio.sleep(0.25)
            over = [seat for seat in list(self.seats) if await self._is_over(seat)]
            # One kernel that will not stop must not bring down the class.
            await asyncio.gather(*map(self._clear, over), return_exceptions=True)

    async def _clear(self, seat: Seat) -> None:
        self.seats.remove(seat)
        if seat.line:
            seat.line.close()
        if seat.kernel_id:
            await self.kernels.free(seat.kernel_id)

    async def _is_over(self, seat: Seat) -> bool:
        if seat.sent_at is None:
            return False
        if seat.left or seat.kernel_id is None or not await self.kernels.answers(seat.kernel_id):
            return True
        return seat.line is None and time.monotonic() - seat.sent_at > SECONDS_TO_CONNECT

    async def keep_spares(self) -> None:
        """For ever: start kernels ahead of a class, one at a time so that clicks stay quick."""
        while self.for_class:
            size = max(CLASS_SIZE, len(self.seats)) + SPARE_IN_A_FULL_CLASS
            opening = any(seat.sent_at is None for seat in self.seats)
            if opening or len(self.seats) + len(self.kernels.spare) >= min(size, self.limit):
                await asyncio.sleep(0.25)
                continue
            try:
                self.kernels.spare.append(await self.kernels.fresh())
            except (OSError, RuntimeError) as error:
                # Perhaps short of memory. The lessons already open can go on.
                self.kernels.log.error("Cannot get another lesson ready: %s", error)
                await asyncio.sleep(_SECONDS_BEFORE_TRYING_AGAIN)
