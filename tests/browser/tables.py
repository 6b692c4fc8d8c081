"""What any test needs to work a card table."""

import time
from math import dist

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
TICK = ".tick.key"
"""In the source of the timer that ends a table's pause, and of no other. Minifying leaves it be."""
# A little more than taps.js allows between the halves of a double tap.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PX = 0.45, 30


def hurry(page):
    """Skip the pauses left for people to read in. A table with data-held stops at its chart."""
    page.add_init_script(f"""{{
      const wait = setTimeout;
      setTimeout = (then, ms, ...a) => {{
        if (!`${{then}}`.includes("{TICK}")) return wait(then, ms, ...a);
        if (!document.querySelector("[data-held] img[alt^='Chart: ']")) return wait(then, 0);
      }};
    }}""")


def finger_on(page):
    """Taps, but never so soon in one place that it would be half of a double tap."""
    last_place, last_time = (0, 0), 0

    def tap(target):
        nonlocal last_place, last_time
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if dist(place, last_place) < DOUBLE_TAP_PX:
            page.wait_for_timeout(1000 * max(0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        page.touchscreen.tap(*place)
        last_place, last_time = place, time.monotonic()

    return tap


def turn_to(page, address):
    """Open a step from the bar of steps, and give its table."""
    link = page.locator(f'.lesson-bar [href="#{address}"]')
    link.click()
    expect(link).to_have_attribute("aria-current", "step")
    return page.locator(".whist:visible")


def turn_to_end(page):
    """Open the last step, and give what it says of the pupil's work."""
    page.get_by_role("link", name="your stars").click()
    expect(page.locator("#lesson-done")).to_be_visible()
    return page.locator("#lesson-done")


def settled(table):
    """Wait until the kernel has answered, and give the table's status line."""
    expect(table).not_to_have_attribute("aria-busy", "true")
    return table.get_by_role("status")
