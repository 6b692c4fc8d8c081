"""Who is at a page, and what other pupils may call them."""

import hashlib
import json
from contextlib import suppress
from typing import NamedTuple

from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused, plain
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile, Pupil
from whist_core.display.characters import OWN
from whist_core.rules.names import ROBOTS, TABLE_ANIMALS, YOU, Name

# A pupil's number in the class file, or a guest's digest.
Who = int | str

_TAKEN = {plain(name) for name in (YOU, *TABLE_ANIMALS, *ROBOTS)}
_OWN_BY_JSON = {json.dumps(id): id for id in OWN}


class Person(NamedTuple):
    """`guest` is who they are, or were, before signing in on this `browser`."""

    who: Who
    guest: str = ""
    browser: str = ""
    token: str = ""
    guest_pass: str = ""

    @property
    def is_pupil(self) -> bool:
        return isinstance(self.who, int)


class Roster:
    """The class list, at hand so that drawing a table never reads the file. It may lag a second.

    While any page is `hiding` names, a pupil is given a number before being listed.
    """

    def __init__(self, classroom: Classroom | None) -> None:
        self._classroom = classroom
        self.hiding: set[object] = set()
        self._note(classroom.file.pupils() if classroom else [])
        self._characters = _characters_in(classroom.file) if classroom else {}

    def _note(self, pupils: list[Pupil]) -> None:
        self.pupils = {pupil.id: pupil for pupil in pupils}
        self._tokens = {pupil.token: pupil.id for pupil in pupils}

    async def refresh(self) -> None:
        if classroom := self._classroom:
            pupils = await classroom.read(classroom.file.pupils)
            # If the file cannot be written, the board itself says so.
            with suppress(Refused):
                while self.hiding and not all(pupil.hidden_number for pupil in pupils):
                    await classroom.run(classroom.file.give_hidden_numbers)
                    pupils = await classroom.read(classroom.file.pupils)
            self._note(pupils)
            self._characters = await classroom.read(_characters_in, classroom.file)

    async def person(self, token: str, cookie: str, owner: str, guest_pass: str = "") -> Person:
        """`owner` names the browser's progress record, so the next child there is a new guest."""
        if token not in self._tokens and self._classroom and self._classroom.file.may_have(token):
            await self.refresh()
        guest = _digest(cookie, owner)
        return Person(self._tokens.get(token, guest), guest, _digest(cookie), token, guest_pass)

    def knows(self, who: Who) -> bool:
        """False for a pupil who has been deleted."""
        return isinstance(who, str) or who in self.pupils

    def admits(self, person: Person) -> bool:
        """False too once their card has been cancelled."""
        return isinstance(person.who, str) or person.token in self._tokens

    def pupil(self, who: Who | None) -> Pupil | None:
        return self.pupils.get(who) if isinstance(who, int) else None

    def public_name(self, who: Who | None, otherwise: Name) -> Name:
        """A nickname only once the teacher has approved it, with any character that they chose."""
        pupil = self.pupil(who)
        if pupil and pupil.approved and plain(pupil.nickname) not in _TAKEN:
            return Name(pupil.nickname, self._characters.get(pupil.id, otherwise.avatar))
        return otherwise


def _characters_in(file: ClassFile) -> dict[int, str]:
    chosen = file.rows(sql.CHARACTERS)
    return {pupil: _OWN_BY_JSON[value] for pupil, value in chosen if value in _OWN_BY_JSON}


def _digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]
