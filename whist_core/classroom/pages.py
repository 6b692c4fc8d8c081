"""What every page of a class has in common, and the page that shows pupils how to join."""

from pathlib import Path

import segno
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from markupsafe import Markup
from tornado.web import HTTPError

from whist_core.course import templating as course
from whist_core.course.pages import Page

COOKIE_DAYS = 365
STATIC = Path(__file__).with_name("static")
"""A host serves these under board/, beside the course's own."""
_TEMPLATES = PrefixLoader({"board": FileSystemLoader(Path(__file__).with_name("templates"))})
PAGES = course.PAGES.overlay(loader=ChoiceLoader([_TEMPLATES, FileSystemLoader(course.TEMPLATES)]))


def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff"))


class ClassPage(Page):
    templates = PAGES

    def keep_cookie(self, name: str, value: str, path: str, days: int = COOKIE_DAYS) -> None:
        path = self.base_url + path
        self.set_cookie(name, value, path=path, expires_days=days, httponly=True, samesite="Lax")


class ProjectorPage(ClassPage):
    def get(self) -> None:
        if not (self.site.address or self.site.has_board):
            raise HTTPError(404)
        code = qr_code(self.address)
        self.finish(self.html("board/projector.html", address=self.address, code=code))
