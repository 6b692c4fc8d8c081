"""Class files as releases wrote them. Every later release must open each. Never rewrite one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.activities.game.test_lobby import saved
from tests.classroom.pupils import Tablet, reports_of, results_of, right
from tests.classroom.world import World, in_a_loop
from tests.formats.test_kept_work import has_the_unfinished_work
from tests.formats.test_schools import schema_of
from tests.table.screen import Screen, kept_in
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.homework import code_of, undo_homework
from whist_core.classroom.storage.schema import VERSION
from whist_core.teaching.progress import Progress
from whist_core.widgets import whole_game

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def classroom(tmp_path):
    with closing(ClassFile(Path(shutil.copy(SAMPLES / "class-1.sqlite", tmp_path)))) as file:
        yield Classroom(file)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_has_a_sample_that_opens_with_a_new_files_tables(tmp_path, version):
    """So the tables cannot change without a new version and its migration."""
    old, new = tmp_path / "old.sqlite", tmp_path / "new.sqlite"
    shutil.copy(SAMPLES / f"class-{version}.sqlite", old)
    for path in (old, new):
        ClassFile(path).close()
    assert schema_of(old) == schema_of(new)


def test_version_1_keeps_its_key_and_results(classroom):
    results = results_of(classroom.file)
    assert classroom.key == "j9pw-krj5-yjjh-3wdj"
    assert [
        (row.name, row.pupil.code, row.score.right, row.score.tries) for row in results.rows
    ] == [
        ("Sam", "R5F4K", 0, 1),
        ("Sam (2)", "F5R7W", 0, 0),
        ("Zoë", "M4X9J", 1, 2),
    ]
    assert [row.name for row in results.stuck] == ["Sam"]
    assert [(one.mistake.id, one.pupils) for one in results.mistakes] == [("ace-low", 2)]


def test_a_pupil_in_version_1_carries_on_with_their_game(classroom):
    zoe = Tablet(classroom).carry_on("Zoë", "M4X9J")
    assert zoe.card["token"] == "996ce14b15378a794be2c4dc0f4811fa"
    zoe.work(right("beat-the-jack", id="new"))
    record = json.loads(json.dumps(zoe.record()))
    assert len(Progress(record).attempts()) == 4
    game = Screen(whole_game("mine"), record).activity.current.game
    assert [str(move) for move in game.moves] == ["3S", "4S", "JS", "6S", "9H"]


def test_both_of_a_pupils_games_in_version_4_are_offered(tmp_path):
    path = shutil.copy(SAMPLES / "class-4.sqlite", tmp_path)
    games = [json.dumps(saved(code, 1)) for code in ("12", "99")]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE pupils SET game = ? WHERE id = 1", games[:1])
        db.execute("INSERT INTO kept VALUES (1, 'game:99-1', 1, ?)", games[1:])
    with closing(ClassFile(Path(path))) as file:
        record = Tablet(Classroom(file)).carry_on(*file.with_id(1)[1:3]).record()
    assert Screen(whole_game("mine"), record).scene["prompt"] == "You have two games going"


def test_a_namesake_in_version_1_signs_in_by_either_name(classroom):
    for typed in ("Sam", "Sam (2)"):
        assert Tablet(classroom).carry_on(typed, "F5R7W").card["nickname"] == "Sam (2)"


def test_a_version_1_pupil_who_typed_a_number_keeps_it(tmp_path):
    path = Path(shutil.copy(SAMPLES / "class-1.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO pupils VALUES (4, 'Sam (2)', 'C2C2C', 'token', NULL)")
    with closing(ClassFile(path)) as file:
        assert [pupil.nickname for pupil in file.pupils()] == ["Zoë", "Sam", "Sam (3)", "Sam (2)"]


def test_version_2_keeps_its_results_hidden_numbers_and_earlier_nicknames(tmp_path):
    with closing(ClassFile(Path(shutil.copy(SAMPLES / "class-2.sqlite", tmp_path)))) as file:
        classroom = Classroom(file)
        assert classroom.key == "d92m-cnjk-pc37-flhp"
        file.give_hidden_numbers()
        hidden = results_of(file, hide_names=True)
        assert [(row.name, row.pupil.nickname, row.score.tries) for row in hidden.rows] == [
            ("Pupil 1", "Sam (2)", 1),
            ("Pupil 2", "Zoë", 2),
            ("Pupil 3", "Sam", 0),
            ("Pupil 4", "Late", 0),
        ]
        assert [row.name for row in hidden.stuck] == ["Pupil 1"]
        assert Tablet(classroom).carry_on("Sam", "W3T6H").card["nickname"] == "Sam (2)"
        zoe = Tablet(classroom).carry_on("Zoë Smith", "H9M6C")
        assert kept_in(zoe.record())[0]["moves"] == ["3S", "4S", "JS", "6S", "9H"]
        has_the_unfinished_work(zoe.record())


@in_a_loop
async def test_version_3_keeps_its_table_and_its_tournament(tmp_path):
    world = World(Path(shutil.copy(SAMPLES / "class-3.sqlite", tmp_path)))
    zoe, sam = world.classroom.file.pupils()
    assert (await world.open("play/9561", zoe.token)).hand == ["3H", "4C", "7D", "5D"]
    assert "Zoë" in (await world.open("play/9561", sam.token)).sent
    entrant = await world.open("play/tournament", sam.token)
    assert (await entrant.press("carry-on")).hand == [
        "KS",
        "10C",
        "9C",
        "QD",
        "8D",
        "7D",
        "4D",
    ]
    standings = [(row.pupil, row.place, [*row.score]) for row in world.organiser.open.standings]
    assert standings == [(1, 1, [0, 1, 0]), (2, 2, [0, 0, 0])]


@in_a_loop
async def test_version_4_keeps_its_question_pins_puzzles_and_remarks(tmp_path):
    world = World(Path(shutil.copy(SAMPLES / "class-4.sqlite", tmp_path)))
    ada, sam = world.classroom.file.pupils()
    assert world.classroom.file.is_closed() and ada.remark == "Ada is a joy to partner."
    voted, yet_to = [await world.open("class", pupil.token) for pupil in (ada, sam)]
    assert voted.scene["status"]["note"] == "You chose: Fox." and yet_to.offers("Fox")
    week = [(task["title"], task["done"]) for task in voted.news["week"]]
    assert week == [("Tricks", False), ("A small trump", True)]
    puzzle = await world.open(voted.news["week"][1]["to"].removeprefix("whist/"), sam.token)
    assert (await puzzle.press("2S")).tone == "right"
    deal = world.live_class.teacher_tools.week.puzzles.newest_first[0]
    assert deal.activity("").deal.title == "A small trump beats an ace"


@in_a_loop
async def test_version_4_keeps_a_table_of_classic_and_one_of_german_whist(tmp_path):
    world = World(Path(shutil.copy(SAMPLES / "class-4-other-games.sqlite", tmp_path)))
    ada, _, zoe, _ = world.classroom.file.pupils()
    classic = await world.open("play/1967", ada.token)
    german = await world.open("play/3849", zoe.token)
    assert "partner" in classic.badges("Owl") and len(classic.hand) == 11
    await world.wait(5)
    assert german.scene["felt"]["stock"]["count"] == 18
    moves = world.shared_tables.tables["3849"].table.match.paced.game.moves
    assert " ".join(map(str, moves)) == "8S AS KS 2S 7S 10S KH JH"


@in_a_loop
async def test_version_5_keeps_its_kinds_pins_homework_and_tournament_devices(tmp_path):
    world = World(Path(shutil.copy(SAMPLES / "class-5.sqlite", tmp_path)))
    file = world.classroom.file
    ada, sam = file.pupils()
    assert list(world.live_class.teacher_tools.week.done.values()) == [{sam.id}]
    assert json.loads(file.kept_by(sam.id)[0].value)["ended_before"]
    assert (await world.open("play/tournament", ada.token, "adas-tablet")).scene["felt"]

    def games_and_tricks():
        report = reports_of(file)[1]
        return report.games, report.findings.topics["tricks"].right

    assert games_and_tricks() == (1, 0)
    assert [code.title for code in code_of(file, sam.id, "week-1")] == ["11. Write a player"]
    undo_homework(file, sam.id, "week-1")
    assert games_and_tricks() == (0, 1)


@in_a_loop
async def test_a_pin_of_version_4_goes_on_counting_from_when_it_was_pinned(tmp_path):
    path = Path(shutil.copy(SAMPLES / "class-4.sqlite", tmp_path))
    insert = "INSERT INTO attempts VALUES (NULL, ?, ?, 'practice-trumps', 0, 1, 1, NULL, '', ?)"
    with closing(sqlite3.connect(path)) as db, db:
        [given] = db.execute("SELECT max(given) FROM attempts").fetchone()
        db.executemany(insert, [(1, f"before-{n}", given + n) for n in range(10)])
        db.execute("INSERT INTO pins SELECT 'practice-trumps', max(arrival) FROM attempts")
        db.executemany(insert, [(2, f"after-{n}", given + 10 + n) for n in range(10)])
    assert list(World(path).live_class.teacher_tools.week.done.values())[-1] == {2}


@pytest.mark.parametrize("version", [1, 2, 3])
@in_a_loop
async def test_an_earlier_version_can_be_asked_and_reported_on(tmp_path, version):
    world = World(Path(shutil.copy(SAMPLES / f"class-{version}.sqlite", tmp_path)))
    file, teacher = world.classroom.file, await world.teacher("lead")
    pupil = file.pupils()[0]
    before, page = file.attempts_of(pupil.id), await world.open("class", pupil.token)
    await (await teacher.press("step", "6")).press("Ask the class")
    await page.press("Owl")
    await teacher.press("Finish")
    assert file.attempts_of(pupil.id)[:-1] == before and not file.is_closed()
    assert [report.pupil.nickname for report in reports_of(file)][-1] == "Zoë"


@pytest.mark.parametrize("version", [1, 2])
@in_a_loop
async def test_an_earlier_version_takes_a_tournament_and_shows_no_unapproved_name(
    tmp_path, version
):
    world = World(Path(shutil.copy(SAMPLES / f"class-{version}.sqlite", tmp_path)))
    await (await world.teacher("tournament")).press("Start the tournament")
    pupils = world.classroom.file.pupils()
    assert len(world.organiser.open.entries) == len(pupils) > 2
    assert not any(pupil.approved for pupil in pupils)
