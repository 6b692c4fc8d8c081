"""The websocket between a page and its kernel, which passes the table's messages and no others."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from whist_core.classroom.limits import Allowance, Rate
from whist_core.server.voila.open_lessons import Lease

MESSAGES = Rate(at_once=400, a_minute=3600)
_SECONDS_TO_ANSWER = 4
_BYTES_COUNTED_AS_A_MESSAGE = 100_000
_UNREAD_BYTES = 20_000_000
_MOST_PARTS = 16
_HARMLESS = {"comm_close", "comm_info_request", "comm_msg", "kernel_info_request"}
_SWITCHED = 101
_POLICY_VIOLATION = 1008


class Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page that sends too much, or nonsense, loses its own lease."""

    lease: Lease | None = None

    async def get(self, kernel_id: str) -> None:
        lease = self.settings["whist_open_lessons"].lease_of(kernel_id)
        if lease is None or lease.socket:
            raise HTTPError(404)
        self.lease, lease.socket = lease, self
        self.heard = asyncio.Event()
        self.allowance, self.unread = Allowance(MESSAGES), 0
        try:
            await super().get(kernel_id)
        finally:
            # Tornado returns from `get` when the socket closes, or at once if a filter has spoilt
            # the handshake. That page keeps its lease a while, and so can tell what is wrong.
            lease.left = lease.left or self.get_status() == _SWITCHED
            lease.socket = None
            self.heard.set()

    def get_compression_options(self) -> dict[str, Any] | None:
        """Compressed messages have often broken Safari's engine, which all iPad browsers use.

        It is known of Safari 15.0 to 15.3 (github.com/uNetworking/uWebSockets/issues/1347), and
        suspected up to 17 (github.com/warmcat/libwebsockets/issues/3065). A slower start costs
        less than a lesson that will not open.
        """
        browser = self.request.headers.get("User-Agent", "")
        is_webkit = "AppleWebKit/" in browser and "Chrome/" not in browser
        return None if is_webkit else {"compression_level": 1}

    async def answers_ping(self) -> bool:
        """A socket stays open for minutes after its Wi-Fi has gone, so ask the browser."""
        if self.ws_connection is None or self.ws_connection.is_closing():
            return True
        self.heard.clear()
        self.ping(b"")
        with suppress(TimeoutError):
            await asyncio.wait_for(self.heard.wait(), _SECONDS_TO_ANSWER)
        return self.heard.is_set()

    def on_pong(self, data: bytes) -> None:
        super().on_pong(data)
        self.heard.set()
        self._admits(data)

    def on_ping(self, data: bytes) -> None:
        self._admits(data)

    def on_message(self, message: str | bytes) -> None:
        # A socket that has been disconnected no longer knows the protocol of its last messages.
        if self.ws_connection is None:
            return
        try:
            if self._admits(message) and _is_for_a_widget(message):
                super().on_message(message)
        except (ValueError, LookupError, TypeError, RecursionError):
            self._disconnect("Not a message")

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self.ws_connection is None or self.ws_connection.is_closing():
            return None
        size = len(message)
        self.allowance.spend(size / _BYTES_COUNTED_AS_A_MESSAGE)
        if self.unread > _UNREAD_BYTES:
            self._disconnect("Replies are not being read")
        elif sending := super().write_message(message, binary):
            self.unread += size
            sending.add_done_callback(lambda sent: self._count_as_read(sent, size))
        return None

    def _count_as_read(self, sent: Any, size: int) -> None:
        if not sent.cancelled() and not sent.exception():
            self.unread -= size

    def _admits(self, message: str | bytes) -> bool:
        self.allowance.spend(1 + len(message) / _BYTES_COUNTED_AS_A_MESSAGE)
        if not (allowed := self.allowance.allows(0)):
            self._disconnect("Too many messages")
        return allowed

    def _disconnect(self, reason: str) -> None:
        assert self.lease is not None
        self.lease.left = True
        self.close(_POLICY_VIOLATION, reason)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()


def _is_for_a_widget(message: str | bytes) -> bool:
    if isinstance(message, str):
        whole = json.loads(message)
        channel, header, content = whole["channel"], whole["header"], whole["content"]
    else:
        if int.from_bytes(message[:8], "little") > _MOST_PARTS:
            raise ValueError("too many parts")
        channel, parts = deserialize_msg_from_ws_v1(message)
        header, content = json.loads(parts[0]), json.loads(parts[3])
    if channel != "shell":
        return False
    if header["msg_type"] == "comm_open":
        # The other target, jupyter.widget, would build any widget that the visitor names.
        return bool(content["target_name"] == "jupyter.widget.control")
    return header["msg_type"] in _HARMLESS
