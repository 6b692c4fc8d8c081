import json
import re
from pathlib import Path

import pytest

from whist_core import WhistError
from whist_core.records import read_deal
from whist_core.records.replay.transcript import result

SAMPLES = Path(__file__).parent / "samples"
NAMED_IN_THE_REFUSAL = {
    "card-twice": "king of diamonds.*Fox.*Hare",
    "does-not-follow": "trick 2: Hare played Q♣ but holds a diamond, the 3♦",
    "card-not-held": "trick 1: Owl .*three of spades",
    "uneven-hands": "Owl has three cards where a full hand has four",
    "misspelt-key": '"trunps".*Did you mean "trumps"',
    "curly-quotes": "line 7: trumps = “spades”\nText goes in straight quotes",
    "newer-format": "format 4, which needs a newer release",
    "dog-knocks-last": "Round 2, trick 2: Hare .*a dog cannot knock in the last trick",
    "dog-given-full-hand": "Round 2: Hare .*A dog has one card",
}


def files(pattern):
    return pytest.mark.parametrize("path", sorted(SAMPLES.glob(pattern)), ids=lambda p: p.stem)


@files("*.toml")
def test_a_sample_gives_its_result(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert result(read_deal(path.read_bytes())) == expected


@files("typed/*.toml")
def test_a_deal_typed_another_way_gives_the_same_result(path):
    expected = json.loads((SAMPLES / "small-trump.json").read_bytes())
    assert result(read_deal(path.read_bytes())) == expected


@files("refused/*.toml")
def test_a_wrong_sample_is_refused_with_its_place_and_cause(path):
    with pytest.raises(WhistError) as refusal:
        read_deal(path.read_bytes())
    assert re.search(NAMED_IN_THE_REFUSAL[path.stem], str(refusal.value))
