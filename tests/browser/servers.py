"""Servers for tests and benchmarks to talk to, on loopback."""

import asyncio
import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import psutil
import pytest

ROOT = Path(__file__).parents[2]
HOST = "class.test"
ROOM = "127.0.0.2"
"""Given as --ip, this loopback address stands for the classroom's network."""
SITE_PATH = "year 4/whist"
BUILDER = "Builder (Year 4)"
LOST_PORT = re.compile(r"Traceback .*\n(  .*\n)+zmq\.error\.ZMQError: Address already in use.*\n")
WHIST = [sys.executable, "-c", "from whist_core.cli import main; main(prog_name='whist')"]


def need_second_loopback():
    try:
        socket.create_server((ROOM, 0)).close()
    except OSError:
        pytest.skip(f"This system has no {ROOM}.")


def wait_until(condition, seconds=60, what="the condition", every=0.05):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(every)
    return result


def run_async(coroutine):
    """`asyncio.run`, in a thread: Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def install_wheel(folder):
    """Build the wheel and install it, without its dependencies, in folder/site."""
    quiet = {"check": True, "capture_output": True}
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, **quiet
    )
    [wheel] = folder.glob("*.whl")
    shutil.unpack_archive(wheel, folder / "site", "zip")
    return folder / "site"


class Server:
    """A command that serves pages, started in an empty folder and importing from `package`.

    `url` is under a name that only the test browser knows; `local_url` is for Python's requests.
    """

    def __init__(self, command, package=ROOT, env=None, ready=r"http://[\w.]+:(\d+)/"):
        self.command, self.ready = [str(word) for word in command], ready
        self._scratch = tempfile.TemporaryDirectory(prefix="whist-test-")
        self.folder = Path(self._scratch.name)
        self.env = {
            **os.environ,
            "PYTHONPATH": str(package),
            "PYTHONUNBUFFERED": "1",
            # Without cached bytecode every kernel takes several times as long to start.
            "PYTHONDONTWRITEBYTECODE": "",
            "TMPDIR": str(self.folder),
            "JUPYTER_CONFIG_DIR": str(self.folder / "config"),
            "JUPYTER_DATA_DIR": str(self.folder / "data"),
            "WHIST_CLASSES": str(self.folder / "classes"),
            "IPYTHONDIR": str(self.folder / "ipython"),
            **(env or {}),
        }
        self.port = None
        self.start()

    def start(self):
        """Start, or start again on the same port."""
        command = list(self.command)
        if self.port and "--port" in command:
            command[command.index("--port") + 1] = str(self.port)
        with (self.folder / "output.txt").open("wb") as output:
            self.process = psutil.Popen(
                command, cwd=self.folder, env=self.env, stdout=output, stderr=subprocess.STDOUT
            )
        try:
            self.port = int(self.wait_for_output(self.ready)[1])
            # Jupyter prints its address before it listens there.
            wait_until(self._is_listening, what="the server to listen")
        except BaseException:
            self.kill()
            raise
        self.url = f"http://{HOST}:{self.port}/"
        self.local_url = f"http://127.0.0.1:{self.port}/"

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def prefix(self):
        """That of the open class, such as /c/k3x9ab/."""
        with contextlib.closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", "/", headers={"Accept": "text/html"})
            return connection.getresponse().getheader("Location", "/")

    @property
    def class_url(self):
        """Where `url` leads a browser."""
        return self.url + self.prefix.removeprefix("/")

    @property
    def output(self):
        """Less the last words of a kernel that lost a port to another test's, and was replaced."""
        printed = (self.folder / "output.txt").read_text(encoding="utf-8", errors="replace")
        return LOST_PORT.sub("", printed)

    def wait_for_output(self, pattern):
        def found():
            running = self.process.poll() is None
            match = re.search(pattern, self.output)
            assert match or running, f"The server stopped:\n{self.output}"
            return match

        return wait_until(found, 300, f"the server to print {pattern}")

    def kernels(self):
        """The kernel processes now running, oldest first."""
        found = []
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if "ipykernel_launcher" in " ".join(child.cmdline()):
                    found.append((child.create_time(), child.pid, child))
        return [child for *_, child in sorted(found)]

    def wait_for_kernels(self, count, every=0.05):
        """The kernels, as soon as there are exactly so many."""
        found = []

        def enough():
            found[:] = self.kernels()
            return len(found) == count

        wait_until(enough, what=f"{count} kernels", every=every)
        return found

    def stop(self):
        """Ask it to stop, as a service manager would."""
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(30)
            finally:
                self.kill()

    def kill(self):
        """Pull the plug on it and its kernels."""
        if self.process.poll() is None:
            for process in [self.process, *self.process.children(recursive=True)]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def close(self):
        self.stop()
        self._scratch.cleanup()


def whist_site(out, *arguments, package=ROOT):
    env = {**os.environ, "PYTHONPATH": str(package), "PYTHONDONTWRITEBYTECODE": ""}
    out.parent.mkdir(parents=True, exist_ok=True)
    command = [*WHIST, "site", out, *arguments]
    # On Windows the temporary folder is named for its user, brackets and all.
    with tempfile.TemporaryDirectory(prefix=f"{BUILDER} ") as env["TMPDIR"]:
        built = subprocess.run(command, cwd=out.parent, env=env, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    return out


def file_server(root):
    """Python's own, which sets no header of note. Its addresses are those of `root / SITE_PATH`."""
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "-d", root, "0"]
    return at_site_path(Server(command))


def bare_host(*folder, package=ROOT):
    path = os.pathsep.join(map(str, [package, ROOT]))
    return at_site_path(Server([sys.executable, "-m", "tests.browser.bare_host", *folder], path))


def at_site_path(server):
    server.url += f"{quote(SITE_PATH)}/"
    server.local_url += f"{quote(SITE_PATH)}/"
    return server


def lesson_url(base, name):
    name = name.removesuffix(".ipynb")
    is_site = base.endswith(f"{quote(SITE_PATH)}/")
    return f"{base}{name}.html" if is_site else f"{base}voila/render/{name}.ipynb"


def whist_serve(*arguments, package=ROOT, env=None):
    command = [*WHIST, "serve", "--port", "0", "--no-browser", *arguments]
    return Server(command, package, env, ready=r"(?s)http://[\w.]+:(\d+)/.*Ctrl-C")
