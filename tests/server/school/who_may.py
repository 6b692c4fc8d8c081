"""Who may use each of a school's routes. test_every_route.py fails on one that is not here.

In a path, `{id}` is a class, `{table}` its guest's table and `{other_table}` another of its tables.
`{colleague}` is a teacher who shares it.
"""

from typing import NamedTuple

from tests.classroom.pupils import right

NOBODY = frozenset()
PUPIL, TEACHER = frozenset({"pupil"}), frozenset({"teacher"})
ANY_TEACHER = TEACHER | {"another teacher"}
ANYONE = ANY_TEACHER | PUPIL | {"stranger", "guest", "another class's pupil", "removed teacher"}
ANYONE |= {"holder of the key"}
SOCKET = "SOCKET"


class Row(NamedTuple):
    """Those who `may` are answered with `status`, and the rest with one of `refusals`."""

    method: str
    path: str
    may: frozenset
    status: int = 200
    body: object = None
    refusals: tuple = (403,)


def _for_anyone(*paths, method="GET", status=200):
    return [Row(method, path, ANYONE, status) for path in paths]


def _on_the_board(method, path, status=200, body=None):
    return Row(method, f"/c/{{id}}/whist/board{path}", TEACHER, status, body)


def _in_my_classes(method, path, status=200, body=None):
    """To another teacher, the class does not exist."""
    return Row(method, f"/whist/classes/{{id}}{path}", TEACHER, status, body, (403, 404))


_FILES = ["/", "/c/{id}/", "/whist/files/static-0/page.css"]
_PLAY = ["", "/{table}", "/tournament", "/puzzle/a-puzzle"]
_TABS = ["", "/plan", "/lead", "/week", "/puzzles", "/tables", "/tournament", "/cards/1/cancel"]
_PAGES = ["/list", "/cards", "/homework", "/reports"]
_DATA = ["/cover", "/pupils/1"]
_EXPORTS = ["/pupils.csv", "/answers.csv", "/reports.csv"]
_CODE = {"title": "A lesson", "cells": [{"source": "1", "changed": True}]}

ROWS = [
    *_for_anyone(*_FILES, "/whist/static/board/sync.js", "/whist/health", "/whist/sign-in"),
    *_for_anyone(*_FILES, "/whist/health", method="HEAD"),
    *_for_anyone("/c/{id}/voila/render/rules.ipynb", status=302),
    *_for_anyone(*(f"/c/{{id}}/whist/play{path}" for path in _PLAY)),
    # This school has no provider. test_oidc.py has one.
    *_for_anyone("/whist/sign-in/start", "/whist/sign-in/return", status=404),
    # A wrong link signs nobody in, and nobody out.
    Row("POST", "/whist/sign-in", ANY_TEACHER, 204, {"link": "wrong"}),
    # Pupils
    Row("POST", "/c/{id}/whist/class/join", NOBODY, body={"nickname": "Eve"}),
    Row("POST", "/c/{id}/whist/class/carry-on", PUPIL, body={}),
    Row("POST", "/c/{id}/whist/class/work", PUPIL, 200, {"attempts": [right()]}, (410,)),
    Row("POST", "/c/{id}/whist/class/work", PUPIL, 200, {"fetch": True}, (410,)),
    Row(SOCKET, "/c/{id}/whist/class/line", PUPIL),
    Row(SOCKET, "/c/{id}/whist/play/{table}/line", PUPIL | {"guest"}),
    *(
        Row(SOCKET, f"/c/{{id}}/whist/play{path}/line", PUPIL)
        for path in ("", "/{other_table}", "/tournament", "/puzzle/a-puzzle")
    ),
    # Any teacher
    Row("GET", "/whist/account", ANY_TEACHER, refusals=(302,)),
    Row("PUT", "/whist/account/device", ANY_TEACHER),
    Row("GET", "/whist/account/session", ANY_TEACHER),
    Row("DELETE", "/whist/account/session", ANY_TEACHER, 204),
    Row("DELETE", "/whist/account/sessions", ANY_TEACHER, 204),
    Row("GET", "/whist/classes", ANY_TEACHER, refusals=(302,)),
    Row("GET", "/whist/classes/list", ANY_TEACHER),
    Row("POST", "/whist/classes/new", ANY_TEACHER, body={"name": "Ash"}),
    Row("GET", "/whist/classes/bring-in", ANY_TEACHER, 204),
    Row("POST", "/whist/classes/bring-in", ANY_TEACHER, 400, b"Not a class file"),
    # The class's own teacher
    Row(
        "POST",
        "/whist/classes/new",
        TEACHER,
        body={"name": "Ash", "puzzles_from": "{id}"},
        refusals=(403, 404),
    ),
    _in_my_classes("PUT", "", 204, {"name": "Ash"}),
    _in_my_classes("PUT", "", 204, {"state": "deleted"}),
    _in_my_classes("DELETE", "", 409),
    _in_my_classes("GET", "/backup"),
    _in_my_classes("GET", "/teachers"),
    _in_my_classes("PUT", "/teachers", 204, {"teacher": 1}),
    _in_my_classes("DELETE", "/teachers/{colleague}", 204),
    Row("GET", "/c/{id}/whist/projector", TEACHER),
    Row(SOCKET, "/c/{id}/whist/projector/line", TEACHER),
    *(_on_the_board("GET", path) for path in (*_TABS, *_PAGES, *_DATA, *_EXPORTS)),
    *(_on_the_board(SOCKET, f"{path}/line") for path in (*_TABS, "/homework")),
    _on_the_board("PUT", "/list", 204, {"names": ["Eve"]}),
    _on_the_board("PUT", "/list", 204, {"closed": False}),
    _on_the_board("PUT", "/list", 204, {"switch": "typed_codes", "on": True}),
    _on_the_board("DELETE", "/cover"),
    _on_the_board("POST", "/homework/holders", 200, {"ids": ["a-1"]}),
    _on_the_board("PUT", "/pupils/1", 204, {"nickname": "Eve"}),
    _on_the_board("PUT", "/pupils/1/remark", 204, {"remark": "Well done"}),
    _on_the_board("PUT", "/pupils/1/homework", 200, {"attempts": [right()]}),
    _on_the_board("PUT", "/pupils/1/homework/a-file", 204, _CODE),
    _on_the_board("DELETE", "/pupils/1/homework/a-file", 204),
    _on_the_board("DELETE", "/pupils/1/card", 204),
    _on_the_board("DELETE", "/pupils/1", 204),
    _on_the_board("DELETE", "/pupils/idle"),
    _on_the_board("DELETE", "/pupils/all", 204),
]
