"""The requests by which a page takes, checks and gives up its lease on `whist serve`."""

import time
from typing import Any

from tornado.web import HTTPError, RequestHandler

from whist_core.server.voila.lesson_page import LessonPage
from whist_core.server.voila.open_lessons import Lease, OpenLessons


class LeasedLessonPage(LessonPage):
    lease: Lease | None = None
    abandoned = False

    @property
    def kernel_manager(self) -> Any:
        return self.lease

    async def run(self, top: str, bottom: str) -> None:
        lessons: OpenLessons = self.settings["whist_open_lessons"]
        browser = self.current_user.username
        await lessons.drop_dead_pages(browser)
        if self.abandoned:
            return
        self.lease = lessons.admit(browser, "Referer" in self.request.headers)
        try:
            await super().run(top, bottom)
        finally:
            self.lease.sent_at = time.monotonic()

    async def send_cells(self) -> None:
        await self.settings["whist_open_lessons"].open_lesson(self.lease, super().send_cells)

    async def has_lost_its_kernel(self) -> bool:
        assert self.lease is not None and self.lease.kernel_id is not None
        return self.lease.left or not await self.lease.kernels.is_alive(self.lease.kernel_id)

    def on_connection_close(self) -> None:
        self.abandoned = True
        if self.lease:
            self.lease.left = True


class KernelState(RequestHandler):
    """All that is left of Jupyter's kernel API: a page may ask whether its kernel is there."""

    def get(self, kernel_id: str) -> None:
        lessons: OpenLessons = self.settings["whist_open_lessons"]
        if not lessons.lease_of(kernel_id):
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        self.finish(lessons.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class Leaving(RequestHandler):
    """A page's goodbye. Once it has connected, only the closing of its own socket counts."""

    def post(self, kernel_id: str) -> None:
        lease = self.settings["whist_open_lessons"].lease_of(kernel_id)
        if lease and not lease.socket:
            lease.left = True
        self.set_status(204)
