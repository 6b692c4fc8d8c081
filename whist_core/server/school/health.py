"""The route that a monitor asks. It fails while there is still room for pupils' work."""

import asyncio
import shutil
from typing import TYPE_CHECKING

from tornado.web import RequestHandler

from whist_core.classroom.storage.locked_file import FAULTS
from whist_core.course.pages import Route

if TYPE_CHECKING:
    from whist_core.server.school.school import School

LEAST_FREE_BYTES = 200_000_000


def trouble_in(school: "School") -> str | None:
    try:
        school.database.rows("SELECT 1 FROM settings")
        free = shutil.disk_usage(school.path).free
        is_near_limit = school.space.is_nearly_full()
    except FAULTS:
        return "The school's folder cannot be read."
    if free < LEAST_FREE_BYTES:
        return "The disk is nearly full."
    return "The classes have nearly reached most_megabytes." if is_near_limit else None


class Health(RequestHandler):
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if trouble := await asyncio.to_thread(trouble_in, self.settings["whist_school"]):
            self.set_status(503)
            self.finish({"ok": False, "reason": trouble})
        else:
            self.finish({"ok": True})

    # Some monitors ask only for the status.
    head = get


def routes() -> list[Route]:
    return [("whist/health", Health, {})]
