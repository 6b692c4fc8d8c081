"""A school behind real Caddy on loopback, and visitors to it who need no browser."""

import asyncio
import json
import os
import shutil
import socket
import sqlite3
import ssl
import subprocess
from contextlib import closing, suppress
from http.client import HTTPSConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple

import aiohttp

from tests.browser.chromium import need
from tests.browser.servers import ROOT, WHIST, Server, free_port, run_async, wait_until
from whist_core.course.lessons import LESSONS
from whist_core.server.school.built_site import STAMP, stamp_of
from whist_core.site.pages import ANY_CLASS

CADDYFILE = ROOT / "whist_core" / "server" / "school" / "Caddyfile"
# Caddy is its own authority for a name under localhost, and asks nobody for a certificate.
NAME = "school.localhost"
ON_LOOPBACK = """admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2"""


def write_short_course(folder):
    """Enough for a class's journeys, and quick to build."""
    folder.mkdir(parents=True, exist_ok=True)
    for pattern in ("02-*", "06-*", "puzzles.ipynb", "rules.ipynb"):
        for path in LESSONS.glob(pattern):
            shutil.copy(path, folder)
    for name in ("deals", "puzzles"):
        shutil.copytree(LESSONS / name, folder / name, dirs_exist_ok=True)
    return folder


class Caddy:
    """It runs the shipped Caddyfile with our name and ports, or else the `text` given."""

    def __init__(self, folder, port, upstream, text=None):
        need(shutil.which("caddy"), "No Caddy: install it.")
        folder.mkdir(exist_ok=True)
        shipped = CADDYFILE.read_text("utf-8").replace("whist.example.org", f"{NAME}:{port}")
        text = (text or shipped).replace(":8867", f":{upstream}")
        assert text.count("servers {") == 1
        (folder / "Caddyfile").write_text(text.replace("servers {", ON_LOOPBACK))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.log, self.port = folder / "output.txt", port
        self.authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                ["caddy", "run"], cwd=folder, env=os.environ | homes, stdout=log, stderr=log
            )
        wait_until(self._answers, what="Caddy")

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            self.connect().close()
        except OSError:
            return False
        return True

    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.authority)

    def connect(self):
        tls, plain = self.tls, socket.create_connection(("127.0.0.1", self.port), 60)
        return tls.wrap_socket(plain, server_hostname=NAME)

    def close(self):
        self.process.kill()
        self.process.wait()


class RunningSchool:
    """`url` is its public address, and `server` the `Server` behind Caddy.

    `site` is a built site to start from, or "build" to have the school build its own. With none,
    two blank pages stand in, which needs no Node.js. `settings` is the text of its settings.toml.
    """

    def __init__(self, scratch, lessons=LESSONS, site=None, package=ROOT, env=None, settings=""):
        self.folder, self.package, port = scratch / "school", package, free_port()
        self.origin = f"https://{NAME}:{port}"
        self.url = f"{self.origin}/"
        need(shutil.which("caddy"), "No Caddy: install it.")
        if site != "build":
            self._put_site(site, lessons)
        if settings:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / "settings.toml").write_text(settings, "utf-8")
        options = "--url", self.url, "--port", "0", "--lessons", lessons
        self.server = Server([*WHIST, "school", "serve", self.folder, *options], package, env)
        try:
            self.caddy = Caddy(scratch / "caddy", port, self.server.port)
        except BaseException:
            self.server.close()
            raise

    def _put_site(self, site, lessons):
        if site:
            shutil.copytree(site, self.folder / "site", dirs_exist_ok=True)
        else:
            (self.folder / "site" / ANY_CLASS).mkdir(parents=True, exist_ok=True)
            for page in ("index.html", f"{ANY_CLASS}index.html"):
                (self.folder / "site" / page).write_text("<!doctype html><title>Blank</title>")
        stamp = stamp_of(lessons, Path(self.package, "whist_core"))
        (self.folder / STAMP).write_text(stamp)

    def command(self, name, *arguments):
        """What `whist school NAME DIR ...` prints."""
        command = [*WHIST, "school", name, self.folder, *arguments]
        done = subprocess.run(command, env=self.server.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def invite(self, name, *options):
        return self.command("invite", name, *options).splitlines()[-1]

    def visitor(self):
        return Visitor(self)

    def teacher(self, name, *options):
        teacher, link = self.visitor(), self.invite(name, *options).split("link=")[1]
        reply = teacher.ask("POST", "/whist/sign-in", {"link": link})
        assert reply.status == 204, reply.body
        return teacher

    def cards(self, id):
        """By nickname, the `code` and `token` that are printed on each pupil's card."""
        with closing(sqlite3.connect(self.folder / "classes" / f"{id}.sqlite")) as db:
            rows = db.execute("SELECT nickname, code, token FROM pupils").fetchall()
        return {
            name: Card(code, token, f"{self.url}c/{id}/#card={token}") for name, code, token in rows
        }

    def close(self):
        self.caddy.close()
        self.server.close()


class Card(NamedTuple):
    code: str
    token: str
    link: str


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Visitor:
    """One browser's requests, through Caddy. It keeps its `cookies`, and follows no redirect."""

    def __init__(self, school):
        self.school, self.cookies = school, {}

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def ask(self, method, path, body=None, headers=None):
        """A `body` that is not bytes is sent as JSON."""
        sent = {"Cookie": self.cookie_header, "Content-Type": "application/json"}
        sent |= {} if method == "GET" else {"Origin": self.school.origin}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        caddy = self.school.caddy
        with closing(HTTPSConnection(NAME, caddy.port, context=caddy.tls)) as connection:
            connection.sock = caddy.connect()
            connection.request(method, path, data, sent | (headers or {}))
            reply = connection.getresponse()
            for line in reply.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
            return Reply(reply.status, reply.headers, reply.read())

    def socket(self, path, hello=None, headers=None):
        """The handshake's status, and the first message that is not a beat, or else None.

        `hello` is added to the `{here}` with which a page begins, as in `{"token": token}`.
        """
        return run_async(self._socket(path, {"here": True} | (hello or {}), headers or {}))

    async def _socket(self, path, hello, headers):
        caddy = self.school.caddy
        sent = {"Host": f"{NAME}:{caddy.port}", "Origin": self.school.origin}
        options = {"ssl": caddy.tls, "server_hostname": NAME}
        options["headers"] = sent | {"Cookie": self.cookie_header} | headers
        async with aiohttp.ClientSession() as http:
            try:
                line = await http.ws_connect(f"wss://127.0.0.1:{caddy.port}{path}", **options)
            except aiohttp.WSServerHandshakeError as refusal:
                return refusal.status, None
            async with line, asyncio.timeout(60):
                with suppress(ConnectionError):
                    await line.send_json(hello)
                async for frame in line:
                    if "beat" not in (message := frame.json()):
                        return 101, message
        return 101, None

    def make_class(self, name, *pupils):
        """As a teacher. Gives its id."""
        id = self.ask("POST", "/whist/classes/new", {"name": name}).json["id"]
        assert self.ask("PUT", f"/c/{id}/whist/board/list", {"names": pupils}).status == 204
        return id
