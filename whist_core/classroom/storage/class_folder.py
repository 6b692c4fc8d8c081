"""A teacher's classes: `ID.sqlite` in one folder, or in its `archive` or `deleted`.

Each change is one rename of a whole file, so a crash leaves a class as it was or as it should be.
"""

import os
import shutil
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from filelock import Timeout
from platformdirs import user_data_path

from whist_core.classroom.posts import CLASS_NAME_LENGTH, Refused, class_name_in
from whist_core.classroom.storage.class_names import ClassNames
from whist_core.classroom.storage.codes import CLASS_ID, class_id_from, new_key
from whist_core.classroom.storage.copies import copies_of
from whist_core.classroom.storage.drafts import (
    DAMAGED,
    DRAFT_PREFIX,
    Draft,
    check_version,
    draft_in,
    refusing_damage,
    temporary_file,
)
from whist_core.classroom.storage.locked_file import FAULTS, has_lock_file, lock, reason_for, unlock
from whist_core.classroom.storage.nicknames import ending_in, folded, numbered
from whist_core.classroom.storage.schema import FIRST_WITH_AN_ID, check_health, version_of

DAYS_IN_DELETED = 30
SECONDS_A_DAY = 86_400
# The upload, the draft that is made from it, and the journal of upgrading that draft.
_COPIES_WHILE_BRINGING_IN = 3
_SUBFOLDERS = {"current": "", "archived": "archive", "deleted": "deleted"}
_WHERE = {"current": "your classes", "archived": "your archive", "deleted": "your deleted classes"}


class Listed(NamedTuple):
    """`state` is "current", "archived" or "deleted". A `fault` says why it cannot be opened.

    Only a school's class has `colleagues`, who share it, or a day that it is `erased_on`.
    """

    id: str
    name: str
    pupils: int
    state: str
    fault: str | None = None
    colleagues: tuple[str, ...] = ()
    erased_on: str | None = None


class Clash(Refused):
    """The class that is being brought in is here already, as `listed`."""

    def __init__(self, listed: Listed) -> None:
        super().__init__(409, f"That class is in {_WHERE[listed.state]} already, as {listed.name}.")
        self.listed = listed


def default_folder() -> Path:
    return user_data_path("knockout-whist", appauthor=False) / "classes"


