"""A lesson as it ran in Pyodide when the site was built: what its page is first drawn from."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whist_core.course.checking.findings import Finding
from whist_core.course.lessons import Lesson
from whist_core.site.output import digest

MOST_BYTES_READ = 5_000_000


@dataclass(frozen=True)
class Rehearsal:
    """`runs` are by the number of each code cell. `files` are those that the cells read.

    `replies` are what `prepare_lesson` gave.
    """

    lesson: Lesson
    runs: dict[int, dict[str, Any]]
    files: dict[str, bytes]
    replies: dict[str, Any]

    @classmethod
    def of(cls, lesson: Lesson, folder: Path, result: dict[str, Any]) -> "Rehearsal":
        numbers = [cell.number for cell in lesson.cells if cell.is_code]
        files = {name: (folder / name).read_bytes() for name in result["files"]}
        runs = dict(zip(numbers, result["runs"], strict=True))
        return cls(lesson, runs, files, result["replies"])

    def faults(self) -> Iterator[Finding]:
        file = self.lesson.file
        if file.casefold() == "index.ipynb":
            yield Finding(file, "The site's front page has this name. Rename the lesson.")
        for number, run in self.runs.items():
            if run["error"]:
                yield Finding(
                    f"{file}, cell {number}",
                    f"It cannot run in a browser. {run['error'].removesuffix('.')}. "
                    "Change it, or tag it kernel-only to leave it out of the site.",
                )
        if sum(map(len, self.files.values())) > MOST_BYTES_READ:
            yield Finding(file, f"Its cells read more than {MOST_BYTES_READ // 10**6} MB of files.")

    def for_page(self) -> dict[str, Any]:
        """A student's code is kept by a cell's `name`, which lasts until the cell is changed.

        It can then still be found by the cell's `place`.
        """
        cells = [
            {"number": cell.number, "source": cell.source, "name": digest(cell.source.encode())}
            | {"place": f"{self.lesson.file} {cell.id or cell.number}"}
            | {"scenes": self.runs[cell.number]["scenes"]}
            for cell in self.lesson.cells
            if cell.is_code
        ]
        files = {name: b64encode(content).decode() for name, content in self.files.items()}
        return {"cells": cells, "files": files, "replies": packed(self.replies)}


def packed(replies: dict[str, Any]) -> str:
    """They go in the page itself, so they cannot wait behind Python. A host may not compress it."""
    text = json.dumps(replies, separators=(",", ":"))
    return b64encode(gzip.compress(text.encode(), compresslevel=7, mtime=0)).decode()
