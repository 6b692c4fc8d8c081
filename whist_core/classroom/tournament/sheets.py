"""A tournament's scores, laid out for a page or a spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import TypeVar

from whist_core.classroom.csv_files import Line, as_text
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.storage.nicknames import alphabetical
from whist_core.classroom.tournament.standings import Result, Standing, Tournament
from whist_core.rules.wording import counted, dated
from whist_core.table.scene import Block, Choice, Scene, Sheet, Text

T = TypeVar("T")


def how_places_go(tournament: Tournament) -> str:
    measures = ", then ".join(_measures(tournament, "games won"))
    return f"This is {tournament.scoring.whist.title}. Places go by {measures}."


def _measures(tournament: Tournament, won: str) -> list[str]:
    """The names of the parts of a score, given what to call the first."""
    return _in_use(tournament, (won, tournament.scoring.middle_name, "tricks"))


def _in_use(tournament: Tournament, parts: Sequence[T]) -> list[T]:
    """The three parts of a score, less the middle one in a game that has none."""
    won, middle, tricks = parts
    return [won, middle, tricks] if tournament.scoring.middle_name else [won, tricks]


def title_of(tournament: Tournament) -> str:
    day = date.fromisoformat(tournament.started)
    return f"{counted(tournament.games, 'game').capitalize()}, from {dated(day)}"


def menu_of(tournaments: Iterable[Tournament], shown: int, show: Callable[[int], object]) -> Choice:
    titles = {
        str(one.id): f"{one.id}. {one.scoring.whist.title}. {title_of(one)}" for one in tournaments
    }
    return Choice("which", "Tournament", titles, str(shown), lambda id: show(int(id)), menu=True)


def public_name(row: Standing, roster: Roster) -> str:
    pupil = roster.pupil(row.pupil)
    return pupil.nickname if pupil and pupil.approved else row.entry.animal


def _ties_by_name(rows: Iterable[Standing], name: Callable[[Standing], str]) -> list[Standing]:
    """By the name that is shown, so that the order gives away none that is hidden."""
    return sorted(rows, key=lambda row: (row.place, alphabetical(name(row))))


def sheet_of(
    tournament: Tournament, caption: str, rows: Iterable[Standing], name: Callable[[Standing], str]
) -> Sheet:
    first_words = (measure.split()[0].capitalize() for measure in _measures(tournament, "won"))
    return Sheet(
        caption,
        ["Place", "Name", "Played", *first_words],
        [
            [
                f"{row.place}{'=' * row.is_shared}",
                name(row),
                *map(str, (row.entry.played, *_in_use(tournament, row.score))),
            ]
            for row in _ties_by_name(rows, name)
        ],
    )


def leaders_of(tournament: Tournament, roster: Roster) -> Block:
    if not tournament.leaders:
        return Text("Nobody scored." if tournament.is_closed else "Nobody has scored yet.")
    caption = "The top places" if tournament.is_closed else "The leaders so far"
    return sheet_of(tournament, caption, tournament.leaders, lambda row: public_name(row, roster))


def leaders_scene(tournament: Tournament, roster: Roster) -> Scene:
    blocks = [leaders_of(tournament, roster), Text(how_places_go(tournament), "quiet")]
    return Scene("The tournament", above=blocks)


def as_lines(tournament: Tournament, roster: Roster) -> Iterator[Line]:
    numbers, parts = range(1, tournament.games + 1), _measures(tournament, "won")
    yield [
        *("Nickname", "Pupil", "Place", "Games played"),
        *map(str.capitalize, _measures(tournament, "games won")),
        *(f"Game {number}: {part}" for number in numbers for part in parts),
    ]
    names = {id: pupil.nickname for id, pupil in roster.pupils.items()}
    rows = (row for row in tournament.standings if row.pupil in names)
    for row in _ties_by_name(rows, lambda row: names[row.pupil]):
        results = (_in_use(tournament, _figures(result)) for result in row.entry.results)
        games = [figure for figures in results for figure in figures]
        blanks = [""] * (len(parts) * tournament.games - len(games))
        totals = row.place, row.entry.played, *_in_use(tournament, row.score)
        yield [as_text(names[row.pupil]), row.pupil, *totals, *games, *blanks]


def _figures(result: Result) -> Line:
    """A game that is not over is neither won nor lost, though its rounds so far count."""
    won, middle, tricks = result.score
    return [won if result.finished else "unfinished", middle, tricks]
