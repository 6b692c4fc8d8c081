import sqlite3

import pytest

from tests.classroom.world import World, in_a_loop
from whist_core.classroom.tables import shared_tables


@pytest.fixture(autouse=True)
def fox_leads(monkeypatch):
    """At a table of four, the last seat deals."""
    seeds = iter(range(3, 400, 4))
    monkeypatch.setattr("secrets.randbits", lambda _: next(seeds))


def game(live):
    return live.table.match.paced.game


@in_a_loop
async def test_a_table_is_found_from_the_list_or_its_code_and_only_its_maker_starts_it():
    world = World()
    [fox], live = await world.table(1, start=False, players=3)
    code = live.table.code
    owl = await (await (await world.open("play")).press(f"Table {code}")).follow()
    typist = await (await world.open("play")).press("code", "0000")
    assert typist.tone == "wrong" and not typist.effects("go")
    hare = await (await typist.press("code", f" {code[:2]} {code[2:]}")).follow()
    for page in (owl, hare):
        await page.press("Sit down")
    assert [seat["name"] for seat in owl.seats] == ["You", "Hare", "Fox"]
    assert fox.offers("Start") and not owl.offers("Start")
    late = await world.open(fox.path)
    assert "full" in late.status and not late.offers("Sit down")
    assert not (await world.open("play")).offers(f"Table {code}")
    assert (await world.open("play/12")).prompt == "That table is not here"


@in_a_loop
async def test_an_illegal_card_is_explained_to_that_pupil_alone():
    world = World()
    pages, live = await world.table(4)
    while not (wrong := {*game(live).hands[game(live).to_act]} - {*game(live).legal_moves()}):
        await pages[game(live).to_act].press(str(game(live).legal_moves()[0]))
    before, page = game(live), pages[game(live).to_act]
    heard = [len(other.frames) for other in pages]
    await page.press(str(min(wrong)))
    assert page.tone == "wrong" and "must" in page.status and game(live) == before
    assert [len(one.frames) > was for one, was in zip(pages, heard, strict=True)] == [
        one is page for one in pages
    ]


@in_a_loop
async def test_a_tap_on_its_way_counts_though_the_table_was_redrawn():
    world = World()
    (fox, owl, _), live = await world.table(3)
    tap = fox.tap(fox.hand[0])
    owl.close()
    await world.wait(11)
    assert "away" in fox.badges("Owl") and fox.scene["turn"] > tap["turn"]
    await fox.send(tap)
    assert [str(move) for move in game(live).moves] == [tap["key"]]


@in_a_loop
async def test_the_computer_plays_for_someone_away_until_they_return():
    world = World()
    (fox, owl), live = await world.table(2)
    fox.close()
    await world.wait(9)
    assert not game(live).moves
    await world.wait(4)
    assert len(game(live).moves) == 1
    fox = await fox.go()
    await world.wait(1)
    assert len(fox.hand) == 6 and "away" not in owl.badges("Fox")


@in_a_loop
async def test_someone_who_wakes_is_told_of_the_computers_moves_until_they_make_one(class_path):
    world = World(class_path)
    (fox, owl), live = await world.table(2)
    fox.close()
    await world.play(live, [owl], lambda: len(game(live).hands[0]) == 5)
    world.stop()
    world = World(class_path)
    [live] = world.shared_tables.all()
    fox, owl = [await world.open(page.path, browser=page.browser) for page in (fox, owl)]
    await world.play(live, [owl], lambda: game(live).to_act == 0 and live.table.match.to_act)
    assert (
        fox.scene["status"]["note"] == "While you were away, the computer took two turns for you."
    )
    assert "the computer" not in owl.sent
    await fox.press(str(game(live).legal_moves()[0]))
    assert "the computer" not in fox.sent


@in_a_loop
async def test_the_idle_are_played_for_after_the_teachers_time(class_path):
    world = World(class_path)
    (fox, _), live = await world.table(2)
    await (await world.teacher("tables")).press("wait", "30")
    await world.wait(29)
    assert not game(live).moves
    await world.wait(4)
    assert len(game(live).moves) == 1 and "computer is playing" in fox.prompt
    await world.wait(600, step=20)
    assert len(game(live).moves) == 1, "Owl keeps nobody waiting"
    await fox.press("I am back")
    assert len(live.active) == 2
    world.stop()
    assert World(class_path).shared_tables.timing.idle_seconds == 30


