import re

import pytest
from tornado.web import HTTPError

from tests.classroom.pupils import Tablet
from tests.classroom.teaching import ask
from tests.classroom.world import World, in_a_loop


@in_a_loop
async def test_the_class_is_seated_evenly_and_each_page_is_called_to_its_table(class_path):
    world = World(class_path)
    *here, _absent = world.enrol(*(f"Pupil {number}" for number in range(10)))
    teacher = await (await world.teacher("tables")).press("Seat the class")
    assert "Nobody is signed in" in teacher.status
    lines = [await world.open("class", pupil.token) for pupil in here]
    await teacher.press("Seat the class")
    assert teacher.status == "Seated 9 pupils at three tables."
    assert [len(live.table.members) for live in world.shared_tables.all()] == [3, 3, 3]
    for line in lines:
        page = await world.open(line.news["call"]["to"].removeprefix("whist/"), line.token)
        assert len(page.hand) == 7 and len(page.seats) == 4

    await (await teacher.press("players", "2")).press("Seat the class")
    await teacher.press("Yes, seat them")
    assert sorted(len(live.table.members) for live in world.shared_tables.all()) == [1, 2, 2, 2, 2]


@in_a_loop
async def test_the_teacher_sees_who_is_which_animal_and_seats_just_those_with_no_seat(class_path):
    world = World(class_path)
    sam, ali, zoe, bea, _absent = world.enrol("Sam", "Ali", "Zoe", "Bea", "Absent")
    lines = [await world.open("class", pupil.token) for pupil in (sam, ali, zoe, bea)]
    _, live = await world.table(3, [sam.token, ali.token])
    teacher, before = await world.teacher("tables"), live.table
    assert "Sam (Fox), Ali (Owl) and Hare (not signed in)" in teacher.sent
    assert "Bea and Zoe." in [text["text"] for text in teacher.parts("Text")]

    hidden = await world.teacher("tables", hides_names=True)
    assert "Fox, Owl and Hare" in hidden.sent and "Two pupils." in hidden.sent
    await (await hidden.press(f"table-{live.table.code}")).press("Remove Owl")
    assert not re.search(r"Sam|Ali|Zoe|Bea|Pupil \d", "".join(hidden.frames))

    await teacher.press("Seat just them")
    assert teacher.status == "Seated two pupils at one table." and live.table is before
    assert [bool(line.news["call"]) for line in lines] == [False, False, True, True]
    assert {member.who for member in world.shared_tables.all()[1].table.members} == {zoe.id, bea.id}
    assert not teacher.offers("Seat just them")


@pytest.mark.parametrize("people", [1, 2])
@in_a_loop
async def test_a_removal_is_asked_about_and_can_be_undone_even_after_a_restart(class_path, people):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    (fox, *_), live = await world.table(people, [sam.token])
    hand, tile = fox.hand, f"table-{live.table.code}"
    teacher = await (await (await world.teacher("tables")).press(tile)).press("Remove Sam (Fox)")
    assert teacher.prompt == "Remove Sam (Fox)?"
    await teacher.press("No, go back")
    assert fox.hand == hand
    await (await teacher.press("Remove Sam (Fox)")).press("Yes, remove")
    await world.wait(0, tidy=True)
    assert fox.hand == []

    world.stop()
    world = World(class_path)
    fox = await world.open(fox.path, sam.token)
    teacher = await (await (await world.teacher("tables")).press(tile)).press("Put back Sam (Fox)")
    assert fox.hand == hand and not teacher.offers("Put back Sam (Fox)")


