"""Each pupil's report, from the same tallies as the board's figures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whist_core.classroom.board.families import Climb
from whist_core.classroom.board.manage import DELETED
from whist_core.classroom.board.markbook import Markbook
from whist_core.classroom.board.results import Results, Row
from whist_core.classroom.csv_files import Line, as_text
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile, Pupil
from whist_core.rules.registry import GAMES
from whist_core.rules.wording import in_figures
from whist_core.table.scene import Text
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.puzzles.themes import THEMES
from whist_core.teaching.topics import TOPICS
from whist_core.teaching.verdicts import Evidence, Findings


@dataclass(frozen=True)
class Report:
    """`puzzles` has a sentence for each whist whose graded puzzles the pupil has tried."""

    pupil: Pupil
    findings: Findings
    games: int
    puzzles: list[str]
    climb: Climb

    @property
    def suggested(self) -> str:
        return self.findings.sentence(self.pupil.nickname)

    @property
    def sentence(self) -> str:
        return self.pupil.remark or self.suggested


def report_on(row: Row, results: Results, file: ClassFile) -> Report:
    findings, games = row.tally.findings.so_far(), _games_finished(row, results, file)
    puzzles, climb = _puzzle_scores(row, results), Climb.of(row.tally, results.rungs)
    return Report(row.pupil, findings, games, puzzles, climb)


def _puzzle_scores(row: Row, results: Results) -> list[str]:
    themes: dict[str, list[str]] = {}
    for one in results.themes:
        if (score := row.tally.score_at(one.exercise)).tries:
            said = f"{THEMES[one.theme].title}, {score.right} of {score.tries}"
            themes.setdefault(one.game, []).append(said)
    return [f"{GAMES[game].title}: {'; '.join(said)}." for game, said in themes.items()]


def quoted(mistake: Mistake) -> str:
    return f"{mistake.other_game and f'{mistake.other_game}: '}“{mistake.belief}”"


def first_tries(evidence: Evidence) -> str:
    latest = f"{evidence.right} of {evidence.tries}" if evidence.tries else "none tried"
    if evidence.tries_in_all <= evidence.tries:
        return latest
    return f"{latest} lately, {evidence.right_in_all} of {evidence.tries_in_all} in all"


def summary_of(file: ClassFile, markbook: Markbook, id: int) -> tuple[Pupil, list[Text]]:
    """One pupil, and what the Watch tab says when their name is chosen."""
    results = markbook.results()
    if not (row := next((row for row in results.rows if row.pupil.id == id), None)):
        raise Refused(404, DELETED)
    on_path = (lesson for lesson in results.lessons if lesson.is_on_path)
    done = in_figures(sum(map(row.done_in, on_path)), "exercise")
    score = f" Right first time: {row.score.right} of {row.score.tries}." if row.score.tries else ""
    way_in = "They carry on anywhere with their nickname and this secret code."
    if not file.policy.allows("typed_codes"):
        way_in = "They scan their card. This secret code works if you allow that, under Class list."
    lines = [
        Text(way_in),
        Text(row.pupil.code, "code"),
        Text(f"{done} done.{score}"),
    ]
    report = report_on(row, results, file)
    if score:
        topics = report.findings.topics
        lines.append(Text("By topic, as on their report", "heading"))
        lines += [Text(f"{TOPICS[id].title}: {first_tries(topics[id])}") for id in topics]
    if report.puzzles:
        lines += [Text("Puzzles right first time", "heading"), *map(Text, report.puzzles)]
    if report.climb.played:
        lines += [Text("The ladder", "heading"), Text(report.climb.sentence)]
    if row.mistakes:
        lines.append(Text("Commonest mistakes", "heading"))
        lines += [Text(f"{quoted(one)} {in_figures(n, 'time')}") for one, n in row.mistakes[:3]]
    return row.pupil, lines


def _games_finished(row: Row, results: Results, file: ClassFile) -> int:
    alone = sum(row.tally.finishes[id] for id in results.whole_games)
    [(in_tournaments,)] = file.rows(sql.GAMES_FINISHED, row.pupil.id)
    return alone + row.pupil.shared_games + int(in_tournaments)


def as_grid(reports: Iterable[Report]) -> Iterator[Line]:
    yield [
        *("Nickname", "Pupil", *(topic.title for topic in TOPICS.values())),
        *("Mistakes still held", "Mistakes put right", "Games played", "Comment"),
        *("Puzzles right first time", "Ladder"),
    ]
    for report in reports:
        found = report.findings
        yield [
            *(as_text(report.pupil.nickname), report.pupil.id),
            *(str(evidence.verdict) for evidence in found.topics.values()),
            *(" ".join(one.belief for one in group) for group in (found.held, found.put_right)),
            *(report.games, as_text(report.sentence)),
            *(" ".join(report.puzzles), report.climb.sentence if report.climb.played else ""),
        ]
