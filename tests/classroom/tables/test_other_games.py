"""Classic and German Whist at the shared tables."""

import json

import pytest

from tests.classroom.world import World, in_a_loop
from whist_core.classroom.tables.table import Table


@pytest.mark.parametrize(("game", "seats"), [("classic", 4), ("german", 2)])
@in_a_loop
async def test_two_play_to_the_end_and_no_page_is_sent_a_card_that_it_may_not_see(
    class_path, game, seats
):
    world = World(class_path)
    sam, ali = world.enrol("Sam", "Ali")
    pages, live = await world.table(2, [sam.token, ali.token], start=False)
    await (await pages[0].press("Options")).press("Game", game)
    if game == "classic":
        await pages[0].press("first_two", "rivals")
    await pages[0].press("Start")
    watcher = await world.open(pages[0].path)
    assert [(len(page.hand), len(page.seats)) for page in pages] == [(13, seats)] * 2

    def is_over():
        table, round_ = live.table, live.table.match.paced.round
        hidden = [round_.view(seat).unseen for seat in (0, 1)]
        for page, cards in zip([*pages, watcher], [*hidden, (*hidden[0], *hidden[1])], strict=True):
            assert not [c for c in cards if c.label in page.sent or f'"{c}"' in page.sent]
        assert table.match.paced.over or not (table.in_play and pages[0].offers("Review"))
        if len(round_.moves) == 31 and not table.match.paced.pause:
            assert Table.from_json(table.code, json.loads(json.dumps(table.as_json()))) == table
        return table.match.paced.over

    await world.play(live, pages, is_over)
    winner = pages[live.table.match.paced.game.winner]
    endings = {page: page.scene["felt"]["ending"] for page in pages}
    won = endings.pop(winner)
    assert won["title"].startswith("You") and won["title"].endswith("win!")
    assert (won["kind"], won["seats"]) == ("won", list(range(0, seats, 2)))
    assert [(lost["kind"], lost["seats"][0]) for lost in endings.values()] == [("lost", 1)]
    assert winner.offers("Step through") and winner.offers("Review")
    assert not watcher.offers("Review")
    if game == "german":
        assert (await winner.press("Review")).prompt.startswith("Review")
    assert world.classroom.file.rows("SELECT shared_games FROM pupils") == [(1,), (1,)]


@in_a_loop
async def test_a_table_is_offered_only_the_games_that_seat_everyone():
    (host, *_), live = await World().table(3, start=False)
    await (await host.press("Options")).press("Game", "german")
    assert live.table.size == 4 and "German" not in host.sent
    await (await host.press("Game", "classic")).press("Options")
    assert "partner" in host.badges("Owl")
    await host.press("Start")
    assert "partner" in host.badges("Owl") and "partner" not in host.badges("Hare")


@in_a_loop
async def test_the_teacher_seats_a_class_in_twos_for_german_whist(class_path):
    world = World(class_path)
    for pupil in world.enrol(*"ABCDE"):
        await world.open("class", pupil.token)
    teacher = await world.teacher("tables")
    await (await teacher.press("Game", "german")).press("Seat the class")
    assert "German, round 1" in teacher.sent
    assert sorted(len(live.table.members) for live in world.shared_tables.all()) == [1, 2, 2]
    assert {live.table.match.paced.round.game for live in world.shared_tables.all()} == {"german"}


@pytest.mark.parametrize("game", ["classic", "german"])
@in_a_loop
async def test_the_projector_shows_the_sides_and_their_score_at_every_card(class_path, game):
    world = World(class_path)
    pages, live = await world.table(2, start=False, game=game)
    teacher = await (await world.teacher("tables")).press(f"table-{live.table.code}")
    await teacher.press("Show on the projector")
    projector = await world.open("projector")
    assert ("Fox and Owl play against" in projector.sent) == (game == "classic")
    await pages[0].press("Start")
    names, points, seen = live.table.match.names, [0, 0], set()

    def is_over():
        paced = live.table.match.paced
        assert not any("partner" in dict(seat["badges"]) for seat in projector.seats)
        rows = projector.parts("Sheet")[0]["rows"]
        winners = [trick.winner % 2 for trick in paced.round.tricks[13 * (game == "german") :]]
        if paced.pause == "round":
            if paced.round_number not in seen:
                points[:] = [was + max(0, winners.count(s) - 6) for s, was in enumerate(points)]
            seen.add(paced.round_number)
        elif game == "german":
            assert rows == [[names[side], str(winners.count(side))] for side in (0, 1)]
        else:
            assert rows == [
                [" and ".join(names[side::2]), str(points[side]), str(winners.count(side))]
                for side in (0, 1)
            ]
        return paced.over or len(seen) == 2

    await world.play(live, pages, is_over)
