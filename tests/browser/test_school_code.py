"""What code from someone else's progress file can reach, when a signed-in teacher runs it."""

import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.board_steps import accept
from tests.browser.chromium import need, wait_for_lesson
from tests.browser.progress_dialog import load_file, record
from tests.browser.servers import file_server
from tests.school import RunningSchool
from whist_core.site.output import digest

pytestmark = pytest.mark.long

CELL = 'from whist_core.widgets import who_wins\nwho_wins("ours", "Who wins?", trick="7H JH 2H")'
REACHING = """
import js, json

def status(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    try:
        request.send()
    except Exception:
        return "refused"
    return request.status

def has(holder, name):
    return js.Reflect.has(holder, name)

shared = "caches indexedDB cookieStore BroadcastChannel Worker WebSocket EventSource".split()
left = [name for name in shared if has(js.self, name)]
left += [name for name in ("storage", "serviceWorker", "locks") if has(js.navigator, name)]
left += [name for name in ("createObjectURL", "canParse") if has(js.URL, name)]
print(json.dumps([left, status(js.location.href), *map(status, ADDRESSES)]))
"""
IMPORTING = """(addresses) => Promise.all(
  addresses.map((address) => import(address).then(() => "loaded", () => "refused")))"""
SHOWING = """
import js
from whist_core.table.activity import Activity
from whist_core.table.scene import Link, Picture, Scene

class Theirs(Activity):
    def scene(self):
        blocks = [Link("A link", "whist/board"), Picture("/whist/classes/list", "A picture")]
        return Scene("Theirs", above=blocks)

    def opened(self, progress, query):
        self.effect("go", to="whist/board")
        self.effect("leave-fragment", to="card=theirs")
        self.effect("attempt", exercise="ours", attempt={"kind": "answer", "tests": 1})
        self.download("theirs.html", "")
        self.download("theirs.csv", "")

js.postMessage(js.JSON.parse('{"worker": null, "asked": null}'))
Theirs()
"""


@pytest.fixture(scope="module")
def school(browser, package, tmp_path_factory):
    need(shutil.which("npm"), "No npm: install Node.js.")
    scratch = tmp_path_factory.mktemp("code")
    (scratch / "lessons").mkdir()
    cells = [new_markdown_cell("# Ours\n\nChange it."), new_code_cell(CELL)]
    lesson = new_notebook(cells=cells, metadata={"whist": {"show_code": True}})
    nbformat.write(lesson, scratch / "lessons" / "our lesson.ipynb")
    running = RunningSchool(scratch, scratch / "lessons", "build", package)
    yield running
    running.close()


@pytest.fixture(scope="module")
def prefix(school):
    return f"/c/{school.teacher('Ms Maple').make_class('Oak', 'Ada')}/"


@pytest.fixture
def teacher(school, prefix, page):
    accept(page, school.invite("Ms Maple", "--again"))
    expect(page.get_by_role("link", name="Oak", exact=True)).to_be_visible()
    page.goto(f"{school.origin}{prefix}voila/render/our lesson.ipynb")
    return wait_for_lesson(page)


def load(page, code):
    kept = {f"code:{digest(CELL.encode())}": {"version": 1, "value": code}}
    page.get_by_role("button", name="Progress", exact=True).click()
    load_file(page, json.dumps({"format": 2, "attempts": {}, "kept": kept}).encode())
    expect(page.get_by_label("Python code")).to_have_value(code)
    page.reload()


def run(page):
    wait_for_lesson(page).get_by_role("button", name="Run the code").press("Enter")


def test_it_reaches_the_static_files_and_nothing_else(school, prefix, teacher, tmp_path):
    teacher.watch.allow("Content Security Policy")
    private = [f"{prefix}whist/board/pupils.csv", "/whist/classes/list"]
    statuses = "(all) => Promise.all(all.map(async (one) => (await fetch(one)).status))"
    assert teacher.evaluate(statuses, private) == [200, 200]
    (tmp_path / "theirs.js").write_text("")
    other = file_server(tmp_path)
    theirs = f"http://127.0.0.1:{other.port}/theirs.js"
    addresses = [*private, "/whist/files/../classes/list", "/whist/files/%2e%2e/health", theirs]
    try:
        load(teacher, REACHING.replace("ADDRESSES", repr(addresses)))
        devtools = teacher.context.new_cdp_session(teacher)
        devtools.send("Network.enable")
        teacher.evaluate("navigator.serviceWorker.ready")
        for is_kept in (False, True):
            devtools.send("Network.setBypassServiceWorker", {"bypass": not is_kept})
            assert teacher.reload().from_service_worker == is_kept
            run(teacher)
            printed = teacher.locator("[data-part=printed]")
            expect(printed).not_to_be_empty()
            reached = json.loads(printed.inner_text())
            assert reached == [["canParse"], 200, *["refused"] * len(addresses)]
            [worker] = teacher.workers
            ours = worker.url.replace("worker.js", "built.js")
            scripts = [ours, "/whist/static/board/short-names.js", theirs]
            assert worker.evaluate(IMPORTING, scripts) == ["loaded", "refused", "refused"]
        assert "theirs.js" not in other.output
    finally:
        other.close()


def test_what_it_shows_can_fetch_nothing_and_lead_nowhere(teacher):
    teacher.locator(".whist-answers button").first.click()
    expect(teacher.locator(".whist [role=status]")).not_to_have_attribute("data-tone", "plain")
    load(teacher, SHOWING)
    address, asked = wait_for_lesson(teacher).url, []
    teacher.on("request", lambda request: asked.append(request.url))
    with teacher.expect_download() as first:
        run(teacher)
    assert first.value.suggested_filename == "theirs.csv"
    table = teacher.locator(".whist")
    expect(table.locator(".whist-above")).to_have_text("A linkA picture")
    expect(table.locator("a, img")).to_have_count(0)
    assert teacher.url == address
    assert [url for url in asked if "whist/board" in url or "whist/classes" in url] == []
    teacher.reload()
    assert len(record(teacher)["attempts"]["ours"]) == 1
