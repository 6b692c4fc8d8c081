"""school.sqlite: the teachers, and whose each class is. A class's work is in its own file."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from whist_core import WhistError
from whist_core.classroom.storage.locked_file import connect

FILE = "school.sqlite"
VERSION = 1
APPLICATION_ID = int.from_bytes(b"WHSC", "big")
# Times are seconds since 1970. A `digest` is the SHA-256 of a secret, which is not itself kept.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS teachers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    issuer TEXT,
    subject TEXT,
    is_removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (issuer, subject)
);
CREATE TABLE IF NOT EXISTS links (
    digest TEXT PRIMARY KEY,
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    expires INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS sessions (
    digest TEXT PRIMARY KEY,
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    started INTEGER NOT NULL,
    last_used INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS classes (
    id TEXT PRIMARY KEY,
    last_used INTEGER NOT NULL,
    typed_codes INTEGER NOT NULL DEFAULT 0,
    home_play INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS teaching (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    PRIMARY KEY (class, teacher)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT"""


class Database:
    """Any thread may use it, and the commands change it while the server runs."""

    def __init__(self, folder: Path) -> None:
        self.path, self._lock = folder / FILE, threading.RLock()
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self._db = connect(self.path)
            [(version,)] = self.rows("PRAGMA user_version")
            if not version:
                self._db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise WhistError(f"Cannot keep a school in {folder}: {error}.") from error
        if version > VERSION:
            raise WhistError(f"{self.path} is from a newer Knockout Whist. Upgrade to open it.")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._lock, self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def setting(self, name: str) -> str | None:
        rows = self.rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else None

    def save_setting(self, name: str, value: str) -> None:
        with self.changing() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])

    def close(self) -> None:
        self._db.close()
