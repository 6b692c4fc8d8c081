"""What a visitor to `whist serve` can and cannot do."""

import http.client
import json
from contextlib import closing, suppress

import pytest

from tests.browser.servers import run_async, wait_until, whist_serve
from tests.browser.small_course import write_small_course
from tests.browser.wire import Pupil, kernel_message, packed
from whist_core.server.sizes import ADDRESS_LENGTH, FORM_BYTES, MESSAGE_BYTES
from whist_core.server.voila.channel import MESSAGES


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    outside = tmp_path_factory.mktemp("teacher")
    (outside / "secret.svg").write_text("private", encoding="utf-8")
    lessons = write_small_course(outside / "lessons")
    write_small_course(outside / "other")
    (lessons / "04-torn.ipynb").write_text('{"cells": [', encoding="utf-8")
    with closing(whist_serve(lessons)) as server:
        server.lessons = lessons
        yield server


def request(server, path, method="GET", body=None, kind="text/plain"):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, body, {"Content-Type": kind})
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def with_a_pupil(server, story):
    async def tell():
        async with Pupil(server.local_url) as pupil:
            await pupil.open("01-first")
            await story(pupil)

    run_async(tell())


@pytest.mark.parametrize(
    "path",
    [
        "/api/kernels",
        "/api/sessions",
        "/api/contents/01-first.ipynb",
        "/files/marks.csv",
        "/voila/api/contents/",
        "/voila/files/01-first.ipynb",
        "/voila/files/marks.csv",
        "/voila/files/../secret.svg",
        "/voila/files/%2e%2e%2fsecret.svg",
        "/voila/render/marks.csv",
        "/voila/render/../other/01-first.ipynb",
        "/voila/tree/..",
        "/whist/static/../app.py",
        "/whist/projector",
    ],
)
def test_nothing_but_the_tutorial_can_be_read(server, path):
    status, text = request(server, path)
    assert status in (403, 404)
    assert "private" not in text


def test_any_wrong_address_or_method_gets_the_friendly_page(server):
    assert "That page is not here" in request(server, "/nowhere")[1]
    assert "That page is not here" in request(server, "/", "PROPFIND")[1]


def test_a_request_is_measured_before_it_is_parsed(server):
    def status(body, kind):
        return request(server, "/voila/api/shutdown/none", "POST", body, kind)[0]

    assert status("x" * FORM_BYTES, "application/x-www-form-urlencoded") == 204
    assert status("x" * (FORM_BYTES + 1), "application/x-www-form-urlencoded") == 400
    assert status("1" * MESSAGE_BYTES, "application/json") == 204
    assert request(server, "/?" + "a" * (ADDRESS_LENGTH - 2))[0] == 200
    assert request(server, "/?" + "a" * (ADDRESS_LENGTH - 1))[0] == 414


@pytest.mark.parametrize(
    ("headers", "start"),
    [
        ({"Content-Length": MESSAGE_BYTES + 1}, b""),
        ({"Transfer-Encoding": "chunked"}, b"%x\r\n" % (FORM_BYTES + 1)),
    ],
)
def test_a_body_that_would_be_too_big_is_refused_without_waiting_for_it(server, headers, start):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", "/", start, {"Content-Type": "application/json", **headers})
        assert connection.getresponse().status == 400


def test_a_lessons_picture_is_served(server):
    assert request(server, "/voila/render/card.svg")[0] == 302
    assert request(server, "/voila/files/card.svg")[1].startswith("<svg")


def test_a_torn_notebook_is_named_and_spoils_only_itself(server):
    assert "First steps" in request(server, "/")[1]
    status, text = request(server, "/voila/render/04-torn.ipynb")
    assert status == 500
    assert "04-torn.ipynb: It is not a readable notebook. It breaks at line 1." in text


def test_a_page_can_neither_run_code_nor_command_its_kernel(server):
    async def story(pupil):
        code = {"code": "open('ran', 'w').close()", "silent": False}
        for channel in ("shell", "control"):
            await pupil.send("execute_request", code, channel=channel)
            await pupil.send("shutdown_request", {"restart": False}, channel=channel)
        as_text = kernel_message("execute_request", code) | {"channel": "shell"}
        await pupil.socket.send_str(json.dumps(as_text))
        await pupil.click()
        assert not (server.lessons / "ran").exists()
        assert "anywidget.AnyWidget" not in pupil.html

    with_a_pupil(server, story)


