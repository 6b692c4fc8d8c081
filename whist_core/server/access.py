"""Who may open My classes: a browser on this computer that has followed a single-use link.

Cookies ignore ports, so any server on this computer that the browser visits is sent the owner's
cookie. It therefore opens no data. My classes and every board also need the proof, which is in
local storage and so belongs to one port.
"""

import hashlib
import hmac
import secrets
import time
from collections.abc import Callable
from typing import Literal

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from whist_core.classroom.board.proofs import proofs_in
from whist_core.classroom.pages import PrivatePage, own_address
from whist_core.classroom.posts import Refused
from whist_core.classroom.single_use import SingleUse
from whist_core.course.pages import Route

Destination = Literal["classes", "home"]
LINK_SECONDS = 600
_START_AGAIN = "This browser is no longer let in. Start Knockout Whist again, and it will be."


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _is_local(request: HTTPServerRequest) -> bool:
    """It came to the loopback listener, and by no name that another site could point there."""
    name = request.host.partition(":")[0]
    return own_address(request) in ("127.0.0.1", "::1") and name in ("localhost", "127.0.0.1")


def _is_framed(request: HTTPServerRequest) -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame", "embed", "object")


def _is_foreign(request: HTTPServerRequest) -> bool:
    """Another site's page made it. To a browser, another port here is "same-site"."""
    ours = f"http://{request.host}"
    return (
        request.headers.get("Origin", ours) != ours
        or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        or _is_framed(request)
    )


class Owner:
    """The person who started the program. Every secret here ends when it stops.

    `launch_secret` is what a second launch shows to be given a link.
    """

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._links = SingleUse(LINK_SECONDS, clock)
        self._signing_key = secrets.token_bytes(32)
        self.proof, self.launch_secret = secrets.token_hex(32), secrets.token_hex(32)

    def link(self, port: int, to: Destination = "classes") -> str:
        then = "&to=home" if to == "home" else ""
        return f"http://localhost:{port}/whist/classes?once={self._links.make()}{then}"

    def spend(self, request: HTTPServerRequest, token: str) -> bool:
        """A link may be followed from anywhere, such as a file, but only on this computer."""
        return _is_local(request) and not _is_framed(request) and self._links.spend(token)

    def recognises(self, handler: RequestHandler) -> bool:
        """It has the cookie, which is all that a browser sends when it follows a link."""
        request = handler.request
        name, value = self._cookie(request)
        given = request.cookies[name].value if name in request.cookies else ""
        return _same(given, value) and _is_local(request) and not _is_foreign(request)

    def admits(self, handler: RequestHandler) -> bool:
        """It has the cookie and the proof, and so may see data and change it."""
        is_proven = any(_same(given, self.proof) for given in proofs_in(handler.request))
        return is_proven and self.recognises(handler)

    def give_cookie(self, handler: RequestHandler) -> None:
        handler.set_cookie(*self._cookie(handler.request), httponly=True, samesite="Strict")

    def _cookie(self, request: HTTPServerRequest) -> tuple[str, str]:
        """Its name and value. Both depend on the port, so two servers do not clash."""
        host = request.host.encode()
        name = f"whist-owner-{hashlib.sha256(host).hexdigest()[:8]}"
        return name, hmac.new(self._signing_key, host, "sha256").hexdigest()


class _OwnersPage(PrivatePage):
    @property
    def owner(self) -> Owner:
        laptop = self.settings.get("whist_laptop")
        owner: Owner | None = laptop and laptop.owner
        if not owner:
            raise HTTPError(404)
        return owner

    def check_xsrf_cookie(self) -> None:
        """Whatever changes anything needs a secret in a header, which no other site can send."""


class Owned(_OwnersPage):
    """A page for the owner alone. One that shows any data sets `needs_proof`."""

    needs_proof = False

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        owner, request = self.owner, self.request
        if self.needs_proof or request.method not in ("GET", "HEAD"):
            if not owner.admits(self):
                raise Refused(403, _START_AGAIN)
            return
        token = self.get_query_argument("once", None)
        then = self.base_url + ("" if self.get_argument("to", "") == "home" else "whist/classes")
        if token and request.method == "GET" and owner.spend(request, token):
            # A redirect would count as coming from where the link was, and so lack the cookie.
            owner.give_cookie(self)
            self.finish(self.html("board/entering.html", proof=owner.proof, then=then))
        elif not owner.recognises(self):
            self.set_status(403)
            page = self.html("board/shut-out.html", is_spent=bool(token), here=_is_local(request))
            self.finish(page)
        elif token:
            self.redirect(then)


class FreshLink(_OwnersPage):
    def post(self) -> None:
        request, owner = self.request, self.owner
        is_launch = _same(request.headers.get("X-Whist-Launch", ""), owner.launch_secret)
        if not (is_launch and _is_local(request)) or _is_foreign(request):
            raise Refused(403, "Only the person who started Knockout Whist is given a link.")
        to: Destination = "home" if self.get_argument("to", "") == "home" else "classes"
        self.finish({"link": owner.link(int(request.host.partition(":")[2] or 80), to)})


ROUTES: list[Route] = [("whist/classes/link", FreshLink, {})]
