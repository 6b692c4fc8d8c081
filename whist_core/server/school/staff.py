"""The school's teachers, their single-use links and their sessions."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from whist_core import WhistError
from whist_core.classroom.storage.copies import token_digest
from whist_core.classroom.storage.nicknames import folded
from whist_core.server.school.database import Database

INVITATION_SECONDS = 7 * 86_400
SESSION_SECONDS = 30 * 86_400


class Teacher(NamedTuple):
    id: int
    name: str


class Staff:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def all(self) -> list[Teacher]:
        """In order of name, less those who have been removed."""
        query = "SELECT id, name FROM teachers WHERE NOT is_removed ORDER BY folded_name"
        return [Teacher(*row) for row in self._database.rows(query)]

    def named(self, name: str) -> Teacher:
        """Removed or not. Raises `WhistError`."""
        query = "SELECT id, name FROM teachers WHERE folded_name = ?"
        if rows := self._database.rows(query, folded(name)):
            return Teacher(*rows[0])
        raise WhistError(f"No teacher here is called {name}.")

    def invite(self, name: str) -> str:
        """The secret of a link that signs this teacher in once. It ends their earlier links."""
        secret, expires = secrets.token_urlsafe(32), int(self._clock()) + INVITATION_SECONDS
        with self._database.changing() as db:
            add = "INSERT OR IGNORE INTO teachers (name, folded_name) VALUES (?, ?)"
            db.execute(add, [name, folded(name)])
            id = self.named(name).id
            db.execute("UPDATE teachers SET is_removed = 0 WHERE id = ?", [id])
            db.execute("DELETE FROM links WHERE teacher = ?", [id])
            link = token_digest(secret), id, expires
            db.execute("INSERT INTO links VALUES (?, ?, 'invitation', ?)", link)
        return secret

    def accept(self, secret: str) -> str | None:
        """Spend a link. Gives the secret of a new session, unless the link is used or too old."""
        digest, now = token_digest(secret), int(self._clock())
        with self._database.changing() as db:
            query = "SELECT teacher FROM links WHERE digest = ? AND expires > ?"
            if not (row := db.execute(query, [digest, now]).fetchone()):
                return None
            db.execute("DELETE FROM links WHERE digest = ?", [digest])
            session = secrets.token_urlsafe(32)
            values = token_digest(session), row[0], now, now
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", values)
        return session

    def with_session(self, secret: str) -> Teacher | None:
        """Read afresh each time, since `whist school remove` is another process."""
        query = """SELECT id, name FROM sessions JOIN teachers ON id = teacher
            WHERE digest = ? AND started > ? AND NOT is_removed"""
        rows = self._database.rows(query, token_digest(secret), self._clock() - SESSION_SECONDS)
        return Teacher(*rows[0]) if rows else None

    def remove(self, name: str) -> None:
        """Their classes are kept."""
        id = self.named(name).id
        with self._database.changing() as db:
            removal = "is_removed = 1, issuer = NULL, subject = NULL"
            db.execute(f"UPDATE teachers SET {removal} WHERE id = ?", [id])
            db.execute("DELETE FROM links WHERE teacher = ?", [id])
            db.execute("DELETE FROM sessions WHERE teacher = ?", [id])
