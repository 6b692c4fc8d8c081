"""What every page of a class has in common, and the page that shows pupils how to join."""

from pathlib import Path
from typing import Any

import segno
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from markupsafe import Markup
from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError

from whist_core.classroom.posts import Refused
from whist_core.course import templating as course
from whist_core.course.pages import Page

COOKIE_DAYS = 365
PUPILS_SCRIPTS = ["board/pupil.js", "board/called.js"]
STATIC = Path(__file__).with_name("static")
"""A host serves these under board/, beside the course's own."""
_TEMPLATES = PrefixLoader({"board": FileSystemLoader(Path(__file__).with_name("templates"))})
PAGES = course.PAGES.overlay(loader=ChoiceLoader([_TEMPLATES, FileSystemLoader(course.TEMPLATES)]))


def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff"))


def own_address(request: HTTPServerRequest) -> str | None:
    """The address of this computer that the request came to, while its connection lasts."""
    stream = getattr(request.connection, "stream", None)
    return stream.socket.getsockname()[0] if stream and stream.socket else None


class ClassPage(Page):
    templates = PAGES

    def keep_cookie(self, name: str, value: str, path: str, days: int = COOKIE_DAYS) -> None:
        path, secure = self.base_url + path, self.request.protocol == "https"
        self.set_cookie(
            name, value, path=path, expires_days=days, httponly=True, secure=secure, samesite="Lax"
        )


class PrivatePage(ClassPage):
    """It is never cached or framed, nor named to another site. A `Refused` is sent as JSON."""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Content-Security-Policy", "frame-ancestors 'none'")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, Refused):
            self.set_status(error.status)
            self.finish({"reason": str(error)})
        else:
            super().write_error(status_code, **kwargs)

    def log_exception(self, typ: Any, value: BaseException | None, tb: Any) -> None:
        if not isinstance(value, Refused):
            super().log_exception(typ, value, tb)


class ProjectorPage(ClassPage):
    def get(self) -> None:
        if not (self.site.address or self.site.has_board):
            raise HTTPError(404)
        code = qr_code(self.address)
        self.finish(self.html("board/projector.html", address=self.address, code=code))
