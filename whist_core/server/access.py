"""Who may open My classes: a browser on this computer that has followed a single-use link.

Cookies ignore ports, so any server on this computer that the browser visits is sent the cookie
whose path is /. That one therefore opens no data. My classes also needs the proof, which is in
local storage and so belongs to one port. Each board has a cookie of its own, on its own path.
That path can be guessed, so a board needs the proof too, for every change and every websocket.
"""

import hashlib
import hmac
import secrets
import time
from asyncio import Future
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from whist_core.classroom.pages import PrivatePage, own_address
from whist_core.classroom.posts import Refused
from whist_core.classroom.single_use import SingleUse
from whist_core.course.pages import Route

Destination = Literal["classes", "home"]
LINK_SECONDS = 600
_BOARD = "/whist/board"
_CLASS_FILES = "[a-z0-9]" * 6 + ".sqlite"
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


def _only_reads(request: HTTPServerRequest) -> bool:
    return request.method in ("GET", "HEAD") and "Upgrade" not in request.headers


class Owner:
    """The person who started the program. Every secret here ends when it stops.

    `launch_secret` is what a second launch shows to be given a link.
    """

    def __init__(self, folder_path: Path, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._links = folder_path, SingleUse(LINK_SECONDS, clock)
        self._signing_key = secrets.token_bytes(32)
        self.proof, self.launch_secret = secrets.token_hex(32), secrets.token_hex(32)

    def link(self, port: int, to: Destination = "classes") -> str:
        then = "&to=home" if to == "home" else ""
        return f"http://localhost:{port}/whist/classes?once={self._links.make()}{then}"

    def spend(self, request: HTTPServerRequest, token: str) -> bool:
        """A link may be followed from anywhere, such as a file, but only on this computer."""
        return _is_local(request) and not _is_framed(request) and self._links.spend(token)

    def admits(self, handler: RequestHandler) -> bool:
        """A browser that follows a link can send only cookies. All else needs the proof too."""
        request = handler.request
        if not (_only_reads(request) or self.is_proven_by(request)):
            return False
        prefix, board, _ = request.path.partition(_BOARD)
        name, value = self._cookie(request, prefix + board if board else "/")
        given = request.cookies[name].value if name in request.cookies else ""
        return _same(given, value) and _is_local(request) and not _is_foreign(request)

    def is_proven_by(self, request: HTTPServerRequest) -> bool:
        headers = request.headers
        given = headers.get("X-Whist-Proof") or headers.get("Sec-WebSocket-Protocol", "")
        return _same(given, self.proof)

    def give_cookies(self, handler: RequestHandler) -> None:
        boards = (f"/c/{file.stem}{_BOARD}" for file in self._folder.glob(_CLASS_FILES))
        for path in ("/", *boards):
            name, value = self._cookie(handler.request, path)
            handler.set_cookie(name, value, path=path, httponly=True, samesite="Strict")

    def _cookie(self, request: HTTPServerRequest, path: str) -> tuple[str, str]:
        """Its name and value. Both depend on the port, so two servers do not clash."""
        place = f"{request.host}{path}".encode()
        name = f"whist-owner-{hashlib.sha256(place).hexdigest()[:8]}"
        return name, hmac.new(self._signing_key, place, "sha256").hexdigest()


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
    _is_proven = False

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        owner, request = self.owner, self.request
        if self.needs_proof or request.method not in ("GET", "HEAD"):
            self._is_proven = owner.admits(self) and owner.is_proven_by(request)
            if not self._is_proven:
                raise Refused(403, _START_AGAIN)
            return
        token = self.get_query_argument("once", None)
        then = self.base_url + ("" if self.get_argument("to", "") == "home" else "whist/classes")
        if token and request.method == "GET" and owner.spend(request, token):
            # A redirect would count as coming from where the link was, and so lack the cookie.
            self._is_proven = True
            self.finish(self.html("board/entering.html", proof=owner.proof, then=then))
        elif not owner.admits(self):
            self.set_status(403)
            page = self.html("board/shut-out.html", is_spent=bool(token), here=_is_local(request))
            self.finish(page)
        elif token:
            self.redirect(then)

    def finish(self, chunk: str | bytes | dict[str, Any] | None = None) -> Future[None]:
        """Last of all, so that a class which this request made has its cookie too."""
        if self._is_proven:
            self.owner.give_cookies(self)
        return super().finish(chunk)


class FreshLink(_OwnersPage):
    def post(self) -> None:
        request, owner = self.request, self.owner
        is_launch = _same(request.headers.get("X-Whist-Launch", ""), owner.launch_secret)
        if not (is_launch and _is_local(request)) or _is_foreign(request):
            raise Refused(403, "Only the person who started Knockout Whist is given a link.")
        to: Destination = "home" if self.get_argument("to", "") == "home" else "classes"
        self.finish({"link": owner.link(int(request.host.partition(":")[2] or 80), to)})


ROUTES: list[Route] = [("whist/classes/link", FreshLink, {})]
