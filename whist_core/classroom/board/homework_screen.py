"""The files that were added on the Homework page: reading their code, and undoing them."""

from functools import partial

from whist_core.classroom.live.teacher_screen import ResultsScreen
from whist_core.classroom.posts import LessonCode
from whist_core.classroom.storage.class_file import Pupil
from whist_core.classroom.storage.homework import AddedFile, code_of, files_added, undo_homework
from whist_core.rules.wording import in_figures
from whist_core.table.scene import Block, Button, Fold, Row, Scene, Text


class AddedHomework(ResultsScreen):
    """homework.js handles its `undone` effect. Code is only ever shown, as text."""

    files: tuple[tuple[Pupil, AddedFile], ...] = ()
    chosen: tuple[int, str] | None = None
    open_code: tuple[Pupil, list[LessonCode]] | None = None

    def read(self) -> None:
        file = self.classroom.file
        self.files = tuple(files_added(file))
        chosen = ((pupil, one) for pupil, one in self.files if (pupil.id, one.id) == self.chosen)
        codes = ((pupil, code_of(file, pupil.id, one.id)) for pupil, one in chosen)
        self.open_code = next(codes, None)

    async def choose(self, chosen: tuple[int, str] | None) -> None:
        self.chosen = chosen
        await self.read_now()

    async def undo(self, pupil: Pupil, file: AddedFile) -> str:
        self.chosen = None
        await self.change(undo_homework, pupil.id, file.id)
        self.effect("undone", pupil=pupil.id, id=file.id)
        return f"Undone. That file is out of {self.name_of(pupil)}'s record."

    def scene(self) -> Scene:
        # Students put their names in their code.
        if self.open_code and not self.visit.hides_names:
            return self._code_scene(*self.open_code)
        tiles = Row([self._undo_tile(pupil, file) for pupil, file in self.files])
        below: list[Block] = [tiles if self.files else Text("None yet.", "quiet")]
        code = [self._code_tile(pupil, file) for pupil, file in self.files if file.code_from]
        if code and not self.visit.hides_names:
            below += [Text("Code that was handed in", "heading"), Row(code)]
        return Scene("Files that you have added", status=self.said, below=below)

    def _undo_tile(self, pupil: Pupil, file: AddedFile) -> Button:
        name, shared = self.name_of(pupil), file.answers - file.only_here
        question = f"Take {in_figures(file.only_here, 'answer')} out of {name}'s record?"
        others = f"{in_figures(shared, 'answer')} that came in another file too will stay. "
        code = "This file's code goes too. " if file.code_from else ""
        warning = f"{others if shared else ''}{code}To put them back, add the file again."
        undo = self.if_sure(question, warning, "Yes, undo it", partial(self.undo, pupil, file))
        detail = f"{in_figures(file.answers, 'answer')} · added {file.day}"
        return Button(f"{pupil.id}-{file.id}", f"Undo {name}'s file", undo, "tile", detail=detail)

    def _code_tile(self, pupil: Pupil, file: AddedFile) -> Button:
        key, label = f"code-{pupil.id}-{file.id}", f"Read {self.name_of(pupil)}'s code"
        read = self.ordering(self.choose, (pupil.id, file.id))
        detail = " · ".join([*file.code_from, f"added {file.day}"])
        return Button(key, label, read, "tile", detail=detail)

    def _code_scene(self, pupil: Pupil, lessons: list[LessonCode]) -> Scene:
        below: list[Block] = [
            Row([Button("back", "Back to the files", self.ordering(self.choose, None))]),
            Text("These are the cells that they changed. The board never runs them.", "quiet"),
        ]
        for number, (title, cells) in enumerate(lessons):
            below += [Text(title, "heading")]
            below += [Text(cell.source, "code") for cell in cells if cell.changed]
            whole = Text("\n\n\n".join(cell.source for cell in cells), "code")
            below += [Fold(f"whole-{number}", "With the rest of the lesson's code", [whole])]
        return Scene(f"{self.name_of(pupil)}'s code", below=below)
