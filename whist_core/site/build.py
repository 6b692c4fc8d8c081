"""From a folder of lessons to the site's files."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from whist_core import WhistError
from whist_core.course.checking.report import report
from whist_core.course.lessons import check_folder, lessons_in, rules_in
from whist_core.site import assets, runtime
from whist_core.site.browser_python import BrowserPython
from whist_core.site.output import check_front_page, digest, write_site
from whist_core.site.pages import ANY_CLASS, SCHOOL_FILES, Pages
from whist_core.site.rehearsal import Rehearsal

_REFUSED = "Nothing was written. Put the faults right, and build the site again."
GETTING_PYTHON = f"Getting Pyodide {runtime.VERSION}, which is Python for browsers"


class Stages:
    """Prints each of a build's stages as it begins."""

    def __init__(self, total: int) -> None:
        self._begun, self._total = 0, total

    def begin(self, doing: str) -> None:
        self._begun += 1
        print(f"[{self._begun}/{self._total}] {doing}…", flush=True)


def build_site(out: Path, folder: Path, pyodide: Path | None) -> None:
    """Prints each stage as it begins, and each fault as it is found."""
    check_folder(folder)
    if folder.is_relative_to(out):
        raise WhistError(
            f"{out} holds the lessons, and publishing it would publish all that lies with them. "
            f"Give the site a folder of its own, such as {out / 'site'}."
        )
    check_front_page(out)
    runtime.program("node")
    stages = Stages(5)
    stages.begin(GETTING_PYTHON)
    python = runtime.unpacked(pyodide) if pyodide else runtime.fetched()
    stages.begin("Checking the lessons")
    if asyncio.run(report(folder)):
        raise WhistError(_REFUSED)
    files = site_files(folder, python, stages)
    stages.begin(writing(files))
    write_site(out, files)


def writing(files: Mapping[str, bytes]) -> str:
    return f"Writing {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB in all"


def site_files(
    folder: Path, python: Mapping[str, bytes], stages: Stages, for_classes: bool = False
) -> dict[str, bytes]:
    """In an order that is safe to publish in: each file comes after those that it names.

    With `for_classes`, `ANY_CLASS` also has each page as any class has it.
    """
    lessons, rules = lessons_in(folder, kernel=False), rules_in(folder, kernel=False)
    with TemporaryDirectory() as scratch:
        stages.begin("Drawing the charts and starting the engine")
        engine = BrowserPython(python, Path(scratch))
        engine.start()
        stages.begin("Running the lessons as a browser will")
        results = zip(lessons, engine.rehearse(folder, lessons), strict=True)
    rehearsals = [Rehearsal.of(lesson, folder, result) for lesson, result in results]
    if faults := [fault for rehearsal in rehearsals for fault in rehearsal.faults()]:
        print(*faults, sep="\n", flush=True)
        raise WhistError(_REFUSED)

    # A folder is named for what it holds, so no page can be given another build's files.
    engine_files = engine.files()
    static = assets.static_files(engine.name, engine_files)
    static["lesson-code.json"] = _lesson_code(rehearsals)
    pictures = assets.pictures(folder, filter(None, [*lessons, rules]))
    static |= assets.class_files() if for_classes else {}
    at = SCHOOL_FILES if for_classes else "whist/"
    at_static, at_pictures = f"{at}static-{digest(static)}/", f"{at}art-{digest(pictures)}/"
    files = _under(f"{at}{engine.name}/", engine_files)
    files |= _under(at_static, static) | _under(at_pictures, pictures)

    pages = Pages(rehearsals, rules, at_static, at_pictures, build="", in_school=for_classes)
    build = digest(pages.files())
    files |= {"manifest.json": assets.home_screen(at_static)}
    files |= {"whist/licences.txt": assets.licences()} | replace(pages, build=build).files()
    if for_classes:
        files |= _under(ANY_CLASS, replace(pages, build=build, in_class=True).files())
    return files | {"offline.js": assets.service_worker(build, files)}


def _lesson_code(rehearsals: list[Rehearsal]) -> bytes:
    """The cells that a student can change, for Hand in, which is on every page."""
    lessons = [
        {
            "title": run.lesson.numbered_title,
            "cells": [{"name": c["name"], "source": c["source"]} for c in run.for_page()["cells"]],
        }
        for run in rehearsals
        if run.lesson.show_code
    ]
    return json.dumps(lessons).encode()


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {folder + name: content for name, content in files.items()}
