"""`whist lab`: a copy of the lessons to work on, opened in JupyterLab."""

import filecmp
import shutil
from pathlib import Path

from jupyter_server.serverapp import ServerApp

from whist_core import WhistError
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.server.extension import server_config


def copy_lessons(folder: Path) -> list[Path]:
    """Copy in whatever the folder lacks. Returns the changed files, which are left as they are."""
    changed = []
    try:
        for source in sorted(LESSONS.rglob("*")):
            name = source.relative_to(LESSONS)
            if source.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
                continue
            copy = folder / name
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
            elif not filecmp.cmp(source, copy, shallow=False):
                changed.append(name)
    except OSError as error:
        raise WhistError(f"Cannot copy the lessons to {folder}: {error.strerror}.") from error
    return changed


def open_lab(folder: Path, *, port: int | None, browser: bool) -> None:
    config = server_config(folder)
    config.ServerApp.jpserver_extensions["jupyterlab"] = True
    config.ServerApp.open_browser = config.LabApp.open_browser = browser
    config.LabApp.default_url = f"/lab/tree/{lessons_in(LESSONS)[0].file}"
    # Jupyter's advice to root, as in a container, names a flag that this command does not have.
    config.ServerApp.allow_root = True
    if port is not None:
        config.ServerApp.port = port
    server = ServerApp.instance(config=config)
    server.initialize(argv=[], starter_extension="lab")
    server.start()
