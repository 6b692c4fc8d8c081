"""A browser sends a board's cookie to every port of localhost. Here a mock has one of them."""

import re
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.server.test_access import Browser
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder


class EchoCookies(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/plain")
        self.end_headers()
        self.wfile.write(self.headers.get("Cookie", "").encode())


@pytest.fixture
def other_port():
    with ThreadingHTTPServer(("127.0.0.1", 0), EchoCookies) as mock:
        Thread(target=mock.serve_forever, daemon=True).start()
        yield mock.server_port
        mock.shutdown()


def test_the_teacher_sees_the_key_and_what_another_port_is_sent_cannot_change_it(
    serve, page, tmp_path, other_port
):
    folder = ClassFolder(tmp_path)
    oak = folder.make("Oak")
    with closing(ClassFile(folder.path_of(oak))) as file:
        key = file.key()
    server, board = serve("--classes", tmp_path), f"/c/{oak}/whist/board"
    page.goto(server.wait_for_output(r"http://\S+once=\S+")[0])
    page.wait_for_url(lambda url: "once=" not in url)

    leaked = page.goto(f"http://localhost:{other_port}{board}").text()
    assert len(re.findall("whist-owner-", leaked)) == 2
    assert Browser(server.port).ask(f"{board}/key", "PUT", Cookie=leaked).status == 403

    page.goto(f"http://localhost:{server.port}{board}")
    press(page, "Manage")
    press(page, "Show the key")
    expect(page.locator("#class-screen")).to_contain_text(f"The key is {key}")
