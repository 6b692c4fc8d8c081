"""How much a request to `whist serve` may hold, checked before any of it is parsed."""

from typing import Any

from tornado.http1connection import HTTP1Connection
from tornado.httputil import HTTPServerRequest
from tornado.web import Application, ErrorHandler

ADDRESS_LENGTH = 2_000
FORM_BYTES = 4_000
MESSAGE_BYTES = 1_000_000


class SizedApplication(Application):
    """Tornado parses forms and chunks for every route, and a megabyte of either takes seconds."""

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        is_json = request.headers.get("Content-Type", "").startswith("application/json")
        in_one_piece = "Transfer-Encoding" not in request.headers
        assert isinstance(request.connection, HTTP1Connection)
        request.connection.set_max_body_size(
            MESSAGE_BYTES if is_json and in_one_piece else FORM_BYTES
        )
        if len(request.uri or "") > ADDRESS_LENGTH:
            return self.get_handler_delegate(request, ErrorHandler, {"status_code": 414})
        return super().find_handler(request, **kwargs)
