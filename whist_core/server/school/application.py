"""The Tornado application under each of the school's prefixes."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jupyter_server.auth import IdentityProvider, User
from tornado.web import Application, RequestHandler

from whist_core.course.addresses import Addresses
from whist_core.course.pages import MissingPage, Site
from whist_core.server.school.logs import log_request
from whist_core.server.sizes import MESSAGE_BYTES

if TYPE_CHECKING:
    from whist_core.server.school.school import School

STATIC = Path(__file__).with_name("static")
TEMPLATES = Path(__file__).with_name("templates")


class _Anyone(IdentityProvider):
    """Our pages are Jupyter's handlers, whose own provider would give every visitor a cookie."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("visitor")


def addresses(base: str) -> Addresses:
    """Every class's pages load the same scripts and styles."""
    return Addresses.in_site(base, static="/whist/static/", pictures=base)


def application(school: "School", site: Site, prefix: str) -> Application:
    site.addresses = addresses
    routes: list[Any] = [(prefix + path, *rest) for path, *rest in site.routes]
    cookie = {"httponly": True, "secure": school.address.is_secure, "samesite": "Lax"}
    return Application(
        routes,
        transforms=[school.headers.transform],
        base_url=prefix,
        whist_site=site,
        whist_school=school,
        default_handler_class=MissingPage,
        log_function=log_request,
        websocket_max_message_size=MESSAGE_BYTES,
        identity_provider=_Anyone(token=""),
        allow_unauthenticated_access=True,
        cookie_secret=secrets.token_bytes(32),
        xsrf_cookie_name="__Host-whist-browser" if school.address.is_secure else "_xsrf",
        xsrf_cookie_kwargs=cookie | {"expires_days": 365},
        # The router has checked the host and the origin.
        allow_remote_access=True,
        disable_check_xsrf=True,
    )
