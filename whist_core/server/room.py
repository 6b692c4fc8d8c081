"""Listening on the network for the length of a lesson, and what has come through."""

import errno
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerConnectionDelegate, HTTPServerRequest
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets

from whist_core import WhistError
from whist_core.server.lan import is_virtual, own_addresses

LOOPBACK = "127.0.0.1"


class Report(TypedDict):
    """Since the room opened `seconds` ago, so many `devices` have reached this computer.

    `sockets` counts those that also asked for a websocket. `virtual` lists the addresses that
    belong to a VPN or a virtual machine.
    """

    open: bool
    addresses: list[str]
    port: int
    seconds: float
    devices: int
    sockets: int
    virtual: list[str]


class Room:
    """It listens on `ip`, or else on each address of this computer, at the port of the loopback.

    `addresses` has the likeliest first, and any by which a device has come in before the rest.
    While the room is closed, they are those it would use.
    """

    def __init__(self, router: HTTPServerConnectionDelegate, port: int, ip: str | None) -> None:
        self._router, self.port, self._ip = router, port, ip
        self.addresses: list[str] = []
        self._opened: float | None = None
        self._listeners: dict[str, HTTPServer] = {}
        self._streams: WeakSet[IOStream] = WeakSet()
        self._reached: set[str] = set()
        self._devices: set[str] = set()
        self._with_sockets: set[str] = set()

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    def open(self) -> None:
        """Raises `WhistError` if there is no address to listen on."""
        if self.is_open:
            return
        faults = self._listen_on([self._ip] if self._ip else own_addresses())
        if not self.addresses:
            raise faults[0]
        self._opened = time.monotonic()

    def close(self) -> None:
        self._stop_listening(but=[])
        self._start_afresh()
        self._opened = None

    def change_class(self) -> None:
        """Cut every device off, so that each has to ask again for what it had open."""
        self._start_afresh()
        self._opened = time.monotonic()

    def _start_afresh(self) -> None:
        # Tornado's own `close_all_connections` would leave the websockets open.
        for stream in list(self._streams):
            stream.close()
        self._devices, self._with_sockets = set(), set()

    def find_addresses(self) -> list[str]:
        """Empty if this computer is on no network. It is safe to call on a thread."""
        with suppress(WhistError):
            return [self._ip] if self._ip else own_addresses()
        return []

    def move_to(self, addresses: list[str]) -> None:
        """A laptop's addresses change when it joins another Wi-Fi or starts a hotspot."""
        if self.is_open:
            self._listen_on(addresses)
        else:
            self._rank(addresses)

    def _rank(self, addresses: list[str]) -> None:
        self.addresses = sorted(addresses, key=lambda ip: ip not in self._reached)

    def _listen_on(self, addresses: list[str]) -> list[WhistError]:
        """An adapter that is unplugged may refuse its address, which must not stop the others."""
        self._stop_listening(but=addresses)
        faults = []
        for ip in set(addresses) - {LOOPBACK, *self._listeners}:
            try:
                sockets = _listen(ip, self.port)
            except WhistError as fault:
                faults.append(fault)
            else:
                self._listeners[ip] = _Listener(self._router, self._note_connection)
                self._listeners[ip].add_sockets(sockets)
        self._rank([ip for ip in addresses if ip == LOOPBACK or ip in self._listeners])
        return faults

    def _stop_listening(self, but: list[str]) -> None:
        for ip in set(self._listeners) - set(but):
            self._listeners.pop(ip).stop()

    def _note_connection(self, stream: IOStream, ip: str) -> None:
        self._streams.add(stream)
        if ip not in self.addresses:
            self._devices.add(ip)

    def note_request(self, request: HTTPServerRequest) -> None:
        if not (self.holds(request) and request.remote_ip in self._devices):
            return
        if request.host_name in self.addresses:
            self._reached.add(request.host_name)
        if request.headers.get("Upgrade", "").lower() == "websocket":
            self._with_sockets.add(request.remote_ip)

    def holds(self, request: HTTPServerRequest) -> bool:
        """Whether it came by the network's listeners, and not by the loopback's."""
        connection: Any = request.server_connection
        return connection.stream in self._streams

    def report(self) -> Report:
        return Report(
            open=self.is_open,
            addresses=self.addresses,
            port=self.port,
            seconds=0 if self._opened is None else time.monotonic() - self._opened,
            devices=len(self._devices),
            sockets=len(self._with_sockets),
            virtual=list(filter(is_virtual, self.addresses)),
        )


class _Listener(HTTPServer):
    def initialize(  # type: ignore[override]
        self, router: HTTPServerConnectionDelegate, note: Callable[[IOStream, str], None]
    ) -> None:
        super().initialize(router)
        self._note = note

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._note(stream, address[0])
        super().handle_stream(stream, address)


def listen_on_loopback(port: int) -> list[socket.socket]:
    """On ::1 too where there is one: a browser tries it first, and nobody else may answer there."""
    sockets = _listen(LOOPBACK, port)
    try:
        return sockets + _listen("::1", sockets[0].getsockname()[1])
    except WhistError as fault:
        if getattr(fault.__cause__, "errno", None) != errno.EADDRINUSE:
            return sockets
        sockets[0].close()
        raise


def _listen(ip: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, ip, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise WhistError(
                f"Port {port} is in use, perhaps by a tutorial that is already running. "
                f"Stop that one, or choose another port, as in --port {port % 65535 + 1}."
            ) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise WhistError(f"{ip} is not an address of this computer.") from error
        raise WhistError(f"Cannot listen on {ip}, port {port}: {error.strerror}.") from error
