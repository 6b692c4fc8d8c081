"""The scripts and style sheets that a host serves under whist/static/, each compressed once."""

import gzip
import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

from whist_core.classroom import pages as classroom
from whist_core.course import rule_pictures, templating
from whist_core.table import front_end

Reader = Callable[[Path], bytes]

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Those that may be served, each by `prefix` and its path in the folder."""
    paths = (path for path in folder.rglob("*") if path.suffix in TYPES)
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}


def own_files() -> dict[str, Path]:
    """Those of the table, the course and the classroom, which every host needs."""
    course = files_in(templating.STATIC) | rule_pictures.FILES
    return front_end.FILES | course | files_in(classroom.STATIC, "board/")


def compressed(path: Path, read: Reader) -> tuple[bytes, str]:
    """The content and its ETag, which are cached until the file changes."""
    return _compressed(path, read, path.stat().st_mtime_ns)


@lru_cache(maxsize=1024)
def _compressed(path: Path, read: Reader, _changed: int) -> tuple[bytes, str]:
    content = gzip.compress(read(path), compresslevel=6, mtime=0)
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'


class Asset(RequestHandler):
    """Browsers may keep for good any file whose name starts with one of `lasting`."""

    def initialize(
        self, files: dict[str, Path], lasting: tuple[str, ...] = (), read: Reader = Path.read_bytes
    ) -> None:
        self.files, self.lasting, self.read = files, lasting, read

    def get(self, name: str) -> None:
        if name not in self.files:
            raise HTTPError(404)
        path = self.files[name]
        content, self.etag = compressed(path, self.read)
        lasting = name.startswith(self.lasting)
        self.set_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.set_header("Content-Type", TYPES[Path(name).suffix])
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(content)
        else:
            self.finish(self.read(path))

    def compute_etag(self) -> str:
        return self.etag
