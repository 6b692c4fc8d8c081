"""Our scripts and style sheets, and Voilà's, which it would compress anew for every pupil."""

import glob
import re
from functools import cache
from pathlib import Path
from typing import Any

from jupyterlab_server.config import get_federated_extensions
from voila import __version__ as voila_version
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

from whist_core.classroom.assets import Asset, compressed, files_in, own_files
from whist_core.course.pages import Route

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
    files = own_files() | files_in(Path(__file__).with_name("static"))
    for folder in reversed(collect_static_paths(["voila"], "base")):
        files |= files_in(Path(folder), f"{VOILA}/")
    for name in EXTENSIONS:
        files |= files_in(Path(_installed_extensions()[name]["ext_path"]), f"{WIDGETS}/{name}/")
    return files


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


def compress_voila() -> None:
    """Its script takes long enough to hold up a class, so it is compressed before anyone asks."""
    if path := asset_files().get(f"{VOILA}/voila.js"):
        compressed(path, _content)


def route() -> Route:
    options = {"files": asset_files(), "lasting": (f"{VOILA}/", f"{WIDGETS}/"), "read": _content}
    return r"whist/static/(.*)", Asset, options
