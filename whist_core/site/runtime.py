"""Pyodide, which is Python for browsers: one pinned release, from its makers' npm package."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from whist_core import WhistError

# The site starts from a snapshot of memory, which only the release that made it can read.
VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FILES = (
    *("package.json", "pyodide-lock.json", "pyodide.mjs"),
    *("pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"),
)
# Of those files in that release, joined in that order.
UNPACKED_SHA256 = "65d4b36919a3153b06e8b63ec17be55c3f780d322daef195b2972de7eb46b2d3"
_SECONDS = 600


def cache_folder() -> Path:
    return user_cache_path("knockout-whist", appauthor=False, ensure_exists=True)


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise WhistError(
        f"Building the site needs {name}, which is not installed. Install Node.js 18 or later, "
        "which includes npm, from https://nodejs.org. Then open a new terminal and try again."
    )


def run_program(name: str, *arguments: str, folder: Path, if_it_fails: str) -> None:
    """Run node or npm in that folder. A failure is told with the end of what it printed."""
    command = [program(name), *arguments]
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_SECONDS)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.stderr or b"").decode(errors="replace").strip()[-2000:]
        raise WhistError(f"{if_it_fails}\n{said}") from None


def unpacked(folder: Path) -> dict[str, bytes]:
    """The FILES of a Pyodide that someone has fetched for themselves."""
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        if (folder / "package").is_dir():
            return unpacked(folder / "package")
        raise WhistError(f"{folder} is not an unpacked Pyodide {VERSION}: it has no {missing[0]}.")
    files = {name: (folder / name).read_bytes() for name in FILES}
    try:
        version = json.loads(files["package.json"])["version"]
    except (LookupError, TypeError, ValueError):
        raise WhistError(f"{folder / 'package.json'} is damaged. Unpack Pyodide again.") from None
    if version != VERSION:
        raise WhistError(f"{folder} holds Pyodide {version}, and the site needs {VERSION}.")
    if hashlib.sha256(b"".join(files.values())).hexdigest() != UNPACKED_SHA256:
        raise WhistError(
            f"{folder} is not Pyodide {VERSION} as it was released: its hash is wrong. "
            f"It was not used. Unpack the file that `npm pack pyodide@{VERSION}` fetches."
        )
    return files


def fetched() -> dict[str, bytes]:
    """The FILES of the pinned release. It is downloaded once, and checked every time."""
    kept = cache_folder() / f"pyodide-{VERSION}.tgz"
    if not kept.is_file() or not _is_pinned(archive := kept.read_bytes()):
        if not _is_pinned(archive := _download()):
            raise WhistError(
                f"What npm sent is not the real Pyodide {VERSION}: its hash is wrong. "
                "It was not used. Try on another network."
            )
        kept.write_bytes(archive)
    with tarfile.open(fileobj=BytesIO(archive)) as package:
        members = {name: package.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}


def _is_pinned(archive: bytes) -> bool:
    return b64encode(hashlib.sha512(archive).digest()).decode() == SHA512


def _download() -> bytes:
    pack = "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"
    advice = (
        f"npm could not fetch Pyodide {VERSION}. Check the internet connection, "
        "or name a copy of it with --pyodide."
    )
    with TemporaryDirectory() as folder:
        run_program("npm", *pack, folder=Path(folder), if_it_fails=advice)
        return b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
