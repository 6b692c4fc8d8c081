"""How a teacher signs in, and the guard of the pages that only teachers see."""

import asyncio
import json
import re
from typing import TYPE_CHECKING, Any

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from tornado.httputil import url_concat
from tornado.web import HTTPError, RequestHandler

from whist_core.classroom import pages
from whist_core.classroom.posts import Refused
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.course.pages import Route
from whist_core.server.school.application import TEMPLATES
from whist_core.server.school.staff import LINK_IS_SPENT, SESSION_SECONDS, Teacher

if TYPE_CHECKING:
    from whist_core.server.school.oidc import Provider
    from whist_core.server.school.school import School

SIGN_IN = "/whist/sign-in"
SESSION_COOKIE = "whist-teacher"
_FLOW_COOKIE = "whist-sign-in"
_FLOW_SECONDS = 1_800
_TEACHERS_PAGE = re.compile(rf"/c/{CLASS_ID.pattern}/whist/(board|projector)[a-z0-9/]{{0,40}}")
_OURS = PrefixLoader({"school": FileSystemLoader(TEMPLATES)})
assert pages.PAGES.loader
PAGES = pages.PAGES.overlay(loader=ChoiceLoader([_OURS, pages.PAGES.loader]))


def _full_name(school: "School", cookie: str) -> str:
    """The prefix stops another site in the school's domain from setting it."""
    return f"__Host-{cookie}" if school.address.is_secure else cookie


def session_secret(handler: RequestHandler) -> str:
    return handler.get_cookie(_full_name(handler.settings["whist_school"], SESSION_COOKIE)) or ""


def teacher_of(handler: RequestHandler) -> Teacher | None:
    school: School = handler.settings["whist_school"]
    secret = session_secret(handler)
    return school.staff.with_session(secret) if secret else None


class SchoolPage(pages.PrivatePage):
    templates = PAGES

    @property
    def school(self) -> "School":
        school: School = self.settings["whist_school"]
        return school

    def set_school_cookie(self, cookie: str, value: str, seconds: float) -> None:
        """With no `seconds` left, the browser forgets it."""
        self.set_cookie(
            _full_name(self.school, cookie),
            value,
            expires_days=seconds / 86_400,
            httponly=True,
            secure=self.school.address.is_secure,
            samesite="Lax",
        )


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


class _SigningIn(SchoolPage):
    def initialize(self, provider: "Provider | None") -> None:
        self.provider = provider

    @property
    def way_back(self) -> str:
        """The page that sent the teacher here, if it is one of ours."""
        asked = self.get_query_argument("next", "")
        return asked if _TEACHERS_PAGE.fullmatch(asked) else ""

    def show(self, trouble: str = "") -> None:
        start = url_concat(f"{SIGN_IN}/start", {"next": self.way_back} if self.way_back else None)
        about = {"teacher": teacher_of(self), "way_back": self.way_back, "trouble": trouble}
        self.finish(self.html("school/sign-in.html", start=self.provider and start, **about))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """A browser that came by a link is shown the page again, and not JSON."""
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, Refused) and self.request.method == "GET":
            self.set_status(error.status)
            self.show(str(error))
        else:
            super().write_error(status_code, **kwargs)

    async def begin_flow(self, provider: "Provider", link: str = "") -> str:
        """The provider's address. The server keeps nothing of a stranger who only begins."""
        address, flow = await provider.begin()
        kept = json.dumps([link, self.way_back, flow])
        signed = self.create_signed_value(_FLOW_COOKIE, kept).decode()
        self.set_school_cookie(_FLOW_COOKIE, signed, _FLOW_SECONDS)
        return address

    async def change_session(self, secret: str) -> None:
        if earlier := session_secret(self):
            await asyncio.to_thread(self.school.staff.sign_out, earlier)
        self.set_school_cookie(SESSION_COOKIE, secret, SESSION_SECONDS)


class SignIn(_SigningIn):
    def get(self) -> None:
        self.show()

    async def post(self) -> None:
        """The page posts the secret from after its #, so no log or preview of a link has it.

        204 means signed in, and `to` is the provider's address. 409 asks for `replace`, since
        another teacher is signed in.
        """
        post, staff, present = posted(self.request), self.school.staff, teacher_of(self)
        link = str(post.get("link"))
        invited = staff.with_link(link, invitation_only=bool(self.provider))
        if not invited and present:
            # A second tap, on the link that signed them in.
            self.set_status(204)
        elif not invited:
            raise Refused(403, LINK_IS_SPENT)
        elif present not in (None, invited) and post.get("replace") is not True:
            raise Refused(409, f"This link is for {invited.name}, but someone else is signed in.")
        elif self.provider:
            self.finish({"to": await self.begin_flow(self.provider, link)})
        else:
            await self.change_session(await asyncio.to_thread(staff.accept, link))
            self.set_status(204)


class Start(_SigningIn):
    async def get(self) -> None:
        if not self.provider:
            raise HTTPError(404)
        self.redirect(await self.begin_flow(self.provider))


class Return(_SigningIn):
    """The one GET that changes anything. It needs the `state` that only this browser was given."""

    async def get(self) -> None:
        if not self.provider:
            raise HTTPError(404)
        signed = self.get_cookie(_full_name(self.school, _FLOW_COOKIE), "")
        kept = self.get_signed_cookie(_FLOW_COOKIE, signed, _FLOW_SECONDS / 86_400, min_version=2)
        link, way_back, flow = json.loads(kept) if kept else ("", "", None)
        again = "Open your invitation again." if link else "Please start again."
        if not flow or self.get_query_argument("state", "") != flow["state"]:
            raise Refused(400, f"That sign-in took too long, or began elsewhere. {again}")
        if not (code := self.get_query_argument("code", "")):
            raise Refused(403, f"Your school's sign-in service did not sign you in. {again}")
        account, staff = await self.provider.finish(flow, code), self.school.staff
        if link:
            secret = await asyncio.to_thread(staff.accept, link, account)
        else:
            secret = await asyncio.to_thread(staff.sign_in, account)
        await self.change_session(secret)
        self.set_school_cookie(_FLOW_COOKIE, "", 0)
        self.redirect(way_back or str(self.site.my_classes), status=303)


def routes(school: "School") -> list[Route]:
    provider = None
    if school.settings.oidc:
        # Authlib brings in `cryptography`, which other schools need not hold in memory.
        from whist_core.server.school import oidc

        provider = oidc.Provider(school.settings.oidc, f"{school.address.origin}{SIGN_IN}/return")
    handlers = {"": SignIn, "/start": Start, "/return": Return}
    return [(f"whist/sign-in{path}", one, {"provider": provider}) for path, one in handlers.items()]
