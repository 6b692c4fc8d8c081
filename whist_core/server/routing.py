"""Which class answers a request to `whist serve`."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router
from tornado.web import Application, ErrorHandler, RequestHandler

from whist_core.classroom.mounting import Mounted
from whist_core.classroom.my_classes import MY_CLASSES
from whist_core.classroom.posts import Refused
from whist_core.course.pages import Page, Refusal, wants_a_page
from whist_core.server import sizes

if TYPE_CHECKING:
    from whist_core.server.laptop import Laptop

_BOARD = "/whist/board"
_PREFIXED = re.compile(r"/c/([a-z0-9]+)(/.*)?")


class ClassRouter(Router):
    """A class is at its prefix. Addresses with no prefix reach the open class, if there is one."""

    def __init__(self, laptop: "Laptop") -> None:
        self._laptop = laptop
        self._unprefixed: tuple[Mounted, Application] | None = None

    def find_handler(self, request: HTTPServerRequest, **_: Any) -> HTTPMessageDelegate:
        laptop, home = self._laptop, self._laptop.home_application
        sizes.limit_body(request)
        if len(request.uri or "") > sizes.ADDRESS_LENGTH:
            return home.get_handler_delegate(request, ErrorHandler, {"status_code": 414})
        laptop.room.note_request(request)
        if prefixed := _PREFIXED.fullmatch(request.path):
            return self._in_class(request, *prefixed.groups())
        mounted = laptop.mounts.get(laptop.open_id or "")
        if not mounted or request.path.startswith(MY_CLASSES):
            return home.find_handler(request)
        if wants_a_page(request):
            return self._redirect(request, mounted.prefix + request.path.removeprefix("/"))
        return self._without_prefix(mounted).find_handler(request)

    def _in_class(
        self, request: HTTPServerRequest, id: str, rest: str | None
    ) -> HTTPMessageDelegate:
        laptop, mounted = self._laptop, None
        if id == laptop.open_id or not laptop.room.holds(request):
            with suppress(Refused):
                mounted = laptop.mounted(id)
        if not mounted:
            return laptop.home_application.get_handler_delegate(request, ClassNotOpen)
        if rest is None:
            return self._redirect(request, mounted.prefix)
        visits_board = rest.startswith(_BOARD) and wants_a_page(request)
        if visits_board and not laptop.room.is_open and self._is_owners_visit(request, mounted):
            laptop.open_id = id
        return mounted.application.find_handler(request)

    def _without_prefix(self, mounted: Mounted) -> Application:
        """For scripts, which may not follow a redirect."""
        if not self._unprefixed or self._unprefixed[0] is not mounted:
            self._unprefixed = mounted, self._laptop.application(mounted.site, "/")
        return self._unprefixed[1]

    def _is_owner(self, request: HTTPServerRequest) -> bool:
        owner, home = self._laptop.owner, self._laptop.home_application
        return owner is not None and owner.admits(RequestHandler(home, request))

    def _is_owners_visit(self, request: HTTPServerRequest, mounted: Mounted) -> bool:
        ticket = mounted.live_class.teacher_tools.tickets.shown_by(request)
        return ticket.credential == "owner" if ticket else self._is_owner(request)

    def _redirect(self, request: HTTPServerRequest, path: str) -> HTTPMessageDelegate:
        to = f"{path}?{request.query}" if request.query else path
        return self._laptop.home_application.get_handler_delegate(request, _Redirect, {"to": to})


class _Redirect(RequestHandler):
    """Tornado's own treats the address as a format string."""

    def initialize(self, to: str) -> None:
        self.to = to

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.redirect(self.to)


class ClassNotOpen(Page):
    """503 has a pupil's device keep its unsent work and try later, where 410 would drop it."""

    async def prepare(self) -> None:  # type: ignore[override]
        heading = "This class is not open just now"
        if wants_a_page(self.request):
            raise Refusal(503, heading, "Your work is safe. Ask your teacher what to do next.")
        self.set_status(503)
        self.finish({"reason": f"{heading}."})

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""
