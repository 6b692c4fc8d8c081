"""The class's results as the blocks of the Watch tab. The classroom's reading thread makes them."""

from collections.abc import Callable, Iterator

from whist_core.classroom.board.exercises import Place
from whist_core.classroom.board.families import beaten_by
from whist_core.classroom.board.reports import quoted
from whist_core.classroom.board.results import Results, Row
from whist_core.classroom.board.tallies import FirstTries
from whist_core.course.lessons import Lesson
from whist_core.rules.wording import in_figures, isolated, listed
from whist_core.table import scene
from whist_core.table.scene import Block, Button, Choice, Fold, Group, Link, Sheet, Text

MISTAKES_SHOWN = 5
# More than a usual class. A longer table is slow to send, and slower for a browser to lay out.
PUPILS_A_PAGE = 40
# In a class of more than two pages, the rest of the names in each place are folded away.
NAMES_IN_A_PLACE = 8
_GOOD_PERCENT, _FAIR_PERCENT = 75, 50

# Makes the button with a pupil's name, for the list with this key.
NameButton = Callable[[Row, str], Button]


def overview(
    results: Results,
    name: NameButton,
    page: int,
    turn_to: Callable[[str], object],
    is_public: bool,
) -> list[Block]:
    """`page` is that of the table of pupils, from 0."""
    if not results.rows:
        how = "Pupils open the tutorial, choose Join the class and type a nickname."
        ways = [
            f"{how} They appear here at once.",
            "Or paste your register, and print a card for each.",
        ]
        if is_public:
            ways = ["Paste your register, and print a card for each pupil to scan."]
        blocks: list[Block] = [
            *map(Text, ways),
            Link("Make a class list", "whist/board/list", "button"),
        ]
        return [Group("empty", blocks, "Nobody has joined yet")]
    return [
        Group("stuck", list(_stuck(results, name)), "Stuck", len(results.stuck)),
        Group("mistakes", list(_mistakes(results)), "Commonest mistakes"),
        Group("where", list(_where(results, name)), "Who is where"),
        Group("pupils", list(_by_pupil(results, name, page, turn_to)), "First tries, by pupil"),
        Group("exercises", list(_by_exercise(results)), "First tries, by exercise"),
    ]


def _stuck(results: Results, name: NameButton) -> Iterator[Block]:
    stuck = results.stuck
    yield _note("Three or more misses running." if stuck else "Nobody has three misses running.")
    for row in stuck:
        misses = f"{row.tally.misses_running} misses{', away' if row.page is None else ''}"
        place = results.places.get(exercise := row.tally.last_exercise)
        blocks: list[Block] = [
            scene.Row([name(row, "stuck"), Text(misses)]),
            _link(place) if place else _note(results.lesson_of(exercise).title),
        ]
        if mistake := row.last_mistake:
            blocks.append(_note(f"May think: “{mistake.belief}”"))
        yield Group(f"pupil-{row.pupil.id}", blocks)


def _mistakes(results: Results) -> Iterator[Block]:
    if mistakes := results.mistakes:
        yield _note("What the wrong answers suggest that pupils believe.")
    else:
        yield _note("No wrong answer has shown one yet.")
    for mistake, pupils, _, place in mistakes[:MISTAKES_SHOWN]:
        heading = scene.Row([Text(quoted(mistake), "heading"), Text(in_figures(pupils, "pupil"))])
        link = [_link(place, "For the projector: ")] if place else []
        yield Group(mistake.id, [heading, _note(mistake.truth), *link])