def test_a_lesson_cannot_be_stopped_or_joined_even_by_someone_who_knows_its_id(server):
    async def story(pupil):
        kernel = f"/api/kernels/{pupil.kernel_id}"
        assert request(server, kernel, "DELETE")[0] == 405
        assert request(server, f"{kernel}/restart", "POST", "")[0] == 404
        assert request(server, f"{kernel}/channels")[0] == 404
        request(server, f"/voila/api/shutdown/{pupil.kernel_id}", "POST", "")
        await pupil.check_kernel()
        await pupil.click()

    with_a_pupil(server, story)


def test_a_handshake_spoilt_by_a_filter_does_not_cost_the_page_its_kernel(server):
    async def story():
        async with Pupil(server.local_url) as pupil:
            await pupil.ask_for("01-first")
            assert request(server, f"/api/kernels/{pupil.kernel_id}/channels")[0] == 400
            await pupil.check_kernel()
            await pupil.connect()

    run_async(story())


def test_a_page_that_sends_too_much_or_nonsense_loses_only_its_own_lesson(server):
    ordinary = packed(kernel_message("comm_info_request", {}))
    misdeeds = [
        [b"x" * (MESSAGE_BYTES + 1)],
        [b"\xff" * 64],
        [ordinary[:-1]],
        [ordinary] * 10 * MESSAGES.at_once,
    ]

    async def story(pupil):
        for messages in misdeeds:
            async with Pupil(server.local_url) as pest:
                await pest.open("01-first")
                with suppress(ConnectionError):
                    for message in messages:
                        await pest.socket.send_bytes(message)
                await pest.wait_to_be_cut_off()
            await pupil.click()
        server.wait_for_kernels(2)  # Only its own and the spare.

    with_a_pupil(server, story)


def test_a_page_that_floods_with_pings_loses_its_lesson(server):
    async def story(pest):
        with suppress(ConnectionError):
            for _ in range(10 * MESSAGES.at_once):
                await pest.socket.ping()
        await pest.wait_to_be_cut_off()

    with_a_pupil(server, story)


@pytest.mark.parametrize(
    ("browser", "compressed"),
    [
        ("(Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1", False),
        ("(iPad) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/120.0 Safari/604.1", False),
        ("(X11; CrOS) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/100.0 Safari/537.36", True),
        ("(Windows NT 10.0; rv:115.0) Gecko/20100101 Firefox/115.0", True),
    ],
)
def test_messages_are_compressed_except_for_safaris_engine(server, browser, compressed):
    async def story():
        async with Pupil(server.local_url) as pupil:
            await pupil.ask_for("01-first")
            await pupil.connect(headers={"User-Agent": f"Mozilla/5.0 {browser}"})
            assert bool(pupil.socket.compress) == compressed

    run_async(story())


def test_a_returning_pupil_gives_up_the_kernel_of_a_dead_page_but_not_of_a_live_one(server):
    async def story():
        async with Pupil(server.local_url) as pupil:
            await pupil.ask_for("01-first")
            # This socket stays open and answers nothing, as when the Wi-Fi has dropped.
            await pupil.connect(autoping=False)
            dead = pupil.kernel_url
            await pupil.ask_for("01-first")
            async with pupil.http.get(dead) as reply:
                assert reply.status == 404

            await pupil.connect()
            live = pupil.kernel_url
            await pupil.ask_for("02-second")
            async with pupil.http.get(live) as reply:
                assert reply.status == 200
            await pupil.connect()

    run_async(story())


def test_a_page_that_is_dropped_while_it_loads_frees_its_kernel(server):
    [spare] = server.wait_for_kernels(1)
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/voila/render/01-first.ipynb")
        assert connection.getresponse().read(1)
    wait_until(lambda: not spare.is_running(), 30, "the kernel to be freed")
    assert "Traceback" not in server.output, server.output
