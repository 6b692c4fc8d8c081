"""Dialogs and the class strip on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import answer, enter, press
from tests.browser.progress_dialog import load_file

LONG_NAME = "W" * 24
ABOVE_KEYBOARD = 330
EVERYTHING = "button, .site-button, input, .site-said, .site-warning, .class-code"
WHILE_TYPING = "button, input:focus, .site-said, .site-warning"
OUT_OF_SIGHT = """(dialog, parts) => [...dialog.querySelectorAll(parts)].filter((part) => {
  const box = part.getBoundingClientRect();
  const frames = [dialog, part.closest(".site-dialog-body") ?? dialog];
  const screen = { top: 0, left: 0, right: innerWidth, bottom: visualViewport.height };
  return box.height && [screen, ...frames.map((frame) => frame.getBoundingClientRect())].some(
    ({ top, left, right, bottom }) =>
      box.top < top - 1 || box.bottom > bottom + 1 || box.left < left - 1 || box.right > right + 1);
}).map((part) => part.textContent || part.name)"""
COVER = """(value) => {
  if (value) Object.defineProperty(visualViewport, "height", { value, configurable: true });
  else delete visualViewport.height;
  visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture(params=[(360, 640), (320, 568)], ids=str)
def phone(request, new_page):
    width, height = request.param
    return new_page(viewport={"width": width, "height": height})


def fits(page, saying="", parts=EVERYTHING):
    dialog = page.locator("dialog[open]").last
    expect(dialog).to_contain_text(saying)
    assert dialog.evaluate(OUT_OF_SIGHT, parts) == []


def fits_with_a_keyboard_too(page, saying=""):
    """Newer phones lay the keyboard over the page, and older ones shrink the page."""
    fits(page, saying)
    page.evaluate(COVER, ABOVE_KEYBOARD)
    fits(page, parts=WHILE_TYPING)
    page.evaluate(COVER, None)
    size = page.viewport_size
    page.set_viewport_size(size | {"height": ABOVE_KEYBOARD})
    page.evaluate("new Promise(requestAnimationFrame)")
    fits(page, parts=WHILE_TYPING)
    page.set_viewport_size(size)
    page.evaluate("new Promise(requestAnimationFrame)")


def test_progress_and_the_rules_fit(phone, server, axe):
    phone.goto(server.url)
    press(phone, "Rules")
    fits(phone, "Trumps")
    press(phone, "Close")
    press(phone, "Progress")
    load_file(phone, b"{")
    fits(phone, "That file is damaged")
    press(phone, "Start afresh")
    fits(phone, "Are you sure?")
    axe(phone, "dialog[open]")
    press(phone, "Yes, rub them out")
    fits(phone, "You have a fresh start")


def test_every_step_of_joining_fits(phone, server):
    phone.watch.allow("403")
    phone.goto(server.url)
    answer(phone, "ace-beats-king")
    press(phone, "Join the class")
    fits(phone)
    press(phone, "Yes, I have a secret code")
    press(phone, "Carry on")
    fits_with_a_keyboard_too(phone, "Type a nickname first")
    phone.get_by_role("textbox", name="Nickname").fill(LONG_NAME)
    press(phone, "Carry on")
    fits_with_a_keyboard_too(phone, "Type your secret code too")
    phone.get_by_label("Yes, keep it").check()
    phone.get_by_role("textbox", name="Secret code").fill("A1A1A")
    phone.keyboard.press("Enter")
    fits_with_a_keyboard_too(phone, "do not match")
    press(phone, "Back")
    press(phone, "No, I am new")
    phone.get_by_role("textbox", name="Nickname").fill(LONG_NAME)
    press(phone, "Join")
    fits_with_a_keyboard_too(phone, "Say if the work is yours")
    phone.get_by_label("Yes, keep it").check()
    phone.evaluate("Storage.prototype.setItem = () => { throw new Error('Full'); }; 0")
    press(phone, "Join")
    expect(phone.get_by_text("will forget who you are")).to_be_visible()
    fits(phone)
    press(phone, "Got it")
    press(phone, "Not you?")
    fits(phone)


def test_the_strip_is_one_low_line_whatever_the_nickname(phone, server):
    phone.goto(server.url)
    strip = phone.locator(".class-strip")
    expect(strip).to_be_visible()
    assert strip.bounding_box()["height"] == 44
    assert strip.locator("p").evaluate("words => words.scrollWidth <= words.clientWidth")
    enter(phone, LONG_NAME)
    boxes = [part.bounding_box() for part in (strip, *strip.get_by_role("button").all())]
    assert [box["height"] for box in boxes] == [44, 44, 44]
