"""The school's teachers, their single-use links and their sessions."""

import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from whist_core import WhistError
from whist_core.classroom.posts import CLASS_NAME_LENGTH, Refused, class_name_in
from whist_core.classroom.storage.copies import token_digest
from whist_core.classroom.storage.nicknames import folded
from whist_core.server.school.database import Database

Kind = Literal["invitation", "device"]
LINK_SECONDS: dict[Kind, int] = {"invitation": 7 * 86_400, "device": 600}
SESSION_SECONDS = 30 * 86_400
IDLE_SECONDS = 14 * 86_400
MOST_SESSIONS = 20
_SECONDS_BETWEEN_NOTING_USE = 3_600
LINK_IS_SPENT = "That link has been used, or is too old. Ask for a new one."


class Teacher(NamedTuple):
    id: int
    name: str


class Account(NamedTuple):
    """Who somebody is to an OpenID Connect provider. Unlike an e-mail address, it is not reused."""

    issuer: str
    subject: str


class Session(NamedTuple):
    """`ends` is in seconds since 1970. It ends sooner if it is left unused."""

    teacher: Teacher
    ends: int


def teachers_name(typed: str) -> str:
    """It is tidied and limited as a class's name is. Raises `WhistError`."""
    try:
        return class_name_in(typed)
    except Refused:
        advice = f'Give the teacher a name of up to {CLASS_NAME_LENGTH} letters, such as "Ms Oak".'
        raise WhistError(advice) from None


