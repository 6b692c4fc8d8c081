"""Our scripts and style sheets, and Voilà's, which it would compress anew for every pupil."""

import glob
import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jupyterlab_server.config import get_federated_extensions
from tornado.web import HTTPError, RequestHandler
from voila import __version__ as voila_version
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

from whist_core.classroom import pages as classroom
from whist_core.course import templating
from whist_core.table import front_end

EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
# Every name under these two changes when its content does, so browsers may keep them for good.
VOILA = f"voila-{voila_version}"
WIDGETS = "extensions"
# How a script built by webpack asks for one of its chunks, by number.
_CHUNK_REQUEST = re.compile(rb"\.e\((\d+)\)")

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@cache
def _installed_extensions() -> dict[str, Any]:
    """Jupyter reads each folder as a pattern, and so finds nothing under one named "Year [4]"."""
    return get_federated_extensions([glob.escape(path) for path in get_voila_labextensions_path()])


def extensions_to_load() -> list[dict[str, Any]]:
    """For a page's configuration, in place of the list that Voilà makes with the same fault."""
    installed = _installed_extensions()
    return [{"name": name, **installed[name]["jupyterlab"]["_build"]} for name in EXTENSIONS]


def asset_files() -> dict[str, Path]:
    """Every file that may be served, by its name under whist/static/."""
    extensions = _installed_extensions()
    folders = [
        ("", templating.STATIC),
        ("board/", classroom.STATIC),
        ("", Path(__file__).with_name("static")),
        *((f"{VOILA}/", Path(path)) for path in reversed(collect_static_paths(["voila"], "base"))),
        *((f"{WIDGETS}/{name}/", Path(extensions[name]["ext_path"])) for name in EXTENSIONS),
    ]
    return front_end.FILES | {
        prefix + path.relative_to(folder).as_posix(): path
        for prefix, folder in folders
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


def with_chunks(script: Path) -> bytes:
    """The script, after the chunks that it names, which a page would fetch one by one.

    Webpack asks for no chunk that it already has, and still fetches any that is not found here.
    """
    code = script.read_bytes()
    numbers = sorted({int(number) for number in _CHUNK_REQUEST.findall(code)})
    chunks = (script.with_name(f"{number}.{script.name}") for number in numbers)
    return b"\n;".join([*(chunk.read_bytes() for chunk in chunks if chunk.is_file()), code])


def _content(path: Path) -> bytes:
    return with_chunks(path) if path.name == "voila.js" else path.read_bytes()


@lru_cache(maxsize=1024)
def _compressed(path: Path, _changed: int) -> tuple[bytes, str]:
    content = gzip.compress(_content(path), compresslevel=6, mtime=0)
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'


def compress_voila() -> None:
    """Its script takes long enough to hold up a class, so it is compressed before anyone asks."""
    if path := asset_files().get(f"{VOILA}/voila.js"):
        _compressed(path, path.stat().st_mtime_ns)


class Asset(RequestHandler):
    def initialize(self, files: dict[str, Path]) -> None:
        self.files = files

    def get(self, name: str) -> None:
        if name not in self.files:
            raise HTTPError(404)
        path = self.files[name]
        content, self.etag = _compressed(path, path.stat().st_mtime_ns)
        lasting = name.startswith((f"{VOILA}/", f"{WIDGETS}/"))
        self.set_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.set_header("Content-Type", _TYPES[Path(name).suffix])
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(content)
        else:
            self.finish(_content(path))

    def compute_etag(self) -> str:
        return self.etag
