"""whist/board/puzzles: making a puzzle or bringing a deal, and setting it for the class."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from whist_core.activities.deals.share import share
from whist_core.activities.sharing import Sharing
from whist_core.classroom.lead.sources import Source
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.work.puzzles import Saved
from whist_core.games.knockout.puzzles.layout import PUZZLE, Layout
from whist_core.games.knockout.puzzles.maker import PuzzleMaker, solution_of
from whist_core.records import Record, read_deal
from whist_core.records.files.reading import read_stored
from whist_core.records.files.toml_fields import LARGEST_FILE
from whist_core.records.links import DEAL, LONGEST_LINK, pack, read_link
from whist_core.rules.errors import WhistError
from whist_core.table.activity import Back
from whist_core.table.scene import Block, Button, Field, Fold, Row, Scene, Status, Text, Upload
from whist_core.teaching.progress import Progress

_BACK = Back("to-puzzle", "Back")


class PuzzlesForTeacher(TeacherScreen):
    """The browser keeps a puzzle that is half made, with the id of any that it `replaces`."""

    shelf = "puzzle"

    def __init__(self, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(tools, visit)
        self.week, self.puzzles = tools.week, tools.puzzles
        self.maker: PuzzleMaker | None = None
        self.replaces = self.looking_at = self.pasted = self.solution = ""

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        match progress.kept(self.shelf).get("draft"):
            case {"file": str(file), "replaces": str(replaces)}:
                with suppress(WhistError):
                    self.make(Layout.from_text(file), replaces)

    def kept(self) -> dict[str, object]:
        maker = self.maker
        return {"draft": maker and {"file": maker.layout.as_text(), "replaces": self.replaces}}

    def make(self, layout: Layout, replaces: str = "") -> None:
        self.maker, self.replaces = PuzzleMaker(layout, self._when_made), replaces
        self.said = Status()
        self.show(self.maker)

    def look_at(self, saved: Saved | None) -> None:
        self.looking_at, self.maker, self.said = saved.id if saved else "", None, Status()
        self.solution = solution_of(saved.layout) if saved and saved.layout else ""
        self.close_inner()

    def front(self) -> tuple[Scene, int]:
        """If a puzzle could not be saved, its maker says why."""
        scene, depth = super().front()
        if self.maker and depth == 1 and self.said.text:
            scene.below = [Text(self.said.text, "note"), *scene.below]
        return scene, depth

    def _when_made(self, layout: Layout | None) -> list[Button]:
        def saving(pinned: bool) -> Callable[[], object] | None:
            return self.ordering(self.save, Saved.of_layout(layout), pinned) if layout else None

        cancel = Button("cancel", "Cancel", partial(self.look_at, None), "quiet")
        if self.week.is_pinned(self.replaces):
            return [Button("set", "Save the change", saving(True), "primary", once=True), cancel]
        return [
            Button("set", "Set it for the class", saving(True), "primary", once=True),
            Button("save", "Keep it for later", saving(False), once=True),
            cancel,
        ]

    async def save(self, saved: Saved, pinned: bool) -> str:
        replaced = self.replaces if self.maker else ""
        await self.puzzles.save(saved)
        self.look_at(saved)
        self.pasted = ""
        if replaced not in ("", saved.id):
            await self.delete(replaced)
        return await self.set(saved) if pinned else "It is kept in the class file."

    async def set(self, saved: Saved) -> str:
        await self.week.pin(saved.id)
        return "It is set: pupils find it under This week."

    async def withdraw(self, saved: Saved) -> str:
        await self.week.unpin(saved.id)
        return "It is withdrawn. Its answers are kept."

    async def delete(self, id: str) -> str:
        await self.week.unpin(id)
        await self.puzzles.delete(id)
        return "It is deleted. Its answers are kept."

    async def ask(self, saved: Saved) -> None:
        await self.tools.asking.ask(Source("puzzle", saved.file, saved.id), self.tools.asking.now)
        self.effect("go", to="whist/board/lead")

    def bring(self, read: Callable[[], Record]) -> None:
        try:
            self.order(self.save, Saved.of_deal(read()), False)
        except WhistError as refusal:
            self.said = Status(str(refusal), "wrong")

    def paste(self, link: str) -> None:
        self.pasted, self.said = link, Status()
        if link.strip():
            self.bring(partial(read_link, link.rpartition(f"#{DEAL}=")[2]))

    def try_it(self, saved: Saved) -> None:
        self.show(saved.activity(""), _BACK)

    def share(self, saved: Saved) -> None:
        if saved.layout:
            link = Sharing(PUZZLE, pack(saved.file), self.deals_page, "the lesson Worked deals")
            self.show(link, _BACK)
        else:
            share(read_stored(saved.file), self)

    def scene(self) -> Scene:
        if saved := self.puzzles.by_id.get(self.looking_at):
            return self._one(saved)
        tiles = [
            one.tile(partial(self.look_at, one), self._state(one))
            for one in self.puzzles.newest_first
        ]
        hint = "Make it in the lesson Worked deals, choose Share, and copy the link."
        deals: list[Block] = [
            Field("link", "Paste its link", self.pasted, self.paste, hint, limit=2 * LONGEST_LINK),
            Row([Upload("upload", "Or upload its file", self._upload, LARGEST_FILE, ".toml,.txt")]),
        ]
        make = Button("make", "Make a puzzle", partial(self.make, Layout()), "primary")
        above: list[Block] = [Row([make]), Fold("deal", "Bring a worked deal", deals)]
        return Scene("Your puzzles", status=self.said, above=above, below=[Row(tiles)])

    def _upload(self, file: bytes) -> None:
        self.bring(partial(read_deal, file))

    def _state(self, saved: Saved) -> str:
        return f"{saved.kind} · {'Set this week' if self.week.is_pinned(saved.id) else 'Not set'}"

    def _one(self, saved: Saved) -> Scene:
        pin = Button("pin", "Set it for the class", self.ordering(self.set, saved), "primary")
        withdraw = Button("withdraw", "Withdraw it", self.ordering(self.withdraw, saved))
        main = [withdraw if self.week.is_pinned(saved.id) else pin]
        others = [
            Button("try", "Try it", partial(self.try_it, saved)),
            Button("share", "Share", partial(self.share, saved)),
        ]
        if saved.layout:
            main.append(Button("ask", "Ask the class", self.ordering(self.ask, saved)))
            others.append(Button("change", "Change", partial(self.make, saved.layout, saved.id)))
        warning = "Answers that pupils have given stay in their records."
        delete = partial(self.delete, saved.id)
        sure = self.if_sure("Delete this?", warning, "Yes, delete it", delete)
        back = Button("all", "← All puzzles", partial(self.look_at, None), "quiet")
        about = Text(f"{self._state(saved)}\n{self.solution}".strip(), "quiet")
        others.append(Button("delete", "Delete", sure))
        rows: list[Block] = [Row([back]), about, Row(main), Row(others)]
        return Scene(saved.title, status=self.said, above=rows)
