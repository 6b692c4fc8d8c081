"""whist/board/lead: what a teacher does in the middle of a lesson."""

from dataclasses import replace
from functools import partial

from whist_core.classroom.board.results import CommonMistake
from whist_core.classroom.lead import scenes
from whist_core.classroom.lead.asking import MOST_ROUNDS, Asked, Stage
from whist_core.classroom.lead.bank_questions import GRADES
from whist_core.classroom.lead.sources import Source, source_of
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import ResultsScreen
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.nicknames import alphabetical
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.work.themes import BankTheme, themes_in
from whist_core.course.lessons import Lesson, lessons_in
from whist_core.rules.errors import WhistError
from whist_core.rules.wording import counted, listed
from whist_core.table.scene import Action, Block, Button, Choice, Fold, Row, Scene, Status, Text

MISTAKES_OFFERED = 3
PUZZLES_OFFERED = 4


class LeadScreen(ResultsScreen):
    def __init__(self, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(tools, visit)
        self.broadcast, self.asking = tools.broadcast, tools.asking
        self.file, self.step = tools.place
        self.common: list[CommonMistake] = []

    def read(self) -> None:
        self.common = self.tools.markbook.results().mistakes

    def catch_up(self) -> None:
        super().catch_up()
        self.broadcast.hear_teacher(self.visit.heard)

    def choose_step(self, file: str, step: str = "1") -> None:
        self.file, self.step = self.tools.place = file, int(step)
        self.said = Status()

    async def send(self, lesson: Lesson, step: int) -> str:
        await self.tools.call(dict.fromkeys(self.roster.pupils, lesson.address(step)))
        here = counted(len(self.broadcast.present()), "pupil")
        return f"Sent {here} to {lesson.title}, step {step}."

    async def ask_from_bank(self, theme: BankTheme, after: Asked | None = None) -> None:
        try:
            entry = self.tools.bank_questions.draw(theme)
        except WhistError as refusal:
            raise Refused(409, str(refusal)) from None
        await self.asking.ask(Source.from_bank(entry), after)

    async def cover(self) -> None:
        self.broadcast.cover()

    async def lift(self) -> None:
        self.broadcast.lift()

    def scene(self) -> Scene:
        return self._question(self.asking.now) if self.asking.now else self.between_questions()

    def between_questions(self) -> Scene:
        lessons = [lesson for lesson in lessons_in(self.tools.markbook.folder) if lesson.steps]
        steps = self._steps(lessons) if lessons else []
        above = [Text(self.who_is_here(), "quiet"), self._eyes_up(), *steps]
        below = [*self._mistakes(), *self._puzzles(), *self._graded_puzzles()]
        return Scene("Lead the class", status=self.said, above=above, below=below)

    def who_is_here(self) -> str:
        if not self.roster.pupils:
            return "Nobody is in the class yet."
        return (
            f"{len(self.broadcast.present())} of {len(self.roster.pupils)} are signed in and here."
        )

    def cover_button(self) -> Button:
        if self.broadcast.is_covered:
            return Button("lift", "Lift the cover", self.ordering(self.lift), picked=True)
        return Button("eyes-up", "Eyes up", self.ordering(self.cover))

    def _eyes_up(self) -> Row:
        note = [Text("Pupils' screens are covered.", "quiet")] if self.broadcast.is_covered else []
        return Row([self.cover_button(), *note])

    def _steps(self, lessons: list[Lesson]) -> list[Block]:
        lesson = next((one for one in lessons if one.file == self.file), lessons[0])
        number = min(self.step, len(lesson.steps))
        titles = {one.file: one.numbered_title for one in lessons}
        steps = {str(n): f"{n}. {step.title}" for n, step in enumerate(lesson.steps, 1)}
        source = source_of(lesson.steps[number - 1])
        ask = self.ordering(self.asking.ask, source) if source else None
        send = self.ordering(self.send, lesson, number)
        choose = partial(self.choose_step, lesson.file)
        menus = [
            Choice("lesson", "Lesson", titles, lesson.file, self.choose_step, menu=True),
            Choice("step", "Step", steps, str(number), choose, menu=True),
        ]
        buttons = [
            Button("send", "Send everyone here", send, "primary"),
            Button("ask", "Ask the class", ask, "primary"),
        ]
        note = [] if ask else [Text("This step has no single answer to vote on.", "quiet")]
        return [Row(menus), Row(buttons), *note]

    def _tile(self, common: CommonMistake) -> Button:
        mistake, shown = common.mistake, f"Shown by {counted(common.pupils, 'pupil')}"
        detail = f"{shown}, in {mistake.other_game}" if mistake.other_game else shown
        ask = self.ordering(self.asking.ask, Source.about(mistake))
        return Button(f"mistake-{mistake.id}", f"“{mistake.belief}”", ask, "tile", detail=detail)

    def _mistakes(self) -> list[Block]:
        tiles = [self._tile(common) for common in self.common[:MISTAKES_OFFERED]]
        heading = Text("Ask a fresh question on a common mistake", "heading")
        return [heading, Row(tiles) if tiles else Text("No answer has shown one yet.", "quiet")]

    def _puzzles(self) -> list[Block]:
        newest = [saved for saved in self.tools.puzzles.newest_first if saved.layout]
        tiles = [
            saved.tile(self.ordering(self.asking.ask, Source("puzzle", saved.file, saved.id)))
            for saved in newest[:PUZZLES_OFFERED]
        ]
        return [Text("Ask one of your puzzles", "heading"), Row(tiles)] if tiles else []

    def _themes(self) -> list[BankTheme]:
        return themes_in(folder := self.tools.markbook.folder, lessons_in(folder))

    def _graded_puzzles(self) -> list[Block]:
        if not (themes := {one.family.exercise: one for one in self._themes()}):
            return []
        chosen = self.tools.bank_questions
        key = chosen.theme if chosen.theme in themes else next(iter(themes))
        titles = {family: one.family.title for family, one in themes.items()}
        ask = Button("ask-puzzle", "Ask a puzzle", self.ordering(self.ask_from_bank, themes[key]))
        blocks: list[Block] = [
            Choice("theme", "Theme", titles, key, chosen.choose_theme, menu=True),
            Choice("grade", "How hard", GRADES, chosen.grade, chosen.choose_grade),
            Row([ask]),
        ]
        return [Fold("graded", "Ask a graded puzzle", blocks)]

    def _another_like(self, asked: Asked) -> Action | None:
        if mistake := asked.source.mistake:
            return self.ordering(self.asking.ask, Source.about(mistake), asked)
        if entry := asked.source.entry:
            for one in self._themes():
                if (one.bank.game, one.theme) == (entry.game, entry.theme):
                    return self.ordering(self.ask_from_bank, one, asked)
        return None

    def _question(self, asked: Asked) -> Scene:
        scene = scenes.in_public(asked, self.broadcast)
        above = [Row(self._next_steps(asked)), *scene.below, *scene.above]
        if self.said.text:
            above.insert(1, Text(self.said.text, "note"))
        below: list[Block] = [self._eyes_up()]
        if asked.stage == "voting":
            pupils = (
                self.roster.pupil(id) for id in self.broadcast.present() if id not in asked.cast
            )
            names = listed(sorted(map(self.name_of, filter(None, pupils)), key=alphabetical))
            below.append(Fold("waiting", "Who has not answered", [Text(f"Waiting for {names}.")]))
        if asked.stage != "revealed":
            answer = Text(scenes.revealed(asked).status.text)
            below.append(Fold(f"peek-{asked.id}", "The answer, for your eyes only", [answer]))
        return replace(scene, above=above, below=below)

    def _next_steps(self, asked: Asked) -> list[Button]:
        def going_on(key: str, label: str, stage: Stage) -> Button:
            return Button(key, label, self.ordering(self.asking.go_on, asked, stage), once=True)

        buttons = [Button("finish", "Finish", self.ordering(self.asking.finish, asked), once=True)]
        if asked.stage == "voting":
            buttons.insert(0, going_on("show", "Show the answers", "shown"))
        elif asked.stage == "shown":
            buttons.insert(0, going_on("reveal", "Reveal", "revealed"))
            if asked.round < MOST_ROUNDS:
                buttons.insert(1, going_on("again", "Vote again", "voting"))
        elif another := self._another_like(asked):
            buttons.append(Button("another", "Ask another like it", another, once=True))
        buttons[0].style = "primary"
        return buttons
