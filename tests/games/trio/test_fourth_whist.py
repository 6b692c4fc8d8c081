"""A game that whist_core has never heard of gets everything by adding itself to the registry."""

import re
from base64 import b64encode
from pathlib import Path

import pytest

import whist_core
from tests.classroom.world import World, in_a_loop
from tests.games.trio.rules import TRIO, Trio
from tests.strategy.positions import played_out
from tests.table.screen import Screen
from whist_core import widgets
from whist_core.records import Record, read_deal, write_deal
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GAMES
from whist_core.strategy import player


@pytest.fixture
def trio(monkeypatch):
    monkeypatch.setitem(GAMES, TRIO.id, TRIO)


def played_by(name):
    game = Trio.started(["Ann", "Bob", "Cy"], seed=5)
    return played_out(game, player(name, 1))


@pytest.mark.parametrize("name", ["random", "steady", "expert"])
def test_a_computer_plays_it_and_its_deal_file_reads_back(trio, name):
    game = played_by(name)
    record = read_deal(write_deal(Record.of_game(game)))
    assert len(game.moves) == 24 and record.game == "trio"
    assert tuple(chapter.outcome for chapter in record.chapters) == game.outcomes


def test_its_deal_file_is_replayed_card_by_card(trio):
    game = played_by("steady")
    file = b64encode(write_deal(Record.of_game(game)).encode()).decode()
    screen = Screen(widgets.own_deal()).press("Upload a deal file", file)
    said = [screen.status]
    while screen.offers("Next"):
        said.append(screen.press("Next").status)
    assert "spades are trumps" in said[0].lower()
    assert all(card.label in " ".join(said) for card in game.moves)
    assert f"{game.players[game.winner]} won the game" in said[-1]


def test_a_pupil_plays_it_at_a_table_with_hints_and_a_reload(trio):
    def table(record=None):
        return Screen(widgets.whole_game("trio-game", game="trio"), record)

    screen = table().press("Deal the cards")
    assert screen.press("Hint").press("Tell me").status
    while not screen.scene["solved"]:
        game = screen.activity.current.game
        if screen.offers("Next round"):
            screen = table(screen.record()).press("Next round").wait()
        else:
            screen.press(str(game.legal_moves()[0])).wait()
    game = screen.activity.current.game
    assert screen.scene["felt"]["ending"]["title"].startswith(f"{game.players[game.winner]} win")
    assert screen.parts("Sheet")[0]["rows"] == [
        [str(number), *map(str, round_.tricks_won)] for number, round_ in enumerate(game.rounds, 1)
    ]
    assert len(screen.attempts) == 1


def test_friends_can_choose_it_on_one_device(trio):
    screen = Screen(widgets.play_with_friends()).press("Options").press("Game", "trio")
    screen = Screen(widgets.play_with_friends(), screen.press("Deal the cards").record())
    assert [len(seat["hand"]) for seat in screen.press("uncover").parts("Seat")] == [4, 0, 0]


@in_a_loop
async def test_two_play_it_at_a_shared_table_that_outlasts_a_restart(trio, tmp_path):
    world = World(tmp_path / "class.sqlite")
    pages, live = await world.table(2, start=False)
    await (await pages[0].press("Options")).press("Game", "trio")
    await pages[0].press("Start")
    assert [(len(page.hand), len(page.seats)) for page in pages] == [(4, 3)] * 2
    await world.play(live, pages, lambda: live.table.match.paced.over)
    assert all(page.scene["felt"]["ending"]["title"].endswith(("win!", "wins!")) for page in pages)
    assert pages[0].offers("Step through")
    world.stop()
    again = World(tmp_path / "class.sqlite")
    assert again.shared_tables.all()[0].table.match.paced.game == live.table.match.paced.game
    again.stop()


def test_it_is_unknown_to_the_package_and_to_other_tests():
    sources = Path(whist_core.__file__).parent.rglob("*.py")
    assert not [path for path in sources if re.search(r"(?i)\btrio\b", path.read_text("utf-8"))]
    assert "Trio" not in Screen(widgets.play_with_friends()).press("Options").sent
    with pytest.raises(WhistError, match="is not a game"):
        widgets.whole_game("trio-game", game="trio")
