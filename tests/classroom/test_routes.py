"""The board's routes, on a real server on loopback."""

import re
import subprocess
import threading
from contextlib import closing
from http.client import HTTPException

import pytest

from tests.browser.servers import WHIST, wait_until, whist_serve
from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, right
from whist_core.classroom.storage.class_file import ClassFile


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "class.sqlite"
    server = whist_serve("--class", path)
    server.class_file = path
    yield server
    output = server.output
    server.close()
    assert "Traceback" not in output


@pytest.fixture
def server(shared_server):
    """One test kills it, and need not be the last to run."""
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


@pytest.fixture(scope="module")
def secret(shared_server):
    pupil = Caller(shared_server).join("Secretive")
    pupil.work(right())
    return pupil


@pytest.mark.parametrize(
    ("method", "path"),
    [
        *(("GET", path) for path in ("", "/cards/1/cancel", "/pupils.csv", "/answers.csv")),
        *((method, "/pupils/1") for method in ("GET", "PUT", "DELETE")),
        *(("GET", f"/{path}") for path in ("list", "cards", "homework", "reports", "reports.csv")),
        *(("GET", f"/{path}") for path in ("lead", "week", "puzzles")),
        *(("PUT", path) for path in ("/list", "/pupils/1/homework", "/pupils/1/remark")),
        ("DELETE", "/pupils/1/card"),
        ("POST", ""),
        ("DELETE", "/pupils/all"),
        ("DELETE", "/pupils/idle"),
        ("POST", "/homework/holders"),
        *((method, "/pupils/1/homework/a-file") for method in ("PUT", "DELETE")),
        ("PUT", "/key"),
    ],
)
def test_nothing_on_the_board_answers_without_the_key(server, secret, method, path):
    body = {"nickname": "Changed"} if method in ("PUT", "POST") else None
    for query in ("", "?key=", "?key=%E2%99%A5", f"?key={secret.card['token']}"):
        status, text = secret.ask(f"board{path}{query}", body, method)
        assert status == 403 and "is for the teacher" in text
        assert "Secretive" not in text and secret.key not in text
    assert "Secretive" in ClassTab(secret).sent


def test_the_live_results_hold_no_code_and_no_name_once_hidden(server, secret):
    assert secret.card["code"] not in ClassTab(secret).sent
    text = ClassTab(secret, hides_names=True).sent
    assert re.search(r"Pupil \d", text) and "Secretive" not in text


@pytest.mark.parametrize("route", ["join", "carry-on", "work"])
def test_a_malformed_or_oversized_post_is_refused(server, route):
    caller, path = Caller(server), f"class/{route}"
    for body in (b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 90_000, b'{"a":' + b"9" * 9000 + b"}"):
        assert caller.ask(path, body)[0] == 400
    assert caller.ask(path, {"nickname": "x" * 100_001})[0] == 413
    assert caller.ask(path, {"nickname": "Sam"}, **{"Content-Type": "text/plain"})[0] == 415
    odd = {"nickname": ["Sam"], "code": "\ud800", "token": "\ud800' OR 1=1 --"}
    assert caller.ask(path, odd)[0] == {"join": 400, "carry-on": 403, "work": 410}[route]


@pytest.mark.parametrize(
    "body", [b"{", b" " * 100_001, {"token": "nobody's"}], ids=["malformed", "large", "unknown"]
)
def test_a_page_that_keeps_being_refused_must_wait_and_its_neighbour_need_not(server, body):
    joker, sam = Caller(server), Caller(server).join("Sam")
    assert any(joker.ask("class/work", body)[0] == 429 for _ in range(300))
    assert sam.work(right()) == 200


def test_a_second_server_on_the_file_is_refused(server):
    command = [*WHIST, "serve", "--port", "0", "--no-browser", "--class", server.class_file]
    second = subprocess.run(command, env=server.env, capture_output=True, text=True, timeout=120)
    assert second.returncode == 1 and "is in use by a tutorial" in second.stderr
    assert Caller(server).join("Sam").work(right()) == 200


def test_a_page_that_keeps_posting_is_refused_and_its_neighbour_is_not(server):
    joker, sam = Caller(server).join("Ha"), Caller(server).join("Sam")
    assert any(joker.work() == 429 for _ in range(500))
    assert sam.work(right()) == 200


def test_killing_the_server_in_mid_stream_loses_no_acknowledged_answer_and_leaves_no_lock(server):
    pupils, acknowledged = [Caller(server).join(f"Busy {n}") for n in range(4)], []

    def answer_until_cut_off(pupil):
        for answer in (right("practice-tricks") for _ in range(50)):
            try:
                if pupil.work(answer) == 200:
                    acknowledged.append(answer)
            except (OSError, HTTPException):
                return

    threads = [threading.Thread(target=answer_until_cut_off, args=[pupil]) for pupil in pupils]
    for thread in threads:
        thread.start()
    wait_until(lambda: len(acknowledged) >= 20)
    key = pupils[0].key
    server.kill()
    for thread in threads:
        thread.join()

    with closing(ClassFile(server.class_file)) as file:
        assert file.key() == key
        kept = {id for (id,) in file.rows("SELECT id FROM attempts")}
    assert {answer["id"] for answer in acknowledged} <= kept
