"""One server for each folder of classes. A second launch asks the first for a link."""

import json
import os
import sys
import tempfile
import time
import webbrowser
from contextlib import closing, suppress
from html import escape
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from filelock import FileLock, Timeout

from whist_core import WhistError
from whist_core.server.access import Destination, Owner

_SECONDS_TO_START = 60


def _write_private(folder: Path, text: str, suffix: str) -> Path:
    """A new file that only this user can read. On Windows it has the folder's permissions."""
    descriptor, name = tempfile.mkstemp(suffix, "launch-", folder)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    return Path(name)


def open_in_browser(link: str, folder_path: Path) -> None:
    """By way of a file, since other users can read a command line. It may wait for the browser."""
    page = (
        '<!doctype html><meta charset="utf-8"><title>Knockout Whist</title>'
        f'<meta http-equiv="refresh" content="0;url={escape(link)}">'
        f'<a href="{escape(link)}">Open Knockout Whist</a>'
    )
    file = _write_private(folder_path, page, ".html").resolve()
    # Windows' shell may not find a file by a URL in which the user's name has escaped accents.
    webbrowser.open(str(file) if sys.platform == "win32" else file.as_uri())


class Launch:
    def __init__(self, folder_path: Path) -> None:
        self._folder, self._running = folder_path, folder_path / "running.json"
        self._lock = FileLock(folder_path / "running.lock", thread_local=False)
        self._serving: str | None = None

    def acquire(self) -> bool:
        """Whether this is the only launch. A crash leaves nothing locked."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        self._remove_files()
        return True

    def publish(self, port: int, owner: Owner, serving: str) -> None:
        """Tell later launches where this one listens, and what it was asked to serve."""
        running = json.dumps({"port": port, "secret": owner.launch_secret, "serving": serving})
        _write_private(self._folder, running, ".json").replace(self._running)

    def fresh_link(self, to: Destination = "classes") -> str:
        """A link from the launch that holds the lock, which may still be starting."""
        deadline = time.monotonic() + _SECONDS_TO_START
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException, ValueError, KeyError):
                return self._ask(to)
            time.sleep(0.25)
            if self.acquire():
                self.close()
                raise WhistError("Knockout Whist was just stopping. Start it again.")
        raise WhistError(
            "Knockout Whist is already running, but does not answer. "
            "Close its window, then start it again."
        )

    def is_serving(self, serving: str) -> bool:
        """Whether the launch that gave a link published the same. It may have stopped since."""
        return self._serving == serving

    def _ask(self, to: Destination) -> str:
        running = json.loads(self._running.read_bytes())
        self._serving = running["serving"]
        headers = {"X-Whist-Launch": running["secret"]}
        # Unlike urllib, this never sends the secret to a school's proxy.
        with closing(HTTPConnection("127.0.0.1", running["port"], timeout=10)) as connection:
            connection.request("POST", f"/whist/classes/link?to={to}", headers=headers)
            return str(json.load(connection.getresponse())["link"])

    def close(self) -> None:
        if self._lock.is_locked:
            self._remove_files()
            self._lock.release()

    def _remove_files(self) -> None:
        for file in (self._running, *self._folder.glob("launch-*")):
            # Windows will not delete a file that is open. Its secret has ended anyway.
            with suppress(OSError):
                file.unlink()
