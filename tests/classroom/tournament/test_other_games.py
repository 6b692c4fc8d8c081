"""Tournaments of Classic and German Whist."""

import csv

import pytest

from tests.classroom.tournament.test_organiser import WAYS
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.tournament.standings import Tournament
from whist_core.rules.registry import GAMES
from whist_core.strategy import player


def counted_from_the_tricks(id, seed, choose):
    """The export's totals for seat 0, from who takes each trick."""
    seats = GAMES[id].seats[0]
    game = GAMES[id].game.started(seats, seed, dealer=seed % seats)
    while game.to_act is not None:
        game = game.play(player("steady")(game.view(game.to_act)) if game.to_act else choose(game))
    ours = [sum(trick.winner % 2 == 0 for trick in each.tricks[-13:]) for each in game.rounds]
    if id == "german":
        return {"Games won": int(ours[0] > 6), "Tricks": ours[0]}
    points = sum(max(tricks - 6, 0) for tricks in ours)
    return {"Games won": int(points >= 5), "Points": points, "Tricks": sum(ours)}


@pytest.mark.parametrize(
    ("id", "headings", "order"),
    [
        ("classic", ["Won", "Points", "Tricks"], "games won, then points, then tricks."),
        ("german", ["Won", "Tricks"], "games won, then tricks."),
    ],
)
@in_a_loop
async def test_a_game_is_played_through_a_restart_scored_and_shown(
    class_path, monkeypatch, id, headings, order
):
    monkeypatch.setattr(Tournament, "seed", lambda self, number: 11 * number)  # A short game.
    world = World(class_path)
    ada, _ = world.enrol("Ada", "Absent")
    teacher = await (await world.teacher("tournament")).press("game", id)
    await (await teacher.press("games", "1")).press("Start the tournament")
    page = await world.open("play/tournament", ada.token)
    assert GAMES[id].title in page.sent and ("robot partner" in page.sent) == (id == "classic")
    await page.press("play")
    live = page.socket.screen.live
    await world.play(live, [page], lambda: live.table.match.paced.game.round.tricks[2:])
    await world.wait(20)
    hand = page.hand
    world.stop()

    world = World(class_path)
    page = await world.open(page.path, page.token, page.browser)
    await world.wait(20)
    assert page.hand == hand
    await world.play(page.socket.screen.live, [page], lambda: page.offers("See my place"))
    expected = counted_from_the_tricks(id, world.organiser.open.seed(1), WAYS["Ben"])
    teacher = await (await world.teacher("tournament")).press("Export")
    row, absent = csv.DictReader(teacher.effects("download")[0]["text"][1:].splitlines())
    assert {name: int(row[name]) for name in expected} == expected
    assert len(row) == 4 + 2 * len(expected) and None not in absent.values()
    assert row["Game 1: tricks"] == row["Tricks"] and row["Games played"] == "1"

    projector = await world.open("projector")
    await teacher.press("project")
    await world.wait(0, tidy=True)
    [sheet] = projector.parts("Sheet")
    assert sheet["head"][3:] == headings and order in projector.sent
    assert sheet["rows"][0][3:] == [str(figure) for figure in expected.values()]

    await (await teacher.press("Close it")).press("Yes, close it")
    page = await page.go()
    [tile] = [part for part in page.parts("Button") if part["style"] == "tile"]
    assert tile["label"].startswith("Won" if expected["Games won"] else "Lost")
    assert len((await page.press(tile["key"])).hand) == 13
