import hashlib
import json
import shutil
import sys
from base64 import b64encode
from pathlib import Path

import pytest

from tests.test_cli import refusal
from whist_core import WhistError
from whist_core.site import runtime

FILES = {name: name.encode() for name in runtime.FILES}
FILES["package.json"] = json.dumps({"version": runtime.VERSION}).encode()
NPM = """#!{python}
import shutil, sys
print(*sys.argv[1:], file=open({calls!r}, "a"))
shutil.copy({archive!r}, "pyodide.tgz")
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(
        runtime, "UNPACKED_SHA256", hashlib.sha256(b"".join(FILES.values())).hexdigest()
    )
    (tmp_path / "copy/package").mkdir(parents=True)
    for name, content in FILES.items():
        (tmp_path / "copy/package" / name).write_bytes(content)
    return tmp_path / "copy/package"


class Npm:
    """The only program on the PATH. It sends `archive`, and fails if there is none."""

    def __init__(self, folder, package):
        self.archive = Path(
            shutil.make_archive(folder / "sent", "gztar", package.parent, "package")
        )
        self.calls, self.program = folder / "calls.txt", folder / "npm"
        names = {"python": sys.executable, "calls": str(self.calls), "archive": str(self.archive)}
        self.program.write_text(NPM.format(**names))
        self.program.chmod(0o755)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def npm(tmp_path, package, cache, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("The stand-in for npm is a script with a #! line.")
    npm = Npm(tmp_path, package)
    pinned = b64encode(hashlib.sha512(npm.archive.read_bytes()).digest()).decode()
    monkeypatch.setattr(runtime, "SHA512", pinned)
    monkeypatch.setenv("PATH", str(tmp_path))
    return npm


def test_the_pinned_release_is_fetched_once_and_then_needs_no_npm(npm):
    assert runtime.fetched() == FILES
    assert npm.calls.read_text().startswith(f"pack pyodide@{runtime.VERSION} --ignore-scripts")
    npm.program.unlink()
    assert runtime.fetched() == FILES


def test_a_download_with_the_wrong_hash_is_neither_used_nor_kept(npm, cache):
    npm.archive.write_bytes(npm.archive.read_bytes() + b"\0")
    with pytest.raises(WhistError, match="its hash is wrong"):
        runtime.fetched()
    assert not [*cache.iterdir()]


def test_a_damaged_copy_in_the_cache_is_fetched_again(npm, cache):
    runtime.fetched()
    [kept] = cache.iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert runtime.fetched() == FILES
    assert kept.read_bytes() == npm.archive.read_bytes()


def test_a_failed_download_gives_npms_words_and_a_way_out(npm):
    npm.archive.unlink()
    with pytest.raises(WhistError, match=r"(?s)could not fetch.*--pyodide.*Traceback"):
        runtime.fetched()


def test_without_node_or_npm_it_says_what_to_install(npm, tmp_path):
    npm.program.unlink()
    with pytest.raises(WhistError, match=r"needs npm, .* Install Node\.js"):
        runtime.fetched()
    assert "needs node, which is not installed. Install Node.js" in refusal(
        "site", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()


def test_an_unpacked_copy_is_found_by_its_folder_or_the_one_above(package):
    assert runtime.unpacked(package) == runtime.unpacked(package.parent) == FILES


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("pyodide.asm.wasm", None, "it has no pyodide.asm.wasm"),
        ("package.json", b'{"version": "0.26.4"}', f"0.26.4, and the site needs {runtime.VERSION}"),
        *((name, b"changed", "its hash is wrong") for name in runtime.FILES[1:]),
        ("package.json", b"<html>", "package.json is damaged"),
        ("package.json", b"[]", "package.json is damaged"),
    ],
)
def test_a_wrong_copy_is_refused(package, name, content, said):
    (package / name).write_bytes(content) if content else (package / name).unlink()
    with pytest.raises(WhistError, match=said):
        runtime.unpacked(package)
