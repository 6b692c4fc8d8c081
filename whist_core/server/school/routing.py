"""What every request to a school must pass, and which class then answers it."""

import re
from collections.abc import Awaitable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

from tornado.httputil import (
    HTTPHeaders,
    HTTPMessageDelegate,
    HTTPServerRequest,
    RequestStartLine,
    ResponseStartLine,
)
from tornado.routing import Router
from tornado.web import ErrorHandler, RedirectHandler

from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.server import sizes
from whist_core.server.routing import ClassNotOpen
from whist_core.server.school.address import LOOPBACK_NAMES, PublicAddress
from whist_core.server.school.school import School
from whist_core.server.school.site_routes import IN_ANY_CLASS

_PREFIXED = re.compile(f"/c/({CLASS_ID.pattern})(/.*|)", re.IGNORECASE | re.ASCII)


class SchoolRouter(Router):
    def __init__(self, school: School) -> None:
        self._school = school

    def find_handler(self, request: HTTPServerRequest, **_: Any) -> HTTPMessageDelegate:
        school, home = self._school, self._school.home_application
        sizes.limit_body(request)
        if status := _refusal(request, school.address):
            return home.get_handler_delegate(request, ErrorHandler, {"status_code": status})
        if school.address.is_secure:
            _see_past_proxy(request, school.address)
        if not (prefixed := _PREFIXED.fullmatch(request.path)):
            return home.find_handler(request)
        id, rest = prefixed.groups()
        # As a child may type it from their card: in capitals, or without the last stroke.
        if not request.path.startswith(prefix := f"/c/{id.lower()}/"):
            return home.get_handler_delegate(request, RedirectHandler, {"url": prefix})
        if re.fullmatch(f"/{IN_ANY_CLASS}", rest):
            return home.find_handler(request)
        return _InClass(school, id, request)


class _InClass(HTTPMessageDelegate):
    """Waits for a request's class to open, and then hands it over. Its body waits too."""

    def __init__(self, school: School, id: str, request: HTTPServerRequest) -> None:
        self._school, self._id, self._request = school, id, request
        self._delegate = HTTPMessageDelegate()

    async def headers_received(
        self, start_line: RequestStartLine | ResponseStartLine, headers: HTTPHeaders
    ) -> None:
        school, request = self._school, self._request
        try:
            self._delegate = (await school.open(self._id)).application.find_handler(request)
        except Refused:
            self._delegate = school.home_application.get_handler_delegate(request, ClassNotOpen)
        if preparing := self._delegate.headers_received(start_line, headers):
            await preparing

    def data_received(self, chunk: bytes) -> Awaitable[None] | None:
        return self._delegate.data_received(chunk)

    def finish(self) -> None:
        self._delegate.finish()

    def on_connection_close(self) -> None:
        self._delegate.on_connection_close()


def _refusal(request: HTTPServerRequest, address: PublicAddress) -> int | None:
    """Another site, even one in the school's own domain, may link to ours and do nothing else."""
    headers = request.headers
    if len(request.uri or "") > sizes.ADDRESS_LENGTH:
        return 414
    if request.host.lower() != address.host and request.host_name not in LOOPBACK_NAMES:
        return 421
    ours = address.origin if address.is_secure else f"http://{request.host}"
    is_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
    is_foreign = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    return 403 if headers.get("Origin", ours) != ours or (is_foreign and not is_link) else None


def _see_past_proxy(request: HTTPServerRequest, address: PublicAddress) -> None:
    """Only the last forwarded address is the proxy's own word. Tornado would believe X-Real-Ip."""
    request.protocol = "https"
    request.host = request.headers["Host"] = address.host
    with suppress(ValueError):
        sender = ip_address(request.headers.get("X-Forwarded-For", "").split(",")[-1].strip())
        sender = getattr(sender, "ipv4_mapped", None) or sender
        # One home has a whole /64 of IPv6 addresses.
        network = ip_network((sender, 64), strict=False) if sender.version == 6 else sender
        request.remote_ip = str(network)
