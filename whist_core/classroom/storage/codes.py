"""Pupils' codes and the teacher's key."""

import secrets

# No two of these look alike.
_LETTERS, _DIGITS = "CDFHJKLMNPRTVWXY", "23456789"


def new_code() -> str:
    """Letters and digits take turns, so that a code spells no word."""
    first, *others = secrets.SystemRandom().sample(_LETTERS, 3)
    return first + "".join(secrets.choice(_DIGITS) + letter for letter in others)


def new_key() -> str:
    groups = ("".join(secrets.choice(_LETTERS + _DIGITS) for _ in range(4)) for _ in range(4))
    return "-".join(groups).lower()
