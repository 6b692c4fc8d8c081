"""whist/board: the Watch tab, with one pupil's details, the exports and Manage behind it."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from whist_core.classroom.board import manage, results
from whist_core.classroom.board.file_warnings import file_warnings
from whist_core.classroom.board.overview import overview
from whist_core.classroom.board.reports import summary_of
from whist_core.classroom.live.screen import Order
from whist_core.classroom.live.teacher_screen import ResultsScreen
from whist_core.classroom.posts import NICKNAME_LENGTH
from whist_core.classroom.storage.class_file import Pupil, by_nickname
from whist_core.rules.wording import in_figures, isolated
from whist_core.table.scene import Block, Button, Field, Group, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress

_FOR_GOOD = "This cannot be undone."


class ClassScreen(ResultsScreen):
    """`view` is "export", "manage", a pupil's id, or "" for the results. `page` makes its scene.

    The address holds the view and the pause, so Back works and a reconnection keeps both.
    """

    seconds_a_look = 1
    follows = ("view",)
    heading = "Class board"
    view = ""
    page: Callable[[], Scene] | None = None
    blocks: tuple[Block, ...] = ()
    is_paused = False
    pupils_page = 0
    typed = ""

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.is_paused, self.view = "paused" in query, ""
        super().opened(progress, query)

    def follow(self, name: str, link: str) -> None:
        view = link if name else ""
        if view != self.view:
            self.close_inner()
            self.order(self.load, view)
            self.effect("pause", is_paused=self.is_paused)

    def catch_up(self) -> None:
        if not self.is_paused:
            super().catch_up()

    def read(self) -> None:
        self.heading = f"Class board: {self.classroom.file.name()}"
        warnings = [Text(warning) for warning in file_warnings(self.classroom)]
        now = self.tools.markbook.results(self.visit.hides_names)
        is_public = self.classroom.policy.is_public
        panels = overview(now, self._name_button, self.pupils_page, self._turn_to, is_public)
        self.blocks = (Group("warnings", warnings), *panels)

    def _turn_to(self, page: str) -> None:
        self.pupils_page = int(page)
        self.order(self.read_now)

    def _name_button(self, row: results.Row, key: str) -> Button:
        id, stuck = row.pupil.id, "stuck" if key == "row" and row.tally.is_stuck else ""
        action = None if self.visit.hides_names else self.ordering(self.open, str(id))
        return Button(f"{key}-{id}", row.name, action, "quiet", detail=stuck)

    async def open(self, view: str) -> None:
        await self.load(view)
        self.effect("leave-fragment", to=view and f"view={view}")

    async def load(self, view: str) -> None:
        if re.fullmatch("[0-9]{1,15}", view) and not self.visit.hides_names:
            file, markbook = self.classroom.file, self.tools.markbook
            pupil, lines = await self.classroom.read(summary_of, file, markbook, int(view))
            self.page, self.typed = partial(self._pupil, pupil, lines), pupil.nickname
        else:
            self.page = {"export": self._export, "manage": self._manage}.get(view)
        self.view = view

    async def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.effect("pause", is_paused=is_paused)
        await self.read_now()

    async def rename(self, id: int) -> str:
        await self.change(manage.rename, id, self.typed)
        await self.load(str(id))
        return f"Renamed to {self.typed}. The secret code works with either nickname."

    async def delete(self, pupil: Pupil) -> None:
        await self.change(manage.delete_one, pupil.id)
        await self.open("")

    async def offer_idle(self) -> str:
        if not (idle := await self.classroom.read(self.classroom.file.idle_pupils)):
            return "Every pupil has some work, so there is nobody to delete."
        if self.visit.hides_names:
            return "Choose Show names first, to see who would be deleted."
        names = ", ".join(isolated(one.nickname) for one in by_nickname(idle))
        question = f"Delete {in_figures(len(idle), 'pupil')} with no answers and no game?"
        warning = f"{names}. Their sign-in cards will stop working. {_FOR_GOOD}"
        job = partial(self.delete_idle, [pupil.id for pupil in idle])
        self.if_sure(question, warning, "Yes, delete", job)()
        return ""

    async def delete_idle(self, ids: list[int]) -> str:
        deleted = await self.change(manage.delete_idle, ids)
        who = in_figures(len(ids), "pupil")
        if deleted == len(ids):
            return f"{who} deleted."
        return f"{deleted} of {who} deleted. Any who had just begun work were kept."

    async def delete_all(self) -> str:
        await self.change(manage.delete_all)
        return "Every pupil has been deleted."

    async def change_key(self) -> None:
        """The page keeps the key, and so must be the one to ask for a new one."""
        self.effect("change-key")

    async def replace_key(self) -> str:
        await self.classroom.run(self.classroom.change_key)
        return "The key has changed. Scripts need the new one."

    async def show_key(self) -> str:
        if self.visit.hides_names:
            return "Choose Show names first. The key opens every pupil's results."
        return f"The key is {self.classroom.key}"

    def scene(self) -> Scene:
        if self.page:
            return self.page()
        pause = self.ordering(self.pause, not self.is_paused)
        buttons = [
            Button("pause", "Go on" if self.is_paused else "Pause updates", pause),
            Button("export", "Export", self.ordering(self.open, "export")),
            Button("manage", "Manage", self.ordering(self.open, "manage")),
        ]
        paused = Status("The board is paused. Answers are still being kept.")
        return Scene(
            self.heading,
            status=paused if self.is_paused and not self.said.text else self.said,
            above=[Group("tools", [Row(buttons)])],
            below=[Group("overview", self.blocks)],
        )

    def _titled(self, title: str, *blocks: Block) -> Scene:
        back = Button("back", "← Back to the class", self.ordering(self.open, ""), "quiet")
        return Scene(title, status=self.said, above=[Row([back]), *blocks])

    def _pupil(self, pupil: Pupil, lines: list[Text]) -> Scene:
        question = f"Delete {pupil.nickname}, with all their answers?"
        delete = self.if_sure(question, _FOR_GOOD, "Yes, delete", partial(self.delete, pupil))
        rename = Button("rename", "Rename", self.ordering(self.rename, pupil.id))
        field = Field(
            "nickname", "Nickname", self.typed, self._type, limit=NICKNAME_LENGTH, submit="rename"
        )
        buttons = Row([rename, Button("delete", "Delete this pupil", delete)])
        return self._titled(pupil.nickname, Group("pupil", lines), field, buttons)

    def _type(self, nickname: str) -> None:
        self.typed = nickname

    def _export(self) -> Scene:
        about = (
            "Both files are CSV, for any spreadsheet. They hold nicknames, but no secret codes. "
            "A finished game or deal is not marked right or wrong."
        )
        buttons = [
            Button(row, f"One row for each {row}", partial(self.effect, "export", name=file))
            for row, file in {"pupil": "pupils.csv", "answer": "answers.csv"}.items()
        ]
        return self._titled("Export", Text(about), Row(buttons))

    def _about_the_key(self) -> list[Block]:
        if self.visit.credential == "pass" or not self.classroom.policy.has_key:
            return []
        job: Order
        if self.visit.credential == "owner":
            about = "A script needs it to read or change this class. You do not."
            first = Button("show-key", "Show the key", self.ordering(self.show_key))
            warning, job = "The old one will stop working.", self.replace_key
        else:
            about = "This browser remembers the key, so you can bookmark the board."
            first = Button("lock", "Lock it on this device", partial(self.effect, "lock"))
            warning, job = "A new one locks the board on every other device.", self.change_key
        change = self.if_sure("Has someone seen the key?", warning, "Yes, change it", job)
        buttons = Row([first, Button("change-key", "Change the key", change)])
        return [Text("The key", "heading"), Text(about, "quiet"), buttons]

    def _manage(self) -> Scene:
        idle = Button("idle", "Delete pupils with no answers", self.ordering(self.offer_idle))
        warning = f"{_FOR_GOOD} Export first to keep a copy."
        everyone = self.if_sure(
            "Delete every pupil and every answer?", warning, "Yes, delete", self.delete_all
        )
        scene = self._titled("Manage", *self._about_the_key())
        deletions = Row([idle, Button("delete-all", "Delete every pupil", everyone)])
        scene.below = [Text("Deleting", "heading"), deletions]
        return scene