@in_a_loop
async def test_time_stands_still_at_an_empty_table_until_it_is_cleared_away():
    world = World()
    (playing,), in_play = await world.table(1)
    (waiting,), not_begun = await world.table(1, start=False)
    await playing.press(playing.hand[0])
    playing.close(), waiting.close()
    await world.wait(11, step=11)
    moves = game(in_play).moves
    await world.wait(6 * 60, step=30, tidy=True)
    assert (
        world.shared_tables.all() == [in_play]
        and not_begun.is_closed
        and game(in_play).moves == moves
    )
    await world.wait(25 * 60, step=60, tidy=True)
    assert not world.shared_tables.all()


@in_a_loop
async def test_someone_knocked_out_practises_reviews_and_is_dealt_in_again():
    world = World()
    pages, live = await world.table(4, dogs_life="none")
    await world.play(live, pages, lambda: any(page.offers("Practise") for page in pages))
    out = next(page for page in pages if page.offers("Practise"))
    await out.press("Practise")
    assert "Question 1" in out.sent
    await world.play(live, pages, lambda: not live.table.in_play)
    await out.press("Review")
    assert out.prompt.startswith("Review")
    await (await out.press("to-table")).press("Step through")
    assert out.seats[0]["name"] == "You" and all(len(seat["hand"]) == 7 for seat in out.seats)
    for page in pages:
        await page.press("Next game") if page is not out else None
    assert "about to start" in out.sent
    await world.wait(61, step=61)
    assert len(out.hand) == 7 and out.scene["depth"] == 0


@in_a_loop
async def test_a_round_that_the_computer_helped_with_is_not_reviewed_as_the_pupils():
    world = World()
    (fox, owl), live = await world.table(2)
    fox.close()
    await world.play(live, [owl], lambda: live.table.match.paced.over or not live.table.in_play)
    assert owl.offers("Review") and not (await fox.go()).offers("Review")


@in_a_loop
async def test_a_seat_goes_with_the_pupil_and_not_the_device(class_path):
    world = World(class_path)
    sam, ali = world.enrol("Sam", "Ali")
    (guest, _), _ = await world.table(2)
    hand = guest.hand
    assert (await world.open(guest.path, browser=guest.browser, owner="another")).hand == []
    assert (await world.open(guest.path, sam.token, guest.browser)).hand == hand
    assert (await world.open(guest.path, ali.token, guest.browser)).hand == []
    assert (await world.open(guest.path, sam.token)).hand == hand


@in_a_loop
async def test_a_restart_resumes_at_the_last_card_that_any_page_saw(class_path):
    world = World(class_path)
    pages, live = await world.table(3)
    on_disk = sqlite3.connect(class_path)

    def is_saved(page, frame):
        [(state,)] = on_disk.execute("SELECT state FROM tables").fetchall()
        assert all(f'"{move}"' in state for move in game(live).moves)

    world.on_frame = is_saved
    await world.play(live, pages, lambda: len(game(live).moves) > 33 and live.table.match.to_act)
    on_disk.close(), world.stop()
    world = World(class_path)
    assert game(world.shared_tables.all()[0]) == game(live)
    for page in pages:
        assert (await world.open(page.path, browser=page.browser)).hand == page.hand


@in_a_loop
async def test_a_card_that_cannot_be_saved_is_not_played(class_path, monkeypatch):
    world = World(class_path)
    (fox, owl), live = await world.table(2)
    heard = len(owl.frames)
    with monkeypatch.context() as broken:
        broken.setattr(world.classroom.file, "change", lambda *_: sqlite3.connect("/").execute("x"))
        await fox.press(fox.hand[0])
    assert "cannot be used" in fox.sent and len(fox.hand) == 7 and len(owl.frames) == heard
    await fox.press(fox.hand[0])
    assert len(game(live).moves) == 1


@in_a_loop
async def test_limits_on_tables_and_on_one_browsers_seats(monkeypatch):
    world = World()
    twice = await world.open("play")
    await (await twice.press("New table")).press("New table")
    assert len(world.shared_tables.all()) == 1
    for owner in range(shared_tables.SEATS_A_BROWSER + 1):
        page = await (await world.open("play", browser="one", owner=owner)).press("New table")
    assert (
        "this device" in page.status
        and len(world.shared_tables.all()) == 1 + shared_tables.SEATS_A_BROWSER
    )
    monkeypatch.setattr(shared_tables, "MOST_TABLES", len(world.shared_tables.all()))
    assert "no room" in (await (await world.open("play")).press("New table")).status
