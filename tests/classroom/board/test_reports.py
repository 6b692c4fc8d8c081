import csv
from random import Random

from tests.classroom.pupils import KEPT_GAME, Caller, Tablet, finish, miss, reports_of, right
from tests.classroom.world import World, in_a_loop
from tests.lessons.course import COURSE, activities
from tests.teaching.pupils import possible_answers
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.games.knockout.practice.mixed_test import mixed_test
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.questions.question import Question


def answering(exercise, question, answer):
    mark = question.mark(answer)
    return right(exercise, right=mark.right, mistake=mark.mistake, tests=list(question.exposes()))


def verdicts(report):
    return [str(evidence.verdict) for evidence in report.findings.topics.values()]


def tries(classroom):
    [report] = reports_of(classroom.file)
    return [evidence.tries for evidence in report.findings.topics.values()]


def test_the_lessons_alone_tell_who_knows_who_guesses_and_who_stopped(classroom):
    tables = [
        one for lesson in COURSE[:5] for one in activities(lesson) if isinstance(one, OneQuestion)
    ]
    rng, knows = Random(1), Question.model_answer
    ways = {
        "Guesser": (tables, lambda question: rng.choice(possible_answers(question))),
        "Knower": (tables, knows),
        "Stopper": (tables[:11], knows),
    }
    for name, (tried, way) in ways.items():
        work = (answering(one.id, one.question, way(one.question)) for one in tried)
        Tablet(classroom).join(name).work(*work)
    assert list(map(verdicts, reports_of(classroom.file))) == [
        ["not yet"] * 5,
        ["secure"] * 5,
        ["secure", *["too little to tell"] * 4],
    ]


def test_each_question_of_the_mixed_test_counts_towards_its_own_topic(classroom):
    items = mixed_test(3)
    work = (answering("practice-test", i.question, i.question.model_answer()) for i in items)
    Tablet(classroom).join("Sam").work(*work)
    topics = [item.topic for item in items]
    assert tries(classroom) == [topics.count(topic) for topic in dict.fromkeys(topics)]


def test_practice_and_the_teachers_questions_count_and_strategy_and_repeats_do_not(classroom):
    puzzle = "puzzle-dogs-life-0123456789"
    counted = map(right, ["practice-following-suit", "asked-following-suit", puzzle, puzzle])
    others = map(miss, ["cheapest-overtrump", "puzzle-play-0123456789", "somebody-elses"])
    Tablet(classroom).join("Sam").work(*counted, *others)
    assert tries(classroom) == [0, 2, 0, 0, 1]


def test_neither_a_fast_clock_nor_late_homework_undoes_what_has_been_learnt(served):
    sam, year_2020, year_2090 = Caller(served).join("Sam"), 1_577_836_800_000, 3_786_912_000_000
    sam.work(*(miss("practice-tricks", at=year_2090) for _ in range(10)))
    sam.work(*(right("practice-tricks") for _ in range(10)))
    old = [miss("practice-tricks", at=year_2020) for _ in range(10)]
    served.teacher.board("pupils/1/homework", "PUT", {"attempts": old})
    assert verdicts(*reports_of(served.classroom.file))[0] == "secure"


@in_a_loop
async def test_games_are_counted_alone_at_shared_tables_and_in_tournaments(class_path):
    world = World(class_path)
    sam, ali = Tablet(world.classroom).join("Sam"), Tablet(world.classroom).join("Ali")
    sam.work(finish(), finish(), finish("worked-deals"))
    pages, live = await world.table(2, [sam.card["token"], ali.card["token"]], players=2)
    await world.play(live, pages, lambda: not live.table.in_play)
    await world.wait(30)
    await (await world.teacher("tournament")).press("Start the tournament")
    page, id = await world.open("play/tournament", sam.card["token"]), pages[0].socket.screen.who
    await page.press("Play game 1 of 5")
    await world.play(
        world.organiser.tables[id], [page], lambda: world.organiser.open.entries[id].played
    )
    assert [(one.pupil.nickname, one.games) for one in reports_of(world.classroom.file)] == [
        ("Ali", 1),
        ("Sam", 4),
    ]


