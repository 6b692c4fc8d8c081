"""The copies that the server makes of a class file, and keeping deleted pupils out of them.

A *found* copy is what another program put in the class file's place. A *rescued* copy is the class
itself, saved elsewhere because its own file could not be written back.
"""

# ruff: noqa: PTH110, PTH111, PTH207 (pathlib raises for an unreadable folder or an unknown home.)

import glob
import hashlib
import os
import secrets
import shutil
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from whist_core import WhistError
from whist_core.classroom.storage.locked_file import FAULTS, connect, write_copy
from whist_core.classroom.storage.schema import bring_up_to_date, check_header

# Each gives rows that stand for one pupil's work.
_WORK = (
    "SELECT id FROM attempts WHERE pupil = ?",
    "SELECT tournament, number FROM tournament_games WHERE pupil = ?",
    "SELECT remark FROM pupils WHERE id = ? AND remark != ''",
)
_PUZZLES = "SELECT id FROM puzzles"

Rows = Callable[..., list[tuple[object, ...]]]


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Copies:
    """Those of the class file at `path`. `rows` runs a query on the class as it is now.

    `found` and `rescued` are the copies that may hold work which the class lacks, and `unreachable`
    those that deleted pupils could not be taken out of. `rescue` is this server's own.
    """

    def __init__(self, path: Path, rows: Rows) -> None:
        self._path, self._rows = path, rows
        self.found: list[Path] = []
        self.rescued: list[Path] = []
        self.unreachable: list[Path] = []
        self.rescue: Path | None = None
        self._reviewing = threading.Lock()

    def set_aside(self) -> None:
        """Copy what is in the class file's place, if it holds other work. The same bytes, once."""
        if not self._holds_other_work(self._path):
            return
        with self._path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:8]
        shutil.copy(self._path, self._path.with_name(_name(self._path, "found", digest)))
        self.review()

    def make_rescue(self, source: sqlite3.Connection) -> None:
        """In the first folder that will take it. If none will, there is no `rescue`."""
        if self.rescue and os.path.exists(self.rescue):
            return
        self.rescue = None
        for folder in _folders(self._path):
            with suppress(*FAULTS):
                path = folder / _name(self._path, "rescued", secrets.token_hex(4))
                write_copy(source, path)
                self.rescue = path
                return

    def drop_rescue(self) -> None:
        """For when the class is safely in its own file again."""
        if rescue := self.rescue:
            self.rescue = None
            with suppress(OSError):
                rescue.unlink()

    def review(self) -> None:
        """Take deleted pupils out of every copy, this week's or older, and see what each holds."""
        with self._reviewing:
            found, rescued = _named(self._path, "found"), _named(self._path, "rescued")
            self.unreachable = [copy for copy in found + rescued if not self._purge(copy)]
            self.found = [copy for copy in found if self._holds_other_work(copy)]
            self.rescued = [copy for copy in rescued if self._holds_other_work(copy)]

    @staticmethod
    def still_there(copies: list[Path]) -> list[Path]:
        """Those that the teacher has not moved or deleted since the last review."""
        return [copy for copy in copies if os.path.exists(copy)]

    def pupil_with(self, token: str) -> object:
        """The number of the pupil who has this token or once had it, or None."""
        query = "SELECT id FROM pupils WHERE token = ?"
        query += " UNION SELECT pupil FROM former_tokens WHERE digest = ?"
        return next((id for (id,) in self._rows(query, token, token_digest(token))), None)

    def _was_deleted(self, token: str) -> bool:
        id = self.pupil_with(token)
        return id is not None and not self._rows("SELECT 1 FROM pupils WHERE id = ?", id)

    def _purge(self, copy: Path) -> bool:
        """False if it cannot be read or changed. One with no deleted pupil stays byte for byte."""
        try:
            check_header(copy)
            with closing(_reading(copy)) as db:
                tokens = db.execute("SELECT token FROM pupils").fetchall()
            if deleted := [row for row in tokens if self._was_deleted(*row)]:
                with closing(connect(copy)) as db:
                    with db:
                        db.executemany("DELETE FROM pupils WHERE token = ?", deleted)
                    db.execute("VACUUM")
        except (WhistError, *FAULTS):
            return False
        return True

    def _holds_other_work(self, path: Path) -> bool:
        """True too for what cannot be read as a class."""
        try:
            check_header(path)
            with closing(_reading(path)) as file, closing(sqlite3.connect("")) as theirs:
                file.backup(theirs)
                bring_up_to_date(theirs)
                pupils = theirs.execute("SELECT id, token FROM pupils").fetchall()
                return not set(theirs.execute(_PUZZLES)) <= set(self._rows(_PUZZLES)) or any(
                    self._lacks_work_of(theirs, id, token) for id, token in pupils
                )
        except (WhistError, *FAULTS):
            return True

    def _lacks_work_of(self, theirs: sqlite3.Connection, id: int, token: str) -> bool:
        if (ours := self.pupil_with(token)) is None:
            return True
        return not self._was_deleted(token) and any(
            not set(theirs.execute(query, [id])) <= set(self._rows(query, ours)) for query in _WORK
        )


def copies_of(path: Path) -> list[Path]:
    """Every found or rescued copy of that class file."""
    return _named(path, "found") + _named(path, "rescued")


def _folders(path: Path) -> list[Path]:
    return [path.parent, Path(os.path.expanduser("~")).resolve()]


def _name(path: Path, kind: str, mark: str) -> str:
    return f"{path.stem}-{kind}-{mark}{path.suffix}"


def _named(path: Path, kind: str) -> list[Path]:
    pattern = glob.escape(_name(path, kind, "/")).replace("/", "[0-9a-f]" * 8)
    folders = _folders(path) if kind == "rescued" else [path.parent]
    return sorted({at / name for at in folders for name in glob.glob(pattern, root_dir=at)})


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
