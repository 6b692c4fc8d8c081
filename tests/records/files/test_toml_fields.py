import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from whist_core import WhistError
from whist_core.records import read_deal, write_deal
from whist_core.records.files.toml_fields import LARGEST_FILE
from whist_core.records.replay.transcript import told

SAMPLES = Path(__file__).parents[1] / "samples"
TEXT = (SAMPLES / "small-trump.toml").read_text(encoding="utf-8")
GAME = (SAMPLES / "dog-comes-back.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_byte_order_mark_and_other_line_ends_change_nothing(line_end):
    saved = "\ufeff" + TEXT.replace("\n", line_end)
    assert read_deal(saved) == read_deal(saved.encode()) == read_deal(TEXT)


def test_headings_in_mixed_case_keep_their_order():
    assert read_deal(GAME.replace("[[rounds]]", "[[ Rounds ]]", 2)) == read_deal(GAME)
    assert read_deal(TEXT.replace("rounds.notes", "ROUNDS.Notes")) == read_deal(TEXT)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf8_is_refused(encoding):
    with pytest.raises(WhistError, match="not UTF-8"):
        read_deal(GAME.replace("Fox", "Zoë").encode(encoding))


def test_a_file_is_read_up_to_the_limit_and_refused_past_it():
    full = TEXT.encode().ljust(LARGEST_FILE, b"#")
    assert read_deal(full) == read_deal(TEXT)
    with pytest.raises(WhistError, match="over 256 kB"):
        read_deal(full + b"#")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"spades"', "spades", "line 7: trumps = spades\nText goes in straight quotes"),
        ('"spades"', '"spades', "line 7: .*\nA closing quote is missing"),
        ('"spades"', '"spades”', "line 7: .*\n.*not curly"),
        ("trumps = ", "trumps =\u00a0", "line 7: .*\nIt has a no-break space"),
        ("format", "```toml\nformat", "line 1: ```toml\nA line is a setting"),
        ('"Fox", ', '"Fox" ', "line 3: .*\nA comma"),
        ("dealer", 'trumps = "S"\ndealer', "line 8: .*\nThis is given twice"),
    ],
)
def test_broken_toml_is_refused_with_its_line(right, wrong, message):
    with pytest.raises(WhistError, match=message):
        read_deal(TEXT.replace(right, wrong))


NESTED = {
    "lists": "players = " + "[" * 100_000 + "]" * 100_000,
    "shallower lists": "players = " + "[" * 200 + "]" * 200,
    "tables": "title = " + "{a=" * 50_000 + "1" + "}" * 50_000,
    "dotted key": "a." * 120_000 + "a = 1",
    "quoted dotted key": "'a' . \"b\"." * 20_000 + "a = 1",
    "heading": "[" + "a." * 120_000 + "a]",
    "digits": "format = " + "9" * 100_000,
    "hex digits": "format = 0x" + "f" * 100_000,
    "long key": "a" * 200_000 + " = 1",
    "nothing": "",
}


@pytest.mark.parametrize("kind", NESTED)
def test_a_monstrous_file_under_the_limit_gets_a_short_refusal(kind):
    with pytest.raises(WhistError) as refusal:
        read_deal(NESTED[kind])
    assert len(str(refusal.value)) < 300


WORDS = st.sampled_from(["", "Fox", "Hare", "AS", "knock", "none", "single", "clubs", "1", "²"])
KEYS = st.sampled_from(
    [
        *("format", "title", "players", "dogs_life", "had_dogs_life", "rounds", "dealer"),
        *("caller", "trumps", "turned", "hands", "tricks", "notes", "card", "knock", "say"),
    ]
)
VALUES = st.recursive(
    WORDS | st.integers(-1, 3) | st.booleans() | st.floats() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(place=st.integers(0, 3), key=KEYS, value=VALUES)
def test_any_value_under_any_key_is_read_without_loss_or_refused(place, key, value):
    table = tomllib.loads(GAME)
    [table, *table["rounds"]][place][key] = value
    record = None
    with suppress(WhistError):
        record = read_deal(tomli_w.dumps(table))
    if record:
        assert list(told(read_deal(write_deal(record)))) == list(told(record))
