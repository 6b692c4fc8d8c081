"""The engine as a browser gets it: Pyodide, our Python files, and both already started."""

import gzip
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from whist_core.course.lessons import Lesson
from whist_core.games.knockout.chances.chance_charts import long_run_charts
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE
from whist_core.site.output import digest
from whist_core.site.runtime import cache_folder, run_program

HERE = Path(__file__).parent
LIBRARIES = ("charset_normalizer", "jinja2", "markupsafe", "mistune", "segno", "tomli_w")
_NOT_FOR_BROWSERS = {
    "checking",
    "classroom",
    "coursework",
    "lessons",
    "licences",
    "server",
    "static",
    "student_code.py",
    "templates",
}


class BrowserPython:
    """`scratch` is an empty folder, in which Node can run it."""

    def __init__(self, pyodide: Mapping[str, bytes], scratch: Path) -> None:
        self.scratch = scratch
        lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
        self.parts = {
            "loader": pyodide["pyodide.mjs"],
            "runtime": pyodide["pyodide.asm.mjs"],
            "wasm": pyodide["pyodide.asm.wasm"],
            "library": _with_libraries(pyodide["python_stdlib.zip"]),
            "sources": json.dumps({"lock": lock, "files": dict(_sources())}).encode(),
        }
        scripts = {name: (HERE / name).read_bytes() for name in ("prepare.mjs", "static/boot.js")}
        # No two snapshots are alike, but those made from the same parts will all do.
        self.name = f"python-{digest(self.parts | scripts)}"
        ours = {"sources": self.parts["sources"], "python_stdlib.zip": self.parts["library"]}
        for name, content in {**pyodide, **scripts, **ours}.items():
            (scratch / Path(name).name.replace("boot.js", "boot.mjs")).write_bytes(content)

    def start(self) -> None:
        """Import the engine once, and keep Python's memory as it then stands."""
        kept = cache_folder() / f"{self.name}.bin"
        if not kept.is_file():
            self._node("start")
            for older in kept.parent.glob("python-*.bin"):
                older.unlink(missing_ok=True)
            unfinished = kept.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(_packed((self.scratch / "memory").read_bytes()))
            unfinished.replace(kept)
        self.memory = kept.read_bytes()
        (self.scratch / "memory").write_bytes(gzip.decompress(self.memory))

    def rehearse(self, folder: Path, lessons: Sequence[Lesson]) -> list[dict[str, Any]]:
        """For each lesson, what `Worker.rehearse` says of it."""
        code = [[(c.number, c.source) for c in lesson.cells if c.is_code] for lesson in lessons]
        (self.scratch / "lessons.json").write_text(json.dumps(code), encoding="utf-8")
        self._node("rehearse", str(folder))
        results: list[dict[str, Any]] = json.loads((self.scratch / "results.json").read_bytes())
        return results

    def files(self) -> dict[str, bytes]:
        """They are compressed here, since a host may not do it. The library is a zip already."""
        files = {
            f"{name}.bin": part if name == "library" else _packed(part)
            for name, part in self.parts.items()
        }
        return files | {"memory.bin": self.memory}

    def _node(self, *arguments: str) -> None:
        advice = "Node.js could not run Python. The site needs Node.js 18 or later."
        run_program("node", "prepare.mjs", *arguments, folder=self.scratch, if_it_fails=advice)


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=7, mtime=0)


def _with_libraries(standard_library: bytes) -> bytes:
    """No game opens the LIBRARIES' files, so they join the zip that downloads in the background."""
    zipped = BytesIO(standard_library)
    with ZipFile(zipped, "a") as archive:
        for package in LIBRARIES:
            for name, text in _files_of(package):
                # A ZipInfo has a fixed date, so every build makes the same bytes.
                archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)
    return zipped.getvalue()


def _files_of(package: str) -> Iterator[tuple[str, str]]:
    spec = find_spec(package)
    assert spec and spec.origin
    root = Path(spec.origin).parent
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root.parent)
        wanted = path.suffix in (".py", ".json") or path.parent.name == "paper"
        wanted |= path.suffix == ".svg" and "art" in name.parts
        if wanted and not _NOT_FOR_BROWSERS.intersection(name.parts):
            yield name.as_posix(), path.read_text(encoding="utf-8")


def _sources() -> Iterator[tuple[str, str]]:
    """Each by its path in Pyodide."""
    for name, text in _files_of("whist_core"):
        yield f"/engine/{name}", text
    for chart in (*(evidence().chart for evidence in EVIDENCE.values()), *long_run_charts()):
        yield f"/charts/{chart.file_name}", chart.svg
