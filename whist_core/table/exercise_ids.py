"""The id that an exercise's progress is stored under, and that its address ends in."""

import re


def is_exercise_id(text: str) -> bool:
    """Lower-case words with hyphens, like "my-trick"."""
    return bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text))
