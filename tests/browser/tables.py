"""What any test needs to work a card table."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def hurry(page):
    """Skip the pauses left for people to read in. A table with data-held stops at its chart."""
    page.add_init_script("""{
      const wait = setTimeout;
      setTimeout = (then, ms, ...a) => {
        if (!`${then}`.includes("scene.tick")) return wait(then, ms, ...a);
        if (!document.querySelector("[data-held] img[alt^='Chart: ']")) return wait(then, 0);
      };
    }""")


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
