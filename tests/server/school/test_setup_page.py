"""Follows the page for IT staff, with a scratch folder for the machine's root."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.browser.chromium import need
from tests.browser.servers import ROOT, Server, free_port, install_wheel
from tests.school import NAME, Caddy, Visitor, write_short_course
from whist_core.server.school.settings import Oidc, Settings
from whist_core.site.runtime import cache_folder, fetched

PAGE = (ROOT / "docs" / "developers" / "school-setup.md").read_text("utf-8")
[COMMANDS] = [block.splitlines() for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)]


class Machine:
    """`STEPS` says how each command is followed. One that needs root is only checked."""

    def __init__(self, root, at_end):
        self.root, self.at_end, self.port, self.upstream = root, at_end, free_port(), free_port()
        self.origin, self.packages, self.users = f"https://{NAME}:{self.port}", [], {}
        for folder in ("etc/caddy", "etc/systemd/system"):
            (root / folder).mkdir(parents=True)

    def follow(self, command):
        for pattern, step in self.STEPS.items():
            if match := re.fullmatch(pattern, command):
                return step(self, *match.groups())
        raise AssertionError(f"This test does not know the command: {command}")

    def here(self, text):
        text = text.replace("YOUR.NAME", f"{NAME}:{self.port}")
        return re.sub(r"(?<=[ =])(?=/(opt|etc|var)/)", str(self.root), f" {text}")[1:]

    def run(self, command):
        done = subprocess.run(self.here(command), shell=True, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        self.printed = done.stdout

    def apt(self, packages=""):
        self.packages += packages.split()

    def venv(self, folder):
        assert "python3-venv" in self.packages
        self.run(f"{sys.executable} -m venv --without-pip {folder}")

    def pip(self, folder):
        """This tree's wheel, beside the libraries that the tests have."""
        assert "git" in self.packages
        venv = Path(self.here(folder))
        [packages] = venv.glob("lib/*/site-packages")
        shutil.copytree(install_wheel(self.root), packages, dirs_exist_ok=True)
        (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
        script = f"#!{venv}/bin/python\nfrom whist_core.cli import main\nmain()\n"
        (venv / "bin" / "whist").write_text(script)
        (venv / "bin" / "whist").chmod(0o755)

    def useradd(self, home, name):
        self.users[name] = home

    def reload_caddy(self):
        assert "caddy" in self.packages
        text = (self.root / "etc" / "caddy" / "Caddyfile").read_text()
        caddy = Caddy(self.root / "caddy", self.port, self.upstream, text)
        self.caddy = self.at_end.enter_context(closing(caddy))

    def start(self, name):
        assert {"nodejs", "npm"} <= set(self.packages)
        path = self.root / "etc" / "systemd" / "system" / f"{name}.service"
        path.write_text(unit := self.here(path.read_text()))
        checked = subprocess.run(
            ["systemd-analyze", "verify", path], capture_output=True, text=True
        )
        assert (checked.returncode, name in checked.stderr) == (0, False), checked.stderr

        def values(key):
            return re.findall(rf"^{key}=(.*)", unit, re.MULTILINE)

        [self.user], [state], [cache] = map(values, ("User", "StateDirectory", "CacheDirectory"))
        command = shlex.split(values("ExecStart")[0].replace("8867", str(self.upstream)))
        assert command[3] == self.here(self.users[self.user]) == self.here(f"/var/lib/{state}")
        env = dict(line.split("=") for line in values("Environment"))
        assert env["XDG_CACHE_HOME"] == self.here(f"/var/cache/{cache}")
        # Pyodide is downloaded once for all the tests.
        fetched()
        shutil.copytree(cache_folder(), Path(env["XDG_CACHE_HOME"], cache_folder().name))
        lessons = write_short_course(self.root / "lessons")
        with (
            tempfile.TemporaryDirectory() as short,
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
        ):
            systemd.bind(notices := f"{short}/notify")
            systemd.settimeout(60)
            server = Server([*command, "--lessons", lessons], "", env | {"NOTIFY_SOCKET": notices})
            self.at_end.callback(server.close)
            assert systemd.recv(100) == b"READY=1"

    def runuser(self, user, command):
        assert user == self.user
        self.run(command)

    STEPS = {  # noqa: RUF012
        r"apt-get update": apt,
        r"apt-get install -y (.*)": apt,
        r"python3 -m venv (\S+)": venv,
        r"(\S+)/bin/pip install git\+https://github.com/OWNER/REPO": pip,
        r"useradd --system --home-dir (\S+) --shell /usr/sbin/nologin (\w+)": useradd,
        r"(sed \S+ /opt/\S+ > /etc/\S+)": run,
        r"systemctl reload caddy": reload_caddy,
        r"systemctl enable --now (\S+)": start,
        r"runuser -u (\w+) -- (/opt/.*)": runuser,
    }


def test_there_are_at_most_ten_commands_and_each_is_one():
    assert len(COMMANDS) <= 10
    assert not re.search("[;&|]", "".join(COMMANDS))


def test_the_settings_shown_are_the_defaults(tmp_path):
    [example] = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "settings.toml").write_text(example)
    oidc = Oidc("https://login.example.org", "whist", "from your provider")
    assert Settings.read(tmp_path) == Settings(oidc=oidc)


@pytest.mark.long
def test_the_commands_lead_to_a_teacher_with_a_class_and_lessons(tmp_path):
    for program in ("systemd-analyze", "node", "npm"):
        need(shutil.which(program), f"No {program}: install it.")
    with ExitStack() as at_end:
        machine = Machine(tmp_path, at_end)
        for command in COMMANDS:
            machine.follow(command)
        address, _, secret = machine.printed.splitlines()[-1].partition("#link=")
        assert address == f"{machine.origin}/whist/sign-in"
        teacher = Visitor(machine)
        assert teacher.ask("POST", "/whist/sign-in", {"link": secret}).status == 204
        id = teacher.make_class("Oak", "Ada")
        assert b"whist/files/" in teacher.ask("GET", f"/c/{id}/02-following-suit.html").body
        assert teacher.ask("GET", "/whist/health").json == {"ok": True}
