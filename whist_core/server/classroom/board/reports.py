"""Each pupil's report, from all the answers that the board holds."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whist_core.server.classroom.board.results import Results, Row
from whist_core.server.classroom.board.spreadsheet import Line, as_text
from whist_core.server.classroom.board.tallies import CountedAs, Tally
from whist_core.server.classroom.storage.class_file import ClassFile, Pupil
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
    tally, answers = Tally(row.tally.course), []
    whole_games = {id for lesson in results.lessons for id in lesson.calling("whole_game")}
    finished = "SELECT count(*) FROM tournament_games WHERE pupil = ? AND is_finished"
    games = row.pupil.shared_games + file.rows(finished, row.pupil.id)[0][0]
    for attempt in file.attempts_as_given(row.pupil.id):
        kind = tally.add(attempt)
        if kind is CountedAs.FINISH:
            games += attempt.exercise in whole_games
        else:
            answer = attempt._replace(first=kind is CountedAs.FIRST_TRY)
            answers.append((answer, _topic_of(attempt, results)))
    return Report(row.pupil, Findings.of(answers), games)


def _topic_of(attempt: Attempt, results: Results) -> str | None:
    """None for the later lessons, where a miss may be poor play by one who knows the rules."""
    if place := results.places.get(attempt.exercise):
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
