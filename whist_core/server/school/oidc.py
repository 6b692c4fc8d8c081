"""The school's OpenID Connect provider. Authlib speaks the protocol, and checks the ID token."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypedDict, TypeVar

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import BaseApp, FrameworkIntegration, OAuth2Mixin, OpenIDMixin
from authlib.integrations.requests_client import OAuth2Session

from whist_core.classroom.posts import Refused
from whist_core.server.school.settings import Oidc
from whist_core.server.school.staff import Account

_SECONDS_A_REQUEST = 10
# The page waits 15.
_SECONDS_IN_ALL = 14
_log = logging.getLogger(__name__)
T = TypeVar("T")


class Flow(TypedDict):
    """What ties the provider's answer to the browser that asked."""

    state: str
    nonce: str
    code_verifier: str


class _Client(OAuth2Mixin[Any], OpenIDMixin, BaseApp[Any]):
    client_cls = OAuth2Session


class Provider:
    """It is first contacted when somebody signs in, so the school starts while it is down."""

    def __init__(self, settings: Oidc, return_address: str) -> None:
        self._return_address = return_address
        self._client = _Client(
            FrameworkIntegration("school"),
            client_id=settings.client_id,
            client_secret=settings.client_secret,
            server_metadata_url=f"{settings.issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid",
                "code_challenge_method": "S256",
                "default_timeout": _SECONDS_A_REQUEST,
            },
        )
        # Its own threads, so that a slow provider holds up nothing but signing in.
        self._threads = ThreadPoolExecutor(4, "oidc")

    async def begin(self) -> tuple[str, Flow]:
        """The address to send the browser to. Raises `Refused`."""
        # On a classroom's computer the provider may remember a pupil, or a teacher who has left it.
        begun = await self._ask(
            lambda: self._client.create_authorization_url(self._return_address, prompt="login")
        )
        flow = Flow(
            state=begun["state"], nonce=begun["nonce"], code_verifier=begun["code_verifier"]
        )
        return begun["url"], flow

    async def finish(self, flow: Flow, code: str) -> Account:
        """Whose the `code` is, which the browser came back with. Raises `Refused`."""

        def exchange() -> Account:
            token = self._client.fetch_access_token(
                self._return_address, code=code, code_verifier=flow["code_verifier"]
            )
            if not (claims := self._client.parse_id_token(token, flow["nonce"])):
                raise AuthlibBaseError("no_id_token")
            return Account(claims["iss"], claims["sub"])

        return await self._ask(exchange)

    async def _ask(self, job: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(_SECONDS_IN_ALL):
                return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        except Exception as fault:
            # Whatever a provider sends is refused alike. A fault's own text may quote a token.
            code = fault.error if isinstance(fault, AuthlibBaseError) else ""
            _log.warning("OpenID Connect failed: %s %.40r", type(fault).__name__, code)
            advice = "Try again. If it goes on, tell your IT staff."
            raise Refused(502, f"Your school's sign-in service did not work. {advice}") from None
