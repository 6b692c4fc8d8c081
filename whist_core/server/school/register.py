"""Whose each class is, and what its teachers allow."""

import time

from whist_core.classroom.policy import Policy, Switch
from whist_core.server.school.database import Database
from whist_core.server.school.staff import Teacher


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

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
            db.execute("INSERT INTO classes (id, last_used) VALUES (?, ?)", [id, int(time.time())])
            db.execute("INSERT INTO teaching VALUES (?, ?)", [id, teacher.id])

    def policy_for(self, id: str) -> Policy:
        return SchoolPolicy(self._database, id)


class SchoolPolicy(Policy):
    """Each switch is a column of `classes`, and is off at first."""

    has_key = False
    is_public = True
    switches = ("typed_codes", "home_play")

    def __init__(self, database: Database, id: str) -> None:
        self._database, self._id = database, id
        query = "SELECT 1 FROM classes WHERE id = ? AND {}"
        self._allowed = {one: bool(database.rows(query.format(one), id)) for one in self.switches}

    def allows(self, switch: Switch) -> bool:
        return self._allowed[switch]

    def allow(self, switch: Switch, allowed: bool) -> None:
        if switch not in self.switches:
            raise KeyError(switch)
        with self._database.changing() as db:
            db.execute(f"UPDATE classes SET {switch} = ? WHERE id = ?", [allowed, self._id])
        self._allowed[switch] = allowed
