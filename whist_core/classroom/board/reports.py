"""Each pupil's report, from the same account as the board's figures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whist_core.classroom.board.results import Results, Row
from whist_core.classroom.board.spreadsheet import Line, as_text
from whist_core.classroom.board.tallies import CountedAs
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile, Pupil
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import TOPICS
from whist_core.teaching.verdicts import Findings, topic_tested

_BY_LESSON = {topic.lesson: id for id, topic in TOPICS.items()}
# As in practice-trumps, practice-test, asked-trumps and puzzle-trumps-0123456789.
_NAMED = re.compile(rf".+?-({'|'.join(TOPICS)}|test)(-[0-9a-f]{{10}})?")


@dataclass(frozen=True)
class Report:
    pupil: Pupil
    findings: Findings
    games: int

    @property
    def suggested(self) -> str:
        return self.findings.sentence(self.pupil.nickname)

    @property
    def sentence(self) -> str:
        return self.pupil.remark or self.suggested


def report_on(row: Row, results: Results, file: ClassFile) -> Report:
    answers = [
        (attempt._replace(first=counted is CountedAs.FIRST_TRY), _topic_of(attempt, results))
        for _, attempt, counted in row.tally.itemised(file, row.pupil.id)
        if counted is not CountedAs.FINISH
    ]
    return Report(row.pupil, Findings.of(answers), _games_finished(row, results, file))


def _games_finished(row: Row, results: Results, file: ClassFile) -> int:
    whole_games = {id for lesson in results.lessons for id in lesson.calling("whole_game")}
    alone = sum(row.tally.finishes[id] for id in whole_games)
    [(in_tournaments,)] = file.rows(sql.GAMES_FINISHED, row.pupil.id)
    return alone + row.pupil.shared_games + int(in_tournaments)


def _topic_of(attempt: Attempt, results: Results) -> str | None:
    """None for the later lessons, where a miss may be poor play by one who knows the rules."""
    if place := results.place_of(attempt.exercise):
        topic = _BY_LESSON.get(place.lesson.number or 0)
        return topic and topic_tested(attempt.tests, topic)
    if named := _NAMED.fullmatch(attempt.exercise):
        return topic_tested(attempt.tests, named[1] if named[1] in TOPICS else None)
    return None


def as_grid(reports: Iterable[Report]) -> Iterator[Line]:
    yield [
        *("Nickname", "Pupil", *(topic.title for topic in TOPICS.values())),
        *("Mistakes still held", "Mistakes put right", "Games played", "Comment"),
    ]
    for report in reports:
        found = report.findings
        yield [
            *(as_text(report.pupil.nickname), report.pupil.id),
            *(str(evidence.verdict) for evidence in found.topics.values()),
            *(" ".join(one.belief for one in group) for group in (found.held, found.put_right)),
            *(report.games, as_text(report.sentence)),
        ]
