"""Fixtures for tests in a real browser, against the installed wheel.

Set WHIST_TEST_SOURCE=1 to serve the checkout instead.
"""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import WAIT_MS, Watch, find_chromium, launch, need, wait_for_lesson
from tests.browser.servers import (
    ROOT,
    SITE_PATH,
    bare_host,
    file_server,
    install_wheel,
    lesson_url,
    whist_serve,
    whist_site,
)
from tests.browser.small_course import write_small_course
from tests.classroom.pupils import Caller
from tests.school import RunningSchool, write_short_course

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=WAIT_MS)


def made_once(tmp_path_factory, name, make):
    """A folder that the first worker to ask fills for them all."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            make(folder)
    return folder


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """The folder that servers import whist_core from."""
    if os.environ.get("WHIST_TEST_SOURCE") == "1":
        return ROOT
    return made_once(tmp_path_factory, "wheel", install_wheel) / "site"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        need(find_chromium(playwright), "No Chromium: run `playwright install chromium`.")
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def voila(browser, package):
    server = whist_serve(package=package)
    yield server
    server.close()


@pytest.fixture(scope="session")
def site(browser, package, tmp_path_factory):
    """A shared file server of the course as `whist site` writes it, which is in its `files`."""
    need(shutil.which("npm"), "No npm: install Node.js.")
    root = made_once(
        tmp_path_factory, "www", lambda root: whist_site(root / SITE_PATH, package=package)
    )
    server = file_server(root)
    server.files = root / SITE_PATH
    yield server
    server.close()


@pytest.fixture(scope="session")
def bare(browser, package):
    server = bare_host(package=package)
    yield server
    server.close()


@pytest.fixture
def host():
    """The marks in chromium.py, such as `in_every_host`, put "voila" or "site" here."""
    return "bare"


@pytest.fixture
def tutorial(request, host):
    """The base URL of the shipped course, ending in a slash."""
    return request.getfixturevalue(host).url


@pytest.fixture(scope="session")
def small(browser, package, tmp_path_factory):
    """A shared server of the small course, whose folder is its `lessons`."""
    lessons = write_small_course(tmp_path_factory.mktemp("small"))
    server = whist_serve(lessons, package=package)
    server.lessons = lessons
    yield server
    server.close()


@pytest.fixture(scope="module")
def shared_server(browser, package, tmp_path_factory):
    server = whist_serve(
        "--class", tmp_path_factory.mktemp("class") / "oak.sqlite", package=package
    )
    yield server
    server.close()


@pytest.fixture
def server(shared_server):
    """A `whist serve --class` with nobody in its class."""
    Caller(shared_server).board("pupils/all", "DELETE")
    return shared_server


@pytest.fixture
def serve(browser, package):
    """serve(*arguments) starts a `whist serve` of this test's own."""
    servers = []

    def start(*arguments, env=None):
        servers.append(whist_serve(*arguments, package=package, env=env))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def new_page(browser, serve):
    """new_page(**context_options) is a page on another device. Each has a `watch`.

    It asks for `serve` so that pages close before the servers that they use.
    """
    watches = []

    def open_page(**options):
        defaults = {"viewport": {"width": 1100, "height": 800}, "reduced_motion": "reduce"}
        watches.append(Watch(browser.new_context(**defaults | options)))
        page = watches[-1].context.new_page()
        page.watch = watches[-1]
        return page

    yield open_page
    problems = [problem for watch in watches for problem in watch.unexpected()]
    for watch in watches:
        watch.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    """Fails its test on a console error, a request to another site or a visible .whist-error."""
    return new_page()


@pytest.fixture
def open_lesson(request, page, host):
    """open_lesson("02-following-suit", "?deal=7") returns the page once its tables are ready."""

    def open_(name, query="", *, base=None, page=page):
        base = base or request.getfixturevalue("tutorial")
        suffix = query if query[:1] in ("", "?", "#") else f"?{query}"
        page.goto(lesson_url(base, name) + suffix)
        return wait_for_lesson(page)

    return open_


@pytest.fixture(scope="session")
def axe():
    """axe(page) fails on any WCAG 2.2 AA violation; axe(page, selector) looks only there."""
    script, checker = Axe().axe_script, Axe("0")

    def check(page, selector=None):
        # The checker would load its half megabyte again for every look.
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        # A button scrolled half under the top bar would count as too small, so unstick the bar.
        unstuck = page.add_style_tag(content=".site-top { position: relative !important }")
        options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
        results = checker.run(page, context=selector, options=options)
        unstuck.evaluate("style => style.remove()")
        assert results.violations_count == 0, results.generate_report()

    return check


@pytest.fixture(scope="session")
def school(browser, package, tmp_path_factory):
    """A shared `RunningSchool` of the short course. WHIST_TEST_SCHOOL_SITE is a site to reuse."""
    need(shutil.which("npm"), "No npm: install Node.js.")
    scratch = tmp_path_factory.mktemp("school")
    site = os.environ.get("WHIST_TEST_SCHOOL_SITE", "build")
    running = RunningSchool(scratch, write_short_course(scratch / "lessons"), site, package)
    yield running
    running.close()


@pytest.fixture
def own_school(school, package, tmp_path):
    """A school of this test's own, which starts from the shared one's site."""
    lessons = write_short_course(tmp_path / "lessons")
    running = RunningSchool(tmp_path, lessons, school.folder / "site", package)
    running.lessons = lessons
    yield running
    running.close()
