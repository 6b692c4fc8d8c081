"""Builds the Windows download: python3.11 .ci/windows/build.py OUT.zip

It runs on any system, and needs micromamba and uv on the PATH.
"""

import argparse
import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LAUNCHER = "Start Knockout Whist.cmd"

# Wine 8 crashes in Python 3.12, and cannot load later builds of rpds-py. Windows needs neither
# limit, but with them the zip that teachers get is the very one that is tested.
PYTHON = (3, 11)
RPDS = "rpds-py==0.18.0"

MOST_BYTES = 120_000_000
# Windows allows 259 characters in a path. This leaves 128 for the folder that it is unzipped in.
LONGEST_PATH = 130

# Of conda-forge's packages, those whose programs and licences are shipped. The last is here
# because its wheel leaves its licence out.
CONDA_PACKAGES = [
    *("python", "bzip2", "libexpat", "libffi", "liblzma", "libsqlite", "libzlib", "openssl"),
    *("vc14_runtime", "latex2mathml"),
]
UNUSED_IN_PYTHON = [
    *("Lib/site-packages", "Lib/test", "Lib/*/test", "Lib/*/tests", "Lib/ensurepip", "Lib/venv"),
    *("Lib/idlelib", "Lib/tkinter", "Lib/turtledemo", "Lib/lib2to3", "Lib/distutils"),
    *("DLLs/*_test*", "DLLs/_tkinter.pyd", "**/__pycache__"),
]
# JupyterLab, its debugger, terminal and code completion, time zones, and a grammar of addresses.
UNUSED_LIBRARIES = [
    *("jupyterlab", "jupyter-builder", "jupyter-lsp", "notebook-shim", "debugpy", "pywinpty"),
    *("jedi", "parso", "tzdata", "rfc3987-syntax", "lark"),
    # Only a school's server signs anybody in.
    *("authlib", "joserfc", "cryptography"),
]
UNUSED_IN_LIBRARIES = [
    *("bin", "etc", ".lock", "share/man", "share/jupyter/nbextensions", "babel/locale-data/*.dat"),
    *("matplotlib/mpl-data/sample_data", "numpy/_core/include", "numpy/f2py", "tornado/test"),
    *("share/jupyter/lab", "share/jupyter/labextensions/*/*/schemas", "share/jupyter/kernels"),
    *("**/tests", "**/*.map", "**/*.pyi", "**/*.lib"),
    # These record where the build ran.
    *("*.dist-info/direct_url.json", "*.dist-info/uv_*.json", "*.dist-info/RECORD"),
]
# Beside python.exe, this file makes it ignore the registry, PYTHONPATH and every other Python.
SEARCH_PATH = "python311.zip\nDLLs\nlib\n"


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="whist-windows-") as name:
        scratch = Path(name)
        folder = scratch / "download"
        add_python(folder, scratch / "conda")
        add_libraries(folder)
        for text in (LAUNCHER, "Read me.txt"):
            (folder / text).write_text((HERE / text).read_text("ascii"), "ascii", newline="\r\n")
        write_zip(folder, scratch / "download.zip")
        check(scratch / "download.zip", private=[name, ROOT.as_uri()])
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(scratch / "download.zip", out)


def add_python(folder: Path, conda: Path) -> None:
    create = ["micromamba", "create", "-q", "-y", "-c", "conda-forge", "--platform", "win-64"]
    subprocess.run(
        [*create, "-p", conda, "python={}.{}".format(*PYTHON), "latex2mathml"], check=True
    )
    python = folder / "python"
    python.mkdir(parents=True)
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] in CONDA_PACKAGES:
            if package["name"] != "libsqlite":  # SQLite is in the public domain.
                licences = Path(package["extracted_package_dir"], "info", "licenses")
                shutil.copytree(licences, folder / "licences" / package["name"])
            # Windows looks for a DLL beside the program, so nothing need be on the PATH.
            for file in package["files"]:
                if file.endswith(".dll") or file == "python.exe":
                    shutil.copy(conda / file, python)
    remove(conda, UNUSED_IN_PYTHON)
    shutil.copytree(conda / "DLLs", python / "DLLs")
    # Explorer unzips file by file, and slowly, so the standard library stays in one.
    compile_modules(conda / "Lib", beside_source=True)
    write_zip(conda / "Lib", python / "python311.zip")
    (python / "python311._pth").write_text(SEARCH_PATH, "ascii")


