"""Deal files as releases wrote them. Every later release must open each. Never rewrite one."""

import tomllib
from pathlib import Path

import pytest

from tests.table.screen import Screen
from whist_core.records import read_deal, write_deal
from whist_core.records.links import read_link
from whist_core.widgets import worked_deals

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    "name",
    ["deal-1.toml", "game-1.toml", "game-2-classic.toml", "game-2-german.toml", "deal-3.toml"],
)
def test_a_deal_file_opens_whole(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    stored, record = tomllib.loads(text), read_deal(text)
    assert (record.title, list(record.players)) == (stored["title"], stored["players"])
    for chapter, round_ in zip(record.chapters, stored["rounds"], strict=True):
        tricks = [" ".join(str(move) for _, move in plays) for plays, _ in chapter.round.tricks]
        assert tricks == round_["tricks"]
        assert [note.say for note in chapter.notes] == [n["say"] for n in round_.get("notes", [])]
        goals = [note.get("goal") for note in round_.get("notes", [])]
        assert [note.goal for note in chapter.notes] == goals
    assert read_deal(write_deal(record)) == record
    assert tomllib.loads(write_deal(record))["format"] == stored.get("format", 1)


def test_a_link_of_version_1_opens_whole():
    fragment = (SAMPLES / "deal-link-1.txt").read_text(encoding="utf-8").strip()
    deal = read_deal((SAMPLES / "deal-1.toml").read_bytes())
    assert read_link(fragment.removeprefix("#deal=")) == deal
    assert deal.title in Screen(worked_deals("deals"), fragment=fragment).scene["prompt"]


def test_a_game_saved_in_format_1_keeps_its_result():
    last = read_deal((SAMPLES / "game-1.toml").read_bytes()).chapters[-1]
    assert (last.round.tricks_won, last.outcome.new_dogs) == ((0, 2, 3, 1), (0,))