class Staff:
    """Everything is read afresh each time, since the commands are other processes."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def all(self, removed: bool = False) -> list[Teacher]:
        """In order of name: those who teach here, or else those who have been `removed`."""
        query = "SELECT id, name FROM teachers WHERE is_removed = ? ORDER BY folded_name"
        return [Teacher(*row) for row in self._database.rows(query, removed)]

    def find(self, name: str) -> Teacher | None:
        """Removed or not."""
        query = "SELECT id, name FROM teachers WHERE folded_name = ?"
        rows = self._database.rows(query, folded(teachers_name(name)))
        return Teacher(*rows[0]) if rows else None

    def named(self, name: str) -> Teacher:
        """Removed or not. Raises `WhistError`."""
        if teacher := self.find(name):
            return teacher
        raise WhistError(f"No teacher here is called {name}. `whist school list` names them all.")

    def invite(self, name: str, most_teachers: int | None = None) -> str:
        """The secret of a link that signs this teacher in once. It ends their earlier links."""
        name = teachers_name(name)
        with self._database.changing() as db:
            add = "INSERT OR IGNORE INTO teachers (name, folded_name) VALUES (?, ?)"
            db.execute(add, [name, folded(name)])
            teacher = self.named(name)
            db.execute("UPDATE teachers SET is_removed = 0 WHERE id = ?", [teacher.id])
            if most_teachers is not None and len(self.all()) > most_teachers:
                advice = "Remove one, or raise most_teachers in settings.toml."
                raise WhistError(f"This school is limited to {most_teachers} teachers. {advice}")
            db.execute("DELETE FROM links WHERE teacher = ?", [teacher.id])
            return self._new_link(db, teacher, "invitation")

    def add_device(self, teacher: Teacher) -> str:
        """The secret of a link for another of their devices. It ends the last such link."""
        with self._database.changing() as db:
            db.execute("DELETE FROM links WHERE kind = 'device' AND teacher = ?", [teacher.id])
            return self._new_link(db, teacher, "device")

    def _new_link(self, db: sqlite3.Connection, teacher: Teacher, kind: Kind) -> str:
        secret, expires = secrets.token_urlsafe(32), int(self._clock()) + LINK_SECONDS[kind]
        link = token_digest(secret), teacher.id, kind, expires
        db.execute("INSERT INTO links VALUES (?, ?, ?, ?)", link)
        return secret

    def with_link(self, secret: str, invitation_only: bool = False) -> Teacher | None:
        """Whom a link would sign in. This does not spend it."""
        query = """SELECT id, name FROM links JOIN teachers ON id = teacher WHERE digest = ?
            AND expires > ? AND NOT is_removed AND (kind = 'invitation' OR NOT ?)"""
        rows = self._database.rows(query, _digest(secret), self._clock(), invitation_only)
        return Teacher(*rows[0]) if rows else None

    def accept(self, secret: str, account: Account | None = None) -> str:
        """Spend a link, and bind any `account` to its teacher. Gives a new session's secret.

        Raises `Refused`, and then spends nothing.
        """
        with self._database.changing() as db:
            if not (teacher := self.with_link(secret, invitation_only=bool(account))):
                raise Refused(403, LINK_IS_SPENT)
            if account:
                self._bind(db, teacher, account)
            db.execute("DELETE FROM links WHERE digest = ?", [_digest(secret)])
            return self._new_session(db, teacher)

    def _bind(self, db: sqlite3.Connection, teacher: Teacher, account: Account) -> None:
        """Whoever was signed in by another account, or by a link alone, is signed out."""
        holder = self._with_account(account)
        if holder is None:
            db.execute("DELETE FROM sessions WHERE teacher = ?", [teacher.id])
            binding = "UPDATE teachers SET issuer = ?, subject = ? WHERE id = ?"
            db.execute(binding, [*account, teacher.id])
        elif holder != teacher:
            advice = "Open your invitation again, and use your own account."
            raise Refused(403, f"That account is another teacher's. {advice}")

    def sign_in(self, account: Account) -> str:
        """A new session's secret. Pupils have accounts too, so it must be a bound one."""
        with self._database.changing() as db:
            if not (teacher := self._with_account(account)):
                advice = "Open the invitation that your school sent you, or ask for one."
                raise Refused(403, f"That account is not a teacher's here. {advice}")
            return self._new_session(db, teacher)

    def _with_account(self, account: Account) -> Teacher | None:
        query = "SELECT id, name FROM teachers WHERE issuer = ? AND subject = ? AND NOT is_removed"
        rows = self._database.rows(query, *account)
        return Teacher(*rows[0]) if rows else None

    def _new_session(self, db: sqlite3.Connection, teacher: Teacher) -> str:
        """Past `MOST_SESSIONS`, the one that has been unused for longest ends."""
        secret, now = secrets.token_urlsafe(32), int(self._clock())
        surplus = """DELETE FROM sessions WHERE digest IN (SELECT digest FROM sessions
            WHERE teacher = ? ORDER BY last_used DESC, rowid DESC LIMIT -1 OFFSET ?)"""
        db.execute("DELETE FROM sessions WHERE started <= ?", [now - SESSION_SECONDS])
        db.execute(surplus, [teacher.id, MOST_SESSIONS - 1])
        session = _digest(secret), teacher.id, now, now
        db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", session)
        return secret

    def session(self, secret: str) -> Session | None:
        """Asking counts as using it."""
        digest, now = _digest(secret), int(self._clock())
        query = """SELECT id, name, started, last_used FROM sessions JOIN teachers ON id = teacher
            WHERE digest = ? AND started > ? AND last_used > ? AND NOT is_removed"""
        rows = self._database.rows(query, digest, now - SESSION_SECONDS, now - IDLE_SECONDS)
        if not rows:
            return None
        [(id, name, started, last_used)] = rows
        if now - last_used >= _SECONDS_BETWEEN_NOTING_USE:
            # A full disk must not keep out the teacher who could make room on it.
            with suppress(sqlite3.OperationalError), self._database.changing() as db:
                db.execute("UPDATE sessions SET last_used = ? WHERE digest = ?", [now, digest])
        return Session(Teacher(id, name), started + SESSION_SECONDS)

    def with_session(self, secret: str) -> Teacher | None:
        session = self.session(secret)
        return session.teacher if session else None

    def sign_out(self, secret: str) -> None:
        """A link for adding a device ends too, since it may still be on that screen."""
        with self._database.changing() as db:
            query = "SELECT teacher FROM sessions WHERE digest = ?"
            links = f"DELETE FROM links WHERE kind = 'device' AND teacher = ({query})"
            db.execute(links, [_digest(secret)])
            db.execute("DELETE FROM sessions WHERE digest = ?", [_digest(secret)])

    def sign_out_everywhere(self, teacher: Teacher) -> None:
        with self._database.changing() as db:
            _end_links_and_sessions(db, teacher)

    def remove(self, name: str) -> None:
        """Their classes are kept. One with no teacher left stops what its teachers allowed."""
        teacher = self.named(name)
        with self._database.changing() as db:
            removal = "is_removed = 1, issuer = NULL, subject = NULL"
            db.execute(f"UPDATE teachers SET {removal} WHERE id = ?", [teacher.id])
            _end_links_and_sessions(db, teacher)
            untaught = """UPDATE classes SET typed_codes = 0, home_play = 0 WHERE id NOT IN
                (SELECT class FROM teaching JOIN teachers AS t ON t.id = teacher
                WHERE NOT is_removed)"""
            db.execute(untaught)

    def erase(self, name: str) -> None:
        """Keep nothing about a teacher who has been removed. Raises `WhistError`."""
        teacher = self.named(name)
        with self._database.changing() as db:
            if teacher not in self.all(removed=True):
                raise WhistError(f"{teacher.name} still teaches here. Remove them first.")
            theirs_alone = """SELECT class FROM teaching WHERE teacher = :id AND class NOT IN
                (SELECT class FROM teaching WHERE teacher != :id) ORDER BY class"""
            if ids := " ".join(id for (id,) in db.execute(theirs_alone, {"id": teacher.id})):
                advice = "Give each to a colleague first, with `whist school share`."
                raise WhistError(f"These classes would be nobody's: {ids}. {advice}")
            db.execute("DELETE FROM teachers WHERE id = ?", [teacher.id])


def _digest(secret: str) -> str:
    """JSON can carry half of a surrogate pair, which has no encoding."""
    return token_digest(secret if secret.isascii() else "")


def _end_links_and_sessions(db: sqlite3.Connection, teacher: Teacher) -> None:
    db.execute("DELETE FROM links WHERE teacher = ?", [teacher.id])
    db.execute("DELETE FROM sessions WHERE teacher = ?", [teacher.id])