def add_libraries(folder: Path) -> None:
    """The course and what it imports, at the versions that Binder pins."""
    lib = folder / "python" / "lib"
    install = ["uv", "pip", "install", "-q", "--link-mode", "copy", "--python", sys.executable]
    for_windows = ["--python-platform", "x86_64-pc-windows-msvc", "--target", lib]
    wanted = ["-r", "binder/requirements.txt", RPDS]
    # uv would reuse its last wheel of the course unless pyproject.toml had changed.
    fresh = ["--refresh-package", "knockout-whist-tutorial"]
    subprocess.run([*install, *for_windows, *wanted, *fresh], cwd=ROOT, check=True)
    uninstall = ["uv", "pip", "uninstall", "-q", "--python", sys.executable, "--target", lib]
    subprocess.run([*uninstall, *UNUSED_LIBRARIES], check=True)
    copy_licences(lib, folder / "licences")
    remove(lib, UNUSED_IN_LIBRARIES)
    shutil.move(lib / "share", folder / "python")
    compile_modules(lib)


def copy_licences(lib: Path, licences: Path) -> None:
    """Each library's licence files, and its description, which names or quotes its licence."""
    for library in distributions(path=[str(lib)]):
        target = licences / library.name
        target.mkdir(exist_ok=True)
        (target / "about.txt").write_text(library.read_text("METADATA") or "", "utf-8")
        for file in library.files or []:
            is_licence = any(word in str(file).lower() for word in ("licen", "copying", "notice"))
            if is_licence and file.suffix != ".py":
                name = "-".join(part for part in file.parts[1:] if part != "licenses")
                shutil.copy(file.locate(), target / (name or file.name)[-80:])


def remove(folder: Path, patterns: list[str]) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def compile_modules(folder: Path, *, beside_source: bool = False) -> None:
    """Or the first start would compile them, and in a read-only folder every kernel would.

    Unzipping changes a file's time, by which Python would judge the bytecode to be stale.
    """
    compiled = compileall.compile_dir(
        folder,
        quiet=1,
        legacy=beside_source,
        stripdir=str(folder),
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    if not compiled:
        sys.exit("A module would not compile.")


def write_zip(folder: Path, out: Path) -> None:
    """The launcher comes last, so a folder that is still being unzipped has none."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    with ZipFile(out, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(files, key=lambda path: (path.name == LAUNCHER, path)):
            archive.write(path, path.relative_to(folder))


def check(zip_file: Path, private: list[str]) -> None:
    """Stops the build if the zip is too big or too deep, or names a folder of this machine."""
    faults = []
    if (size := zip_file.stat().st_size) > MOST_BYTES:
        faults.append(f"The zip has {size:,} bytes, and the limit is {MOST_BYTES:,}.")
    with ZipFile(zip_file) as archive:
        for name in archive.namelist():
            if len(name) > LONGEST_PATH:
                faults.append(f"{name} is longer than {LONGEST_PATH} characters.")
            content = archive.read(name)
            faults += [f"{name} names {path}." for path in private if path.encode() in content]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.zip")
    out = parser.parse_args().out
    if sys.version_info[:2] != PYTHON:
        sys.exit("Run this with Python {}.{}, whose bytecode the zip holds.".format(*PYTHON))
    build(out)
    print(f"{out}: {out.stat().st_size / 1e6:.0f} MB")