@in_a_loop
async def test_putting_back_takes_nobody_from_a_new_table_and_an_emptied_one_goes(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    _, old = await world.table(1, [sam.token])
    teacher = await (await world.teacher("tables")).press(f"table-{old.table.code}")
    await (await teacher.press("Remove Sam (Fox)")).press("Yes, remove")
    _, new = await world.table(1, [sam.token])
    await teacher.press("Put back Sam (Fox)")
    assert new.table.code in teacher.status and world.shared_tables.table_of(sam.id) is new
    await (await teacher.press("all-tables")).press(f"table-{new.table.code}")
    await (await teacher.press("Remove Sam (Fox)")).press("Yes, remove")
    for page in world.pages:
        page.close()
    for _ in range(32 * 6):
        await world.wait(10, step=10, tidy=True)
    assert not world.shared_tables.all()


@pytest.mark.parametrize(
    ("tab", "button"), [("tables", "Seat the class"), ("tournament", "Start the tournament")]
)
@in_a_loop
async def test_sending_the_class_to_play_finishes_a_question_left_open(class_path, tab, button):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    line = await world.open("class", sam.token)
    await ask(await world.teacher("lead"), "03-trumps", 3)
    await line.press("Owl")
    await (await world.teacher(tab)).press(button)
    assert line.news["call"] and not line.prompt and not world.shared_tables.timing.has_the_floor()
    assert world.classroom.file.count_attempts(sam.id) == 1


@in_a_loop
async def test_a_question_takes_the_projector_back_as_it_moves_on(class_path):
    world = World(class_path)
    _, live = await world.table(1)
    lead = await ask(await world.teacher("lead"), "03-trumps", 3)
    tables = await (await world.teacher("tables")).press(f"table-{live.table.code}")
    await tables.press("Show on the projector")
    await lead.press("Show the answers")
    assert (await world.open("projector")).prompt == "Who wins this trick?"


@in_a_loop
async def test_a_nickname_is_shown_to_others_only_once_the_teacher_has_seen_it(class_path):
    world = World(class_path)
    rude, sam, you = world.enrol("Bum", "Sam", "you")
    pages, _ = await world.table(3, [rude.token, sam.token, you.token])
    others = [await world.open("play"), await world.open(pages[0].path), *pages[1:]]
    teacher = await world.teacher("tables")
    await (await teacher.press("Sam")).press("you")
    world.classroom.file.rename(rude, "Bea")
    await world.wait(0, tidy=True)
    assert [seat["name"] for seat in others[1].seats] == ["Bea", "Sam", "Hare", "Bolt"]
    assert "see you as" not in pages[1].prompt
    assert pages[2].prompt.startswith("Friends see you as Hare.")
    assert not any("Bum" in frame for page in others for frame in page.frames)
    hidden = await world.teacher("tables", hides_names=True)
    assert "Sam" in teacher.sent and "Sam" not in hidden.sent
    assert "Bea, Sam and you (Hare)" in teacher.sent


@in_a_loop
async def test_friends_see_a_pupils_own_character_beside_an_approved_name(class_path):
    world, chosen = World(class_path), {"Ada": "panda", "Ben": "pig", "Cy": "robot", "Di": None}
    tablets = [Tablet(world.classroom).join(name) for name in chosen]
    pages, _ = await world.table(4, [tablet.card["token"] for tablet in tablets])
    for tablet, character in zip(tablets, chosen.values(), strict=True):
        tablet.work(kept={"character:chosen": {"version": 1, "value": character}})
    teacher = await world.teacher("tables")
    for name in ("Ada", "Cy", "Di"):
        await teacher.press(name)
    await world.wait(0, tidy=True)
    watcher = await world.open(pages[0].path)
    faces = {seat["name"]: seat["avatar"] for seat in watcher.seats}
    assert faces == {"Ada": "panda", "Owl": "owl", "Cy": "hare", "Di": "badger"}


@in_a_loop
async def test_while_names_are_hidden_everyone_has_a_number_from_the_first_scene_on(class_path):
    world = World(class_path)
    await world.open("class", world.enrol("Sam")[0].token)
    hidden = await ask(await world.teacher("lead", hides_names=True), "03-trumps", 3)
    await world.open("class", world.enrol("Latecomer")[0].token)
    await world.wait(0, tidy=True)
    assert "Pupil 2" in hidden.sent and "Pupil ?" not in "".join(hidden.frames)

    hidden.close()
    [last] = world.enrol("Last")
    await world.wait(0, tidy=True)
    assert world.live_class.roster.pupils[last.id].hidden_number is None


@in_a_loop
async def test_the_teacher_projects_removes_and_closes(class_path):
    world = World(class_path)
    sam, ali = world.enrol("Sam", "Ali")
    (fox, owl), live = await world.table(2, [sam.token, ali.token])
    teacher = await (await world.teacher("tables")).press(f"table-{live.table.code}")
    assert "No projector page" in (await teacher.press("Show on the projector")).status
    projector = await world.open("projector")
    assert [(seat["hand"], seat["backs"]) for seat in projector.seats] == [([], 7)] * 4

    await (await teacher.press("Remove Ali (Owl)")).press("Yes, remove")
    assert owl.hand == [] and "another table" in owl.prompt and not owl.offers("Sit down")
    await (await teacher.press("Close the table")).press("Yes, close it")
    assert (fox.prompt, projector.prompt) == ("That table is not here", "")
    assert not world.classroom.file.rows("SELECT * FROM tables")


@in_a_loop
async def test_a_deleted_pupil_loses_their_seat(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    (fox, _), live = await world.table(2, [sam.token])
    world.classroom.file.delete([sam])
    await world.wait(0, tidy=True)
    assert not live.table.member(sam.id) and (await fox.go()).hand == []


@pytest.mark.parametrize(
    ("path", "control"),
    [
        *(("tables", "players"), ("tournament", "players")),
        *(("lead", "Eyes up"), ("week", "Pin it"), ("puzzles", "Make a puzzle")),
    ],
)
@in_a_loop
async def test_the_teachers_pages_need_the_key_as_it_is_now(class_path, path, control):
    world = World(class_path)
    with pytest.raises(HTTPError):
        await world.open(f"board/{path}", key="wrong")
    teacher = await world.teacher(path)
    world.classroom.change_key()
    heard = len(teacher.frames)
    await teacher.press(control, "2")
    assert len(teacher.frames) == heard
