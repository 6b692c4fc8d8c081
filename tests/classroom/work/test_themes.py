"""Graded puzzles and the ladder, as the teacher pins, asks and reads about them."""

import shutil
from urllib.parse import urlsplit

import pytest

from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Tablet, finish, miss, reports_of, results_of, right
from tests.classroom.teaching import meters
from tests.classroom.work.test_set_work import done, send_answers, week_of
from tests.classroom.world import World, in_a_loop
from tests.table.screen import Screen
from whist_core.activities.exercises.one_question import key_of
from whist_core.classroom.lead.bank_questions import GRADES, BankQuestions
from whist_core.classroom.lead.sources import Source
from whist_core.classroom.work.themes import themes_in
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.rules.registry import GAMES
from whist_core.widgets import puzzles

DRAW = "puzzles-classic-draw-trumps"


def puzzle(number, family=DRAW):
    return f"{family}-{number % 100}-{number:08x}"


def themes(folder=LESSONS):
    return themes_in(folder, lessons_in(folder))


@in_a_loop
async def test_a_pinned_theme_opens_its_puzzles_and_is_done_after_five_more(class_path):
    world = World(class_path)
    sam = Tablet(world.classroom).join("Sam")
    sam.work(*(right(puzzle(n)) for n in range(5)))
    teacher = await world.teacher("week")
    assert DRAW not in str(teacher.parts("Choice")[0])
    await (await teacher.press("theme", DRAW)).press("Pin this theme")
    [task] = await week_of(world, sam)
    assert (task["title"], task["detail"]) == ("Draw trumps", "Classic Whist: 5 puzzles")

    sam.work(*(right(puzzle(n, "puzzles-german-draw-trumps")) for n in range(5)))
    sam.work(*(miss(puzzle(n)) for n in range(3, 7)))
    assert await done(world, sam) == [False]
    page = Screen(puzzles("puzzles", folder=LESSONS / "puzzles"), query=urlsplit(task["to"]).query)
    for turn in range(60):
        if page.wait().attempts:
            break
        live = [part for part in page.parts() if part.get("live")]
        onward = [part for part in live if part.get("card") or part.get("style") == "primary"]
        page.press(onward[turn % len(onward)]["key"])
    send_answers(page, sam)
    assert await done(world, sam) == [True] and "Done: Sam." in teacher.sent
    world.stop()
    assert await done(World(class_path), sam) == [True]


def test_the_banks_are_those_that_the_lesson_reads_and_a_damaged_one_offers_nothing(tmp_path):
    assert themes(tmp_path) == []
    notebook = (LESSONS / "puzzles.ipynb").read_text(encoding="utf-8")
    own = notebook.replace(r"folder=\"puzzles\"", r"folder=\"ours\"")
    (tmp_path / "club.ipynb").write_text(own, encoding="utf-8")
    assert themes(tmp_path) == []
    (tmp_path / "ours").mkdir()
    bank = shutil.copyfile(LESSONS / "puzzles" / "german.tsv", tmp_path / "ours" / "german.tsv")
    assert {one.address.partition("&")[0] for one in themes(tmp_path)} == {
        "voila/render/club.ipynb?game=german"
    }
    bank.write_text("not a puzzle")
    assert themes(tmp_path) == []


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_the_class_votes_on_graded_puzzles_through_a_restart(class_path, game):
    world = World(class_path)
    ada, ben = world.enrol("Ada", "Ben")
    theme = next(one for one in themes() if one.bank.game == game)
    teacher = await world.teacher("lead")
    await (await teacher.press("theme", theme.family.exercise)).press("Ask a puzzle")
    world.stop()

    world = World(class_path)
    teacher, asking = await world.teacher("lead"), world.live_class.teacher_tools.asking
    pages = [await world.open("class", pupil.token) for pupil in (ada, ben)]
    for button in ("Ask another like it", "Finish"):
        entry = asking.now.source.entry
        assert (entry.game, entry.theme, entry.prompt) == (game, theme.theme, pages[0].prompt)
        for page, move in zip(pages, (entry.right[0], entry.natural), strict=True):
            await page.press(key_of(move))
        assert meters(teacher) == ["2 of 2 have answered"]
        await (await teacher.press("Show the answers")).press("Reveal")
        assert [page.tone for page in pages] == ["right", "wrong"]
        await teacher.press(button)

    file = world.classroom.file
    assert {one.exercise for one in file.attempts_of(ada.id)} == {"asked-puzzles"}
    assert [(row.score.right, row.score.tries) for row in results_of(file).rows] == [(2, 2), (0, 2)]
    world.stop()


