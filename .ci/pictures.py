"""Remake the pictures in docs/pictures, and the site's icons. Needs the test extra and Chromium."""

import sys
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import launch, wait_for_lesson  # noqa: E402
from tests.browser.servers import whist_serve  # noqa: E402


def course(page: Page, base: str) -> None:
    page.goto(base)
    page.screenshot(path=PICTURES / "course.png")


def table(page: Page, base: str) -> None:
    page.goto(f"{base}voila/render/06-play-a-game.ipynb?code=12&opponents=medium")
    drawn = wait_for_lesson(page).locator(".whist").first
    for name in ["Deal the cards", "ace of spades", "ten of hearts", "Hint", "Tell me"]:
        drawn.get_by_role("button", name=name, disabled=False).wait_for()
        drawn.get_by_role("button", name=name).dispatch_event("click")
        page.wait_for_selector(".whist[aria-busy]", state="detached")
    page.mouse.move(0, 0)
    page.screenshot(path=PICTURES / "table.png")


def step(page: Page, base: str) -> None:
    page.goto(f"{base}voila/render/03-trumps.ipynb#small-trump-beats-ace")
    wait_for_lesson(page).get_by_role("button", name="Owl").click()
    page.wait_for_selector(".whist[data-solved]")
    page.mouse.move(0, 0)
    page.screenshot(path=PICTURES / "step.png")


def icons(page: Page, base: str) -> None:
    """For a home screen, which may crop all but the middle four fifths."""
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.goto(f"{base}whist/static/icon.svg")
        page.locator("svg").evaluate("svg => svg.setAttribute('viewBox', '-8 -8 48 48')")
        page.locator("svg").evaluate("svg => (svg.style.background = '#17603c')")
        page.screenshot(path=ROOT / "whist_core" / "site" / "static" / f"icon-{size}.png")


if __name__ == "__main__":
    with sync_playwright() as playwright, closing(whist_serve()) as server:
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 700})
        page.emulate_media(reduced_motion="reduce")
        for picture in (course, step, table, icons):
            picture(page, server.url)
