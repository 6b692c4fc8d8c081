"""The pages that hold a screen. Each one's socket is at its own address, and then /line."""

import secrets
from collections.abc import Callable
from typing import Any

from tornado.web import HTTPError

from whist_core.classroom.board.routes import Locked, holds_key
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live.screen import Screen, ScreenSocket
from whist_core.classroom.live.sockets import COOKIE, Connections, Visit
from whist_core.classroom.pages import ClassPage
from whist_core.course.lessons import lessons_in
from whist_core.course.pages import Route, Site

_COOKIE_DAYS = 365


def _deals_lesson(site: Site) -> str | None:
    return next((lesson.file for lesson in lessons_in(site.folder) if lesson.opens_deals), None)


class PlayPage(ClassPage):
    def initialize(self, title: str, place: str) -> None:
        self.title, self.place = title, place

    def get(self, *_code: str) -> None:
        secret = self.get_cookie(COOKIE) or secrets.token_hex(16)
        path = f"{self.base_url}whist/play"
        self.set_cookie(
            COOKIE, secret, path=path, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax"
        )
        about = {"title": self.title, "place": self.place, "deals": _deals_lesson(self.site)}
        self.finish(self.html("board/play.html", **about))


class PlaySocket(ScreenSocket):
    def begin(self, visit: Visit) -> None:
        if self.get_cookie(COOKIE):
            super().begin(visit)
        else:
            self.refuse(
                "Your seat is kept with a cookie. Allow cookies, then load this page again."
            )


class TeacherPage(Locked):
    def initialize(self, classroom: Classroom, title: str) -> None:  # type: ignore[override]
        self.classroom, self.title = classroom, title

    def post(self, *_ids: str) -> None:
        """The locked page's form, which keeps the key out of the address bar."""
        self.remember_key()
        self.redirect(f"{self.base_url}whist/board", status=303)

    def get(self, *_ids: str) -> None:
        self.remember_key()
        self.finish(self.html("board/teach.html", title=self.title, deals=_deals_lesson(self.site)))


class TeacherSocket(ScreenSocket):
    # The largest deal file, in base64.
    longest_message = 350_000

    def initialize(self, classroom: Classroom, **others: Any) -> None:  # type: ignore[override]
        super().initialize(**others)
        self.classroom = classroom

    def prepare(self) -> None:
        if not self.is_welcome():
            raise HTTPError(403)

    def is_welcome(self) -> bool:
        return holds_key(self, self.classroom)

    async def get_ready(self, visit: Visit) -> None:
        if visit.hides_names:
            self.connections.roster.hiding.add(self)
            await self.connections.roster.refresh()

    def on_close(self) -> None:
        super().on_close()
        self.connections.roster.hiding.discard(self)


def pupils_page(
    path: str,
    title: str,
    connections: Connections,
    make: Callable[..., Screen],
    place: str = "tables",
) -> list[Route]:
    """`make` is given the visit, and what the path's groups match. `place` is told to the board."""
    return [
        (f"{path}/line", PlaySocket, {"connections": connections, "make": make}),
        (f"{path}/?", PlayPage, {"title": title, "place": place}),
    ]
