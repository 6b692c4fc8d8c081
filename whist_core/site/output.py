"""Writing the site to a folder that may hold someone's own files as well."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from whist_core import WhistError

# By path, the digest of each thing that a build may have left there.
LEDGER = ".whist-site.json"


def digest(content: bytes | Mapping[str, bytes]) -> str:
    if not isinstance(content, bytes):
        content = json.dumps({name: digest(part) for name, part in content.items()}).encode()
    return hashlib.sha256(content).hexdigest()[:16]


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Replace the last build. Nothing is written if a file that is not ours is in the way."""
    try:
        before = _ledger(out)
        now = {name: [digest(content)] for name, content in files.items()}
        either = {name: before.get(name, []) + now.get(name, []) for name in before | now}
        _refuse_theirs(out, {name: either[name] for name in files})
        # First, so that a build which is cut short can be run again.
        _put(out, LEDGER, json.dumps(either).encode())
        for name, content in files.items():
            _put(out, name, content)
        for name in before.keys() - now.keys():
            _remove(out, name, before[name])
        _put(out, LEDGER, json.dumps(now, indent=0).encode())
    except OSError as error:
        raise WhistError(f"Cannot write {error.filename}: {error.strerror}.") from error


def check_front_page(out: Path) -> None:
    """Most folders that `write_site` would refuse can be refused before any work is done."""
    _refuse_theirs(out, {"index.html": _ledger(out).get("index.html", [])})


def _refuse_theirs(out: Path, ours: Mapping[str, list[str]]) -> None:
    if theirs := [name for name in ours if not _is_free(out, name, ours[name])]:
        more = f" and {len(theirs) - 1} more" if len(theirs) > 1 else ""
        raise WhistError(
            f"Nothing was written: {out} has {theirs[0]}{more}, which `whist site` did not "
            "write or which has been changed since. Move what is in the way, or choose "
            "another folder."
        )


def _ledger(out: Path) -> dict[str, list[str]]:
    try:
        listed = json.loads((out / LEDGER).read_bytes())
        return {name: [*digests] for name, digests in listed.items()}
    except FileNotFoundError:
        return {}
    except (AttributeError, TypeError, ValueError):
        raise WhistError(f"{out / LEDGER} is damaged. Choose another folder.") from None


def _is_free(out: Path, name: str, ours: list[str]) -> bool:
    """Whether the place is inside the folder, and is empty or holds what a build put there."""
    path = out / name
    parents = [out / parent for parent in Path(name).parents]
    if path.is_symlink() or not path.resolve().is_relative_to(out.resolve()):
        return False
    if any(parent.is_file() for parent in parents):
        return False
    return not path.exists() or (path.is_file() and digest(path.read_bytes()) in ours)


def _put(out: Path, name: str, content: bytes) -> None:
    (out / name).parent.mkdir(parents=True, exist_ok=True)
    unfinished = out / f"{LEDGER}.part"
    unfinished.write_bytes(content)
    unfinished.replace(out / name)


def _remove(out: Path, name: str, ours: list[str]) -> None:
    if _is_free(out, name, ours):
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (out / parent).rmdir()
