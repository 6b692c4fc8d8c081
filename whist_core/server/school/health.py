"""The route that a monitor asks."""

from tornado.web import RequestHandler

from whist_core.course.pages import Route


class Health(RequestHandler):
    def get(self) -> None:
        self.settings["whist_school"].database.rows("SELECT 1 FROM settings")
        self.set_header("Cache-Control", "no-store")
        self.finish({"ok": True})


def routes() -> list[Route]:
    return [("whist/health", Health, {})]
