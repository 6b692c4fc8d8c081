"""The browser tests run on the wheel, so the sdist must give that same wheel."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

from tests.browser.servers import ROOT


def built(kind, source, into):
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", into]
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    (package,) = into.iterdir()
    return package


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {file.filename: file.CRC for file in archive.infolist()}


def test_the_sdist_builds_the_wheel_that_the_checkout_does(tmp_path):
    shutil.unpack_archive(built("sdist", ROOT, tmp_path / "sdist"), tmp_path / "unpacked")
    (source,) = (tmp_path / "unpacked").iterdir()
    files = files_in(built("wheel", source, tmp_path / "from-sdist"))
    assert "whist_core/lessons/deals/german/03-a-whole-game.toml" in files
    assert files == files_in(built("wheel", ROOT, tmp_path / "from-checkout"))
