"""Every file in a folder of hand-ins, those in its subfolders and zip files too."""

import os
import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from whist_core import WhistError

MOST_FILES = 500
MOST_BYTES = 20_000_000
_LITTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


class File(NamedTuple):
    """`path` is from the top of the folder. A file that was not read has a `fault`."""

    path: PurePosixPath
    content: bytes = b""
    fault: str = ""


def files_in(folder: Path) -> Iterator[File]:
    for count, file in enumerate(_on_disk(folder, PurePosixPath()), 1):
        if count > MOST_FILES:
            raise WhistError(f"{folder} has over {MOST_FILES} files. Take one class at a time.")
        yield file


def _on_disk(place: Path, path: PurePosixPath) -> Iterator[File]:
    try:
        if _is_litter(path):
            yield File(path, fault="A computer made this for itself.")
        elif path.name and place.is_symlink():
            yield File(path, fault="It is a link. Put the file itself here.")
        elif place.is_dir():
            if not (inside := sorted(place.iterdir())) and path.name:
                yield File(path, fault="This folder is empty.")
            for inner in inside:
                yield from _on_disk(inner, path / os.fsencode(inner.name).decode(errors="replace"))
        elif not place.is_file():
            yield File(path, fault="It is not an ordinary file.")
        elif path.suffix.lower() == ".zip":
            yield from _zipped(place, path)
        else:
            with place.open("rb") as stream:
                yield _read(stream, path)
    except OSError as error:
        yield File(path, fault=f"It cannot be opened: {error.strerror}.")


def _zipped(place: Path | BytesIO, path: PurePosixPath) -> Iterator[File]:
    """Nothing is unpacked on to the disk."""
    try:
        archive = zipfile.ZipFile(place)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        yield File(path, fault="This zip file is damaged.")
        return
    with archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if not members:
            yield File(path, fault="This zip file is empty.")
        for member in sorted(members, key=lambda member: member.filename):
            file = _unzipped(archive, member, path / member.filename.replace("\\", "/").lstrip("/"))
            # A class's download holds each student's own zip file. Deeper ones are only named.
            if file.content and file.path.suffix.lower() == ".zip" and isinstance(place, Path):
                yield from _zipped(BytesIO(file.content), file.path)
            else:
                yield file


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: PurePosixPath) -> File:
    if _is_litter(path):
        return File(path, fault="A computer made this for itself.")
    try:
        with archive.open(member) as stream:
            return _read(stream, path)
    except Exception:  # Each kind of compression has its own errors.
        return File(path, fault="It is damaged, or needs a password.")


def _read(stream: IO[bytes], path: PurePosixPath) -> File:
    content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        return File(path, fault=f"It is over {MOST_BYTES // 10**6} MB.")
    return File(path, content, "" if content else "It is empty.")


def _is_litter(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part.lower() in _LITTER for part in path.parts)
