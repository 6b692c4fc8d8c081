import random
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path

import pytest

from whist_core import WhistError
from whist_core.records import read_deal
from whist_core.records.links import LONGEST_LINK, pack, read_link, unpack, write_link

DEALS = Path(__file__).parents[2] / "lessons" / "deals"
FILE = (DEALS / "03-small-trump.toml").read_text(encoding="utf-8")
DEAL = read_deal(FILE)
LINK = write_link(DEAL)


@pytest.mark.parametrize("path", sorted(DEALS.rglob("*.toml")), ids=lambda path: path.stem)
def test_a_deal_comes_back_whole(path):
    deal = read_deal(path.read_bytes())
    assert read_link(write_link(deal)) == deal


def test_a_link_ends_in_a_letter_or_digit():
    for text in map(str, range(0, 3_000_000, 997)):
        assert pack(text)[-1].isalnum() and unpack(pack(text)) == text.encode()


@pytest.mark.parametrize(
    "mailed",
    [
        *(LINK + end for end in (".", ").", ">", "%29", "_", "==", "%20Have%20fun!", "&utm=1")),
        "".join(f"%{ord(letter):02X}" for letter in LINK),
        f"{LINK[:70]}%0D%0A{LINK[70:]}",
    ],
    ids=range(10),
)
def test_what_mail_does_to_a_link_is_passed_over(mailed):
    assert read_link(mailed) == DEAL


def test_a_link_that_is_cut_anywhere_says_so():
    for length in range(len(LINK) - 1):
        with pytest.raises(WhistError, match="The end of this link is missing"):
            read_link(LINK[:length])


def test_no_changed_letter_gives_another_deal():
    for place in range(2, len(LINK) - 2):
        changed = LINK[:place] + ("B" if LINK[place] == "b" else "b") + LINK[place + 1 :]
        try:
            assert read_link(changed) == DEAL
        except WhistError as refusal:
            assert "sent again" in str(refusal)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("small-trump", "damaged"),
        (f"0{LINK[1:]}", "damaged"),
        (LINK.lower(), "damaged"),
        (f"{LINK[:50]}…{LINK[90:]}", "damaged"),
        ("2.anything at all!", "newer release"),
        ("1." + "A" * LONGEST_LINK, "over 50,000 characters"),
        (pack(FILE.replace("10D 3D KD", "10D QC KD")), "sender's deal.*Round 1, trick 2: Hare"),
    ],
    ids=range(7),
)
def test_a_wrong_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(WhistError, match=cause):
        read_link(link)


def test_no_more_is_unpacked_than_a_file_may_hold():
    link = "1." + urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode()
    tracemalloc.start()
    try:
        with pytest.raises(WhistError, match="over 256 kB"):
            read_link(link)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "intro", ["a" * 256_000, random.Random(1).randbytes(40_000).hex()], ids=["file", "link"]
)
def test_no_link_is_made_that_would_be_refused(intro):
    with pytest.raises(WhistError, match="too many words"):
        write_link(replace(DEAL, intro=intro))
