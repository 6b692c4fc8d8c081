"""What only the site does: drawing before Python is ready, and saying why it could not start."""

import gzip
import re
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import in_the_site, wait_for_lesson
from tests.browser.floor import node
from tests.browser.progress_dialog import record
from tests.browser.servers import BUILDER, HOST, lesson_url, wait_until
from tests.browser.steps import button, expect_step, step_link, table_of
from tests.browser.tables import PHONE, settled, turn_to_end

pytestmark = in_the_site

LESSON, EXERCISE = "02-following-suit", "follow-a-spade"


@pytest.fixture
def address(tutorial):
    return f"{lesson_url(tutorial, LESSON)}#{EXERCISE}"


def hold_python(page):
    """Keep back the engine's biggest file. Gives the function that lets it go."""
    held = []
    page.context.route("**/memory.bin", lambda route: held.append(route))

    def release():
        wait_until(lambda: page.evaluate("true") and held, what="Python to be asked for")
        held.pop().continue_()

    return release


def deal_again(page):
    """Tap in the lesson's step with fresh deals, which only Python can answer."""
    step = page.locator('.lesson-step:has([data-key="deal-again"])')
    step_link(page, step.get_attribute("aria-label").split()[1]).click()
    button(step, "Deal again").click()


def test_a_tap_that_was_not_prepared_waits_for_python(new_page, address, axe):
    page = new_page(**PHONE)
    release = hold_python(page)
    page.goto(address)
    expect(page.get_by_role("progressbar", name="Getting the cards ready")).to_be_visible()
    page.wait_for_function("document.querySelector('#site-download progress').value > 30")
    deal_again(page)
    expect(page.get_by_text("Getting the cards ready…")).to_be_visible()
    first_deal = table_of(page).evaluate("table => table.inWords()")
    axe(page)
    release()
    settled(table_of(page))
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert table_of(page).evaluate("table => table.inWords()") != first_deal


def test_an_early_tap_counts_once_though_the_pupil_has_left_the_lesson(page, address):
    release = hold_python(page)
    page.goto(address)
    button(table_of(page), "jack of spades").dblclick()
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("listitem").filter(has_text="Following suit")).to_contain_text("1 of")
    release()
    page.get_by_role("link", name="Play now").click()
    expect(page.locator("button.whist-card")).to_have_count(7)
    assert [one["right"] for one in record(page)["attempts"][EXERCISE]] == [True]


def test_python_starts_once_for_a_whole_visit(page, tutorial, axe):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(tutorial)
    axe(page)
    page.get_by_role("link", name="Learn", exact=True).click()
    turn_to_end(wait_for_lesson(page))
    page.get_by_role("link", name="Next lesson").dblclick()
    expect(page).to_have_title("Following suit · Knockout Whist")
    expect_step(wait_for_lesson(page), 1)
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("trumps")
    page.go_back()
    expect(page).to_have_title("Tricks · Knockout Whist")
    expect(page.locator("#lesson-done")).to_be_visible()
    page.get_by_role("link", name="All lessons").click()
    page.get_by_role("link", name="Play now").click()
    expect(page.locator("button.whist-card")).to_have_count(7)
    assert len(workers) == 1


def test_python_starts_once_at_a_host_that_strips_html_from_links(new_page, tutorial, site):
    # Chromium lets a page that a test supplies load from loopback only if it is there itself.
    page, tutorial = new_page(service_workers="block"), tutorial.replace(HOST, "127.0.0.1")

    def strip(route):
        name = unquote(route.request.url.removeprefix(tutorial)).partition("?")[0] or "index"
        html = (site.files / f"{name}.html").read_text(encoding="utf-8")
        folder = urlsplit(tutorial).path
        html = re.sub(r'href="(?:index|([\w-]+))\.html', rf'href="{folder}\1', html)
        route.fulfill(body=html, content_type="text/html")

    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.route(re.compile(r"/whist/[\w-]*(\?.*)?$"), strip)
    page.goto(tutorial)
    page.get_by_role("link", name="Learn", exact=True).click()
    expect(wait_for_lesson(page)).to_have_url(re.compile("/01-tricks(#|$)"))
    page.get_by_role("link", name="All lessons").first.click()
    page.get_by_role("link", name="Play now").click()
    expect(page.locator("button.whist-card")).to_have_count(7)
    page.get_by_role("link", name="All lessons").first.click()
    page.locator('.course-lessons a[href*="/10-chances"]').click()
    wait_for_lesson(page).locator('.lesson a[href*="/rules#"]').dispatch_event("click")
    expect(page.get_by_role("dialog")).to_contain_text("trumps")
    assert len(workers) == 1


