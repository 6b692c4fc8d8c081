"""A tournament's scores, laid out for a page or a spreadsheet."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from whist_core.classroom.board.spreadsheet import Line, as_text
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.tournament.standings import Result, Standing, Tournament
from whist_core.rules.wording import counted
from whist_core.table.scene import Block, Choice, Scene, Sheet, Text

HOW_PLACES_GO = "Places go by games won, then rounds survived, then tricks."


def title_of(tournament: Tournament) -> str:
    day = date.fromisoformat(tournament.started)
    return f"{counted(tournament.games, 'game').capitalize()}, from {day.day} {day:%B %Y}"


def menu_of(tournaments: Iterable[Tournament], shown: int, show: Callable[[int], object]) -> Choice:
    titles = {str(one.id): f"{one.id}. {title_of(one)}" for one in tournaments}
    return Choice("which", "Tournament", titles, str(shown), lambda id: show(int(id)), menu=True)


def public_name(row: Standing, roster: Roster) -> str:
    pupil = roster.pupil(row.pupil)
    return pupil.nickname if pupil and pupil.approved else row.entry.animal


def sheet_of(caption: str, rows: Iterable[Standing], name: Callable[[Standing], str]) -> Sheet:
    return Sheet(
        caption,
        ["Place", "Name", "Played", "Won", "Rounds", "Tricks"],
        [
            [
                f"{row.place}{'=' * row.is_shared}",
                name(row),
                *map(str, (row.entry.played, *row.score)),
            ]
            for row in rows
        ],
    )


def leaders_of(tournament: Tournament, roster: Roster) -> Block:
    if not tournament.leaders:
        return Text("Nobody scored." if tournament.is_closed else "Nobody has scored yet.")
    caption = "The top places" if tournament.is_closed else "The leaders so far"
    return sheet_of(caption, tournament.leaders, lambda row: public_name(row, roster))


def leaders_scene(tournament: Tournament, roster: Roster) -> Scene:
    blocks = [leaders_of(tournament, roster), Text(HOW_PLACES_GO, "quiet")]
    return Scene("The tournament", above=blocks)


def as_lines(tournament: Tournament, roster: Roster) -> Iterator[Line]:
    numbers, parts = range(1, tournament.games + 1), ("won", "rounds survived", "tricks")
    yield [
        *("Nickname", "Pupil", "Place", "Games played", "Games won", "Rounds survived", "Tricks"),
        *(f"Game {number}: {part}" for number in numbers for part in parts),
    ]
    for row in tournament.standings:
        if pupil := roster.pupil(row.pupil):
            games = [figure for result in row.entry.results for figure in _figures(result)]
            blanks = [""] * (len(parts) * tournament.games - len(games))
            totals = row.place, row.entry.played, *row.score
            yield [as_text(pupil.nickname), pupil.id, *totals, *games, *blanks]


def _figures(result: Result) -> Line:
    """A game that is not over is neither won nor lost, though its rounds so far count."""
    won, rounds, tricks = result.score
    return [won if result.finished else "unfinished", rounds, tricks]
