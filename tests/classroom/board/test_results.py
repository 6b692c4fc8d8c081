import csv
import io

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.classroom.pupils import Tablet, finish, miss, reports_of, results_of, right
from tests.lessons.course import COURSE, activities
from whist_core.classroom.board.spreadsheet import ANSWER_HEADINGS, by_answer, by_pupil
from whist_core.classroom.board.tallies import FirstTries, Tallies
from whist_core.classroom.csv_files import as_csv, as_text
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.teaching.mistakes import MISTAKES


def stuck(classroom):
    return [row.name for row in results_of(classroom.file).stuck]


def test_three_misses_running_is_stuck_until_a_right_answer(classroom):
    sam = Tablet(classroom).join("Sam")
    sam.work(miss(), right(), miss(), miss("beat-the-jack"))
    assert stuck(classroom) == []
    sam.work(miss())
    assert stuck(classroom) == ["Sam"]
    sam.work(right(at=5))  # from a tablet whose clock has been reset
    assert stuck(classroom) == []


def test_finishing_a_game_does_not_clear_stuck_or_move_where_the_pupil_is_stuck(classroom):
    Tablet(classroom).join("Sam").work(
        miss(), miss(first=False), miss(first=False), finish(), finish()
    )
    [row] = results_of(classroom.file).stuck
    assert (row.tally.misses_running, row.tally.last_exercise) == (3, "ace-beats-king")


def test_an_exercise_named_like_practice_has_one_first_try_once_it_is_in_the_course(classroom):
    Tablet(classroom).join("Sam").work(right("find-the-trumps"), right("find-the-trumps"))
    tallies = Tallies(classroom.file)
    tallies.now([])
    [tally] = tallies.now(lessons_in(LESSONS)).tallies.values()
    assert tally.score_at("find-the-trumps") == FirstTries(1, 1)


def test_stuck_pupils_who_are_here_come_before_those_away(classroom):
    Tablet(classroom).join("Ada").work(*(miss() for _ in range(5)))
    Tablet(classroom).join("Bea").work(miss(), miss(), miss())
    assert [row.name for row in results_of(classroom.file, {2: ""}).stuck] == ["Bea", "Ada"]


def test_an_exercise_has_one_first_try_though_two_devices_each_claim_one(classroom):
    Tablet(classroom).join("Sam").work(miss(), right(first=False), right())
    assert results_of(classroom.file).score_at("ace-beats-king") == FirstTries(right=0, tries=1)


def test_every_practice_question_has_its_own_first_try(classroom):
    Tablet(classroom).join("Sam").work(right("practice-trumps"), miss("practice-trumps"))
    results = results_of(classroom.file)
    assert results.rows[0].tally.scores == {"09-practice.ipynb": FirstTries(right=1, tries=2)}
    assert results.practised_at("practice") == [("Trumps", FirstTries(right=1, tries=2))]


def test_answers_to_an_exercise_that_has_left_the_course_still_show(classroom):
    Tablet(classroom).join("Sam").work(right("last-years"))
    results = results_of(classroom.file)
    other = results.marked_lessons[-1]
    assert (other.title, results.score_in(other)) == ("Other exercises", FirstTries(1, 1))


def test_an_old_finish_at_an_exercise_that_is_now_marked_is_done_and_no_first_try(classroom):
    exercise = "classic-return-suit"
    Tablet(classroom).join("Sam").work(finish(exercise), miss(exercise, first=False))
    results = results_of(classroom.file)
    assert (results.finishers(exercise), results.score) == (1, FirstTries(0, 0))


def test_five_minutes_has_its_own_column_and_adds_to_no_total(classroom):
    Tablet(classroom).join("Sam").work(right("five-trump"), miss())
    results = results_of(classroom.file)
    assert results.score == results.rows[0].score == FirstTries(0, 1)
    assert results.score_in(results.lesson_of("five-trump")) == FirstTries(1, 1)


def test_five_minutes_neither_shows_a_mistake_nor_puts_one_right(classroom):
    mistake = next(iter(MISTAKES))
    sam, ali = Tablet(classroom).join("Sam"), Tablet(classroom).join("Ali")
    sam.work(miss("five-trump", mistake, tests=[mistake]))
    quick = (right(id, tests=[mistake]) for id in ("five-trump", "five-follow-suit"))
    ali.work(miss(mistake=mistake, tests=[mistake]), *quick)
    assert [common.pupils for common in results_of(classroom.file).mistakes] == [1]
    held = [[one.id for one in report.findings.held] for report in reports_of(classroom.file)]
    assert held == [[mistake], []]


def test_a_finished_game_is_done_but_is_not_a_first_try(classroom):
    Tablet(classroom).join("Sam").work(finish())
    results = results_of(classroom.file)
    assert (results.finishers("whole-game"), results.score) == (1, FirstTries(0, 0))
    assert [lesson.number for lesson in results.begun_lessons] == [6]