@in_a_loop
async def test_a_game_that_is_not_over_is_not_played_in_a_report_or_lost_in_an_export(class_path):
    world = World(class_path)
    tokens = [Tablet(world.classroom).join(name).card["token"] for name in ("Sam", "Ali")]
    Tablet(world.classroom).join("Zoë").work(kept=KEPT_GAME)
    pages, live = await world.table(2, tokens, players=2)
    await world.play(live, pages, lambda: len(live.table.match.paced.game.moves) > 3)
    await live.change(lambda table: table.left(1).left(2))
    teacher = await (await world.teacher("tournament")).press("Start the tournament")
    page = await world.open("play/tournament", tokens[0])
    await page.press("Play game 1 of 5")
    await world.play(
        world.organiser.tables[1], [page], lambda: world.organiser.open.entries[1].score.middle
    )
    assert [report.games for report in reports_of(world.classroom.file)] == [0, 0, 0]
    [file] = (await teacher.press("Export")).effects("download")
    sam = next(csv.DictReader(file["text"].lstrip("\ufeff").splitlines()))
    figures = "Games played", "Game 1: won", "Game 1: rounds survived", "Game 2: won"
    assert [sam[name] for name in figures] == ["0", "unfinished", "1", ""]


def test_a_rename_changes_the_name_in_the_comment_and_nobody_elses(served):
    for name in ("Sam", "Sam B"):
        Caller(served).join(name)
    remark = "Sam helps Sam B. Same again, please. Sam's leads are good."
    served.teacher.board("pupils/1/remark", "PUT", {"remark": remark})
    served.teacher.board("pupils/1", "PUT", {"nickname": "Ali"})
    comment = served.teacher.export("reports")[0]["Comment"]
    assert comment == "Ali helps Sam B. Same again, please. Ali's leads are good."


def test_the_report_says_truly_what_puts_a_mistake_right(served):
    sam, tests = Caller(served).join("Sam"), {"tests": ["ace-low"]}
    sam.work(miss(mistake="ace-low", **tests), right(first=False, **tests), right("beat-the-jack"))
    report = served.teacher.board("reports")
    assert "Two questions running that test it, right first time, will put it right." in report
    sam.work(right("practice-tricks", **tests), right("practice-tricks", **tests))
    [row] = served.teacher.export("reports")
    assert (row["Mistakes still held"], row["Mistakes put right"]) == ("", "Ace is low.")


def test_the_answers_name_each_puzzle_by_its_title_and_tell_namesakes_apart(served):
    ids = [f"puzzle-trumps-{digit * 10}" for digit in "abc"]
    served.classroom.file.change(
        ("INSERT INTO puzzles VALUES (?, '=Trap', '')", [ids[:1], ids[1:2]])
    )
    Caller(served).join("Sam").work(*map(right, [*ids, f"{ids[0]}-move", "beat-the-jack"]))
    assert [line["Exercise"] for line in served.teacher.export("answers")] == [
        *("'=Trap", "'=Trap (2)", "A puzzle that is not on your list"),
        *("'=Trap, one move", "beat-the-jack"),
    ]


def test_the_teachers_sentence_stays_text_in_the_page_and_the_grid_and_can_be_cleared(served):
    Caller(served).join("=Sam").work(*(right("practice-trumps") for _ in range(5)))
    teacher = served.teacher
    teacher.board("pupils/1/remark", "PUT", {"remark": "=1+1 <b>well\ndone</b>"})
    assert "&lt;b&gt;well done" in teacher.board("reports")
    [row] = teacher.export("reports")
    assert (row["Nickname"], row["Comment"]) == ("'=Sam", "'=1+1 <b>well done</b>")
    assert (row["Tricks"], row["Trumps"]) == ("too little to tell", "secure")
    for remark in ("x" * 301, None):
        path = f"board/pupils/1/remark?key={teacher.key}"
        assert teacher.ask(path, {"remark": remark}, "PUT")[0] == 400
    teacher.board("pupils/1/remark", "PUT", {"remark": " "})
    assert teacher.export("reports")[0]["Comment"] == "'=Sam is secure in trumps."


def test_a_mistake_of_another_whist_is_shown_with_its_game(served):
    held = [mistakes_of(game)[0] for game in ("knockout", "german")]
    Caller(served).join("Sam").work(
        *(miss("beat-the-jack", one.id, tests=[one.id]) for one in held)
    )
    report = served.teacher.board("reports")
    assert f"<li>“{held[0].belief}”" in report
    assert f"<li>German Whist: “{held[1].belief}”" in report


def test_a_deleted_pupil_leaves_no_remark_or_homework_in_the_file(served):
    Caller(served).join("Marmaduke")
    served.teacher.board("pupils/1/remark", "PUT", {"remark": "Chatterbox"})
    served.teacher.board("pupils/1/homework", "PUT", {"attempts": [right("done-at-home")]})
    served.teacher.board("pupils/1", "DELETE")
    left = served.classroom.file.path.read_bytes()
    assert not any(word in left for word in (b"Marmaduke", b"Chatterbox", b"done-at-home"))
    path = f"board/pupils/1/homework?key={served.teacher.key}"
    assert served.teacher.ask(path, {"attempts": []}, "PUT")[0] == 404