def test_in_another_sites_frame_a_tab_is_offered_and_the_work_goes_too(new_page, address, tutorial):
    page = new_page(**PHONE)
    page.watch.allow("Blocked autofocusing")
    # As in Safari, the frame has storage of its own, which does not last.
    forgetful = (
        "top === self || Object.defineProperty(self, 'localStorage', { value: sessionStorage })"
    )
    page.add_init_script(forgetful)

    def answer_in_a_frame_and_open_a_tab():
        page.goto(tutorial.replace(HOST, "127.0.0.1") + "rules.html")
        page.set_content(f'<body style="margin: 0"><iframe src="{address}" width=356 height=630>')
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="jack of spades").tap()
        expect(frame.get_by_role("status").filter(has_text="Yes.")).to_be_visible()
        with page.context.expect_page() as opened:
            frame.get_by_role("link", name="Open in a new tab").tap()
        tab = wait_for_lesson(opened.value)
        expect(tab).to_have_url(address)
        expect(tab.get_by_role("link", name="Open in a new tab")).to_have_count(0)
        answers = record(tab)["attempts"][EXERCISE]
        tab.close()
        page.frames[1].evaluate("localStorage.clear()")
        return len(answers)

    assert answer_in_a_frame_and_open_a_tab() == 1
    # From now on the tab holds work that may be someone else's.
    page.context.once("dialog", lambda is_it_yours: is_it_yours.dismiss())
    assert answer_in_a_frame_and_open_a_tab() == 1
    page.context.once("dialog", lambda is_it_yours: is_it_yours.accept())
    assert answer_in_a_frame_and_open_a_tab() == 2


def test_a_file_that_is_blocked_is_named_and_can_be_tried_again(page, address, axe):
    page.watch.allow("403")
    page.context.route("**/wasm.bin", lambda route: route.fulfill(status=403, body="Filtered"))
    page.goto(address)
    deal_again(page)
    expect(page.get_by_role("alert")).to_contain_text("a filter may be blocking this file")
    expect(page.get_by_role("alert")).to_contain_text("wasm.bin")
    axe(page)
    page.context.unroute("**/wasm.bin")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    wait_for_lesson(page)


def test_too_little_memory_is_named(page, address):
    # More than WebAssembly can ever have, so the browser's own refusal is met.
    greedy = "WebAssembly.instantiate = () => new WebAssembly.Memory({ initial: 2 ** 20 });"

    def with_greed(route):
        here = route.fetch(url=route.request.url.replace("class.test", "127.0.0.1"))
        route.fulfill(response=here, body=greedy + here.text())

    page.context.route("**/boot.js", with_greed)
    page.goto(address)
    deal_again(page)
    expect(page.get_by_role("alert")).to_contain_text("short of memory")


@pytest.mark.parametrize(
    ("lack", "said"),
    [("WebAssembly", "WebAssembly switched off"), ("DecompressionStream", "Safari 16.4")],
)
def test_a_browser_that_cannot_run_python_is_told_why(page, tutorial, lack, said):
    page.add_init_script(f"delete window.{lack}")
    page.goto(lesson_url(tutorial, "06-play-a-game"), wait_until="commit")
    expect(page.get_by_text(said)).to_be_visible()
    script = page.locator("#site-too-old + script").text_content()
    parsed = node("-e", "require('acorn').parse(process.argv[1], { ecmaVersion: 5 })", script)
    assert parsed.returncode == 0, parsed.stderr


def test_blocked_scripts_and_a_folder_with_no_server_are_explained(page, address, site):
    page.watch.allow("ERR_FAILED", "CORS")
    page.route("**/carrier.js", lambda route: route.abort())
    page.goto(address)
    expect(page.get_by_role("heading", name="Part of this page did not arrive")).to_be_visible()
    page.goto((site.files / "index.html").as_uri(), wait_until="commit")
    expect(page.get_by_role("heading", name="This folder needs a web server")).to_be_visible()


def test_the_course_and_its_first_step_are_small(page, address, site):
    def compressed(paths):
        contents = (path.read_bytes() for path in paths if path.is_file())
        return sum(min(len(content), len(gzip.compress(content, 1))) for content in contents)

    asked = set()
    page.context.route("**/worker.js", lambda _: None)
    page.on("request", lambda request: asked.add(request.url.removeprefix(site.url)))
    page.goto(address, wait_until="commit")
    expect(button(table_of(page), "jack of spades")).to_be_visible()
    assert 30_000 < compressed(site.files / unquote(name) for name in asked) < 300_000
    assert compressed(site.files.rglob("*")) < 15_000_000


def test_nothing_published_names_a_folder_of_the_builders(tutorial, site, package):
    for path in (path for path in site.files.rglob("*") if path.is_file()):
        content = path.read_bytes()
        if path.suffix == ".bin" and path.stem != "library":
            content = gzip.decompress(content)
        for private in (BUILDER, "/prepare.mjs", f"{package}/"):
            for encoding in ("utf-8", "utf-32-le"):
                assert content.find(private.encode(encoding)) == -1, (path.name, private)
