"""The name that each class in a folder last had, by which it is listed if it cannot be read."""

import json
import threading
from contextlib import suppress
from pathlib import Path

FILE = "names.json"


class ClassNames:
    """Only a convenience, so a file that cannot be read or written stops nothing."""

    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / FILE, threading.Lock()
        self._names: dict[str, str] = {}
        with suppress(OSError, ValueError, AttributeError):
            self._names = {
                id: str(name) for id, name in json.loads(self._path.read_bytes()).items()
            }

    def of(self, id: str) -> str:
        return self._names.get(id, f"Class {id}")

    def note(self, id: str, name: str) -> None:
        with self._lock:
            if self._names.get(id) != name:
                self._names[id] = name
                self._save()

    def forget(self, id: str) -> None:
        with self._lock:
            if self._names.pop(id, None):
                self._save()

    def _save(self) -> None:
        fresh = self._path.with_name(f".~{FILE}")
        with suppress(OSError):
            fresh.touch(0o600)
            fresh.write_text(json.dumps(self._names), "ascii")
            fresh.replace(self._path)
