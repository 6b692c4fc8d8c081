"""Pupils' codes, the teacher's key and the class's id."""

import hashlib
import re
import secrets
import string

from whist_core.classroom.policy import Policy
from whist_core.classroom.posts import plain

CLASS_ID = re.compile("[a-z0-9]{6}")

# No two of these look alike.
_LETTERS, _DIGITS = "CDFHJKLMNPRTVWXY", "23456789"
SYMBOLS = _LETTERS + _DIGITS
# Too many to guess in a year at any rate that a server can answer.
PUBLIC_CODE_LENGTH = 12
_KEY_LENGTH, _GROUP_LENGTH = 16, 4


def new_code(policy: Policy) -> str:
    """As it is stored and printed. A short one's letters and digits take turns to spell no word."""
    if policy.is_public:
        return _random_groups(PUBLIC_CODE_LENGTH)
    first, *others = secrets.SystemRandom().sample(_LETTERS, 3)
    return first + "".join(secrets.choice(_DIGITS) + letter for letter in others)


def code_as_stored(typed: object) -> str:
    """Case, spaces and hyphens do not matter."""
    symbols = plain(typed).upper()
    return _in_groups(symbols) if is_long(symbols) else symbols


def is_long(code: str) -> bool:
    return len(plain(code)) == PUBLIC_CODE_LENGTH


def new_key() -> str:
    return _random_groups(_KEY_LENGTH).lower()


def _random_groups(length: int) -> str:
    return _in_groups("".join(secrets.choice(SYMBOLS) for _ in range(length)))


def _in_groups(symbols: str) -> str:
    starts = range(0, len(symbols), _GROUP_LENGTH)
    return "-".join(symbols[start : start + _GROUP_LENGTH] for start in starts)


def class_id_from(key: str) -> str:
    """As random as the key. Every copy of a file from before there were ids gets the same one."""
    symbols = string.ascii_lowercase + string.digits
    digest = hashlib.sha256(f"class id {key}".encode()).digest()
    return "".join(symbols[byte % len(symbols)] for byte in digest[:6])
