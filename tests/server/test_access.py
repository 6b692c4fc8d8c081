"""Who is let in to My classes and the boards. The room is 127.0.0.2, another loopback address."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import aiohttp
import pytest

from tests.browser.servers import WHIST, need_second_loopback, run_async, whist_serve
from tests.browser.small_course import write_small_course
from tests.classroom.pupils import Clock
from whist_core.classroom.board.passes import Passes
from whist_core.classroom.board.proofs import Tickets
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.server.access import Owner
from whist_core.server.launch import Launch, open_in_browser

HERE, ROOM = "127.0.0.1", "127.0.0.2"
LIST, LESSON = "/whist/classes/list", "/whist/classes/lesson"


class Browser:
    """It keeps cookies by path, and sends whatever headers it is told to."""

    def __init__(self, port, at=HERE):
        self.port, self.at, self.cookies, self.proof = port, at, {}, None

    def cookies_for(self, path):
        sent = (one for one in self.cookies.values() if path.startswith(one["path"]))
        return "; ".join(f"{one.key}={one.value}" for one in sent)

    def ask(self, path, method="GET", body=None, at=None, **headers):
        host = "localhost" if self.at == HERE else self.at
        sent = {"Host": f"{host}:{self.port}", "Cookie": self.cookies_for(path)}
        sent |= {"Content-Type": "application/json"}
        sent |= {"X-Whist-Proof": self.proof} if self.proof else {}
        sent |= {name.replace("_", "-"): value for name, value in headers.items()}
        to = HTTPConnection(at or self.at, self.port, timeout=60, source_address=(HERE, 0))
        with closing(to):
            data = body if isinstance(body, str) else body and json.dumps(body)
            to.request(method, path, data, sent)
            reply = to.getresponse()
            reply.text = reply.read().decode()
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update(SimpleCookie(line))
        return reply

    def send_form(self, path, **fields):
        form = "application/x-www-form-urlencoded"
        return self.ask(path, "POST", urlencode(fields), Content_Type=form, Accept="text/html")

    def follow(self, link, **headers):
        reply = self.ask("{0.path}?{0.query}".format(urlsplit(link)), **headers)
        if found := re.search(r'"whist-proof", "(\w+)"', reply.text):
            self.proof = found[1]
        return reply


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    need_second_loopback()
    path = tmp_path_factory.mktemp("classes")
    folder = ClassFolder(path)
    oak, elm = folder.make("Oak"), folder.make("Elm")
    with closing(ClassFile(folder.path_of(oak))) as file:
        key = file.key()
    with closing(whist_serve("--classes", path, "--ip", ROOM)) as server:
        yield SimpleNamespace(
            server=server,
            port=server.port,
            path=path,
            link=Launch(path).fresh_link,
            id=oak,
            key=key,
            oak=f"/c/{oak}/whist/board",
            elm=f"/c/{elm}/whist/board",
        )
        assert "Traceback" not in server.output


@pytest.fixture
def owner(laptop):
    browser = Browser(laptop.port)
    assert browser.follow(laptop.link()).status == 200
    return browser


@pytest.fixture
def lesson(laptop, owner):
    assert owner.ask(LESSON, "PUT", {"id": laptop.id}).status < 300
    yield
    owner.ask(LESSON, "DELETE")


def offered_link(laptop, owner):
    return json.loads(owner.ask(f"{laptop.oak}/phones", "PUT").text)["link"]


@pytest.fixture
def phone(laptop, owner, lesson):
    phone = Browser(laptop.port, ROOM)
    assert phone.follow(offered_link(laptop, owner)).status == 303
    return phone


def test_the_printed_link_works_once_and_no_key_is_printed(laptop):
    [link] = re.findall(r"http://\S+once=\S+", laptop.server.output)
    first, second = Browser(laptop.port), Browser(laptop.port)
    assert first.follow(link, Sec_Fetch_Site="cross-site").status == 200
    assert "Oak" in first.ask(LIST).text and first.ask(laptop.elm).status == 200
    spent = second.follow(link)
    assert spent.status == 403 and "Start Knockout Whist again" in spent.text
    assert second.ask(LIST).status == second.ask(laptop.oak).status == 403
    assert first.follow(link).headers["Location"] == "/whist/classes"
    assert "key=" not in laptop.server.output and laptop.key not in laptop.server.output


def test_links_and_pairing_codes_expire():
    clock = Clock()
    owner, passes = Owner(clock), Passes(clock)
    early, late = (owner.link(1).partition("once=")[2] for _ in range(2))
    with socket.create_server((HERE, 0)) as listener:
        connection = SimpleNamespace(stream=SimpleNamespace(socket=listener))
        request = SimpleNamespace(host="localhost:1", headers={}, connection=connection)
        clock.now += 599
        assert owner.spend(request, early)
        clock.now += 2
        assert not owner.spend(request, late)
    replaced, code = passes.offer(), passes.offer()
    clock.now += 119
    assert not passes.exchange(replaced) and passes.exchange(code) in passes
    code = passes.offer()
    clock.now += 121
    assert not passes.is_offering and not passes.exchange(code)


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "class.test"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Dest": "iframe"},
    ],
    ids=str,
)
def test_another_sites_request_is_refused_even_with_every_secret(laptop, owner, header):
    for path in ("/whist/classes", LIST, laptop.oak, f"{laptop.oak}/pupils.csv"):
        allowed = owner.ask(path, Sec_Fetch_Site="same-origin")
        assert allowed.status == 200 and allowed.headers["Cache-Control"] == "no-store"
        assert "frame-ancestors 'none'" in allowed.headers["Content-Security-Policy"]
        assert owner.ask(path, **header).status == 403


def test_a_link_is_not_spent_by_the_room_another_host_or_a_frame(laptop, lesson):
    link, browser = laptop.link(), Browser(laptop.port)
    for how in ({"at": ROOM}, {"Host": "class.test"}, {"Sec-Fetch-Dest": "iframe"}):
        assert browser.follow(link, **how).status >= 400 and not browser.proof
    assert browser.follow(link).status == 200


def test_the_owners_secrets_open_nothing_from_the_room(laptop, owner, lesson):
    for path in ("/whist/classes", LIST, laptop.oak):
        assert owner.ask(path).status == 200
        assert owner.ask(path, at=ROOM).status in (403, 404)


def test_the_cookie_that_another_port_is_sent_opens_no_data(laptop, owner):
    stranger, leaked = Browser(laptop.port), owner.cookies_for("/whist/classes")
    for path in (LIST, laptop.oak, f"{laptop.oak}/pupils.csv"):
        assert stranger.ask(path, Cookie=leaked).status == 403
    assert stranger.ask(f"{laptop.oak}/pupils/all", "DELETE", Cookie=leaked).status == 403
    page = stranger.ask("/whist/classes", Cookie=leaked).text
    assert owner.proof not in page and laptop.id not in page and "Oak" not in page
    assert not any(name.startswith("whist-") for name in stranger.cookies)
    assert stranger.ask(LIST, X_Whist_Proof=owner.proof).status == 403


def test_the_cookie_alone_changes_nothing_and_opens_no_websocket(laptop, owner, lesson):
    stranger, leaked = Browser(laptop.port), owner.cookies_for(laptop.oak)
    for method, path in (("PUT", "key"), ("PUT", "phones"), ("DELETE", "pupils/all")):
        for guess in ("", "0" * 64):
            refused = stranger.ask(
                f"{laptop.oak}/{path}", method, Cookie=leaked, X_Whist_Proof=guess
            )
            assert refused.status == 403
    assert stranger.ask(f"{laptop.oak}?key={laptop.key}").status == 200
    assert owner.ask(f"{laptop.oak}/pupils/all", "DELETE").status == 204

    async def connect():
        address = f"http://localhost:{laptop.port}{laptop.oak}/line"
        async with aiohttp.ClientSession(headers={"Cookie": leaked}) as http:
            for guess in ([], ["0" * 64]):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await http.ws_connect(address, protocols=guess)
            async with http.ws_connect(address, protocols=[owner.proof]) as line:
                assert line.protocol == owner.proof

    run_async(connect())


def test_a_key_opens_its_own_board_alone_and_only_its_giver_keeps_it(laptop, owner):
    script, key = Browser(laptop.port), f"?key={laptop.key}"
    assert script.ask(laptop.oak + key).status == 200
    assert script.ask(laptop.oak).status == 403 and laptop.key not in script.cookies_for(laptop.oak)
    assert script.ask(laptop.oak, X_Whist_Proof=f"stale,{laptop.key}").status == 200
    for path in (laptop.elm, "/whist/classes", LIST):
        assert script.ask(path + key).status == 403
    assert laptop.key not in owner.ask(laptop.oak).text
    assert laptop.key in script.send_form(laptop.oak, key=laptop.key.upper()).text
    assert laptop.key not in owner.send_form(laptop.oak, key="guess").text


def test_a_proof_buys_a_ticket_for_one_visit_to_one_page(laptop):
    browser, cards = Browser(laptop.port), f"{laptop.oak}/cards"
    for guess in ("", "guess", "\N{BLACK HEART SUIT},,"):
        assert browser.send_form(laptop.oak, proof=guess).status == 403
    assert not any(name.startswith("whist-") for name in browser.cookies)
    sent_back = browser.send_form(f"{laptop.oak}?paused=1", proof=laptop.key)
    assert (sent_back.status, sent_back.headers["Location"]) == (303, f"{laptop.oak}?paused=1")
    ticket = browser.cookies_for(laptop.oak)
    assert browser.ask(cards, Cookie=ticket).status == 403
    assert browser.send_form(laptop.oak, proof="guess").status == 403
    first, second = (browser.ask(laptop.oak, Cookie=ticket) for _ in range(2))
    assert (first.status, second.status) == (200, 403)
    assert laptop.key not in first.text + ticket


def test_a_ticket_expires():
    tickets = Tickets(clock := Clock())
    ticket = tickets.issue("/board", "key")
    request = SimpleNamespace(path="/board", cookies={ticket.cookie: "1"})
    clock.now += 9
    assert tickets.shown_by(request) == ticket
    clock.now += 2
    assert not tickets.shown_by(request)


def test_a_pass_opens_one_board_and_neither_the_key_nor_pairing(laptop, phone):
    board = phone.ask(laptop.oak)
    assert board.status == 200 and laptop.key not in board.text + str(board.headers)
    assert phone.ask(f"{laptop.oak}/key", "PUT").status == 403
    assert phone.ask(f"{laptop.oak}/phones", "PUT").status == 403
    assert phone.ask(f"{laptop.oak}/phones?key={laptop.key}", "PUT").status == 403
    here, held = Browser(laptop.port), phone.cookies_for(laptop.oak)
    assert here.ask(laptop.oak, Cookie=held).status == 200
    for path in (laptop.elm, "/whist/classes", LIST):
        assert here.ask(path, Cookie=held).status == 403


def test_a_square_holds_a_link_that_pairs_one_phone(laptop, owner, lesson):
    offer = json.loads(owner.ask(f"{laptop.oak}/phones", "PUT").text)
    assert offer["link"].startswith(f"http://{ROOM}:{laptop.port}{laptop.oak}/pair?")
    first, second = Browser(laptop.port, ROOM), Browser(laptop.port, ROOM)
    assert [one.follow(offer["link"]).status for one in (first, first, second)] == [303, 303, 403]
    assert second.ask(laptop.oak).status == 403


def test_a_pass_and_an_unused_square_end_with_the_lesson(laptop, owner, phone):
    unused = offered_link(laptop, owner)
    owner.ask(LESSON, "DELETE")
    assert "Start the lesson first" in owner.ask(f"{laptop.oak}/phones", "PUT").text
    owner.ask(LESSON, "PUT", {"id": laptop.id})
    assert phone.ask(laptop.oak).status == phone.follow(unused).status == 403


def test_a_paired_phone_is_cut_off_when_unpaired(laptop, owner, phone):
    async def watch():
        address = f"http://{ROOM}:{laptop.port}{laptop.oak}/line"
        async with (
            aiohttp.ClientSession(headers={"Cookie": phone.cookies_for(laptop.oak)}) as http,
            http.ws_connect(address) as line,
        ):
            await line.send_json({"here": True})
            await line.receive_json(timeout=20)
            owner.ask(f"{laptop.oak}/phones", "DELETE")
            while (await line.receive(timeout=20)).type == aiohttp.WSMsgType.TEXT:
                await line.send_json({"here": True})
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await http.ws_connect(address)

    run_async(watch())


def test_a_second_launch_prints_a_fresh_link_and_nobody_else_is_given_one(laptop):
    command = [*WHIST, "serve", "--no-browser", "--my-classes", "--classes", laptop.path]
    second = subprocess.run(
        command, env=laptop.server.env, capture_output=True, text=True, check=True, timeout=90
    )
    browser = Browser(laptop.port)
    assert browser.follow(re.search(r"http://\S+once=\S+", second.stdout)[0]).status == 200
    secret = json.loads((laptop.path / "running.json").read_text())["secret"]
    for headers in ({}, {"X-Whist-Launch": secret, "Host": "class.test"}):
        assert browser.ask("/whist/classes/link", "POST", **headers).status == 403


def test_the_same_command_again_lets_in_a_teacher_with_their_own_lessons(tmp_path):
    (lessons := tmp_path / "lessons").mkdir()
    asked = [write_small_course(lessons), "--classes", tmp_path / "classes"]
    with closing(whist_serve(*asked)) as first:
        command = [*WHIST, "serve", "--no-browser", "--port", str(first.port), *asked]
        again = subprocess.run(command, env=first.env, capture_output=True, text=True, timeout=90)
        link = re.search(r"http://\S+once=\S+", again.stdout)
        assert link and Browser(first.port).follow(link[0]).status == 200, again.stderr


def test_a_second_launch_knows_what_was_served_after_the_first_has_stopped(tmp_path):
    second = Launch(tmp_path)
    with closing(whist_serve("--classes", tmp_path)):
        serving = json.loads((tmp_path / "running.json").read_text())["serving"]
        second.fresh_link()
    (tmp_path / "running.json").unlink(missing_ok=True)
    assert second.is_serving(serving) and not second.is_serving("other lessons")


def test_the_launch_files_are_private_and_go_when_it_stops(tmp_path, monkeypatch):
    opened, launch = [], Launch(tmp_path)
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert launch.acquire() and not Launch(tmp_path).acquire()
    launch.publish(1, Owner(), "lessons")
    open_in_browser("http://localhost:1/?once=abc123", tmp_path)
    [page] = tmp_path.glob("*.html")
    assert opened[0] in (page.resolve().as_uri(), str(page.resolve()))
    assert "once=abc123" in page.read_text() and "abc123" not in opened[0]
    files = [page, tmp_path / "running.json"]
    assert sys.platform == "win32" or {file.stat().st_mode & 0o777 for file in files} == {0o600}
    launch.close()
    assert not any(file.exists() for file in files) and launch.acquire()
    launch.close()
