"""Whose each class is, when it was last used, and what its teachers allow."""

import time
from collections.abc import Callable, Iterable
from datetime import date

from whist_core import WhistError
from whist_core.classroom.policy import Policy, Switch
from whist_core.server.school.database import Database
from whist_core.server.school.staff import Teacher

_SECONDS_BETWEEN_NOTES_OF_USE = 3600
_SECONDS_TO_TELL_OF_RESTORING = 14 * 86_400
_OLD_CARDS = "old_cards:"


class Register:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def classes_of(self, teacher: Teacher) -> set[str]:
        rows = self._database.rows("SELECT class FROM teaching WHERE teacher = ?", teacher.id)
        return {id for (id,) in rows}

    def teaches(self, teacher: Teacher, id: str) -> bool:
        query = "SELECT 1 FROM teaching WHERE class = ? AND teacher = ?"
        return bool(self._database.rows(query, id, teacher.id))

    def add(self, id: str, teacher: Teacher) -> None:
        """A new class, which keeps nothing from an erased one with the same id."""
        with self._database.changing() as db:
            db.execute("DELETE FROM classes WHERE id = ?", [id])
            db.execute("INSERT INTO classes (id, last_used) VALUES (?, ?)", [id, self._now()])
            db.execute("INSERT INTO teaching VALUES (?, ?)", [id, teacher.id])

    def remove(self, id: str) -> None:
        with self._database.changing() as db:
            db.execute("DELETE FROM classes WHERE id = ?", [id])

    def teachers_of(self, id: str) -> list[Teacher]:
        """In order of name, less those who have been removed from the school."""
        query = """SELECT id, name FROM teaching JOIN teachers ON id = teacher
            WHERE class = ? AND NOT is_removed ORDER BY folded_name"""
        return [Teacher(*row) for row in self._database.rows(query, id)]

    def share(self, id: str, teacher: Teacher) -> None:
        """Raises `WhistError`."""
        with self._database.changing() as db:
            if self.last_used(id) is None:
                raise WhistError(f"No class here has the id {id}.")
            db.execute("INSERT OR IGNORE INTO teaching VALUES (?, ?)", [id, teacher.id])

    def unshare(self, id: str, teacher_id: int) -> None:
        """Raises `WhistError` if that would leave the class with no teacher."""
        with self._database.changing() as db:
            if all(teacher.id == teacher_id for teacher in self.teachers_of(id)):
                raise WhistError("A class needs a teacher. Share it first, or delete it.")
            db.execute("DELETE FROM teaching WHERE class = ? AND teacher = ?", [id, teacher_id])

    def ids(self) -> list[str]:
        return [id for (id,) in self._database.rows("SELECT id FROM classes")]

    def last_used(self, id: str) -> int | None:
        """Moving a class counts, so for an archived one this is when it was archived."""
        rows = self._database.rows("SELECT last_used FROM classes WHERE id = ?", id)
        return rows[0][0] if rows else None

    def note_used(self, id: str) -> None:
        """To the nearest hour, which spares the disk."""
        if abs(self._now() - (self.last_used(id) or 0)) >= _SECONDS_BETWEEN_NOTES_OF_USE:
            with self._database.changing() as db:
                db.execute("UPDATE classes SET last_used = ? WHERE id = ?", [self._now(), id])

    def note_erasing(self, days: int | None) -> None:
        """After how long the school erases archived classes, if it does."""
        before, save = self._number("erasing_days"), self._database.save_setting
        if days and not before:
            save("erasing_since", str(self._now()))
        elif days and days < before:
            save("erasing_shortened_at", str(self._now()))
        if (days or 0) != before:
            save("erasing_days", str(days or 0))

    def erasing_since(self) -> int:
        return self._number("erasing_since")

    def erasing_shortened_at(self) -> int:
        return self._number("erasing_shortened_at")

    def note_restored(self, ids: Iterable[str]) -> None:
        """These classes have come from a backup, with the cards that they had then."""
        rows = [("restored_at", str(self._now())), *((_OLD_CARDS + id, "yes") for id in ids)]
        with self._database.changing() as db:
            db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

    def has_old_cards(self, id: str) -> bool:
        return bool(self._database.setting(_OLD_CARDS + id))

    def note_new_cards(self, id: str) -> None:
        with self._database.changing() as db:
            db.execute("DELETE FROM settings WHERE name = ?", [_OLD_CARDS + id])

    def _number(self, setting: str) -> int:
        return int(self._database.setting(setting) or 0)

    def _now(self) -> int:
        return int(self._clock())

    def policy_for(self, id: str, is_full: Callable[[], bool] = lambda: False) -> Policy:
        """`is_full` is for a class that will take work."""
        policy = SchoolPolicy(self._database, id, is_full)
        if self._now() - (at := self._number("restored_at")) < _SECONDS_TO_TELL_OF_RESTORING:
            policy.lately_restored = date.fromtimestamp(at)
        return policy


class SchoolPolicy(Policy):
    """Each switch is a column of `classes`, and is off at first."""

    has_key = False
    is_public = True
    switches = ("typed_codes", "home_play")

    def __init__(self, database: Database, id: str, is_full: Callable[[], bool]) -> None:
        self._database, self._id, self._is_full = database, id, is_full
        query = "SELECT 1 FROM classes WHERE id = ? AND {}"
        self._allowed = {one: bool(database.rows(query.format(one), id)) for one in self.switches}

    def is_host_full(self) -> bool:
        return self._is_full()

    def allows(self, switch: Switch) -> bool:
        return self._allowed[switch]

    def allow(self, switch: Switch, allowed: bool) -> None:
        if switch not in self.switches:
            raise KeyError(switch)
        with self._database.changing() as db:
            db.execute(f"UPDATE classes SET {switch} = ? WHERE id = ?", [allowed, self._id])
        self._allowed[switch] = allowed
