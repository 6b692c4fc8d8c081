"""Pairing a phone: the teacher's computer shows a QR code, which the phone exchanges for a pass."""

from whist_core.classroom.board.passes import PASS_COOKIE
from whist_core.classroom.board.routes import Locked
from whist_core.classroom.pages import PrivatePage, qr_code
from whist_core.classroom.posts import Refused
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.course.pages import Route


class _Pairing(Locked):
    def obstacle(self) -> str | None:
        """Why no phone can be paired from this page, if none can."""
        if not self.can_pair:
            return "A phone can be paired only from the computer that runs Knockout Whist."
        if not self.site.in_lesson():
            return "Start the lesson first. Until then, a phone cannot reach this computer."
        return None


class PhonePage(_Pairing):
    def get(self) -> None:
        self.show("phone", obstacle=self.obstacle())


class Phones(_Pairing):
    def _check(self) -> None:
        if obstacle := self.obstacle():
            raise Refused(403, obstacle)

    def get(self) -> None:
        self._check()
        self.finish({"paired": len(self.passes), "offering": self.passes.is_offering})

    def put(self) -> None:
        self._check()
        link = f"{self.address}whist/board/pair?code={self.passes.offer()}"
        self.finish({"link": link, "square": qr_code(link), "paired": len(self.passes)})

    def delete(self) -> None:
        self._check()
        self.passes.clear()
        self.set_status(204)


class Pair(PrivatePage):
    def initialize(self, tools: TeacherTools) -> None:
        self.passes = tools.passes

    def get(self) -> None:
        if made := self.passes.exchange(self.get_argument("code", "")):
            self.keep_cookie(PASS_COOKIE, made, "whist/board", days=1)
        if made or self.get_cookie(PASS_COOKIE) in self.passes:
            self.redirect(f"{self.base_url}whist/board", status=303)
        else:
            self.set_status(403)
            self.finish(self.html("board/unpaired.html"))


def routes(tools: TeacherTools) -> list[Route]:
    board = {"tools": tools}
    return [
        ("whist/board/phone", PhonePage, board),
        ("whist/board/phones", Phones, board),
        ("whist/board/pair", Pair, board),
    ]
