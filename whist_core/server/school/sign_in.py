"""How a teacher signs in, and the guard of the pages that only teachers see."""

import asyncio
from typing import TYPE_CHECKING

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from tornado.web import RequestHandler

from whist_core.classroom import pages
from whist_core.classroom.posts import Refused
from whist_core.classroom.pupil_routes import posted
from whist_core.course.pages import Route
from whist_core.server.school.application import TEMPLATES
from whist_core.server.school.staff import SESSION_SECONDS, Teacher

if TYPE_CHECKING:
    from whist_core.server.school.school import School

SIGN_IN = "/whist/sign-in"
_OURS = PrefixLoader({"school": FileSystemLoader(TEMPLATES)})
assert pages.PAGES.loader
PAGES = pages.PAGES.overlay(loader=ChoiceLoader([_OURS, pages.PAGES.loader]))


def _cookie_name(school: "School") -> str:
    """The prefix stops another site in the school's domain from setting it."""
    return "__Host-whist-teacher" if school.address.is_secure else "whist-teacher"


def teacher_of(handler: RequestHandler) -> Teacher | None:
    school: School = handler.settings["whist_school"]
    secret = handler.get_cookie(_cookie_name(school))
    return school.staff.with_session(secret) if secret else None


class SchoolPage(pages.PrivatePage):
    templates = PAGES

    @property
    def school(self) -> "School":
        school: School = self.settings["whist_school"]
        return school


class TeachersOnly(SchoolPage):
    """A request for data sets `needs_proof`, and is refused where a page would be redirected."""

    needs_proof = False
    teacher: Teacher

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        if teacher := teacher_of(self):
            self.teacher = teacher
        elif self.needs_proof or self.request.method != "GET":
            raise Refused(403, "You have been signed out. Sign in again.")
        else:
            self.redirect(SIGN_IN)


class SignIn(SchoolPage):
    def get(self) -> None:
        self.finish(self.html("school/sign-in.html"))

    async def post(self) -> None:
        """The page posts the secret from after its #, so no log or preview of a link has it."""
        secret = str(posted(self.request).get("link"))
        session = await asyncio.to_thread(self.school.staff.accept, secret)
        if not session:
            raise Refused(403, "That link has been used, or is too old. Ask for a new one.")
        self.keep_cookie(_cookie_name(self.school), session, "", SESSION_SECONDS // 86_400)
        self.set_status(204)


def routes() -> list[Route]:
    return [("whist/sign-in", SignIn, {})]
