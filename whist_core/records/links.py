"""A deal in a URL's fragment, after `#deal=`: a version, a full stop, and its compressed file.

Version 1 is the file's UTF-8, compressed by zlib and written in base64url with no padding.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from whist_core.records.files.reading import read_deal
from whist_core.records.files.toml_fields import LARGEST_FILE
from whist_core.records.files.writing import write_deal
from whist_core.records.record import Record
from whist_core.rules.errors import WhistError

DEAL = "deal"
VERSION = 1
LONGEST_LINK = 50_000

_PARTS = re.compile(r"([1-9][0-9]{0,5})\.([A-Za-z0-9_-]*)(.*)")
_CUT_OFF = "The end of this link is missing. Copy all of it, or ask for it to be sent again."
_DAMAGED = "This link has been damaged on its way. Ask for it to be sent again."


def write_link(record: Record) -> str:
    return pack(write_deal(record))


def read_link(text: str) -> Record:
    """It is checked as an uploaded file is. A wrong one raises WhistError, with the cause."""
    file = unpack(text)
    try:
        return read_deal(file)
    except WhistError as refusal:
        # A refusal may quote the file.
        raise WhistError(f"The sender's deal cannot be opened. {refusal}") from None


def pack(file: str) -> str:
    data = file.encode()
    text = f"{VERSION}.{urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"
    # Chat programs leave a last - or _ out of a link. What follows zlib's own end is not read.
    text += "" if text[-1].isalnum() else "A"
    if len(data) > LARGEST_FILE or len(text) > LONGEST_LINK:
        raise WhistError("This has too many words to fit in a link.")
    return text


def unpack(text: str) -> bytes:
    """At most LARGEST_FILE + 1 bytes, enough to tell that the file is too big.

    It passes over what mail and chat add: percent signs, line breaks and a sentence's end.
    """
    if len(text) > LONGEST_LINK:
        raise WhistError(f"This link is over {LONGEST_LINK:,} characters, too long to open.")
    text = "".join(unquote(text).split())
    if not (parts := _PARTS.fullmatch(text)):
        raise WhistError(_CUT_OFF if re.fullmatch(r"\d*", text) else _DAMAGED)
    version, packed, rest = parts.groups()
    if int(version) > VERSION:
        raise WhistError(
            "This link was made by a newer release of the course. "
            "Ask the sender for a file instead, or ask your teacher to update the course."
        )
    # One character by itself is less than a byte.
    whole = packed[:-1] if len(packed) % 4 == 1 else packed
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(f"{whole}=="), LARGEST_FILE + 1)
    except zlib.error:
        raise WhistError(_DAMAGED) from None
    if not stream.eof and len(data) <= LARGEST_FILE:
        raise WhistError(_DAMAGED if re.search(r"\w", rest) else _CUT_OFF)
    return data
