"""`whist school backup`: a copy of a school that can itself be served.

It only reads the school's folder, and takes none of the server's locks but SQLite's own. Each class
is copied as it was at one moment. The site is left out, since a start builds it again.
"""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from whist_core import WhistError
from whist_core.classroom.storage.locked_file import FAULTS, connect, reason_for
from whist_core.classroom.storage.schema import check_health
from whist_core.server.school import database, settings
from whist_core.server.school.restoring import AS_A_BACKUP

_CLASSES = "classes"
_TRIES, _SECONDS_BETWEEN_TRIES = 3, 0.2


class Copied(NamedTuple):
    """The files of the classes, as paths within the backup. The `damaged` are among them."""

    classes: list[Path]
    damaged: list[Path]


def back_up(folder: Path, out: Path) -> Copied:
    """`out` appears only when it is whole. Raises `WhistError`."""
    try:
        _check_places(folder, out)
        out.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out.parent) as scratch:
            (draft := Path(scratch, "school")).mkdir(0o700)
            files = _copy_classes(folder, draft)
            # A class is registered before its file is made, so each one copied has its teachers.
            _copy_register(folder / database.FILE, draft / database.FILE)
            with suppress(FileNotFoundError):
                _copy_bytes(folder / settings.FILE, draft / settings.FILE)
            classes = [file for file in files if file.suffix == ".sqlite"]
            damaged = [file for file in classes if not _is_sound(draft / file)]
            if out.exists():
                out.rmdir()
            draft.rename(out)
    except FAULTS as fault:
        raise WhistError(f"{folder} was not backed up to {out}: {reason_for(fault)}.") from fault
    return Copied(classes, damaged)


def _check_places(folder: Path, out: Path) -> None:
    if not (folder / database.FILE).is_file():
        raise WhistError(f"There is no school in {folder}.")
    if out.resolve().is_relative_to(folder.resolve()):
        raise WhistError(f"{out} is inside the school's own folder. Choose another place.")
    if out.exists() and any(out.iterdir()):
        raise WhistError(f"{out} holds something already. Give each backup a new folder.")


def _copy_classes(folder: Path, draft: Path) -> list[Path]:
    """A teacher may archive a class meanwhile, so this looks again until it finds nothing new."""
    copied: dict[str, Path] = {}
    while new := [path for path in _files_in(folder / _CLASSES) if path.name not in copied]:
        for path in new:
            relative = path.relative_to(folder)
            (draft / relative).parent.mkdir(0o700, parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                before = path.stat()
                copy = _copy_class if path.suffix == ".sqlite" else _copy_bytes
                copy(path, draft / relative)
                # A deleted class's days are counted from its file's time.
                os.utime(draft / relative, (before.st_atime, before.st_mtime))
                copied[path.name] = relative
    return sorted(copied.values())


def _files_in(folder: Path) -> list[Path]:
    """Less locks, drafts and journals. `rglob` would pass over a folder that it may not read."""
    if not folder.is_dir():
        return []
    kept = [
        path
        for path in folder.iterdir()
        if not (path.name.startswith(".") or path.name.endswith("-journal"))
    ]
    inner = (file for path in kept for file in _files_in(path))
    return [*filter(Path.is_file, kept), *inner]


def _copy_class(path: Path, copy: Path) -> None:
    """One that SQLite will not read is damaged, or needs the journal that a crash has left."""
    for _ in range(_TRIES):
        try:
            snapshot = _snapshot_of(path)
        except sqlite3.Error:
            time.sleep(_SECONDS_BETWEEN_TRIES)
        else:
            with closing(snapshot), closing(connect(copy)) as db:
                snapshot.backup(db)
            return
    _copy_bytes(path, copy)
    with suppress(FileNotFoundError):
        _copy_bytes(Path(f"{path}-journal"), Path(f"{copy}-journal"))


def _copy_register(path: Path, copy: Path) -> None:
    with closing(_snapshot_of(path)) as snapshot, closing(connect(copy)) as db:
        snapshot.executescript(AS_A_BACKUP)
        snapshot.backup(db)


def _snapshot_of(path: Path) -> sqlite3.Connection:
    """In memory, so that no pupil's answer waits for the disk that the backup goes to."""
    snapshot = sqlite3.connect(":memory:")
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as source:
            source.backup(snapshot)
    except sqlite3.Error:
        snapshot.close()
        raise
    return snapshot


def _copy_bytes(path: Path, copy: Path) -> None:
    shutil.copyfile(path, copy)
    with copy.open("ab") as written:
        os.fsync(written.fileno())
    copy.chmod(0o600)


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db:
            check_health(db)
    except sqlite3.Error:
        return False
    return True
