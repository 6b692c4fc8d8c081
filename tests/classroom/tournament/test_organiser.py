import csv
from collections import Counter

from tests.classroom.world import World, in_a_loop
from whist_core import Game, Rules
from whist_core.activities.game.scoring import Totals
from whist_core.classroom.tournament.devices import Request
from whist_core.classroom.tournament.standings import Entry, Result, Tournament
from whist_core.strategy import player

WAYS = {
    "Ada": lambda game: player("steady")(game.view(0)),
    "Ben": lambda game: game.legal_moves()[0],
    "=Cy": lambda game: game.legal_moves()[-1],
    "Dot's twin": lambda game: game.legal_moves()[0],
}


async def begin(world, games, *nicknames):
    pupils = world.enrol(*nicknames)
    teacher = await (await world.teacher("tournament")).press("games", str(games))
    await teacher.press("Start the tournament")
    return teacher, [await world.open("play/tournament", pupil.token) for pupil in pupils]


async def play_game(world, page, choose=WAYS["Ben"]):
    await page.press("play")
    live = page.socket.screen.live
    await world.play(live, [page], lambda: page.offers("See my place"), choose)
    await page.press("See my place")


def counted_by_hand(seed, choose):
    """Games won, rounds survived and tricks, from who holds cards and who takes each trick."""
    game, rounds, tricks = Game.new(4, seed, Rules("shared"), dealer=seed % 4), 0, 0
    while True:
        number, round_ = game.round_number, game.round
        move = choose(game) if game.to_act == 0 else player("steady")(game.view(game.to_act))
        game, after = game.play(move), round_.play(move)
        tricks += len(after.tricks) > len(round_.tricks) and after.tricks[-1].winner == 0
        if game.winner is not None:
            return (1, 7, tricks) if game.winner == 0 else (0, rounds, tricks)
        if game.round_number > number:
            if not game.hands[0]:
                return 0, rounds, tricks
            rounds += 1


@in_a_loop
async def test_the_standings_match_a_count_made_by_hand_across_a_restart(class_path):
    world = World(class_path)
    _, pages = await begin(world, 3, *WAYS, "Absent")
    for number in range(3):
        for page, choose in zip(pages, WAYS.values(), strict=False):
            await play_game(world, page, choose)
        if number == 0:
            world.stop()
            world = World(class_path)
            pages = [await world.open(page.path, page.token) for page in pages]

    seeds = [world.organiser.open.seed(number) for number in (1, 2, 3)]
    totals = {
        name: tuple(map(sum, zip(*(counted_by_hand(seed, way) for seed in seeds), strict=True)))
        for name, way in WAYS.items()
    } | {"Absent": (0, 0, 0)}
    places = {name: 1 + sum(o > own for o in totals.values()) for name, own in totals.items()}
    teacher = await (await world.teacher("tournament")).press("Export")
    rows = csv.DictReader(teacher.effects("download")[0]["text"].lstrip("\ufeff").splitlines())
    columns = ("Place", "Games won", "Rounds survived", "Tricks")
    assert {row["Nickname"]: tuple(int(row[name]) for name in columns) for row in rows} == {
        name.replace("=", "'="): (places[name], *totals[name]) for name in totals
    }
    await world.wait(0, tidy=True)
    assert f"you are joint {places['Ben']}" in pages[1].status and not pages[1].offers("play")


def test_places_go_by_wins_then_rounds_then_tricks_and_only_the_top_half_lead():
    scores = [(0, 6, 20), (1, 7, 8), (0, 6, 21), (0, 5, 30), (0, 6, 20), (0, 1, 1)]
    entries = {at: Entry(at, (Result(Totals(*one), True),)) for at, one in enumerate(scores)}
    tournament = Tournament(1, "2026-01-01", 1, {}, "", False, entries)
    places = [(row.pupil, row.place) for row in tournament.standings]
    assert places == [(1, 1), (2, 2), (0, 3), (4, 3), (3, 5), (5, 6)]
    assert [row.pupil for row in tournament.leaders] == [1, 2, 0, 4]


