"""What lets a guest in at one table of a public class. A pass is signed, so none is stored."""

import hmac
import re

SECONDS_VALID = 2 * 60 * 60
_PASS = re.compile(r"([0-9]{1,12})-[0-9a-f]{64}")


def make(key: str, code: str, now: float) -> str:
    """A pass to the table with this `code`, under the class's `key`. `now` is the wall clock."""
    return _signed(key, code, int(now) + SECONDS_VALID)


def admits(key: str, code: str, given: str, now: float) -> bool:
    if not (found := _PASS.fullmatch(given)):
        return False
    expiry = int(found[1])
    return now < expiry and hmac.compare_digest(given, _signed(key, code, expiry))


def _signed(key: str, code: str, expiry: int) -> str:
    signature = hmac.digest(key.encode(), f"guest {code} {expiry}".encode(), "sha256")
    return f"{expiry}-{signature.hex()}"
