"""The requests by which a page takes, checks and gives up its seat on `whist serve`."""

import time
from typing import Any

from tornado.web import HTTPError, RequestHandler

from whist_core.server.voila.lesson_page import LessonPage
from whist_core.server.voila.open_lessons import Room, Seat


class SeatedLessonPage(LessonPage):
    seat: Seat | None = None
    abandoned = False

    @property
    def kernel_manager(self) -> Any:
        return self.seat

    async def run(self, top: str, bottom: str) -> None:
        room: Room = self.settings["whist_room"]
        browser = self.current_user.username
        await room.drop_dead_pages(browser)
        if self.abandoned:
            return
        self.seat = room.admit(browser, "Referer" in self.request.headers)
        try:
            await super().run(top, bottom)
        finally:
            self.seat.sent_at = time.monotonic()

    async def send_cells(self) -> None:
        await self.settings["whist_room"].open_lesson(self.seat, super().send_cells)

    async def has_lost_its_kernel(self) -> bool:
        assert self.seat is not None and self.seat.kernel_id is not None
        return self.seat.left or not await self.seat.kernels.answers(self.seat.kernel_id)

    def on_connection_close(self) -> None:
        self.abandoned = True
        if self.seat:
            self.seat.left = True


class KernelState(RequestHandler):
    """All that is left of Jupyter's kernel API: a page may ask whether its kernel is there."""

    def get(self, kernel_id: str) -> None:
        room: Room = self.settings["whist_room"]
        if not room.seat_of(kernel_id):
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        self.finish(room.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class Leaving(RequestHandler):
    """A page's goodbye. Once it has connected, only the closing of its own socket counts."""

    def post(self, kernel_id: str) -> None:
        seat = self.settings["whist_room"].seat_of(kernel_id)
        if seat and not seat.line:
            seat.left = True
        self.set_status(204)
