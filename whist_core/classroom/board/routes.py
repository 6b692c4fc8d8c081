"""The board's pages and actions. Each is for the class's teacher alone."""

import asyncio
import hmac
import html
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler

from whist_core.classroom.board import manage, spreadsheet
from whist_core.classroom.board.passes import PASS_COOKIE
from whist_core.classroom.board.proofs import TICKET_SECONDS, proofs_in
from whist_core.classroom.board.reports import summary_of
from whist_core.classroom.board.results import Results
from whist_core.classroom.board.spreadsheet import ANSWER_HEADINGS, by_pupil
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.csv_files import BYTE_ORDER_MARK, Line, as_csv
from whist_core.classroom.live.screen import Credential
from whist_core.classroom.pages import PrivatePage, own_address
from whist_core.classroom.posts import Refused, plain
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.course.pages import wants_a_page

_HAS_KEY_COOKIE = "whist-has-key"
"""It says only that the browser is worth asking for its proof."""


def _is_key(given: str | None, classroom: Classroom) -> bool:
    is_same = hmac.compare_digest(plain(given).encode(), plain(classroom.key).encode())
    return is_same and classroom.policy.has_key


def _gave_key(handler: RequestHandler, classroom: Classroom) -> bool:
    """A script or a link gives it as an argument, and a page as a proof."""
    return _is_key(handler.get_argument("key", None), classroom) or any(
        _is_key(proof, classroom) for proof in proofs_in(handler.request)
    )


def credential_of(handler: RequestHandler, tools: TeacherTools) -> Credential | None:
    """What shows that this is the teacher, if anything does."""
    if handler.settings["whist_site"].is_teacher(handler):
        return "owner"
    if _gave_key(handler, tools.classroom):
        return "key"
    return "pass" if handler.get_cookie(PASS_COOKIE) in tools.passes else None


class Locked(PrivatePage):
    """A page or action for the teacher. `title` is that of a live tab."""

    def initialize(self, tools: TeacherTools, title: str = "") -> None:
        self.classroom, self.file = tools.classroom, tools.classroom.file
        self.markbook, self.title = tools.markbook, title
        self.tools, self.passes = tools, tools.passes

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        self.credential = credential_of(self, self.tools) or self._spend_ticket()
        is_form = self.request.method == "POST" and self.classroom.policy.has_key
        fields = self.request.body_arguments if is_form else {}
        if "key" in fields and (key := self._key_to_hand_over()):
            self.finish(self.html("board/opening.html", key=key))
        elif "proof" in fields and self.credential:
            self._send_back_with_ticket(self.credential)
        elif self._can_ask_for_proof():
            page = "saving" if self.request.path.endswith(".csv") else "opening"
            self.finish(self.html(f"board/{page}.html"))
        elif not self.credential:
            self.set_status(403)
            wrong = self.get_argument("key", None) is not None
            about = {"wrong": wrong, "here": self._is_here(), "policy": self.classroom.policy}
            self.finish(self.html("board/locked.html", path=self.request.path, **about))

    def check_xsrf_cookie(self) -> None:
        """Whatever changes the class is a PUT or a DELETE, which no other site's page can send."""

    def _can_ask_for_proof(self) -> bool:
        """A browser that may have one came by a link, a reload or Back, none of which sends it."""
        request = self.request
        has_key = self.classroom.policy.has_key and _HAS_KEY_COOKIE in request.cookies
        may_have_one = has_key or self.site.is_teachers_browser(self)
        return wants_a_page(request) and may_have_one and not self.credential

    def _send_back_with_ticket(self, credential: Credential) -> None:
        ticket = self.tools.tickets.issue(self.request.path, credential)
        self.set_cookie(ticket.cookie, "1", path=ticket.path, max_age=TICKET_SECONDS, httponly=True)
        self.redirect(self.request.uri or ticket.path, status=303)

    def _spend_ticket(self) -> Credential | None:
        ticket = self.tools.tickets.shown_by(self.request)
        if not ticket or self.request.method != "GET":
            return None
        self.tools.tickets.spend(ticket)
        self.clear_cookie(ticket.cookie, path=ticket.path)
        return ticket.credential

    def _key_to_hand_over(self) -> str | None:
        """The key, for the page to keep, but only if this request named it."""
        is_named = _is_key(self.get_argument("key", None), self.classroom)
        return self.classroom.key if is_named else None

    def _is_here(self) -> bool:
        return self.request.remote_ip == own_address(self.request)

    @property
    def can_pair(self) -> bool:
        """Only on the teacher's own computer, so that one pass never leads to another."""
        if not self.classroom.policy.has_key:
            return False
        return self.credential == "owner" or (self.credential == "key" and self._is_here())

    def show(self, page: str, **values: Any) -> None:
        if self.credential == "key":
            self.keep_cookie(_HAS_KEY_COOKIE, "1", "whist/board")
        values |= {
            "is_owner": self.credential == "owner",
            "can_pair": self.can_pair,
            "sends_proof": self.classroom.policy.has_key and self.credential != "pass",
            "key": self._key_to_hand_over(),
        }
        self.finish(self.html(f"board/{page}.html", name=self.site.name, **values))

    async def change(self, job: Callable[..., object], *arguments: object) -> None:
        """Run a job whose first argument is the class file, and answer with no content."""
        await self.classroom.run(job, self.file, *arguments)
        self.set_status(204)

    async def send_csv(self, kind: str, parts: list[str]) -> None:
        name = f"whist-{kind}-{date.today()}.csv"
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.write(BYTE_ORDER_MARK)
        with suppress(StreamClosedError):
            for part in parts:
                # Compressing a large file in one go would hold up every pupil's clicks.
                self.write(part)
                await self.flush()
                await asyncio.sleep(0)


