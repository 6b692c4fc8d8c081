"""The Class tab, driven as its page drives it."""

import pytest

from tests.classroom.pupils import Tablet, miss, right
from tests.classroom.world import World, in_a_loop


@pytest.fixture
def world(class_path):
    world = World(class_path)
    yield world
    world.stop()


async def class_tab(world, **about):
    await world.live_class.roster.refresh()
    return await world.open("board", key=world.classroom.key, **about)


@in_a_loop
async def test_results_come_unasked_unless_paused(world):
    sam, tab = Tablet(world.classroom).join("Sam"), await class_tab(world)
    sam.work(miss(), miss(), miss())
    await world.wait(0, tidy=True)
    assert tab.offers("stuck-1")
    await tab.press("Pause updates")
    await world.wait(0, tidy=True)
    sam.work(right())
    await world.wait(0, tidy=True)
    assert tab.offers("stuck-1") and "paused" in tab.status
    assert not (await tab.press("Go on")).offers("stuck-1")


@in_a_loop
async def test_an_exercise_has_the_number_of_its_step_as_on_the_lead_page(world):
    Tablet(world.classroom).join("Sam").work(*(miss("ace-beats-king") for _ in range(3)))
    tab, lead = await class_tab(world), await world.teacher("lead")
    step = "7. Four are playing. Who wins this trick?"
    assert "Tricks, step 7" in tab.sent and step in tab.sent and step in lead.sent


@in_a_loop
async def test_with_names_hidden_no_tap_reaches_a_name_or_a_code(world):
    sam = Tablet(world.classroom).join("Marmaduke")
    tab = await class_tab(world, hides_names=True)
    await tab.send({"key": "row-1", "turn": tab.scene["turn"], "number": 1})
    await tab.send({"fragment": "#view=1", "number": 2})
    await (await tab.press("Manage")).press("Delete pupils with no answers")
    assert "Show names first" in tab.status and not tab.parts("Link")
    sent = "".join(tab.frames)
    assert "Pupil 1" in sent and "Marmaduke" not in sent and sam.card["code"] not in sent


@in_a_loop
async def test_only_the_named_pupils_who_are_still_idle_are_deleted(world):
    _, bea = (Tablet(world.classroom).join(name) for name in ("Ada", "Bea"))
    tab = await (await (await class_tab(world)).press("Manage")).press("idle")
    assert "Ada" in tab.status and "Bea" in tab.status
    bea.work(right())
    Tablet(world.classroom).join("Late")
    assert (await tab.press("Yes, delete")).status.startswith("1 of 2 pupils deleted.")
    assert [pupil.nickname for pupil in world.classroom.file.pupils()] == ["Bea", "Late"]


@in_a_loop
async def test_a_blank_nickname_or_a_pupil_deleted_elsewhere_is_refused_in_words(world):
    Tablet(world.classroom).join("Sam")
    tab = await (await class_tab(world)).press("Sam")
    await (await tab.press("Nickname", " ")).press("Rename")
    assert tab.tone == "wrong" and tab.prompt == "Sam"
    world.classroom.file.delete(world.classroom.file.pupils())
    await (await tab.press("Nickname", "Samira")).press("Rename")
    assert tab.status == "That pupil has been deleted."


@in_a_loop
async def test_a_rename_to_a_taken_nickname_says_which_one_was_given(world):
    for name in ("Ada", "Sam"):
        Tablet(world.classroom).join(name)
    tab = await (await class_tab(world)).press("Sam")
    await (await tab.press("Nickname", "Ada")).press("Rename")
    assert tab.status.startswith("Renamed to Ada (2).")


@in_a_loop
async def test_the_owner_can_see_and_change_the_key_and_a_paired_phone_cannot(world):
    passes, old = world.live_class.teacher_tools.passes, world.classroom.key
    phone = await world.open("board", browser=passes.exchange(passes.offer()))
    await phone.press("Manage")
    assert not phone.offers("Show the key") and not phone.offers("Change the key")
    world.site.is_teacher = lambda handler: True
    tab = await (await world.open("board")).press("Manage")
    assert old not in "".join(tab.frames + phone.frames)
    assert old in (await tab.press("Show the key")).status
    await (await tab.press("Change the key")).press("Yes, change it")
    assert old != world.classroom.file.key()
    assert world.classroom.file.key() in (await tab.press("Show the key")).status
