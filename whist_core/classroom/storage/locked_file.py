"""The class file on disk: locked against other servers, written durably, checked for changes."""

import errno
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from whist_core.classroom.storage.schema import bring_up_to_date
from whist_core.classroom.storage.unused_space import overwrite_unused

# What is deleted is overwritten. There is no write-ahead log, so the class stays one file.
_SETTINGS = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
# EXTRA also syncs the journal's removal, which is the commit. macOS needs fullfsync to mean it.
_DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
_COPY_IN_MEMORY_KB = 16_000
# Only the private copy has it. In the file, each answer would cost one more page on the disk.
PRIVATE_INDEX = "attempts_by_id"

FAULTS = (sqlite3.Error, OSError)

# A statement, and the rows of values to run it with.
Change = tuple[str, Sequence[Sequence[object]]]


class LockedFile:
    """Raises `filelock.Timeout` if another server has the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = lock(path)
        self._db: sqlite3.Connection | None = None
        try:
            # A server that was killed in the middle of `put_back` may have left this.
            _beside(path, "new").unlink(missing_ok=True)
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        db = connect(self.path)
        try:
            self._opened = self.path.stat()
            bring_up_to_date(db)
            # Another program may have switched the log on, and deleted rows would stay in it.
            db.execute("PRAGMA journal_mode = DELETE")
            self._version = _data_version(db)
            self._note_write()
        except BaseException:
            db.close()
            raise
        self._db = db

    def disconnect(self) -> None:
        """From now until `put_back`, the file counts as changed."""
        if self._db:
            self._db.close()
        self._db = None

    def close(self) -> None:
        self.disconnect()
        unlock(self._lock)

    def private_copy(self) -> sqlite3.Connection:
        """With no name, SQLite keeps it in memory until it is large, and leaves nothing behind."""
        copy = sqlite3.connect("", check_same_thread=False)
        self._connection.backup(copy)
        copy.executescript(f"{_SETTINGS} PRAGMA cache_size = -{_COPY_IN_MEMORY_KB}")
        # No crash can matter to it, so its journal needs no file.
        copy.execute("PRAGMA journal_mode = MEMORY")
        return copy

    def change(self, changes: Sequence[Change]) -> None:
        try:
            with self._connection as db:
                for statement, rows in changes:
                    db.executemany(statement, rows)
        finally:
            self._note_write()

    def shrink(self) -> None:
        """Rewrite the whole file."""
        self._connection.execute("VACUUM")
        self._note_write()

    def overwrite_unused(self, start: int, count: int) -> bool:
        """Overwrite the unused space in these pages. Returns whether the file has more."""
        db = self._connection
        layout = "SELECT * FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum"
        [(page_size, pages, auto_vacuum)] = db.execute(layout).fetchall()
        if auto_vacuum:
            self.shrink()
            return False
        try:
            with db:
                db.execute("BEGIN IMMEDIATE")
                overwrite_unused(self.path, page_size, range(start, min(start + count, pages)))
        finally:
            self._note_write()
            # Or SQLite would write a page back from its cache, as it was.
            db.execute("PRAGMA shrink_memory")
        return start + count < int(pages)

    def _note_write(self) -> None:
        """SQLite tells copies apart by their count of writes, which two laptops' may share."""
        with suppress(OSError):
            self._written = self.path.stat().st_mtime_ns

    @property
    def _connection(self) -> sqlite3.Connection:
        assert self._db
        return self._db

    def is_as_left(self) -> bool:
        """False once another program has replaced, removed or written to the file."""
        if not (self._db and self.path.exists()):
            return False
        try:
            now = self.path.stat()
            same = os.path.samestat(now, self._opened) and now.st_mtime_ns == self._written
            return same and _data_version(self._db) == self._version
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise
            return False

    def lock_again(self) -> None:
        """Whatever replaced the file may have replaced its lock."""
        # filelock would make the folder again, and the class would go on in a second file.
        if not self.path.parent.is_dir():
            reason = f"its folder has been renamed or moved, and must go back to {self.path.parent}"
            raise FileNotFoundError(errno.ENOENT, reason)
        self._lock.release()
        self._lock.acquire()

    def put_back(self, source: sqlite3.Connection) -> None:
        """Write all of `source` beside the file, then change them over in one step."""
        fresh = _beside(self.path, "new")
        try:
            write_copy(source, fresh)
            fresh.replace(self.path)
        finally:
            fresh.unlink(missing_ok=True)
        self._open()


def lock(path: Path) -> BaseFileLock:
    """Keep every other user off this class file, or raise `filelock.Timeout` if one has it."""
    # The system holds this lock for the process, so one that is killed leaves none.
    held = FileLock(_beside(path, "lock"), timeout=0, thread_local=False)
    held.acquire()
    return held


def unlock(held: BaseFileLock) -> None:
    # Windows will not remove an open file, and there filelock removes it.
    with suppress(OSError):
        if held.is_locked:
            Path(held.lock_file).unlink()
    held.release()


def has_lock_file(path: Path) -> bool:
    """True while the class is open, and after a crash."""
    return _beside(path, "lock").exists()


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".~{path.name}.{ending}")


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """All of it, or no file."""
    try:
        with closing(connect(path)) as db:
            source.backup(db)
            db.execute(f"DROP INDEX IF EXISTS {PRIVATE_INDEX}")
            db.execute("VACUUM")
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def reason_for(fault: Exception) -> str:
    """One of `FAULTS`, in words for the teacher."""
    return getattr(fault, "strerror", None) or str(fault)


def connect(path: Path) -> sqlite3.Connection:
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.executescript(_SETTINGS + _DURABLE)
    except sqlite3.Error:
        db.close()
        raise
    return db


def _data_version(db: sqlite3.Connection) -> int:
    """A number that changes when anything but this connection writes to the file."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])