class Export(Locked):
    async def get(self, kind: str) -> None:
        # All is read before any is sent, so that a fault cannot pass for a shorter file.
        results = await self.classroom.read(self.markbook.results)
        parts = [by_pupil(results)] if kind == "pupils" else await self._answers(results)
        await self.send_csv(kind, [await self.classroom.read(as_csv, part) for part in parts])

    async def _answers(self, results: Results) -> list[Iterable[Line]]:
        """A part for each pupil, so that a long export does not hold up the live tabs."""
        names = await self.classroom.read(spreadsheet.exercise_names, results, self.file)
        lines = (spreadsheet.by_answer(results, row, self.file, names) for row in results.rows)
        return [[ANSWER_HEADINGS], *lines]


class OnePupil(Locked):
    async def get(self, id: str) -> None:
        pupil, lines = await self.classroom.read(summary_of, self.file, self.markbook, int(id))
        about = "\n".join(f"<p>{html.escape(line.text)}</p>" for line in lines)
        self.finish({"name": pupil.nickname, "nickname": pupil.nickname, "about": about})

    async def put(self, id: str) -> None:
        await self.change(manage.rename, int(id), posted(self.request).get("nickname"))

    async def delete(self, id: str) -> None:
        await self.change(manage.delete_one, int(id))


class AllPupils(Locked):
    async def delete(self) -> None:
        await self.change(manage.delete_all)


class IdlePupils(Locked):
    async def delete(self) -> None:
        self.finish({"deleted": await self.classroom.run(manage.delete_idle, self.file)})


class Key(Locked):
    async def put(self) -> None:
        """Replace a key that has been seen. Only this browser is given the new one."""
        if self.credential == "pass":
            raise Refused(403, "A paired phone cannot change the key.")
        has_old_one = any(_is_key(proof, self.classroom) for proof in proofs_in(self.request))
        await self.classroom.run(self.classroom.change_key)
        if not self.site.my_classes:
            link = f"{self.address}whist/board?key={self.classroom.key}"
            print(f"The class board is now at {link}", flush=True)
        if has_old_one:
            self.finish({"key": self.classroom.key})
        else:
            self.set_status(204)

    def delete(self) -> None:
        """Stop asking this browser for the key, which its page forgets."""
        self.keep_cookie(_HAS_KEY_COOKIE, "", "whist/board", days=0)
        self.set_status(204)
