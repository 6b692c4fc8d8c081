"""Builds a school's site: python -m whist_core.site.for_classes OUT LESSONS"""

import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from whist_core import WhistError
from whist_core.site import runtime
from whist_core.site.build import GETTING_PYTHON, Stages, site_files, writing
from whist_core.site.output import write_site
from whist_core.site.pages import SCHOOL_FILES

_FOLDER = re.compile(rf"{SCHOOL_FILES}[\w-]+/")


def build(out: Path, lessons: Path) -> None:
    runtime.program("node")
    stages = Stages(4)
    stages.begin(GETTING_PYTHON)
    files = site_files(lessons, runtime.fetched(), stages, for_classes=True)
    stages.begin(writing(files))
    write_site(out, still_needed(out, files) | files)


def still_needed(out: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The scripts, Python and pictures of the build that `files` replace, for its open pages."""
    if not (script := out / "offline.js").is_file():
        return {}
    # That script is written last, so it names the last build that was whole.
    last = _folders([script.read_text("utf-8")])
    # A build with the same folders has replaced nothing, so the one before it stays.
    folders = [SCHOOL_FILES] if last == _folders(files) else last
    paths = (path for folder in folders for path in (out / folder).rglob("*") if path.is_file())
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def _folders(texts: Iterable[str]) -> set[str]:
    return {folder for text in texts for folder in _FOLDER.findall(text)}


if __name__ == "__main__":
    try:
        build(*map(Path, sys.argv[1:]))
    except WhistError as error:
        sys.exit(str(error))
