"""A teacher's own page: adding a device, and signing out."""

import asyncio
from datetime import date

from whist_core.classroom.pages import qr_code
from whist_core.classroom.posts import Refused
from whist_core.course.pages import Route
from whist_core.server.school.sign_in import SESSION_COOKIE, SIGN_IN, TeachersOnly, session_secret
from whist_core.server.school.staff import IDLE_SECONDS, LINK_SECONDS


class AccountPage(TeachersOnly):
    def get(self) -> None:
        if not (session := self.school.staff.session(session_secret(self))):
            self.redirect(SIGN_IN)
            return
        page = self.html(
            "school/account.html",
            teacher=self.teacher,
            origin=self.school.address.origin,
            ends=date.fromtimestamp(session.ends),
            idle_days=IDLE_SECONDS // 86_400,
            link_seconds=LINK_SECONDS["device"],
            has_provider=bool(self.school.settings.oidc),
        )
        self.finish(page)


class Device(TeachersOnly):
    async def put(self) -> None:
        if self.school.settings.oidc:
            raise Refused(404, "Sign in on the other device with your school account.")
        secret = await asyncio.to_thread(self.school.staff.add_device, self.teacher)
        link = f"{self.school.address.origin}{SIGN_IN}#link={secret}"
        self.finish({"link": link, "square": qr_code(link)})


class ThisSession(TeachersOnly):
    needs_proof = True

    def get(self) -> None:
        """An open page asks, to learn when it must leave the screen."""
        self.finish({"teacher": self.teacher.id})

    async def delete(self) -> None:
        await asyncio.to_thread(self.school.staff.sign_out, session_secret(self))
        self.set_school_cookie(SESSION_COOKIE, "", 0)
        self.set_status(204)


class EverySession(TeachersOnly):
    async def delete(self) -> None:
        await asyncio.to_thread(self.school.staff.sign_out_everywhere, self.teacher)
        self.set_school_cookie(SESSION_COOKIE, "", 0)
        self.set_status(204)


def routes() -> list[Route]:
    return [
        ("whist/account", AccountPage, {}),
        ("whist/account/device", Device, {}),
        ("whist/account/session", ThisSession, {}),
        ("whist/account/sessions", EverySession, {}),
    ]