class ClassFolder:
    """Every method raises `Refused`, and may be called from any thread.

    A class that is open in a `ClassFile` can be listed, but not moved, erased or replaced.
    Changes take a lock, which may be held for seconds. Looking at one class does not wait for it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._lock, self._names = threading.RLock(), ClassNames(self.path)
        self._kept_closed: Counter[str] = Counter()
        # Checking reads a whole file, so each is checked again only once it has been changed.
        self._sound: dict[Path, tuple[int, int]] = {}
        self._damaged: dict[Path, tuple[int, int]] = {}
        # The lessons need no folder, so a fault waits until a class is asked for.
        with suppress(Refused):
            self.purge()

    def all(self) -> list[Listed]:
        """In order of name."""
        with self._working():
            self.purge()
            return sorted(map(self.listed, self._ids()), key=lambda one: (folded(one.name), one.id))

    def listed(self, id: str) -> Listed:
        state = self.state_of(id)
        try:
            name, pupils = self._name_and_pupils(self._path_in(state, id))
        except (Refused, *FAULTS) as fault:
            return Listed(id, self._names.of(id), 0, state, self.worded(reason_for(fault)))
        self._names.note(id, name)
        return Listed(id, name, pupils, state)

    def path_to_open(self, id: str) -> Path:
        """Of a current class that is sound."""
        if (state := self.state_of(id)) != "current":
            raise Refused(409, f"That class is {state}. Put it back first.")
        if self._kept_closed[id]:
            raise Refused(409, "That class is being moved. Try again in a moment.")
        if fault := self.listed(id).fault:
            raise Refused(409, fault)
        return self._path_in(state, id)

    @contextmanager
    def keeping_closed(self, id: str) -> Iterator[None]:
        """For the event loop. Meanwhile an open page's request cannot open that class again."""
        self._kept_closed[id] += 1
        try:
            yield
        finally:
            self._kept_closed[id] -= 1

    def note_damaged(self, id: str) -> None:
        """For a fault that shows only on opening. It counts until the file is changed."""
        path = self.path_of(id)
        self._damaged[path] = _changed_at(path)

    def worded(self, reason: str) -> str:
        """A reason that may hold this folder's path, as its teacher is told it."""
        return reason

    def check_room(self, size: int) -> None:
        """Refuse a class of that many bytes, unless it can be brought in."""
        with self._reporting_faults():
            if size * _COPIES_WHILE_BRINGING_IN > shutil.disk_usage(self.path).free:
                raise Refused(413, "The disk has no room for that file. Nothing has changed.")

    def state_of(self, id: str) -> str:
        if state := self._find(id):
            return state
        raise Refused(404, "There is no such class.")

    def path_of(self, id: str) -> Path:
        """Whatever its state."""
        return self._path_in(self.state_of(id), id)

    def make(self, name: object, puzzles: Sequence[Sequence[object]] = ()) -> str:
        """An empty class, with another's rows of `sql.PUZZLES`. Returns its id."""
        with self._working(), draft_in(self.path) as draft:
            draft.set_name(self._told_apart(class_name_in(name)))
            draft.add_puzzles(puzzles)
            return self._add(draft, "current")

    def bring_in(self, file: IO[bytes], name: object, clash: str | None = None) -> str:
        """Add a backup or a class file of any release. `name` is for one that has none of its own.

        A class that is here already raises `Clash`, unless `clash` is "copy", to keep both, or
        "replace", which puts the one that is here among the deleted classes.
        """
        if clash not in (None, "copy", "replace"):
            raise Refused(400, "clash must be copy or replace.")
        with self._reporting_faults(), draft_in(self.path, file) as draft, self._lock:
            id = draft.id
            is_here = id in self._ids()
            if is_here and not clash:
                raise Clash(self.listed(id))
            replaced = id if is_here and clash == "replace" else None
            draft.set_name(self._told_apart(_first_usable(draft.name, name), but_for=replaced))
            self._adapt(draft)
            if not replaced:
                return self._add(draft, "current")
            with self._closed(id) as path:
                # A backup must still be able to mend a class that cannot be read.
                with suppress(Refused):
                    draft.keep_secrets_cancelled(path)
                self._keep_as_deleted(id, path)
                draft.path.replace(path)
            self.move(id, "current")
            self.listed(id)
            return id

    def move(self, id: str, state: str) -> None:
        """With its found and rescued copies."""
        if not isinstance(state, str) or state not in _SUBFOLDERS:
            raise Refused(400, "A class is current, archived or deleted.")
        with self._working():
            if self.state_of(id) == state:
                return
            with self._closed(id) as path:
                self._place(path, state, id)
            for copy in self._copies(id):
                # One that is left behind is still found by the next move, and by `erase`.
                with suppress(OSError):
                    shutil.move(copy, self._path_in(state, id).with_name(copy.name))

    def erase(self, id: str) -> None:
        """For ever, with its copies. The class goes last, so after a fault it is still listed."""
        with self._working(), self._closed(id) as path:
            for file in [*self._copies(id), _journal(path), path]:
                file.unlink(missing_ok=True)
            self._names.forget(id)

    def purge(self) -> None:
        """Erase what has been deleted for long enough, and any draft that a crash has left."""
        with self._working():
            for id in self._ids():
                with suppress(Refused, OSError):
                    is_deleted = self._find(id) == "deleted"
                    if is_deleted and _days_old(self.path_of(id)) > DAYS_IN_DELETED:
                        self.erase(id)
            for draft in self.path.glob(f"{DRAFT_PREFIX}*"):
                with suppress(OSError):
                    if _days_old(draft) > 1:
                        draft.unlink()

    def _adapt(self, draft: Draft) -> None:
        """Whatever a class that is brought in needs before it is used here."""

    def _name_and_pupils(self, path: Path) -> tuple[str, int]:
        """Read with no upgrade and no lock, since the class may be open."""
        changed_at = _changed_at(path)
        if self._damaged.get(path) == changed_at or not (version := version_of(path)):
            raise Refused(400, DAMAGED)
        check_version(path)
        misplaced = Refused(400, f"Move {path} out of that folder, and then bring it in.")
        if version < FIRST_WITH_AN_ID:
            raise misplaced
        # If the file has just been moved, this makes no empty one in its place.
        existing = f"{path.as_uri()}?mode=rw"
        try:
            with refusing_damage(), closing(sqlite3.connect(existing, uri=True)) as db:
                # An open class was checked as it opened, and its answers would wait for a check.
                if self._sound.get(path) != changed_at and not has_lock_file(path):
                    check_health(db)
                    self._sound[path] = changed_at
                query = "SELECT id, name, (SELECT count(*) FROM pupils) FROM board"
                id, name, pupils = db.execute(query).fetchone()
        except Refused:
            self._damaged[path] = changed_at
            raise
        if id != path.stem:
            raise misplaced
        return str(name or id), pupils

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self._lock, self._reporting_faults():
            yield

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            yield
        except FAULTS as fault:
            reason = f"That could not be done in {self.path}: {reason_for(fault).rstrip('.')}."
            raise Refused(503, self.worded(reason)) from fault

    @contextmanager
    def _closed(self, id: str) -> Iterator[Path]:
        """The class's file, which nothing can open meanwhile."""
        path = self.path_of(id)
        try:
            held = lock(path)
        except Timeout as error:
            raise Refused(409, "That class is open. Close it first.") from error
        try:
            # Reading rolls back a write that a crash cut short, which a file alone could not do.
            self.listed(id)
            yield path
        finally:
            unlock(held)

    def _path_in(self, state: str, id: str) -> Path:
        return self.path / _SUBFOLDERS[state] / f"{id}.sqlite"

    def _find(self, id: str) -> str | None:
        if not (isinstance(id, str) and CLASS_ID.fullmatch(id)):
            return None
        return next((state for state in _SUBFOLDERS if self._path_in(state, id).is_file()), None)

    def _ids(self) -> set[str]:
        files = (file for at in _SUBFOLDERS.values() for file in (self.path / at).glob("*.sqlite"))
        return {file.stem for file in files if self._find(file.stem)}

    def _copies(self, id: str) -> set[Path]:
        return {copy for state in _SUBFOLDERS for copy in copies_of(self._path_in(state, id))}

    def _told_apart(self, name: str, but_for: str | None = None) -> str:
        """The name, or the first of "Oak (2)", "Oak (3)" and so on that no current class has."""
        others = (self.listed(id) for id in self._ids() - {but_for} if self._find(id) == "current")
        taken = {one.name for one in others}
        return next(one for one in numbered(name, CLASS_NAME_LENGTH) if one not in taken)

    def _add(self, draft: Draft, state: str) -> str:
        while self._find(id := draft.id):
            draft.become_another_class()
        self._place(draft.path, state, id)
        self.listed(id)
        return id

    def _place(self, file: Path, state: str, id: str) -> None:
        path = self._path_in(state, id)
        if path.exists():
            reason = f"Another file is in the way. Move {path} out of its folder first."
            raise Refused(409, self.worded(reason))
        path.parent.mkdir(0o700, exist_ok=True)
        # The days in `deleted` are counted from now.
        os.utime(file)
        file.rename(path)

    def _keep_as_deleted(self, id: str, path: Path) -> None:
        """A copy with an id of its own, so that it can be put back beside what replaces it."""
        name = ending_in(self._names.of(id), " (before restoring)", CLASS_NAME_LENGTH)
        with path.open("rb") as file:
            try:
                with draft_in(self.path, file) as draft:
                    draft.set_name(name)
                    self._add(draft, "deleted")
            except Refused:
                with temporary_file(self.path, file) as unreadable:
                    self._place(unreadable, "deleted", new_id := class_id_from(new_key()))
                self._names.note(new_id, name)
                # SQLite would play it back into the file that takes this one's place.
                _journal(path).unlink(missing_ok=True)


def _first_usable(*names: object) -> str:
    """Nobody typed these just now, so one that is too long is cut short and not refused."""
    for name in names:
        with suppress(Refused):
            return class_name_in(name[:CLASS_NAME_LENGTH] if isinstance(name, str) else name)
    return "My class"


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _changed_at(path: Path) -> tuple[int, int]:
    """The second time changes with the file's owner or mode too."""
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_ctime_ns


def _days_old(path: Path) -> float:
    return (time.time() - path.stat().st_mtime) / SECONDS_A_DAY