def _where(results: Results, name: NameButton) -> Iterator[Block]:
    everyone = len(results.rows)
    yield _note(f"{everyone - len(results.on(None))} of {in_figures(everyone, 'pupil')} here now.")
    groups = [
        *((lesson.numbered_title, results.on(lesson.file)) for lesson in results.lessons),
        ("At the tables", results.on("tables")),
        ("On one of your puzzles", results.on("puzzle")),
        ("Choosing a lesson", results.on("")),
        ("Away", results.absent(has_been=True)),
        ("Not arrived", results.absent(has_been=False)),
    ]
    most = NAMES_IN_A_PLACE if everyone > 2 * PUPILS_A_PAGE else everyone
    for number, (title, rows) in enumerate(groups):
        blocks: list[Block] = [scene.Row([name(row, "where") for row in rows[:most]])]
        if rest := rows[most:]:
            names = Text(", ".join(isolated(row.name) for row in rest))
            blocks.append(Fold(f"more-{number}", f"{len(rest)} more", [names]))
        if rows:
            yield Group(f"place-{number}", blocks, title, len(rows))


def _by_pupil(
    results: Results, name: NameButton, page: int, turn_to: Callable[[str], object]
) -> Iterator[Block]:
    def cell(row: Row, lesson: Lesson) -> Text:
        score = _score(row.score_in(lesson))
        if lesson.exercises and row.done_in(lesson) == len(lesson.exercises):
            return Text(f"{score.text} ★", score.style, spoken=f"{score.text} finished".strip())
        return score

    everyone, lessons = results.rows, results.begun_lessons
    apart = [lesson.title for lesson in lessons if not lesson.is_on_path]
    yield _note(
        "“7 of 9” is 7 right first time, of 9 tried. ★ is a finished lesson. "
        + (f"“In all” leaves out {listed(apart)}. " if apart else "")
        + "Choose a name for that pupil's topics and secret code."
    )
    pages = [everyone[at : at + PUPILS_A_PAGE] for at in range(0, len(everyone), PUPILS_A_PAGE)]
    page = min(page, len(pages) - 1)
    if len(pages) > 1:
        spans = {str(number): _span(rows) for number, rows in enumerate(pages)}
        yield Choice("page", "Pupils shown", spans, str(page), turn_to, menu=True)
    rows: list[list[str | Block]] = [
        [name(row, "row"), _percent(row.score), *(cell(row, one) for one in lessons)]
        for row in pages[page]
    ]
    rows.append(["Whole class", *map(_percent, [results.score, *map(results.score_in, lessons)])])
    head = ["Pupil", "In all", *(lesson.numbered_title for lesson in lessons)]
    yield Group("scrolls", [Sheet("", head, rows)])


def _span(rows: list[Row]) -> str:
    return " to ".join(isolated(row.name) for row in [rows[0], *rows[1:][-1:]])


def _by_exercise(results: Results) -> Iterator[Block]:
    yield _note(
        "Open a lesson to see which exercises were hard. Choose one to open it for the projector."
    )
    for lesson in (lesson for lesson in results.lessons if lesson.exercises):
        rows: list[list[str | Block]] = []
        for id in lesson.exercise_ids:
            place = results.places[id]
            link = Link(f"{place.step}. {place.prompt}", place.link)
            rows.append([link, _score(results.score_at(id)), str(results.finishers(id))])
            rows += [[topic, _score(score), ""] for topic, score in results.practised_at(id)]
            rungs = [rung for rung in results.rungs if rung.id == id]
            if rungs and (beaten := beaten_by((row.tally for row in results.rows), rungs)):
                rows.append([f"Beaten: {beaten}", "", ""])
        percent = _percent(results.score_in(lesson))
        title = lesson.numbered_title + (percent and f" · {percent} right first time")
        yield Fold(lesson.file, title, [Sheet("", ["Step", "Right first time", "Done"], rows)])


def _note(text: str) -> Text:
    return Text(text, "quiet")


def _link(place: Place, before: str = "") -> Link:
    return Link(f"{before}{place.lesson.title}, step {place.step}", place.link)


def _percent(score: FirstTries) -> str:
    return f"{score.percent}%" if score.tries else ""


def _score(score: FirstTries) -> Text:
    if (percent := score.percent) is None:
        return Text("")
    text = f"{score.right} of {score.tries}"
    if percent >= _GOOD_PERCENT:
        return Text(text, "good")
    return Text(text, "fair" if percent >= _FAIR_PERCENT else "poor")