@in_a_loop
async def test_a_hidden_hand_is_not_sent_to_the_voters(class_path):
    world = World(class_path)
    page = await world.open("class", world.enrol("Ada")[0].token)
    asking = world.live_class.teacher_tools.asking
    for bank in {one.bank for one in themes()}:
        entry = next(one for row in bank.rows if (one := bank.entry(row.key)).hidden)
        await asking.ask(Source.from_bank(entry), asking.now)
        page.socket.update()
        faces = {part["card"]["id"] for part in page.parts() if part.get("card")}
        assert faces >= set(map(str, entry.start.hands[0]))
        assert faces.isdisjoint(map(str, entry.unseen)) and entry.told in page.sent
    world.stop()


def test_grades_get_harder_and_no_puzzle_is_asked_twice_while_another_waits():
    theme = next(one for one in themes() if one.family.exercise == "puzzles-german-face-up")
    third = sum(row.theme == "face-up" for row in theme.bank.rows) // 3
    questions, difficulties, keys = BankQuestions(), [], set()
    for grade in GRADES:
        questions.choose_grade(grade)
        drawn = [questions.draw(theme) for _ in range(third)]
        difficulties += sorted(entry.difficulty for entry in drawn)
        keys |= {entry.key for entry in drawn}
    assert difficulties == sorted(difficulties) and len(keys) == 3 * third


def test_missed_puzzles_make_nobody_stuck_and_are_no_verdict_on_the_rules(classroom):
    sam, bea = Tablet(classroom).join("Sam"), Tablet(classroom).join("Bea")
    sam.work(*(miss(puzzle(n)) for n in range(9)), *(miss("asked-puzzles") for _ in range(3)))
    bea.work(miss(), miss(), miss(), miss(puzzle(1)))
    [stuck] = results_of(classroom.file).stuck
    assert (stuck.name, stuck.tally.last_exercise) == ("Bea", "ace-beats-king")
    assert reports_of(classroom.file)[1].findings.topics["trumps"].tries == 0


def test_many_puzzles_and_games_come_to_a_line_for_each_theme_and_one_for_the_ladder(served):
    classroom, file = served.classroom, served.classroom.file
    sam = Tablet(classroom).join("Sam")
    Tablet(classroom).join("Zed")
    sam.work(*((right if n % 4 else miss)(puzzle(n)) for n in range(40)), right(puzzle(0)))
    for game in ("classic-hare", "classic-otter", "german-frog", "german-owl"):
        ids = ["ladder", f"ladder-{game}", *([] if "owl" in game else [f"ladder-{game}-won"])]
        sam.work(*map(finish, ids))
    highest = "Otter at Classic Whist and Frog at German Whist"
    lines = "Classic Whist: Draw trumps, 30 of 40.", f"Won 3 of 4 games. Highest beaten: {highest}."

    board = ClassTab(served.teacher).rows("exercises")
    assert board.count(["Classic Whist: Draw trumps", "30 of 40", ""]) == 1
    assert ["Beaten: Hare by 1, Frog by 1, Otter by 1", "", ""] in board
    results = results_of(file)
    assert list(results.totals.tries) == [DRAW] and len(results.totals.answered) == 1
    assert [one.title for one in results.begun_lessons][-1] == "Puzzles"

    assert all(line in served.teacher.board("reports") for line in lines)
    grid = served.teacher.export("reports")
    assert [(row["Puzzles right first time"], row["Ladder"]) for row in grid] == [lines, ("", "")]
    assert grid[0]["Games played"] == "4"
    pupil = served.teacher.export("pupils")[0]
    assert pupil["Classic Whist: Draw trumps: right first time"] == "30"
    assert (pupil["Ladder games won"], pupil["Highest beaten"]) == ("3", highest)
    answers = served.teacher.export("answers")
    assert {(row["Lesson"], row["Exercise"]) for row in answers[:41]} == {
        ("Puzzles", "Classic Whist: Draw trumps")
    }
    assert [row["First try"] for row in answers[39:41]] == ["yes", "no"]
    assert answers[43]["Exercise"] == "Classic Whist against Hare: won"
    assert len({row["Lesson"] for row in answers[41:]}) == 1
