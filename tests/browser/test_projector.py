"""What the whole room sees, where nobody can scroll."""

from playwright.sync_api import expect

from tests.browser.board_steps import enter, open_board, press
from tests.browser.servers import wait_until
from tests.browser.shared_tables import NO_PAUSES

LONG_NAME = "W" * 24
# Each card in turn, and never Next round.
TAP_A_CARD = """() => {
  const offered = ".whist:not([aria-busy]) button[data-card]:not([aria-disabled])";
  const cards = document.querySelectorAll(offered);
  cards[(window.taps = (window.taps ?? 0) + 1) % cards.length]?.click();
}"""


def test_a_score_sheet_of_seven_is_wholly_in_sight(serve, new_page, tmp_path):
    server = serve("--class", tmp_path / "class.sqlite")
    pupil, teacher, projector = new_page(), open_board(new_page(), server), new_page()
    pupil.add_init_script(NO_PAUSES)
    pupil.goto(server.url)
    enter(pupil, LONG_NAME)
    projector.goto(f"{server.url}whist/projector")
    press(teacher, "Play")
    expect(teacher.get_by_text("Signed in and here: 1")).to_be_visible()
    teacher.get_by_text("Names at the tables").click()
    for name in ("Tick them all", "7", "Seat the class"):
        press(teacher, name)
        expect(teacher.locator(".whist[aria-busy]")).to_have_count(0)
    teacher.get_by_role("button", name=LONG_NAME).first.click()
    press(teacher, "Show on the projector")
    sheet = projector.get_by_role("table")
    wait_until(lambda: pupil.evaluate(TAP_A_CARD) or sheet.count(), what="the round's end")

    expect(sheet.get_by_role("row")).to_have_count(8)
    for width, height in ((1024, 768), (1280, 720)):
        projector.set_viewport_size({"width": width, "height": height})
        for part in (sheet, *projector.locator(".whist-prompt, .whist-status p").all()):
            expect(part).to_be_in_viewport(ratio=0.999)
        box, felt = sheet.bounding_box(), projector.locator(".whist-felt").bounding_box()
        assert box["x"] + box["width"] <= felt["x"]
