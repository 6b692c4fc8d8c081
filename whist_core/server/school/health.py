"""The route that a monitor asks. It fails while there is still room for pupils' work."""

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
    except FAULTS:
        return "The school's folder cannot be read."
    return "The disk is nearly full." if free < LEAST_FREE_BYTES else None


class Health(RequestHandler):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if trouble := trouble_in(self.settings["whist_school"]):
            self.set_status(503)
            self.finish({"ok": False, "reason": trouble})
        else:
            self.finish({"ok": True})


def routes() -> list[Route]:
    return [("whist/health", Health, {})]
