"""Several classes on one `whist serve`, and a lesson's start and end. The room is 127.0.0.2."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager, closing

import aiohttp
import pytest

from tests.browser.servers import ROOM, need_second_loopback, run_async, wait_until, whist_serve
from tests.classroom.pupils import Caller, right
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder

PAGE = {"Accept": "text/html"}


def room_is_open(server):
    with socket.socket() as probe:
        probe.settimeout(5)
        return probe.connect_ex((ROOM, server.port)) == 0


@pytest.fixture
def server(tmp_path):
    need_second_loopback()
    folder = ClassFolder(tmp_path)
    oak, elm = folder.make("Oak"), folder.make("Elm")
    with closing(ClassFile(folder.path_of(elm))) as file:
        elm_key = file.key()
    with closing(whist_serve("--classes", tmp_path, "--ip", ROOM, "--max-lessons", 2)) as server:
        server.oak, server.elm, server.elm_key = oak, elm, elm_key
        yield server
        assert "Traceback" not in server.output


def browser(host, server):
    jar = aiohttp.CookieJar(unsafe=True)
    return aiohttp.ClientSession(f"http://{host}:{server.port}", cookie_jar=jar)


@asynccontextmanager
async def teacher_and_pupil(server):
    async with browser("127.0.0.1", server) as teacher, browser(ROOM, server) as pupil:
        link = re.search(r"/whist/classes\?once=\S+", server.output)[0]
        page = await (await teacher.get(link, headers=PAGE)).text()
        teacher.headers["X-Whist-Proof"] = re.search(r"\b[0-9a-f]{64}\b", page)[0]
        yield teacher, pupil


async def start(teacher, id):
    reply = await teacher.put("/whist/classes/lesson", json={"id": id})
    assert reply.ok, await reply.text()


async def readiness(teacher):
    lesson = await (await teacher.get("/whist/classes/lesson")).json()
    return lesson["ready"], lesson["wanted"]


async def root_leads_to(session):
    reply = await session.get("/", headers=PAGE, allow_redirects=False)
    return reply.headers.get("Location")


async def until_closed(line):
    while (await line.receive(timeout=20)).type == aiohttp.WSMsgType.TEXT:
        pass


def test_the_room_is_let_in_from_start_until_end_and_then_its_sockets_and_spares_go(server):
    async def story():
        async with teacher_and_pupil(server) as (teacher, pupil):
            assert not room_is_open(server)
            for _ in range(2):
                await start(teacher, server.oak)
                assert await root_leads_to(pupil) == f"/c/{server.oak}/"
                assert (await pupil.get("/whist/classes", headers=PAGE)).status == 403
                line = await pupil.ws_connect(f"/c/{server.oak}/whist/projector/line")
                server.wait_for_kernels(2)
                async with asyncio.timeout(60):
                    while await readiness(teacher) != (2, 2):
                        await asyncio.sleep(0.1)
                assert (await teacher.delete("/whist/classes/lesson")).ok
                await until_closed(line)
                assert not room_is_open(server)
                server.wait_for_kernels(1)
            assert (await teacher.post("/whist/classes/quit", json={})).ok

    run_async(story())
    assert server.process.wait(30) == 0


def test_work_for_a_class_that_is_not_open_waits_and_reaches_no_other(server):
    oak, elm = f"/c/{server.oak}/", f"/c/{server.elm}/"

    async def story():
        async with teacher_and_pupil(server) as (teacher, pupil):
            await start(teacher, server.oak)
            joined = await pupil.post(f"{oak}whist/class/join", json={"nickname": "Zebedee"})
            work = {"token": (await joined.json())["token"], "attempts": [right()]}
            line = await pupil.ws_connect(f"{oak}whist/projector/line")
            await start(teacher, server.elm)
            await until_closed(line)
            assert await root_leads_to(pupil) == elm
            assert (await pupil.post(f"{oak}whist/class/work", json=work)).status == 503
            for prefix in (oak, "/c/nobody/"):
                page = await pupil.get(prefix, headers=PAGE)
                assert page.status == 503 and "not open just now" in await page.text()
            await start(teacher, server.oak)
            assert (await pupil.post(f"{oak}whist/class/work", json=work)).status == 200
            assert "Zebedee" in await (await teacher.get(f"{oak}whist/board/answers.csv")).text()
            others = await teacher.get(f"{elm}whist/board/pupils.csv")
            assert others.ok and "Zebedee" not in await others.text()

    run_async(story())


def test_only_the_owner_opens_a_class_by_visiting_its_board_and_not_during_a_lesson(server):
    oak, elm = f"/c/{server.oak}/", f"/c/{server.elm}/"

    async def story():
        async with teacher_and_pupil(server) as (teacher, _), browser("127.0.0.1", server) as other:
            assert (await other.get(f"{elm}whist/board?key={server.elm_key}", headers=PAGE)).ok
            assert (await other.get(f"{oak}whist/board?key={server.elm_key}")).status == 403
            assert await root_leads_to(other) is None
            assert (await teacher.get(f"{elm}whist/board", headers=PAGE)).ok
            assert await root_leads_to(other) == elm
            projector = await (await teacher.get(f"{elm}whist/projector")).text()
            assert f"http://{ROOM}:{server.port}" in projector
            await start(teacher, server.oak)
            assert (await teacher.get(f"{elm}whist/board", headers=PAGE)).ok
            assert await root_leads_to(other) == oak

    run_async(story())


def test_archiving_the_open_class_closes_its_board(server):
    async def story():
        async with teacher_and_pupil(server) as (teacher, _):
            await start(teacher, server.oak)
            assert (await teacher.delete("/whist/classes/lesson")).ok
            line = await teacher.ws_connect(f"/c/{server.oak}/whist/board/line")
            assert (
                await teacher.put(f"/whist/classes/{server.oak}", json={"state": "archived"})
            ).ok
            await until_closed(line)
            assert await root_leads_to(teacher) is None
            assert (await teacher.get(f"/c/{server.oak}/whist/board")).status == 503

    run_async(story())


def test_only_the_owner_may_send_a_large_file(server):
    def status_of_a_stranger():
        with socket.create_connection(("127.0.0.1", server.port), timeout=20) as stranger:
            head = f"Host: 127.0.0.1:{server.port}\r\nContent-Length: 2000000\r\n\r\n"
            stranger.sendall(f"POST /whist/classes/bring-in HTTP/1.1\r\n{head}".encode())
            return stranger.recv(12)

    async def story():
        async with teacher_and_pupil(server) as (teacher, _):
            reply = await teacher.post("/whist/classes/bring-in?name=Ash", data=b"x" * 1_000_001)
            return await reply.json()

    assert status_of_a_stranger() == b"HTTP/1.1 403"
    assert "class" in run_async(story())["reason"]


def test_addresses_with_no_prefix_redirect_a_page_and_serve_a_script_in_place(tmp_path):
    async def redirected(path):
        async with browser("127.0.0.1", server) as session:
            reply = await session.get(path, headers=PAGE, allow_redirects=False)
            return reply.status, reply.headers["Location"]

    with closing(whist_serve("--class", tmp_path / "oak.sqlite")) as server:
        caller = Caller(server).join("Zebedee")
        assert [row["Nickname"] for row in caller.export("pupils")] == ["Zebedee"]
        assert caller.ask("classes")[0] == 404 and "once=" not in server.output
        lesson = "voila/render/a%20%7B0%7D.ipynb?deal=7&hand=AS%20KH"
        status, location = run_async(redirected(f"/{lesson}"))
        assert status == 302 and re.fullmatch(rf"/c/\w{{6}}/{re.escape(lesson)}", location)
        assert not (server.folder / "classes").exists()


def test_a_classes_folder_that_cannot_be_made_does_not_stop_the_lessons(tmp_path):
    (tmp_path / "file").touch()
    with closing(whist_serve("--classes", tmp_path / "file" / "classes")) as server:
        wait_until(lambda: "There is no My classes" in server.output)
        assert Caller(server).ask("teachers")[0] == 200
