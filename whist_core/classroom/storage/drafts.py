"""A class file that is checked and changed under a temporary name, before it takes its place."""

import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Any

from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.codes import class_id_from, new_key
from whist_core.classroom.storage.copies import token_digest
from whist_core.classroom.storage.locked_file import connect
from whist_core.classroom.storage.nicknames import alias
from whist_core.classroom.storage.schema import VERSION, bring_up_to_date, version_of

DAMAGED = "That class file is damaged. Try an earlier backup."
DRAFT_PREFIX = ".~draft-"
_FAULTS_OF_THE_DISK = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)
_COLUMNS = """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table'"""
_NEWER_CARD = """SELECT id, code, token, aliases FROM former_tokens JOIN pupils ON id = pupil
    WHERE digest = ? AND token != ?"""
_CANCELLED = "SELECT digest, ? FROM former_tokens WHERE pupil = ?"


class Draft:
    """No connection stays open between calls, since Windows cannot move an open file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def id(self) -> str:
        return str(self._run("SELECT id FROM board")[0][0])

    @property
    def name(self) -> str:
        """Empty if the class has never been given one."""
        return str(self._run("SELECT name FROM board")[0][0])

    def set_name(self, name: str) -> None:
        self._run("UPDATE board SET name = ?", name)

    def become_another_class(self) -> None:
        """Take a new id, and a new key, as each key opens one board."""
        self._run("UPDATE board SET key = ?, id = ?", key := new_key(), class_id_from(key))

    def close_to_newcomers(self) -> None:
        self._run("UPDATE board SET is_closed = 1")

    def add_puzzles(self, rows: Sequence[Sequence[object]]) -> None:
        with closing(connect(self.path)) as db, db:
            db.executemany(sql.SAVE_PUZZLE, rows)

    def renew_secrets(self, new_code: Callable[[], str]) -> None:
        """Every card, the key, and each browser's seat at a table stop working. The id stays."""
        with refusing_damage(), closing(connect(self.path)) as db, db:
            pupils = db.execute("SELECT id, nickname, token FROM pupils").fetchall()
            for id, nickname, old in pupils:
                token, first_name = secrets.token_hex(16), str(nickname).partition(" ")[0]
                card = new_code(), token, alias(first_name, token), id
                db.execute(sql.REPLACE_CARD, card)
                # A pupil whose token was retired already was being deleted.
                if not db.execute(sql.RETIRE_TOKEN, [token_digest(str(old)), id]).rowcount:
                    db.execute("DELETE FROM pupils WHERE id = ?", [id])
            db.execute("UPDATE board SET key = ?", [new_key()])
            db.execute("DELETE FROM tables")
            db.execute(sql.DELETE_DEVICES)

    def keep_secrets_cancelled(self, replaced: Path) -> None:
        """A card that the copy to be `replaced` has cancelled gives way to its new one there.

        If their keys differ, nothing says which was cancelled, so both are.
        """
        with (
            refusing_damage(),
            closing(sqlite3.connect(f"{replaced.as_uri()}?mode=ro", uri=True)) as theirs,
            closing(connect(self.path)) as db,
            db,
        ):
            [(key,)] = theirs.execute("SELECT key FROM board")
            db.execute("UPDATE board SET key = ? WHERE key != ?", [new_key(), key])
            for id, token in db.execute("SELECT id, token FROM pupils").fetchall():
                newer = theirs.execute(_NEWER_CARD, [token_digest(str(token)), token])
                for their_id, *card in newer.fetchall():
                    db.execute(sql.REPLACE_CARD, [*card, id])
                    db.executemany(sql.RETIRE_TOKEN, theirs.execute(_CANCELLED, [id, their_id]))

    def _run(self, statement: str, *values: object) -> list[Any]:
        with closing(connect(self.path)) as db, db:
            return db.execute(statement, values).fetchall()


@contextmanager
def temporary_file(folder: Path, source: IO[bytes] | None) -> Iterator[Path]:
    """A copy that only this user can read. It is removed afterwards, unless it has been moved."""
    path = folder / f"{DRAFT_PREFIX}{secrets.token_hex(4)}"
    try:
        path.touch(0o600, exist_ok=False)
        if source:
            source.seek(0)
            with path.open("wb") as copy:
                shutil.copyfileobj(source, copy)
        yield path
    finally:
        path.unlink(missing_ok=True)


@contextmanager
def draft_in(folder: Path, source: IO[bytes] | None = None) -> Iterator[Draft]:
    """The class file in `source`, brought up to date, or else a new class. Raises `Refused`."""
    with temporary_file(folder, source) as path:
        if source:
            check_version(path)
        with refusing_damage(), closing(connect(path)) as db:
            _undo_other_programs_additions(db)
            bring_up_to_date(db)
            _check_columns(db)
        yield Draft(path)


def check_version(path: Path) -> None:
    if not (version := version_of(path)):
        raise Refused(400, "That is not a class file. Choose a backup, which ends in .sqlite.")
    if version > VERSION:
        raise Refused(400, "That class is from a newer Knockout Whist. Upgrade to open it.")


@contextmanager
def refusing_damage() -> Iterator[None]:
    """A full or failing disk is not the file's fault, so that error passes through."""
    try:
        yield
    except (sqlite3.Error, TypeError, ValueError) as error:
        if is_fault_of_the_disk(error):
            raise
        raise Refused(400, DAMAGED) from error


def is_fault_of_the_disk(error: BaseException | None) -> bool:
    # The low byte of an extended code is its family.
    family = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, OSError) or family in _FAULTS_OF_THE_DISK


def _undo_other_programs_additions(db: sqlite3.Connection) -> None:
    """A trigger or view would run inside our queries, and a write-ahead log is a second file."""
    db.execute("PRAGMA journal_mode = DELETE")
    added = "SELECT type, name FROM sqlite_master WHERE lower(type) IN ('trigger', 'view')"
    for kind, name in db.execute(added).fetchall():
        quoted = str(name).replace('"', '""')
        db.execute(f'DROP {kind} IF EXISTS "{quoted}"')


def _check_columns(db: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(":memory:")) as new:
        bring_up_to_date(new)
        if not set(new.execute(_COLUMNS)) <= set(db.execute(_COLUMNS)):
            raise sqlite3.DatabaseError("a column is missing")
