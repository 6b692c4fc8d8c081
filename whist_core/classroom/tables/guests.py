"""A pupil's family at a table of a public class: their link, and the socket that checks it."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whist_core.activities.sharing import Sharing
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.limits import Visitor
from whist_core.classroom.live.pages import PlaySocket
from whist_core.classroom.live.roster import Person
from whist_core.classroom.tables import guest_passes
from whist_core.classroom.tables.shared_tables import TABLES, SharedTables
from whist_core.table.scene import Scene, Text


class Invitation(Sharing):
    def __init__(self, page: str, guest_pass: str) -> None:
        super().__init__("guest", guest_pass, page, "")

    def scene(self) -> Scene:
        advice = Text("Send this link only to your own family. It works for two hours.")
        scene = super().scene()
        return replace(
            scene, prompt="Invite my family", above=[advice, *scene.above], below=self.code
        )


class Guests:
    """`address` gives the class's own, which its host sets after mounting it."""

    def __init__(
        self, classroom: Classroom, shared_tables: SharedTables, address: Callable[[], str | None]
    ) -> None:
        self._classroom, self._shared_tables, self._address = classroom, shared_tables, address

    @property
    def are_allowed(self) -> bool:
        return self._classroom.policy.allows("home_play")

    def invitation(self, code: str) -> Invitation:
        guest_pass = guest_passes.make(self._classroom.key, code, time.time())
        return Invitation(f"{self._address()}{TABLES}/{code}", guest_pass)

    def refusal_of(self, guest_pass: str, code: str) -> str | None:
        if not guest_passes.admits(self._classroom.key, code, guest_pass, time.time()):
            return "This link is too old, or part of it is missing. Ask for a new one."
        if not self.are_allowed:
            return "The teacher has turned off playing from home."
        if code not in self._shared_tables.tables:
            return "This table has closed. Ask for a new link."
        return None


class GuestsTableSocket(PlaySocket):
    """The only socket that takes a guest's pass."""

    def initialize(self, guests: Guests, **others: Any) -> None:  # type: ignore[override]
        super().initialize(**others)
        self.guests = guests

    def refusal_of(self, person: Person) -> str | None:
        if person.is_pupil or not person.guest_pass:
            return super().refusal_of(person)
        return self.guests.refusal_of(person.guest_pass, self.open_args[0])

    def counted_as(self, person: Person) -> Visitor:
        """A table's guests share one allowance, since one pass can pose as any number of them."""
        if person.is_pupil:
            return super().counted_as(person)
        return Visitor.known(f"guests at {self.open_args[0]}")