def test_totals_follow_new_answers_and_deleted_pupils(classroom):
    sam, bea, tallies = (
        Tablet(classroom).join("Sam"),
        Tablet(classroom).join("Bea"),
        Tallies(classroom.file),
    )
    sam.work(miss())
    bea.work(miss())
    assert [tally.misses_running for tally in tallies.now([]).tallies.values()] == [1, 1]
    classroom.file.delete([classroom.file.with_id(2)])
    sam.work(miss())
    assert [tally.misses_running for tally in tallies.now([]).tallies.values()] == [2]


def test_a_mistake_of_two_pupils_is_commoner_than_one_pupils_bad_run(classroom):
    Tablet(classroom).join("Ada").work(*(miss(mistake="must-trump") for _ in range(9)))
    for name in ("Bea", "Cy"):
        Tablet(classroom).join(name).work(miss(mistake="ace-low"))
    found = [(common.mistake.id, common.pupils) for common in results_of(classroom.file).mistakes]
    assert found == [("ace-low", 2), ("must-trump", 1)]


def test_the_exercise_to_project_is_the_one_that_caught_most_pupils(classroom):
    Tablet(classroom).join("Sam").work(miss("ace-beats-king", "ace-low"))
    [common] = results_of(classroom.file).mistakes
    assert common.to_project.link == "voila/render/01-tricks.ipynb#ace-beats-king"


def test_every_mistake_met_only_in_practice_has_an_exercise_that_exposes_it(classroom):
    Tablet(classroom).join("Sam").work(
        *(miss("practice-trumps", id, tests=[id]) for id in MISTAKES)
    )
    found = results_of(classroom.file).mistakes
    assert len(found) == len(MISTAKES)
    tables = {table.id: table for lesson in COURSE for table in activities(lesson)}
    for common in found:
        assert common.mistake.id in tables[common.to_project.id].question.exposes()


def test_a_teachers_own_exercise_is_projected_without_its_cell_being_run(classroom, tmp_path):
    trap = f'who_wins("mine", "Who wins?", trick=open({str(tmp_path / "ran")!r}, "w"))'
    nbformat.write(new_notebook(cells=[new_code_cell(trap)]), tmp_path / "my lesson.ipynb")
    Tablet(classroom).join("Sam").work(miss("mine", "ace-low", tests=["ace-low"]))
    [common] = results_of(classroom.file, folder=tmp_path).mistakes
    assert common.to_project.link == "voila/render/my%20lesson.ipynb#mine"
    assert not (tmp_path / "ran").exists()


def test_a_made_up_page_counts_as_the_course_page(classroom):
    Tablet(classroom).join("Sam")
    assert results_of(classroom.file, {1: "<b>.ipynb"}).rows[0].page == ""


@pytest.mark.parametrize(
    "words", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\uff1d1", "007", "3/4", "£5", "true", "May 5"]
)
def test_text_that_a_spreadsheet_would_work_out_gets_an_apostrophe(words):
    assert as_text(words) == f"'{words}"


@pytest.mark.parametrize("words", ["Sam", "May", "Zoë", "🦊", "محمد", "Max 2"])
def test_an_ordinary_nickname_is_left_as_it_is(words):
    assert as_text(words) == words


def test_the_csv_keeps_a_nickname_in_one_cell(classroom):
    nickname = 'Zoë, "Z";=1+1'
    Tablet(classroom).join(nickname).work(miss(mistake="ace-low", at=0), right(first=False))
    results = results_of(classroom.file)
    lines = by_answer(results, results.rows[0], classroom.file, {})
    pupils, answers = as_csv(by_pupil(results)), as_csv([ANSWER_HEADINGS, *lines])

    def read(content, separator=","):
        return csv.DictReader(io.StringIO(content), delimiter=separator)

    assert pupils.count("\r\n") == 2
    [row] = read(pupils)
    assert (row["Nickname"], row["Commonest mistake"]) == (nickname, "Ace is low.")
    counts = ("exercises done", "first tries", "right first time")
    assert [row[f"Tricks: {count}"] for count in counts] == ["1", "1", "0"]
    assert [(row["First try"], row["Right"]) for row in read(answers)] == [
        ("yes", "no"),
        ("no", "yes"),
    ]
    [row] = read(pupils, ";")
    assert not any(cell.startswith("=") for cell in row.values())


def test_totals_are_added_to_and_not_counted_again(classroom):
    sam, tallies = Tablet(classroom).join("Sam"), Tallies(classroom.file)
    sam.work(miss())
    [before] = tallies.now([]).tallies.values()
    sam.work(miss(first=False))
    [after] = tallies.now([]).tallies.values()
    assert after is before and after.misses_running == 2


def test_only_the_latest_ten_goes_at_an_exercise_are_remembered(classroom):
    Tablet(classroom).join("Sam").work(*(finish() for _ in range(12)))
    [tally] = Tallies(classroom.file).now([]).tallies.values()
    assert tally.times_since("whole-game", (0, 0)) == 10
