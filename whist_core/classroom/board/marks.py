"""The class's results, for every page that reports on them."""

from pathlib import Path

from whist_core.classroom.board.results import CommonMistake, Results
from whist_core.classroom.board.tallies import Tallies, Tally
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import Pupil
from whist_core.course.lessons import lessons_in


class Marks:
    """`common` is at hand for a live page, which says that it `is_watched` to keep it fresh."""

    def __init__(self, classroom: Classroom, folder: Path) -> None:
        self._classroom, self.folder, self._tallies = classroom, folder, Tallies(classroom.file)
        self.common: list[CommonMistake] = []
        self.is_watched = False

    def tallies(self) -> dict[Pupil, Tally]:
        """For the classroom's reader, which alone touches the tallies."""
        return self._tallies.now(lessons_in(self.folder))

    def results(self, hide_names: bool = False) -> Results:
        """For the reader too."""
        lessons = lessons_in(self.folder)
        return Results(
            lessons, self._tallies.now(lessons), self._classroom.pages_open(), hide_names
        )

    async def refresh(self) -> None:
        self.is_watched = False
        self.common = await self._classroom.read(lambda: self.results().mistakes)
