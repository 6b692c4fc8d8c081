"""The address at which browsers find the school."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from whist_core import WhistError

LOOPBACK_NAMES = ("localhost", "127.0.0.1")
# It goes into the content security policy, which has no way to write an IPv6 address.
_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


@dataclass(frozen=True)
class PublicAddress:
    """`host` is as a browser writes it, with a port only if that is not the usual one."""

    scheme: str
    host: str

    @classmethod
    def parse(cls, url: str) -> "PublicAddress":
        """Plain HTTP is only for trying the school on this computer."""
        advice = "Give one like https://whist.example.org, with nothing after the name."
        try:
            parts = urlsplit(url.strip())
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise WhistError(f"{url} is not an address. {advice}") from None
        if parts.scheme != "https" and not (parts.scheme == "http" and name in LOOPBACK_NAMES):
            raise WhistError(f"A school's address must begin with https://. {advice}")
        extras = parts.username, parts.password, parts.path.strip("/"), parts.query, parts.fragment
        if any(extras) or not _NAME.fullmatch(name):
            raise WhistError(f"{url} cannot be a school's address. {advice}")
        usual = 443 if parts.scheme == "https" else 80
        return cls(parts.scheme, name if port in (None, usual) else f"{name}:{port}")

    @property
    def is_secure(self) -> bool:
        return self.scheme == "https"

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"
