"""How much a request to `whist serve` may hold, checked before any of it is parsed."""

from tornado.http1connection import HTTP1Connection
from tornado.httputil import HTTPServerRequest

ADDRESS_LENGTH = 2_000
FORM_BYTES = 4_000
MESSAGE_BYTES = 1_000_000


def limit_body(request: HTTPServerRequest) -> None:
    """Tornado parses forms and chunks for every route, and a megabyte of either takes seconds.

    The route that brings a class in raises its own limit, once it knows who is asking.
    """
    is_json = request.headers.get("Content-Type", "").startswith("application/json")
    in_one_piece = "Transfer-Encoding" not in request.headers
    most = MESSAGE_BYTES if is_json and in_one_piece else FORM_BYTES
    assert isinstance(request.connection, HTTP1Connection)
    request.connection.set_max_body_size(most)
