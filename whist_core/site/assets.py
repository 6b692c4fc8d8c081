"""The files that the site's pages load: scripts, styles, pictures and licences."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution
from pathlib import Path

from whist_core.classroom import pages as classroom
from whist_core.course import rule_pictures, templating
from whist_core.course.checking.prose import files_shown
from whist_core.course.lessons import RULES, Lesson
from whist_core.site.browser_python import LIBRARIES
from whist_core.site.output import digest
from whist_core.table import front_end

HERE = Path(__file__).parent


def static_files(python: str, python_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """`python` is the name of the engine's folder, which lies beside these files' own."""
    paths = front_end.FILES | rule_pictures.FILES
    paths |= {
        path.relative_to(folder).as_posix(): path
        for folder in (templating.STATIC, HERE / "static")
        for path in folder.rglob("*")
    }
    sizes = {name: len(content) for name, content in python_files.items() if name.endswith(".bin")}
    built = f'export const FOLDER = "../{python}/", SIZES = {json.dumps(sizes)};\n'
    copied = {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}
    return copied | {"built.js": built.encode()}


def class_files() -> dict[str, bytes]:
    """The classroom's scripts and styles, which a class's pages load."""
    paths = sorted(path for path in classroom.STATIC.iterdir() if path.is_file())
    return {f"board/{path.name}": path.read_bytes() for path in paths}


def pictures(folder: Path, lessons: Iterable[Lesson]) -> dict[str, bytes]:
    """Only those that a page shows or links to, since the folder may hold private things."""
    names = {
        name
        for lesson in lessons
        for cell in lesson.cells
        if not cell.is_code
        for name in files_shown(folder, cell)
        if not (lesson.file == RULES and name in rule_pictures.FILES)
    }
    return {name: (folder / name).read_bytes() for name in sorted(names)}


def home_screen(static: str) -> bytes:
    icons = [
        {"src": f"{static}icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    names = {"name": "Knockout Whist", "short_name": "Whist", "icons": icons}
    look = {"display": "standalone", "theme_color": "#0b4630", "background_color": "#fff6e0"}
    return json.dumps(names | look | {"start_url": "index.html", "scope": "./"}).encode()


def service_worker(build: str, files: Mapping[str, bytes]) -> bytes:
    """It keeps `files` for use offline, once it has found each to be whole and of this `build`."""
    script = (HERE / "offline.js").read_bytes()
    hashes = {name: "" if name.endswith(".html") else _integrity(files[name]) for name in files}
    site = {"build": build, "edition": digest({**files, "offline.js": script}), "files": hashes}
    return f"const SITE = {json.dumps(site)};\n".encode() + script


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def licences() -> bytes:
    """Those of the Python libraries come from the very copies that are bundled."""
    texts = [path.read_text(encoding="utf-8") for path in sorted((HERE / "licences").iterdir())]
    typeface = (templating.STATIC / "fonts" / "LICENSE").read_text(encoding="utf-8")
    texts.append(f"Andika\n\n{typeface}")
    for library in map(distribution, LIBRARIES):
        [file] = [file for file in library.files or () if file.stem == "LICENSE"]
        texts.append(f"{library.name} {library.version}\n\n{file.read_text('utf-8')}")
    return f"\n\n{'=' * 79}\n\n".join(texts).encode("utf-8-sig")
