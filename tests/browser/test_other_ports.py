"""A browser sends its cookies to every port of localhost. Here a mock has one of them."""

import re
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.classroom.pupils import Caller
from tests.server.test_access import Browser
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.server.launch import Launch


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


def test_the_teacher_uses_the_board_and_what_another_port_is_sent_opens_none_of_it(
    serve, page, tmp_path, other_port
):
    folder = ClassFolder(tmp_path)
    oak = folder.make("Oak")
    with closing(ClassFile(folder.path_of(oak))) as file:
        key = file.key()
    server, board = serve("--classes", tmp_path), f"/c/{oak}/whist/board"
    page.goto(server.wait_for_output(r"http://\S+once=\S+")[0])
    page.wait_for_url(lambda url: "once=" not in url)

    here = f"http://localhost:{server.port}{board}"
    owner = Browser(server.port)
    owner.follow(Launch(tmp_path).fresh_link())
    assert owner.ask(f"{board}/list", "PUT", {"names": ["Zebedee"]}).status < 300
    page.goto(f"{here}/cards")
    expect(page.locator("body")).to_contain_text("Zebedee")

    leaked = page.goto(f"http://localhost:{other_port}{board}").text()
    assert "whist-owner-" in leaked
    for path in ("/list", "/cards", "/reports", "/reports.csv", "/pupils.csv", "/pupils/1"):
        assert "Zebedee" in owner.ask(board + path).text
        for accept in ("text/html", "*/*"):
            reply = Browser(server.port).ask(board + path, Cookie=leaked, Accept=accept)
            assert "Zebedee" not in reply.text and owner.proof not in reply.text
    assert Browser(server.port).ask(f"{board}/key", "PUT", Cookie=leaked).status == 403

    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("body")).to_contain_text("Zebedee")
    exports = {"/reports": "Export the grid", "/pupils.csv": "Save the file", "": "each pupil"}
    for path, label in exports.items():
        page.goto(here + path)
        if not path:
            press(page, "Export")
        with page.expect_download() as saved:
            page.get_by_role("button", name=label).click()
        text = Path(saved.value.path()).read_text(encoding="utf-8")
        assert text.startswith("\ufeff") and "Zebedee" in text
        assert re.fullmatch(r"whist-\w+-[\d-]+\.csv", saved.value.suggested_filename)

    page.goto(here)
    press(page, "Manage")
    press(page, "Show the key")
    expect(page.locator("#class-screen")).to_contain_text(f"The key is {key}")

    page.watch.allow("403")
    page.evaluate("localStorage.removeItem('whist-proof')")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("The class board is for the teacher")


def test_a_board_opened_by_its_key_sends_another_port_nothing_that_opens_it(
    server, page, other_port
):
    script = Caller(server)
    script.board("list", "PUT", {"names": ["Zebedee", *(f"Pupil {n}" for n in range(20))]})
    board = f"{server.class_url}whist/board"
    page.goto(f"{board}/list?key={script.key}")
    page.goto(f"{board}/cards")
    expect(page.locator("body")).to_contain_text("Zebedee")
    page.wait_for_load_state()
    page.evaluate("scrollTo(0, 500)")

    leaked = page.goto(board.replace(f":{server.port}", f":{other_port}") + "/cards").text()
    assert "whist-has-key" in leaked and script.key not in leaked
    for path in ("list", "cards", "pupils.csv"):
        for accept in ("text/html", "*/*"):
            text = script.ask(f"board/{path}", Cookie=leaked, Accept=accept)[1]
            assert "Zebedee" not in text and script.key not in text

    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("body")).to_contain_text("Zebedee")
        page.wait_for_function("scrollY === 500")
    page.go_back()
    expect(page).to_have_url(f"{board}/list")
    page.go_forward()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Sign-in cards")

    page.goto(f"{board}/pupils.csv")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the file").click()
    assert "Zebedee" in Path(saved.value.path()).read_text(encoding="utf-8")
