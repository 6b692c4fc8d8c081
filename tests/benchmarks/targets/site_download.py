"""What the site sends a new visitor who taps Play now, and plays a game to its review.

The host compresses nothing, and the browser's cache begins empty. The library that follows in the
background is held back for the whole game, which shows that the game has no need of it. The figure
is the size of every response's body, by the host's own log. The address is plain HTTP, since over
HTTPS the log would also have the copy for offline use, which starts once the game can be played.
"""

import re
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.targets import Figure
from tests.browser.chromium import launch, wait_for_lesson
from tests.browser.servers import SITE_PATH, file_server, whist_site
from tests.browser.steps import button
from tests.browser.tables import hurry
from tests.browser.test_table import play_on

TARGET_MB = 11.5


def bytes_for_a_game(page, root):
    """`root` holds a site at SITE_PATH."""
    with closing(file_server(root)) as host:
        page.context.route("**/library.bin", lambda _: None)
        hurry(page)
        page.goto(host.url)
        page.get_by_role("link", name="Play now").click()
        table = wait_for_lesson(page).locator(".whist").first
        button(table, "Hint").click()
        while play_on(table):
            pass
        button(table, "Review").click()
        expect(button(table, "Step through")).to_be_visible()
        sent = re.findall(r'"GET (\S+) HTTP/1.1" 200', host.output)
    paths = (root / unquote(urlsplit(address).path).lstrip("/") for address in sent)
    return sum((path / "index.html" if path.is_dir() else path).stat().st_size for path in paths)


def figures():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        site = whist_site(Path(root) / SITE_PATH)
        whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        with closing(launch(playwright)) as browser:
            sent = bytes_for_a_game(browser.new_page(reduced_motion="reduce"), Path(root))
    what = "The site's download before a first whole game, MB"
    detail = f"{sent:,} of the site's {whole:,} bytes"
    yield Figure(what, sent / 1e6, TARGET_MB, detail)
