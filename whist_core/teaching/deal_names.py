"""Deal names and Quiz words: what a pupil types to get the same cards as someone else."""

import secrets
from unicodedata import is_normalized
from zlib import crc32

LONGEST_CODE = 12


def seed_of(code: str) -> int:
    """The seed for a typed name, whatever its case and spaces. No name means a fresh deal."""
    plain = "".join(code.casefold().split())[:LONGEST_CODE]
    if not plain:
        return 10_000 + secrets.randbelow(90_000)
    return int(plain) if plain.isdecimal() else crc32(plain.encode(errors="replace"))


def name_for(seed: int, typed: object) -> str:
    """The name, if copying it from the screen into the box gives this seed. Otherwise nothing."""
    name = " ".join(typed.split()) if isinstance(typed, str) else ""
    if not (0 < len(name) <= LONGEST_CODE and name.isprintable() and is_normalized("NFC", name)):
        return ""
    # A browser's box counts in UTF-16, where an emoji is two.
    fits = len(name.encode("utf-16-le")) <= 2 * LONGEST_CODE
    return name if fits and seed_of(name) == seed else ""
