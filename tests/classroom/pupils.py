"""Made-up answers, and a way to send them as a pupil's page does."""

import csv
import itertools
import json
import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from whist_core.classroom.board.reports import report_on
from whist_core.classroom.board.results import Results
from whist_core.classroom.board.tallies import Tallies
from whist_core.classroom.limits import Visitor
from whist_core.course.lessons import LESSONS, lessons_in

GAME = {
    "at": 1_800_000_000_000,
    "seed": 7,
    "players": 4,
    "dogs_life": "shared",
    "opponents": "medium",
    "moves": ["3S", "4S", "JS", "6S", "9H"],
}
KEPT_GAME = {"knockout:game": {"version": 1, "value": GAME}}
_numbers = itertools.count(1)


def right(exercise="ace-beats-king", **changes):
    number = next(_numbers)
    marks = {"right": True, "first": True, "mistake": None, "tests": [], "kind": "answer"}
    return {"id": f"a-{number}", "at": GAME["at"] + number, "exercise": exercise, **marks} | changes


def miss(exercise="ace-beats-king", mistake=None, **changes):
    return right(exercise, **{"right": False, "mistake": mistake} | changes)


def finish(exercise="whole-game"):
    """As a browser records the end of anything that is not marked."""
    return right(exercise, first=False, kind="finish")


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class Tablet:
    """One browser's dealings with a `Classroom`. All share an address unless given one."""

    def __init__(self, classroom, address="router"):
        self.classroom, self.visitor = classroom, Visitor(address, next(_numbers))

    def join(self, nickname):
        self.card = self.classroom.join(self.visitor, {"nickname": nickname})
        return self

    def carry_on(self, nickname, code):
        self.card = self.classroom.carry_on(self.visitor, {"nickname": nickname, "code": code})
        return self

    def work(self, *attempts, **more):
        post = {"token": self.card["token"], "attempts": list(attempts), **more}
        return self.classroom.take_work(self.visitor, post)

    def record(self):
        return self.work(fetch=True)["record"]


def results_of(file, pages=None, hide_names=False, folder=LESSONS):
    return Results(Tallies(file).now(lessons_in(folder)), pages or {}, hide_names)


def reports_of(file):
    results = results_of(file)
    return [report_on(row, results, file) for row in results.rows]


class Caller:
    """Requests to a running `whist serve --class`, from one browser."""

    def __init__(self, server, browser=None):
        self.server, self.browser = server, browser or f"browser-{next(_numbers)}"

    @property
    def key(self):
        return re.findall(r"board\?key=(\S+)", self.server.output)[-1]

    def ask(self, path, body=None, method=None, **headers):
        """The status and the body. A `body` that is not bytes is sent as JSON."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Cookie": f"_xsrf={self.browser}"} | headers
        request = Request(f"{self.server.local_url}whist/{path}", data, headers, method=method)
        try:
            reply = build_opener(ProxyHandler({})).open(request, timeout=60)
        except HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read().decode("utf-8")

    def join(self, nickname):
        status, text = self.ask("class/join", {"nickname": nickname})
        assert status == 200, text
        self.card = json.loads(text)
        return self

    def work(self, *attempts, **more):
        post = {"token": self.card["token"], "attempts": attempts, **more}
        return self.ask("class/work", post)[0]

    def board(self, path, method=None, body=None):
        joiner = "&" if "?" in path else "?"
        status, text = self.ask(f"board/{path}{joiner}key={self.key}", body, method)
        assert status in (200, 204)
        return text

    def export(self, kind):
        return list(csv.DictReader(self.board(f"{kind}.csv").lstrip("\ufeff").splitlines()))
