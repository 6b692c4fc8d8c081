"""Every route and socket of a school, through Caddy, as everyone who might try it."""

import itertools
import json
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import pytest
from tornado.web import RequestHandler
from tornado.websocket import WebSocketHandler

from tests.browser.servers import run_async
from tests.classroom.pupils import right
from tests.school import NAME, Visitor
from tests.server.school.who_may import ANY_TEACHER, ANYONE, ROWS, SOCKET, TEACHER
from whist_core.classroom.tables import guest_passes
from whist_core.course.lessons import LESSONS
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.database import Database
from whist_core.server.school.school import School
from whist_core.server.school.staff import Staff

CLASS_NAME, TEACHERS_NAME, PUPILS = "Hornbeam", "Ms Quillfeather", ("Zebedee", "Xanthippe")
_numbers = itertools.count(1)


class Caller(NamedTuple):
    """With every request, it offers all the secrets that it has."""

    visitor: Visitor
    token: str = ""
    guest_pass: str = ""
    key: str = ""
    origin: str = ""

    def ask(self, row, places):
        """The status and all that was sent. A socket counts as 200 if it is sent a scene."""
        path = row.path.format(**places) + (f"?key={self.key}" if self.key else "")
        headers = {"Origin": self.origin} if self.origin else {}
        if row.method == SOCKET:
            hello = {"token": self.token, "guest": self.guest_pass}
            headers |= {"Sec-WebSocket-Protocol": self.key} if self.key else {}
            status, first = self.visitor.socket(path, hello, headers)
            if status == 101:
                status = {("first",): 200, ("refused",): 403}[tuple(first)]
            return status, json.dumps(first)
        body = row.body
        if isinstance(body, dict):
            offered = {"token": self.token, "card": self.token, "guest": self.guest_pass}
            body = json.dumps(offered | body).replace("{id}", places["id"]).encode()
        headers |= {"Accept": "text/html", "X-Whist-Proof": self.key}
        reply = self.visitor.ask(row.method, path, body, headers)
        # A redirect may repeat the query that it was given.
        told = str(reply.headers).replace(f"?key={self.key}\n", "\n")
        return reply.status, told + reply.body.decode("latin-1")


def new_teacher(school, staff, name=None):
    """Quicker than the command, which is another process."""
    teacher, name = school.visitor(), name or f"Teacher {next(_numbers)}"
    assert teacher.ask("POST", "/whist/sign-in", {"link": staff.invite(name)}).status == 204
    teacher.id = staff.named(name).id
    return teacher


def shared_class(teacher, name, pupils, *colleagues):
    id = teacher.make_class(name, *pupils)
    for one in colleagues:
        sharing = teacher.ask("PUT", f"/whist/classes/{id}/teachers", {"teacher": one.id})
        assert sharing.status == 204
    return id


async def new_table(visitor, id, token):
    school = visitor.school
    headers = {"Host": f"{NAME}:{school.caddy.port}", "Cookie": visitor.cookie_header}
    address = f"wss://127.0.0.1:{school.caddy.port}/c/{id}/whist/play/line"
    async with (
        aiohttp.ClientSession(headers=headers) as http,
        http.ws_connect(address, ssl=school.caddy.tls, server_hostname=NAME) as line,
    ):
        await line.send_json({"here": True, "token": token})
        first = (await line.receive_json(timeout=60))["first"]
        await line.send_json({"key": "new-table", "turn": first["turn"], "number": 1})
        while not (effects := (await line.receive_json(timeout=60)).get("effects")):
            pass
        return effects[0]["to"].rpartition("/")[2]


@pytest.fixture(scope="module")
def cast(school):
    """A class that is in use, and everyone who might come to it."""
    files = school.folder / "site" / "whist" / "files" / "static-0"
    files.mkdir(parents=True)
    (files / "page.css").write_text("")
    staff = Staff(Database(school.folder))
    other, teacher = new_teacher(school, staff), new_teacher(school, staff, TEACHERS_NAME)
    colleague, removed = new_teacher(school, staff), new_teacher(school, staff, "Mr Gone")
    id = shared_class(teacher, CLASS_NAME, PUPILS, colleague, removed)
    assert removed.ask("GET", f"/c/{id}/whist/board/cards").status == 200
    school.command("remove", "Mr Gone")
    home_play = {"switch": "home_play", "on": True}
    assert teacher.ask("PUT", f"/c/{id}/whist/board/list", home_play).status == 204

    cards, tables = school.cards(id), []
    for name in PUPILS:
        device, work = school.visitor(), {"token": cards[name].token, "attempts": [right()]}
        device.ask("GET", f"/c/{id}/whist/play")
        assert device.ask("POST", f"/c/{id}/whist/class/work", work).status == 200
        tables.append(run_async(new_table(device, id, cards[name].token)))
    with closing(sqlite3.connect(school.folder / "classes" / f"{id}.sqlite")) as db:
        [(key,)] = db.execute("SELECT key FROM board")

    callers = {
        "stranger": Caller(school.visitor()),
        "guest": Caller(
            school.visitor(), guest_pass=guest_passes.make(key, tables[0], time.time())
        ),
        "pupil": Caller(school.visitor(), cards[PUPILS[0]].token),
        "another class's pupil": Caller(
            school.visitor(), school.cards(other.make_class("Elm", "Sam"))["Sam"].token
        ),
        "another teacher": Caller(other),
        "removed teacher": Caller(removed),
        "holder of the key": Caller(school.visitor(), key=key),
        "teacher": Caller(teacher),
    }
    assert set(callers) == ANYONE
    # Each has a seat's cookie, so that no socket refuses them merely for the lack of one.
    for caller in callers.values():
        caller.visitor.ask("GET", f"/c/{id}/whist/play")
    classmate = cards[PUPILS[1]]
    secrets = [key, classmate.token, classmate.code]
    private = [CLASS_NAME, TEACHERS_NAME, *PUPILS, *cards[PUPILS[0]][:2], *secrets]
    return SimpleNamespace(
        staff=staff,
        callers=callers,
        colleague=colleague,
        places={"id": id, "table": tables[0], "other_table": tables[1], "colleague": colleague.id},
        kept_from=dict.fromkeys(callers, private) | {"pupil": secrets, "teacher": []},
        private=private,
    )


