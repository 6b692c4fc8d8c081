from base64 import b64encode

from tests.classroom.pupils import Tablet, finish, miss, results_of, right
from tests.classroom.teaching import lay_out
from tests.classroom.world import World, in_a_loop
from tests.lessons.course import COURSE
from tests.table.screen import Screen
from whist_core.classroom.work.week import MOST_PINS
from whist_core.course.lessons import LESSONS
from whist_core.records import read_deal
from whist_core.records.links import write_link
from whist_core.widgets import worked_deals

DEAL = (LESSONS / "deals" / "03-small-trump.toml").read_bytes()


async def week_of(world, tablet):
    await world.wait(0, tidy=True)
    return (await world.open("class", tablet.card["token"])).news["week"]


async def done(world, tablet):
    return [task["done"] for task in await week_of(world, tablet)]


async def open_task(world, tablet, place=0):
    path = (await week_of(world, tablet))[place]["to"].removeprefix("whist/")
    return await world.open(path, tablet.card["token"])


def send_answers(page, tablet):
    tablet.work(*(right(one["exercise"], **one["attempt"]) for one in page.effects("attempt")))


async def a_puzzle(world):
    teacher = await world.teacher("puzzles")
    return await lay_out(teacher, "win", "KH 4H", "2S AD", trumps="spades", title="<b>Trap</b>")


@in_a_loop
async def test_a_lesson_is_done_when_it_is_finished_and_practice_when_it_is_done_afresh(class_path):
    world = World(class_path)
    sam, ali = Tablet(world.classroom).join("Sam"), Tablet(world.classroom).join("Ali")
    *most, last = COURSE[0].exercise_ids
    sam.work(*map(right, most), *(right("practice-trumps") for _ in range(10)), finish("practice"))
    teacher = await world.teacher("week")
    for key in ("01-tricks.ipynb", "practice-trumps", "practice-test"):
        await (await teacher.press("task", key)).press("Pin it")
    sam.work(miss(last), *(miss("practice-trumps") for _ in range(9)))
    sam.work(right("practice-trumps", first=False))
    assert await done(world, sam) == [False, False, False]
    sam.work(right(last), right("practice-trumps"), finish("practice"))
    assert await done(world, sam) == [True, True, True] and not any(await done(world, ali))
    assert teacher.sent.count("Not yet: Ali.") == teacher.sent.count("Done: Sam.") == 3
    assert "Sam" not in (await world.teacher("week", hides_names=True)).sent

    await teacher.press("unpin-practice-trumps")
    world.stop()
    week = await week_of(World(class_path), sam)
    assert [(task["to"], task["done"]) for task in week] == [
        ("voila/render/01-tricks.ipynb", True),
        ("voila/render/09-practice.ipynb?topic=test#practice", True),
    ]


@in_a_loop
async def test_a_pin_past_the_limit_is_refused_and_its_puzzle_is_kept(class_path):
    world = World(class_path)
    teacher = await world.teacher("week")
    for _ in range(MOST_PINS + 1):
        await teacher.press("Pin it")
    assert "Unpin one" in teacher.status
    maker = await (await a_puzzle(world)).press("Set it for the class")
    assert "Unpin one" in maker.status and "Not set" in maker.sent


@in_a_loop
async def test_a_changed_puzzle_starts_afresh_and_earlier_answers_stay_as_they_were(class_path):
    world = World(class_path)
    sam = Tablet(world.classroom).join("Sam")
    teacher = await (await a_puzzle(world)).press("Set it for the class")
    page = await (await (await open_task(world, sam)).press("AD")).press("2S")
    assert [(one["first"], one["right"]) for one in page.attempts] == [(True, False), (False, True)]
    send_answers(page, sam)
    await (await (await teacher.press("Change")).press("title", "Ruff")).press("Save the change")
    assert [(task["title"], task["done"]) for task in await week_of(world, sam)] == [("Ruff", True)]

    await (await (await teacher.press("Change")).press("9H")).press("Save the change")
    assert await done(world, sam) == [False] and page.prompt == "This puzzle is not here now"
    page = await open_task(world, sam)
    assert len(page.seats) == 4 and len(world.live_class.teacher_tools.week.puzzles.by_id) == 1
    await teacher.press("Withdraw it")
    assert await week_of(world, sam) == [] and page.prompt == "This puzzle is not here now"
    await (await teacher.press("Delete")).press("Yes, delete it")
    assert not world.classroom.file.rows("SELECT * FROM puzzles")
    [row] = results_of(world.classroom.file).rows
    assert (row.score.right, row.score.tries) == (0, 1)


@in_a_loop
async def test_a_puzzle_with_no_answer_cannot_be_set(class_path):
    teacher = await lay_out(await World(class_path).teacher("puzzles"), "win", "AH", "2H 3H")
    assert "no right answer" in teacher.status
    assert not teacher.offers("Set it for the class") and not teacher.offers("Try it")


@in_a_loop
async def test_a_half_made_puzzle_outlasts_a_reload_until_it_is_saved(class_path):
    world = World(class_path)
    first = await a_puzzle(world)
    first.progress = {"format": 1}
    again = await world.teacher("puzzles")
    await again.send({"query": "", "progress": first.record(), "number": 1})
    assert again.status == first.status
    await again.press("Keep it for later")
    assert again.effects("keep")[-1]["value"] is None


@in_a_loop
async def test_a_puzzle_is_shared_by_link_and_asked_of_the_class(class_path):
    world = World(class_path)
    sam = Tablet(world.classroom).join("Sam")
    teacher = await (await a_puzzle(world)).press("Set it for the class")
    [copy] = (await teacher.press("Share")).parts("Copy")
    send_answers(Screen(worked_deals("deals"), fragment=copy["value"]).press("2S"), sam)
    assert await done(world, sam) == [True]
    await (await teacher.press("← Back")).press("Ask the class")
    assert (await world.open("class", sam.card["token"])).hand == ["2S", "AD"]


@in_a_loop
async def test_a_deal_that_grows_when_it_is_rewritten_opens_for_pupils(class_path):
    world = World(class_path)
    sam, teacher = Tablet(world.classroom).join("Sam"), await world.teacher("puzzles")
    # Each backslash is written back as two.
    file = DEAL + b"\n[[rounds.notes]]\ncard = '2S'\nsay = '" + b"\\" * 150_000 + b"'\n"
    await teacher.press("upload", b64encode(file).decode())
    await teacher.press("Set it for the class")
    assert (await open_task(world, sam)).offers("Next")
    assert "too many words" in (await teacher.press("Share")).status


@in_a_loop
async def test_a_worked_deal_is_set_from_a_file_or_a_link_and_is_done_at_its_end(class_path):
    world = World(class_path)
    sam, teacher = Tablet(world.classroom).join("Sam"), await world.teacher("puzzles")
    await teacher.press("upload", b64encode(b"players = 3 4").decode())
    assert "broken at line 1" in teacher.status
    assert "damaged" in (await teacher.press("link", "a word")).status
    await teacher.press("upload", b64encode(DEAL + b"#" * 250_000).decode())
    await teacher.press("← All puzzles")
    await teacher.press("link", f"https://example.org/07.html#deal={write_link(read_deal(DEAL))}")
    await teacher.press("Set it for the class")
    assert len(world.live_class.teacher_tools.week.puzzles.by_id) == 1
    page = await open_task(world, sam)
    while not page.offers("Back to this week"):
        await page.press("Next")
    send_answers(page, sam)
    assert await done(world, sam) == [True]
