import time

from tests.classroom.pupils import Tablet, finish, right
from tests.classroom.work.test_set_work import done
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.posts import attempts_in
from whist_core.classroom.storage.class_file import adding_attempts


@in_a_loop
async def test_homework_counts_towards_a_pin_by_when_it_was_done_not_added(class_path):
    world = World(class_path)
    sam = Tablet(world.classroom).join("Sam")
    await (await (await world.teacher("week")).press("task", "practice-trumps")).press("Pin it")
    for days_ago, is_done in ((7, False), (0, True)):
        at = int((time.time() - days_ago * 86_400) * 1000)
        homework = attempts_in([right("practice-trumps", at=at) for _ in range(10)])
        world.classroom.file.change(adding_attempts(1, homework, is_homework=True))
        assert await done(world, sam) == [is_done]
    world.classroom.file.change(("DELETE FROM attempts WHERE id = ?", [[homework[0].id]]))
    assert await done(world, sam) == [False]


@in_a_loop
async def test_a_pinned_ladder_takes_a_new_game_and_puzzles_are_pinned_only_by_theme(class_path):
    world = World(class_path)
    sam = Tablet(world.classroom).join("Sam")
    sam.work(finish("ladder"))
    teacher = await world.teacher("week")
    assert "The ladder (One game)" in teacher.sent and "Puzzles (Lesson)" not in teacher.sent
    await (await teacher.press("task", "ladder")).press("Pin it")
    assert await done(world, sam) == [False]
    sam.work(finish("ladder"))
    assert await done(world, sam) == [True]
