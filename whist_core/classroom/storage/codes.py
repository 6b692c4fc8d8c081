"""Pupils' codes, the teacher's key and the class's id."""

import hashlib
import re
import secrets
import string

CLASS_ID = re.compile("[a-z0-9]{6}")

# No two of these look alike.
_LETTERS, _DIGITS = "CDFHJKLMNPRTVWXY", "23456789"


def new_code() -> str:
    """Letters and digits take turns, so that a code spells no word."""
    first, *others = secrets.SystemRandom().sample(_LETTERS, 3)
    return first + "".join(secrets.choice(_DIGITS) + letter for letter in others)


def new_key() -> str:
    groups = ("".join(secrets.choice(_LETTERS + _DIGITS) for _ in range(4)) for _ in range(4))
    return "-".join(groups).lower()


def class_id_from(key: str) -> str:
    """As random as the key. Every copy of a file from before there were ids gets the same one."""
    symbols = string.ascii_lowercase + string.digits
    digest = hashlib.sha256(f"class id {key}".encode()).digest()
    return "".join(symbols[byte % len(symbols)] for byte in digest[:6])