@in_a_loop
async def test_one_go_each_with_no_help_and_nothing_to_look_at_until_it_closes(class_path):
    world = World(class_path)
    teacher, (ada, ben) = await begin(world, 2, "Ada", "Ben")
    [late] = world.enrol("Late")
    assert not (await world.open("play/tournament", late.token)).offers("play")
    other_tab = await world.open(ada.path, ada.token)
    stale, buttons = other_tab.tap("play"), Counter()
    world.on_frame = lambda page, _: (
        page is ada and buttons.update(part["key"] for part in page.parts("Button"))
    )
    await play_game(world, ada)
    assert set(buttons) <= {
        *("play", "next-round", "place", "knock"),
        *("spades", "hearts", "clubs", "diamonds"),
    }
    await other_tab.send(stale)
    await world.organiser.play(ada.socket.screen.who, Request(ada.socket.visit.person.browser, 1))
    assert len(world.organiser.open.entries[ada.socket.screen.who].results) == 1

    await ben.press("play")
    hand = ben.hand
    ben = await ben.go()
    assert ben.hand == hand
    await (await teacher.press("Close it")).press("Yes, close it")
    anyone = await world.open("play/tournament")
    tiles = [part["label"] for part in anyone.parts("Button") if part["style"] == "tile"]
    assert len(tiles) == 2 and "Not finished" in tiles and ben.prompt == "The tournament is over"
    await anyone.press("game-1-1-0")
    assert (anyone.seats[0]["name"], anyone.hand) == ("Player", hand)
    assert not any(name in frame for frame in anyone.frames for name in ("Ada", "Ben"))


@in_a_loop
async def test_a_pupil_is_not_told_their_own_name_nor_to_wait_for_scores_once_closed(class_path):
    world = World(class_path)
    world.classroom.enrol(["Ada"])
    teacher, _ = await begin(world, 1)
    ada = await world.open("play/tournament", world.classroom.file.pupils()[0].token)
    assert ada.offers("play") and "Ada" not in ada.sent
    await (await teacher.press("Close it")).press("Yes, close it")
    assert "Nobody scored." in ada.sent


@in_a_loop
async def test_the_projector_follows_the_leaders_and_a_deleted_pupil_leaves_no_trace(class_path):
    world = World(class_path)
    teacher, (ada, _ben) = await begin(world, 20, "Ada", "Ben")
    projector = await world.open("projector")
    assert "Nobody has scored" in projector.sent
    await play_game(world, ada)
    await world.wait(0, tidy=True)
    [[place, name, played, *_]] = projector.parts("Sheet")[0]["rows"]
    assert (place, played) == ("1", "1") and name in ada.status and name != "Ada"
    hidden = await world.teacher("tournament", hides_names=True)
    assert f"Ada ({name})" in teacher.sent and hidden.parts("Sheet")[0]["rows"][0][1] == name
    assert [pupil.nickname for pupil in world.classroom.file.idle_pupils()] == ["Ben"]
    world.classroom.file.delete([world.classroom.file.with_token(ada.token)])
    await world.wait(0, tidy=True)
    assert "Nobody has scored" in projector.sent
    assert not world.classroom.file.rows("SELECT * FROM tournament_games")


@in_a_loop
async def test_a_game_left_half_way_is_offered_next_week_on_any_device(class_path):
    world = World(class_path)
    _, (ada, ben) = await begin(world, 1, "Ada", "Ben")
    hand = (await ada.press("play")).hand
    world.stop()
    world = World(class_path)
    adas, bens = [await world.open("class", page.token) for page in (ada, ben)]
    assert [task["detail"] for task in bens.news["week"]] == ["Play game 1 of 1"]
    [task] = adas.news["week"]
    assert (task["detail"], task["to"]) == ("Carry on game 1 of 1", f"whist/{ada.path}")
    shared_tables = await (await world.open("play", ada.token)).press("Carry on my tournament game")
    ada = await (await shared_tables.follow()).press("Carry on game 1 of 1")
    assert ada.hand == hand
    await world.play(ada.socket.screen.live, [ada], lambda: ada.offers("See my place"))
    assert (await adas.go()).news["week"] == []


@in_a_loop
async def test_pupils_who_are_level_are_listed_by_name(class_path):
    names = ["Ada", "ben", "Cy", "Dot", "Émile", "Fay", "Gus", "Hal"]
    teacher, _ = await begin(World(class_path), 1, *reversed(names))
    [sheet] = teacher.parts("Sheet")
    assert [row[1].split()[0] for row in sheet["rows"]] == names
    await teacher.press("Export")
    lines = teacher.effects("download")[0]["text"].splitlines()[1:]
    assert [row[0] for row in csv.reader(lines)] == names
