"""No field of a deal, a puzzle or a link is worked on before its size is known."""

import tomllib
import unicodedata
from pathlib import Path

import pytest
import tomli_w

from whist_core import WhistError
from whist_core.games.knockout.puzzles.layout import Layout
from whist_core.records import read_deal
from whist_core.records.links import pack, read_link
from whist_core.records.pbn import boards

TEXT = (Path(__file__).parents[1] / "samples" / "small-trump.toml").read_text(encoding="utf-8")
MARKS = "a" + "\u0301\u0316" * 60_000
BOARD = '[Deal "N:AK.2.. 32.3.. 54.4.. 76.5.."]\n[Contract "S"]\n[Play "N"]\n'


@pytest.fixture(autouse=True)
def nothing_long_is_normalized(monkeypatch):
    """Sorting combining marks takes time as the square of their number."""
    normalize = unicodedata.normalize

    def of_short_text(form, text):
        if len(text) > 2_000:
            pytest.fail(f"{len(text)} characters were normalized")
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", of_short_text)


def changed(place, key, value):
    top = tomllib.loads(TEXT)
    [round_] = top["rounds"]
    {"top": top, "round": round_, "note": round_["notes"][0]}[place][key] = value
    return tomli_w.dumps(top)


FIELDS = {
    "top": "format game title intro players dogs_life had_dogs_life",
    "round": "intro dealer caller trumps turned hands tricks",
    "note": "card ask say",
}


@pytest.mark.parametrize(
    ("place", "key"), [(place, key) for place, keys in FIELDS.items() for key in keys.split()]
)
def test_a_short_link_that_unpacks_to_a_huge_field_is_refused_by_its_key(place, key):
    link = pack(changed(place, key, MARKS))
    assert len(link) < 1_000
    with pytest.raises(WhistError, match=f'"{key}" (is too long|has over 1,000 accents)'):
        read_link(link)


@pytest.mark.parametrize(
    ("place", "key", "value"),
    [
        ("top", "had_dogs_life", ["Fox"] * 5_000),
        ("round", "hands", [[""] * 5_000, "2S", "KH"]),
        ("round", "tricks", [["AH " * 300] * 100]),
        ("round", "notes", [{"card": "2S", "say": "!"}] * 2_001),
    ],
    ids=["names", "blanks", "cards", "notes"],
)
def test_a_list_is_measured_whole(place, key, value):
    with pytest.raises(WhistError, match=f'"{key}" is too long'):
        read_deal(changed(place, key, value))


@pytest.mark.parametrize("key", ["kind", "title", "trumps", "piles"])
def test_a_puzzle_has_the_same_limits(key):
    with pytest.raises(WhistError, match=f'"{key}" (is too long|has over)'):
        Layout.from_text(tomli_w.dumps({"kind": "who-wins", "piles": ["AH 2H"], key: MARKS}))


def test_long_prose_in_any_script_is_read_whole():
    intro = "Zoe\u0308 रीना 桥牌。" * 6_000
    assert read_deal(changed("top", "intro", intro)).intro == intro


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (BOARD.replace('"N"', f'"{MARKS}"'), "Its Play tag is too long"),
        (BOARD + "SA " * 50_000, "Its play is too long"),
        (BOARD + "SA" + " {!}" * 50_000, "Its play is too long"),
    ],
    ids=["tag", "cards", "remarks"],
)
def test_a_bridge_board_is_measured_before_it_is_read(board, cause):
    with pytest.raises(WhistError, match=cause):
        read_link(pack(board))


def test_a_link_of_many_boards_plays_only_the_one_that_it_opens(monkeypatch):
    played, chapter = [], boards._with_play
    monkeypatch.setattr(boards, "_with_play", lambda game: played.append(game) or chapter(game))
    assert read_link(pack(BOARD * 2_000)).title == "Board 1"
    assert len(played) == 1
