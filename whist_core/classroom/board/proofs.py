"""How a browser shows a secret that no cookie may hold: the owner's, or a class's key.

Cookies ignore ports, so any server on the same computer may be sent them. Local storage belongs to
one port, so the page keeps such a secret there, and sends it as a proof. static/proof.js does that.
"""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from tornado.httputil import HTTPServerRequest

from whist_core.classroom.live.screen import Credential

TICKET_SECONDS = 10


def proofs_in(request: HTTPServerRequest) -> list[str]:
    """From a page's request, a websocket's subprotocols, or the form of opening.html."""
    header = request.headers.get("X-Whist-Proof") or request.headers.get("Sec-WebSocket-Protocol")
    form = request.body_arguments.get("proof", [b""])[0].decode("latin-1")
    return [proof.strip() for proof in (header or form).split(",", 1)]


class Ticket(NamedTuple):
    cookie: str
    path: str
    credential: Credential
    ends: float


class Tickets:
    """A link cannot carry a proof. A ticket stands in for one: once, at one address, and briefly.

    Its secret is its cookie's name, so tabs that open together do not overwrite each other's.
    """

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._unspent: dict[str, Ticket] = {}

    def issue(self, path: str, credential: Credential) -> Ticket:
        now, cookie = self._clock(), f"whist-ticket-{secrets.token_hex(16)}"
        self._unspent = {name: one for name, one in self._unspent.items() if one.ends > now}
        self._unspent[cookie] = Ticket(cookie, path, credential, now + TICKET_SECONDS)
        return self._unspent[cookie]

    def shown_by(self, request: HTTPServerRequest) -> Ticket | None:
        shown = filter(None, map(self._unspent.get, request.cookies))
        now = self._clock()
        return next((one for one in shown if one.path == request.path and one.ends > now), None)

    def spend(self, ticket: Ticket) -> None:
        del self._unspent[ticket.cookie]
