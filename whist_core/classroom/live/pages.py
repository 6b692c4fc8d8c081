"""The pages that hold a screen. Each one's socket is at its own address, and then /line."""

import secrets
from typing import Any

from tornado.web import HTTPError

from whist_core.classroom.board.routes import Locked, credential_of
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.sockets import ScreenSocket, player_cookie
from whist_core.classroom.pages import ClassPage, ProjectorPage
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.course.lessons import lessons_in
from whist_core.course.pages import Site


def _deals_lesson(site: Site) -> str | None:
    return next((lesson.file for lesson in lessons_in(site.folder) if lesson.opens_deals), None)


class PlayPage(ClassPage):
    def initialize(self, title: str, place: str) -> None:
        self.title, self.place = title, place

    def get(self, *_code: str) -> None:
        name = player_cookie(self)
        self.keep_cookie(name, self.get_cookie(name) or secrets.token_hex(16), "whist/play")
        about = {"title": self.title, "place": self.place, "deals": _deals_lesson(self.site)}
        self.finish(self.html("board/play.html", **about))


class PlaySocket(ScreenSocket):
    def begin(self, visit: Visit) -> None:
        if self.get_cookie(player_cookie(self)):
            super().begin(visit)
        else:
            self.refuse(
                "Your seat is kept with a cookie. Allow cookies, then load this page again."
            )


class TeacherPage(Locked):
    def get(self, *_ids: str) -> None:
        self.show("teach", title=self.title, deals=_deals_lesson(self.site))


class TeachersProjector(Locked, ProjectorPage):
    """In a public class, only the teacher may open the projector."""


class TeacherSocket(ScreenSocket):
    must_identify = False
    # The largest deal file, in base64.
    longest_message = 350_000

    def initialize(self, tools: TeacherTools, **others: Any) -> None:  # type: ignore[override]
        super().initialize(**others)
        self.tools = tools

    def prepare(self) -> None:
        self.credential = credential_of(self, self.tools)
        if not self.credential:
            raise HTTPError(403)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        """A page sends its proofs as these, and hangs up unless one is sent back."""
        return next(iter(subprotocols), None)

    def is_welcome(self) -> bool:
        """A key can be changed, a pass ended, and a teacher signed out or removed.

        A laptop's owner stays the owner, and is known by a connection that the socket took over.
        """
        owns_laptop = self.credential == "owner" and self.tools.classroom.policy.has_key
        return owns_laptop or bool(credential_of(self, self.tools))

    def update(self) -> None:
        self.connections.playtime.note_teacher()
        super().update()

    async def get_ready(self, visit: Visit) -> None:
        visit.credential = self.credential
        self.connections.playtime.note_teacher()
        if visit.hides_names:
            self.connections.roster.hiding.add(self)
            await self.connections.roster.refresh()

    def on_close(self) -> None:
        super().on_close()
        self.connections.roster.hiding.discard(self)