def all_that_is_stored(school, id):
    """Less when it was last used, which a visit by another teacher notes of their own session."""
    stored = {"files": sorted((school.folder / "classes").rglob("*.sqlite"))}
    for path in (school.folder / "school.sqlite", school.folder / "classes" / f"{id}.sqlite"):
        with closing(sqlite3.connect(path, timeout=60)) as db:
            db.row_factory = sqlite3.Row
            for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
                rows = db.execute(f"SELECT * FROM {table}")
                stored[path.name, table] = [dict(row) | {"last_used": None} for row in rows]
    return stored


def found_in(text, private):
    return [one for one in private if one in text]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.method} {row.path}")
def test_a_route_answers_those_who_may_and_tells_and_changes_nothing_for_the_rest(
    school, cast, row
):
    before = all_that_is_stored(school, cast.places["id"])
    for who in sorted(ANYONE - row.may):
        status, sent = cast.callers[who].ask(row, cast.places)
        assert status in row.refusals and not found_in(sent, cast.private), who
    insider = cast.callers["pupil" if "pupil" in row.may else "teacher"]
    status, sent = insider._replace(origin="https://other.localhost").ask(row, cast.places)
    assert status == 403 and not found_in(sent, cast.private), "another site's page"
    assert all_that_is_stored(school, cast.places["id"]) == before

    for who in sorted(row.may):
        caller, places = cast.callers[who], cast.places
        # What a teacher may do can end a class or a session, so one is made for the purpose.
        if row.method not in ("GET", "HEAD", SOCKET) and who in ANY_TEACHER:
            caller = Caller(new_teacher(school, cast.staff))
            if row.may == TEACHER:
                id = shared_class(caller.visitor, "Spare", ["Sam"], cast.colleague)
                places = places | {"id": id}
        status, sent = caller.ask(row, places)
        kept_from_them = cast.private if row.may == ANYONE else cast.kept_from[who]
        if row.path == "/whist/sign-in" and who == "teacher":
            kept_from_them = set(kept_from_them) - {TEACHERS_NAME}
        assert status == row.status and not found_in(sent, kept_from_them), who


def test_what_is_looked_for_would_be_found(cast):
    paths = "/c/{id}/whist/board/cards", "/whist/classes/{id}/backup", "/whist/account"
    teacher = cast.callers["teacher"]
    sent = "".join(teacher.ask(row, cast.places)[1] for row in ROWS if row.path in paths)
    assert found_in(sent, cast.private) == cast.private


def test_neither_a_laptops_ways_in_nor_the_schools_own_files_are_there(school, cast):
    id, (visitor, _, _, key, _) = cast.places["id"], cast.callers["holder of the key"]
    board, form = f"/c/{id}/whist/board", {"Content-Type": "application/x-www-form-urlencoded"}
    for field in ("key", "proof"):
        assert visitor.ask("POST", board, f"{field}={key}".encode(), form).status == 403
    paths = [f"{board}/{name}" for name in ("key", "phone", "phones", "pair")]
    paths += ["/whist/board", "/whist/classes/link", "/api/kernels", f"/c/{id}/api/kernels"]
    for up, file in itertools.product(("../", "%2e%2e%2f"), ("school", f"classes/{id}")):
        for folder in ("/", "/whist/files/", "/whist/static/", f"/c/{id}/"):
            paths += [f"{folder}{up * depth}{file}.sqlite" for depth in (1, 3)]
    for path in paths:
        assert cast.callers["teacher"].visitor.ask("GET", path).status in (403, 404), path


def methods_of(handler):
    if issubclass(handler, WebSocketHandler):
        return [SOCKET]
    return [
        method
        for method in handler.SUPPORTED_METHODS
        if getattr(handler, method.lower()) is not getattr(RequestHandler, method.lower())
    ]


def test_every_route_has_a_row_and_every_row_a_route(school, tmp_path):
    shutil.copytree(school.folder / "site", tmp_path / "site")

    async def look():
        twin = School(tmp_path, LESSONS, PublicAddress.parse(school.url))
        id = twin.folder.make("Oak")
        applications = twin.home_application, (await twin.open(id)).application
        await twin.close(id)
        return id, [rule for one in applications for rule in one.wildcard_router.rules]

    id, rules = run_async(look())
    places = {"id": id, "table": "1x0", "other_table": "2x0", "colleague": 1}

    def pattern_for(row):
        patterns = (rule.matcher.regex for rule in rules)
        path = row.path.format(**places)
        return next((one.pattern for one in patterns if one.match(path)), f"Nothing at {path}")

    served = {
        (rule.matcher.regex.pattern, one) for rule in rules for one in methods_of(rule.target)
    }
    assert {(pattern_for(row), row.method) for row in ROWS} == served
