"""The class list, and its sign-in cards."""

from datetime import date

from whist_core.classroom.board import manage
from whist_core.classroom.board.routes import Locked
from whist_core.classroom.classroom import MOST_PUPILS
from whist_core.classroom.pages import qr_code
from whist_core.classroom.posts import NICKNAME_LENGTH, Refused, nickname_in
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import by_nickname


class ClassList(Locked):
    def get(self) -> None:
        limits = {"longest": NICKNAME_LENGTH, "most": MOST_PUPILS}
        closed, today = self.file.is_closed(), date.today().isoformat()
        pupils = by_nickname(self.file.pupils())
        policy = self.classroom.policy
        self.show("list", pupils=pupils, closed=closed, today=today, policy=policy, **limits)

    async def put(self) -> None:
        policy = self.classroom.policy
        match posted(self.request):
            case {"closed": bool(closed)}:
                await self.classroom.run(self.file.set_closed, closed)
            case {"switch": switch, "on": bool(on)} if switch in policy.switches:
                await self.classroom.run(policy.allow, switch, on)
            case {"names": list(names)} if len(names) <= MOST_PUPILS:
                await self.classroom.run(self.classroom.enrol, list(map(nickname_in, names)))
            case _:
                raise Refused(400, f"Send closed, a switch, or at most {MOST_PUPILS} names.")
        self.set_status(204)


class Cards(Locked):
    async def get(self) -> None:
        # A browser sends no server what is after the #, so no proxy's log holds it.
        link, read = f"{self.address}#card=", self.classroom.read
        pupils = by_nickname(self.file.pupils())
        cards = [(pupil, await read(qr_code, link + pupil.token)) for pupil in pupils]
        self.show("cards", cards=cards, address=self.address, policy=self.classroom.policy)


class Card(Locked):
    async def delete(self, id: str) -> None:
        await self.change(manage.cancel_card, int(id))
