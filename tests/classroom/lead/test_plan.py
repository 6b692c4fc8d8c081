"""The six weeks' plans, by the buttons that a teacher taps."""

import re
import shutil

import pytest

from tests.classroom.world import World, in_a_loop
from tests.lessons.course import COURSE
from whist_core.classroom.lead.weeks import WEEKS
from whist_core.course.lessons import LESSONS
from whist_core.games.knockout.handouts import TITLES


@pytest.mark.parametrize("number", range(1, 7))
@in_a_loop
async def test_everything_in_a_weeks_plan_is_a_button_that_works(class_path, number):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    page = await world.open("class", sam.token)
    teacher = await (await world.teacher("plan")).press("week", str(number))
    for part in WEEKS[number].parts:
        for name in part.send:
            await teacher.press(f"Send {name}")
            lesson, step = map(int, name.split("."))
            assert re.search(rf"/{lesson:02}-.*#step-{step}$", page.news["call"]["to"])
        for name in part.ask:
            await teacher.press(f"Ask {name}")
            assert page.prompt == teacher.prompt
            await teacher.press("Finish")
            assert teacher.offers(f"✓ Ask {name}")
        for key in part.pin:
            await teacher.press(f"pin-{key}")
            assert world.live_class.teacher_tools.week.is_pinned(key)
        for address in part.open.values():
            is_served = any(re.fullmatch(route[0], address) for route in world.site.routes)
            pages = {f"whist/handouts/{name}.html" for name in TITLES}
            assert is_served or address in pages | {lesson.address() for lesson in COURSE}


@in_a_loop
async def test_the_phone_shows_the_week_and_the_ticks_that_the_laptop_does(class_path):
    world = World(class_path)
    await (await (await world.teacher("plan")).press("week", "2")).press("Send 3.1")
    phone = await world.teacher("plan")
    assert phone.prompt == "Week 2: Trumps"
    assert phone.offers("✓ Send 3.1") and phone.offers("Ask 3.6")


@in_a_loop
async def test_the_plan_opens_at_the_week_where_it_was_left_before_a_restart(class_path):
    world = World(class_path)
    await (await world.teacher("plan")).press("week", "4")
    world.stop()
    assert (await World(class_path).teacher("plan")).prompt == "Week 4: The dog's life"


@in_a_loop
async def test_a_teachers_own_lesson_2_is_not_taken_for_the_courses(class_path, tmp_path):
    world, folder = World(class_path), tmp_path / "mine"
    folder.mkdir()
    shutil.copy(LESSONS / "01-tricks.ipynb", folder)
    shutil.copy(LESSONS / "03-trumps.ipynb", folder / "02-mine.ipynb")
    world.live_class.teacher_tools.markbook.folder = folder
    teacher = await world.teacher("plan")
    assert teacher.offers("Send 1.1")
    assert not teacher.offers("Send 2.1") and not teacher.offers("Ask 2.7")
