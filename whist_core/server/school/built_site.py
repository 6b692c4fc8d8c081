"""The site's files in a school's folder. They are built again when the program or lessons change.

They lie in site/, as `whist site` would write them, with one copy of every class's pages.
"""

import hashlib
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import whist_core
from whist_core import WhistError

STAMP = "site-built-from"
_PROGRAM = Path(whist_core.__file__).parent


def stamp_of(lessons: Path, program: Path = _PROGRAM) -> str:
    """Editors and Jupyter leave hidden files about, which change no page."""
    digest = hashlib.sha256()
    for folder in (program, lessons):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder)
            is_hidden = any(part.startswith((".", "__pycache__")) for part in name.parts)
            if path.is_file() and not is_hidden:
                digest.update(name.as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


class BuiltSite:
    def __init__(self, school: Path, lessons: Path) -> None:
        self.folder, self._stamp, self._lessons = school / "site", school / STAMP, lessons

    def bring_up_to_date(self) -> None:
        """In another process, so that the server keeps none of the memory that building takes."""
        stamp = stamp_of(self._lessons)
        is_built = self._stamp.is_file() and (self.folder / "index.html").is_file()
        if is_built and self._stamp.read_text("ascii") == stamp:
            return
        # Or a build that was cut short could pass for the one before it.
        self._stamp.unlink(missing_ok=True)
        build = "-P", "-m", "whist_core.site.for_classes", str(self.folder), str(self._lessons)
        if subprocess.run([sys.executable, *build], check=False).returncode:
            raise WhistError("The school did not start, as its lessons could not be built.")
        self._stamp.write_text(stamp, "ascii")

    def pages(self) -> Iterator[str]:
        return (path.read_text("utf-8") for path in self.folder.rglob("*.html"))
