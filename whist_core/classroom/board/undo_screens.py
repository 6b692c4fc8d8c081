"""The screens that the plain pages use to cancel a card and to undo homework."""

from functools import partial

from whist_core.classroom.board import manage
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import ResultsScreen, TeacherScreen
from whist_core.classroom.storage.class_file import Pupil
from whist_core.classroom.storage.homework import AddedFile, files_added, undo_homework
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.rules.wording import in_figures
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Button, Row, Scene, Text

_CARDS = "whist/board/cards"


class CancelCard(TeacherScreen):
    """whist/board/cards/N/cancel"""

    def __init__(self, tools: TeacherTools, visit: Visit, id: str) -> None:
        super().__init__(tools, visit)
        self.pupil = int(id)

    async def cancel(self) -> None:
        await self.change(manage.cancel_card, self.pupil)
        self.effect("go", to=_CARDS)

    def scene(self) -> Scene:
        pupil = self.roster.pupil(self.pupil)
        question = f"Cancel {self.name_of(pupil) if pupil else 'this pupil'}'s card?"
        warning = "They are signed out everywhere, and get a new card. Their work is kept."
        keep = Button("no", "No, go back", self.going_to(_CARDS))
        lose = Button("yes", "Yes, cancel it", self.ordering(self.cancel), once=True)
        return AreYouSure(question, self.said.text or warning, keep, lose).scene()


class AddedHomework(ResultsScreen):
    """The list of added files on the Homework tab. homework.js handles its `undone` effect."""

    files: tuple[tuple[Pupil, AddedFile], ...] = ()

    def read(self) -> None:
        self.files = tuple(files_added(self.classroom.file))

    async def undo(self, pupil: Pupil, file: AddedFile) -> str:
        await self.change(undo_homework, pupil.id, file.id)
        self.effect("undone", pupil=pupil.id, id=file.id)
        return f"Undone. That file is out of {self.name_of(pupil)}'s record."

    def scene(self) -> Scene:
        tiles = Row([self._tile(pupil, file) for pupil, file in self.files])
        below = [tiles if self.files else Text("None yet.", "quiet")]
        return Scene("Files that you have added", status=self.said, below=below)

    def _tile(self, pupil: Pupil, file: AddedFile) -> Button:
        name, shared = self.name_of(pupil), file.answers - file.only_here
        question = f"Take {in_figures(file.only_here, 'answer')} out of {name}'s record?"
        others = f"{in_figures(shared, 'answer')} that came in another file too will stay. "
        warning = f"{others if shared else ''}To put them back, add the file again."
        undo = self.if_sure(question, warning, "Yes, undo it", partial(self.undo, pupil, file))
        detail = f"{in_figures(file.answers, 'answer')} · added {file.day}"
        return Button(f"{pupil.id}-{file.id}", f"Undo {name}'s file", undo, "tile", detail=detail)
