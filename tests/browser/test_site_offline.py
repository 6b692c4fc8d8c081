"""The site with no network, and a new build of it reaching a pupil who has the old one."""

import os
import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press, press_for_school
from tests.browser.chromium import arrive_at, find_chromium, wait_for_lesson
from tests.browser.progress_dialog import record
from tests.browser.servers import SITE_PATH, file_server
from tests.browser.steps import choose, table_of
from tests.browser.tables import settled, turn_to
from tests.lessons.answer_key import right_choices
from whist_core.games.knockout.handouts import Handouts
from whist_core.games.knockout.rules.house import Rules
from whist_core.site.assets import service_worker
from whist_core.site.output import LEDGER, write_site

pytestmark = pytest.mark.long

KEPT = "This course now works on this device with no internet."
EXERCISE = "highest-number-wins"
MAIN_TEXT = """(html) =>
  new DOMParser().parseFromString(html, "text/html").querySelector("main").textContent"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def own(site, tmp_path):
    """A server of this test's own, with a copy of the site in its `files`."""
    shutil.copytree(site.files, tmp_path / SITE_PATH)
    server = file_server(tmp_path)
    server.files = tmp_path / SITE_PATH
    yield server
    server.close()


def visit(page, own):
    page.goto(own.local_url)
    expect(page.get_by_text(KEPT)).to_be_visible()


def build_of(page):
    return page.locator("html").get_attribute("data-build")


def answer(page, exercise=EXERCISE):
    choose(turn_to(page, exercise), right_choices(exercise), lambda button: button.click())
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")


def rebuilt(folder, build):
    """The files of another build: the same engine, with other pages and scripts."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {}
    for path in paths:
        name, content = path.relative_to(folder).as_posix(), path.read_bytes()
        if name.endswith((".html", ".json")):
            content = re.sub(rb'(data-build="|whist/static-)\w+', rb"\1" + build.encode(), content)
        if name.endswith("memory.bin"):
            # No two machines make the same bytes. These four are gzip's time stamp.
            content = content[:4] + b"else" + content[8:]
        if name not in (LEDGER, "offline.js"):
            files[re.sub(r"static-\w+", f"static-{build}", name)] = content
    return files | {"offline.js": service_worker(build, files)}


def publish(own, files):
    """Python's server tells a changed file by the second in which it was written."""
    script = own.files / "offline.js"
    later = script.stat().st_mtime + 2
    write_site(own.files, files)
    os.utime(script, (later, later))


def test_after_one_visit_the_whole_course_works_with_the_server_stopped(page, own):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    visit(page, own)
    assert page.evaluate("window.askedToKeep")
    own.stop()
    base = own.local_url

    page.goto(f"{base}01-tricks.html?from=homework#{EXERCISE}")
    answer(wait_for_lesson(page))
    page.get_by_role("link", name="All lessons").first.click()
    expect(page.get_by_text(KEPT)).to_be_visible()

    page.goto(f"{base}06-play-a-game?code=12")
    press(wait_for_lesson(page), "Deal the cards")
    page.locator("button.whist-card:not([aria-disabled])").first.click()
    expect(page.locator("button.whist-card")).to_have_count(6)

    page.goto(f"{base}five-minutes.html")
    answer(wait_for_lesson(page), "five-win-a-trick")

    page.goto(f"{base}real-cards.html")
    table_of(wait_for_lesson(page)).get_by_role("textbox").first.fill("Gran")
    press(page, "Start")
    press(page, "Gran")
    expect(table_of(page)).to_contain_text("Gran deals 7 cards each.")

    page.goto(f"{base}10-chances.html")
    table = turn_to(wait_for_lesson(page), "chance-no-trump")
    press(table, "Predict")
    settled(table)
    press(table, "Deal 10")
    chart = table.get_by_role("img", name=re.compile("^Chart: "))
    assert chart.evaluate("image => image.decode().then(() => image.naturalWidth)") > 300

    page.goto(base.removesuffix("/"))
    press_for_school(page, "For teachers")
    page.get_by_role("link", name="Change the house rule or questions").click()
    page.get_by_label("Dog's life").select_option("each")
    page.get_by_label("Set of questions").fill("7")
    press(page, "Change")
    expect(page.get_by_text("This is set 7.")).to_be_visible()
    page.get_by_role("link", name="Answer key 2").click()
    arrive_at(page, "/answers-2.html?*")
    page.get_by_role("heading", name="Answer key 2").wait_for()
    made = Handouts(Rules("each"), 7).page("answers-2")
    expect(page.locator("main")).to_have_text(page.evaluate(MAIN_TEXT, made))
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    press(page, "Print")
    assert page.evaluate("window.printed")


def test_a_new_build_comes_whole_or_not_at_all_and_progress_is_kept(page, own, site):
    visit(page, own)
    page.goto(f"{own.local_url}01-tricks.html")
    answer(wait_for_lesson(page))
    old, progress, new = build_of(page), record(page), rebuilt(site.files, "new")
    other = page.context.new_page()

    lesson = "03-trumps.html"
    mishaps = [
        ("whist/static-{}/table.js", lambda _: None),
        ("whist/static-{}/table.js", lambda whole: whole[:999]),
        (lesson, lambda whole: whole[:999]),
        (lesson, lambda _: new[lesson]),
    ]
    page.watch.allow("table.js")
    for number, (name, spoil) in enumerate(mishaps):
        upload, name = rebuilt(site.files, f"half{number}"), name.format(f"half{number}")
        if spoilt := spoil(upload.pop(name)):
            upload[name] = spoilt
        publish(own, upload)
        assert page.evaluate(UPDATE) == "redundant"

    publish(own, new)
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("origin")}
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 5_000_000})
    assert page.evaluate(UPDATE) == "redundant"
    assert len(page.evaluate("caches.keys()")) == 1
    other.goto(own.local_url + lesson)
    assert build_of(wait_for_lesson(other)) == old
    other.goto("about:blank")

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    asked_before = len(own.output)
    assert page.evaluate(UPDATE) == "activated"
    assert "/python-" not in own.output[asked_before:]
    own.stop()

    # The tab that was left open still has its own scripts, until it turns to another page.
    script = page.locator('[src$="/site.js"]').evaluate("script => script.src")
    assert page.evaluate(
        "(at) => import(at).then(Boolean)", script.replace("site.js", "editors.js")
    )
    assert build_of(page) == old
    page.get_by_role("link", name="All lessons").first.click()
    expect(page.locator("html")).to_have_attribute("data-build", "new")
    expect(page.get_by_text(KEPT)).to_be_visible()
    assert record(page) == progress


def test_the_course_is_kept_again_if_its_cache_is_emptied(page, own):
    visit(page, own)
    page.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
    visit(page, own)
    own.stop()
    page.goto(f"{own.local_url}rules.html")
    expect(page).to_have_title(re.compile("^Rules"))


def test_a_first_visit_downloads_python_once_and_can_be_installed(browser, own, tmp_path):
    """A private window, as other tests have, caches no big file and installs nothing."""
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=find_chromium(SimpleNamespace(chromium=browser.browser_type)),
        args=[
            "--host-resolver-rules=MAP 127.0.0.1 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
        ],
    ) as context:
        page = context.new_page()
        visit(page, own)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert not devtools.send("Page.getAppManifest")["errors"]
    sent = re.findall(r'/python-\w+/(\S+) HTTP/1.1" 200', own.output)
    assert sorted(sent) == sorted(path.name for path in own.files.glob("whist/python-*/*"))
