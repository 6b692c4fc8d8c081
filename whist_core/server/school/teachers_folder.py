"""The school's folder of classes: whole, and as one teacher sees it."""

import os
from datetime import date
from functools import partial
from io import BytesIO
from pathlib import Path

from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_folder import SECONDS_A_DAY, ClassFolder, Listed
from whist_core.classroom.storage.codes import new_code
from whist_core.classroom.storage.drafts import Draft, draft_in
from whist_core.server.school.register import Register
from whist_core.server.school.settings import Settings
from whist_core.server.school.space import Space
from whist_core.server.school.staff import Teacher

_DAYS_OF_NOTICE = 30
_MAKE_ROOM = "Delete a class for good, or ask whoever runs the school's server."


class SchoolFolder(ClassFolder):
    """It keeps the register in step with the files, and tells nobody where they are."""

    def __init__(self, space: Space, register: Register, settings: Settings) -> None:
        self._space, self._register, self._settings = space, register, settings
        register.note_erasing(settings.delete_after_days)
        super().__init__(space.path)

    def worded(self, reason: str) -> str:
        inside = reason.replace(f"{self.path}{os.sep}", "")
        return inside.replace(str(self.path), "the school's folder")

    def check_room(self, size: int) -> None:
        with self._reporting_faults():
            if self._space.is_nearly_full(adding=size):
                most = f"{self._settings.most_megabytes:,} MB"
                raise Refused(413, f"The school's {most} has no room for that. {_MAKE_ROOM}")
        super().check_room(size)

    def erase(self, id: str) -> None:
        with self._working():
            super().erase(id)
            self._register.remove(id)

    def erased_at(self, id: str) -> int | None:
        """When an archived class is due to go. No change of the period erases it at once."""
        days, archived_at = self._settings.delete_after_days, self._register.last_used(id)
        if days is None or archived_at is None or self._find(id) != "archived":
            return None
        due = max(archived_at, self._register.erasing_since()) + days * SECONDS_A_DAY
        return max(due, self._register.erasing_shortened_at() + _DAYS_OF_NOTICE * SECONDS_A_DAY)

    def erase_if_due(self, id: str, now: float) -> None:
        """Under the lock, so that a class which is being put back is spared."""
        with self._working():
            if (due := self.erased_at(id)) and due <= now:
                self.erase(id)

    def note_restored(self) -> None:
        self._register.note_restored(self._ids())

    def cancel_old_cards(self, id: str) -> None:
        """Before a class is opened, if that is for the first time since the school was restored."""
        if self._register.has_old_cards(id):
            with self._working(), self._closed(id) as path:
                with draft_in(self.path, BytesIO(path.read_bytes())) as draft:
                    self._adapt(draft)
                    draft.path.replace(path)
                self._register.note_new_cards(id)

    def _adapt(self, draft: Draft) -> None:
        """Its secrets may be a laptop's, and have been in a file that went anywhere."""
        draft.renew_secrets(partial(new_code, self._register.policy_for(draft.id)))
        draft.close_to_newcomers()

    def _place(self, file: Path, state: str, id: str) -> None:
        self._register.note_used(id)
        super()._place(file, state, id)


class TeachersFolder(SchoolFolder):
    """Another teacher's class is no different from one that does not exist."""

    def __init__(self, whole: SchoolFolder, teacher: Teacher) -> None:
        """It has the whole folder's lock and caches."""
        vars(self).update(vars(whole))
        self._teacher = teacher

    def all(self) -> list[Listed]:
        return [self._described(listed) for listed in super().all()]

    def _described(self, listed: Listed) -> Listed:
        teachers, due = self._register.teachers_of(listed.id), self.erased_at(listed.id)
        colleagues = tuple(one.name for one in teachers if one.id != self._teacher.id)
        day = date.fromtimestamp(due).isoformat() if due else None
        return listed._replace(colleagues=colleagues, erased_on=day)

    def state_of(self, id: str) -> str:
        if not (isinstance(id, str) and self._register.teaches(self._teacher, id)):
            raise Refused(404, "There is no such class.")
        return super().state_of(id)

    def _ids(self) -> set[str]:
        return set(filter(self._find, self._register.classes_of(self._teacher)))

    def _add(self, draft: Draft, state: str) -> str:
        """What is kept when a backup is restored is never refused."""
        if state == "current":
            self._check_count()
            self.check_room(draft.path.stat().st_size)
        draft.close_to_newcomers()
        return super()._add(draft, state)

    def _keep_as_deleted(self, id: str, path: Path) -> None:
        """Any of the class's teachers may need the copy, to put it back or to erase it."""
        before = self._ids()
        super()._keep_as_deleted(id, path)
        for copy in self._ids() - before:
            for teacher in self._register.teachers_of(id):
                self._register.share(copy, teacher)

    def _check_count(self) -> None:
        counted = "classes, archived and deleted ones included."
        if len(self._ids()) >= (most := self._settings.classes_a_teacher):
            raise Refused(409, f"A teacher may have {most} {counted} {_MAKE_ROOM}")
        if len(super()._ids()) >= (most := self._settings.most_classes):
            raise Refused(409, f"The school may have {most} {counted} {_MAKE_ROOM}")

    def _place(self, file: Path, state: str, id: str) -> None:
        """A new class is registered first, so that a crash leaves none without a teacher."""
        if not self._find(id):
            self._register.add(id, self._teacher)
        super()._place(file, state, id)
