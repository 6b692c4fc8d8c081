"""The class's results, for every page that reports on them."""

from collections.abc import Callable
from pathlib import Path

from whist_core.classroom.board.results import Results
from whist_core.classroom.board.tallies import Tallies, Tally
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import Pupil
from whist_core.course.lessons import lessons_in


class Markbook:
    """`readers` is a queue of open tabs' reads, which `refresh` runs on the reading thread."""

    def __init__(self, classroom: Classroom, folder: Path) -> None:
        self._classroom, self.folder, self._tallies = classroom, folder, Tallies(classroom.file)
        self.readers: set[Callable[[], None]] = set()

    def tallies(self) -> dict[Pupil, Tally]:
        """Call this and `results` through `Classroom.read`: the tallies have no lock."""
        return self._tallies.now(lessons_in(self.folder)).tallies

    def results(self, hide_names: bool = False) -> Results:
        account = self._tallies.now(lessons_in(self.folder))
        return Results(account, self._classroom.pages_open(), hide_names)

    async def refresh(self) -> None:
        readers, self.readers = self.readers, set()
        for read in readers:
            await self._classroom.read(read)
