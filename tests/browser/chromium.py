"""Chromium, and a watch on what its pages do."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.servers import HOST, ROOM

WAIT_MS = 60_000
OWN_HOSTS = (HOST, f"other.{HOST}", "127.0.0.1", "localhost", "school.localhost", ROOM)

SITE = pytest.param("site", marks=pytest.mark.long)
in_every_host = pytest.mark.parametrize("host", ["voila", SITE])
in_the_site = pytest.mark.parametrize("host", [SITE])
under_voila = pytest.mark.parametrize("host", ["voila"])


def need(found, reason):
    """Skip for want of a program, except in CI, where everything must run."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def find_chromium(playwright):
    own = playwright.chromium.executable_path
    # The shell opens no window for each page, which saves a fifth of the tests' time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    on_path = map(shutil.which, names)
    return next(filter(None, on_path), own if Path(own).exists() else None)


def launch(playwright):
    # Under any name but localhost, plain HTTP lacks what it lacks in a classroom. No other name
    # resolves, so a stray request is seen and goes nowhere.
    mapped = ", ".join(f"MAP {host} {ROOM if host == ROOM else '127.0.0.1'}" for host in OWN_HOSTS)
    closed = [f"--host-resolver-rules={mapped}, MAP * ~NOTFOUND", "--no-proxy-server"]
    # A school's certificate is Caddy's own, and a service worker heeds no context's options.
    closed.append("--ignore-certificate-errors")
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright),
        args=[*closed, "--disable-gpu", "--disable-audio-output"],
    )


# Lets a test reach a page's one progress store, as `whistProgress`.
EXPOSE_PROGRESS = """new MutationObserver((_, watching) => {
  const device = document.getElementById("whist-device");
  if (!device) return;
  watching.disconnect();
  import(device.src).then(({ progress }) => (window.whistProgress = progress), () => {});
}).observe(document, { childList: true, subtree: true })"""


class Watch:
    """Collects console errors and requests to other sites from a browser context."""

    def __init__(self, context):
        self.context, self.problems, self.allowed = context, [], []
        context.set_default_timeout(WAIT_MS)
        context.add_init_script(EXPOSE_PROGRESS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in OWN_HOSTS:
            self.problems.append(f"another site: {request.url}")

    def allow(self, *texts):
        """Expect the problems that mention any of these."""
        self.allowed += texts

    def unexpected(self):
        shown = [
            f".whist-error: {text}"
            for page in self.context.pages
            for text in page.locator(".whist-error:visible").all_inner_texts()
        ]
        found = self.problems + shown
        return [problem for problem in found if not any(text in problem for text in self.allowed)]


def arrive_at(page, ending):
    """Wait until an address with this ending has loaded. A * stands for anything.

    `wait_for_url` would fail whenever one navigation takes another's place, as when two of a page's
    requests are refused at once.
    """
    expect(page).to_have_url(re.compile(".*".join(map(re.escape, ending.split("*"))) + "$"))
    page.wait_for_load_state()


def wait_for_lesson(page):
    """Wait until the loading screen has gone and every table has heard from Python."""
    page.wait_for_selector("body:not(.lesson-loading) .whist[data-ready]", state="attached")
    page.wait_for_selector(".whist:not([data-ready])", state="detached")
    return page
