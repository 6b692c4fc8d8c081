"""Work belongs to whoever was signed in when it was done, on whichever device."""

import json

import pytest
from playwright.sync_api import expect

from tests.activities.game.test_lobby import saved
from tests.browser.board_steps import enter, press, wait_for_answers
from tests.browser.progress_dialog import keep, record
from tests.browser.servers import wait_until
from tests.browser.steps import table_of
from tests.browser.tables import PHONE, settled
from tests.browser.test_games_kept import GAME, GAMES, expect_deal, lead_a_card, name_the_deal
from tests.classroom.pupils import Caller
from tests.table.screen import as_kept, kept_in

HALF_AN_HOUR_ON = "{ const now = Date.now; Date.now = () => now() + 30 * 60_000; }"
HOLD_REPLIES = """{
  const held = (window.held = []);
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", { set(hear) {
    set.call(this, (message) => (window.holding ? held.push(() => hear(message)) : hear(message)));
  } });
}"""


def on_the_board(pupil):
    _, text = pupil.ask("class/work", {"token": pupil.card["token"], "fetch": True})
    return json.loads(text)["record"]


@pytest.fixture
def bea(server):
    """A pupil with a game in play, from another device."""
    pupil = Caller(server).join("Bea")
    pupil.game = saved("99", 2)
    pupil.work(kept=as_kept(pupil.game))
    return pupil


def hand_over(page):
    for name in ("Not you?", "No, I am someone else"):
        press(page, name)


def test_a_game_stays_with_its_pupil_when_the_device_is_handed_over(server, bea, open_lesson):
    sam = Caller(server).join("Sam")
    page = open_lesson(GAME, base=server.url)
    enter(page, "Sam", sam.card["code"])
    name_the_deal(page, "12")
    table = lead_a_card(page)
    hand_over(page)
    expect(table).to_contain_text("Start a game")
    enter(page, "Bea", bea.card["code"])

    expect_deal(page, 99)
    assert kept_in(on_the_board(bea)) == [bea.game]
    (sams,) = wait_until(lambda: [game for game in kept_in(on_the_board(sam)) if game["moves"]])
    assert sams["seed"] == 12


def test_an_answer_still_on_its_way_goes_to_the_pupil_who_gave_it(server, page, open_lesson):
    page.add_init_script(HOLD_REPLIES)
    table = table_of(open_lesson("01-tricks", "#ace-beats-king", base=server.url))
    enter(page, "Sam")
    page.evaluate("window.holding = true")
    table.get_by_role("button", name="Fox").click()
    hand_over(page)
    enter(page, "Bea")
    page.evaluate("{ window.holding = false; held.forEach((hear) => hear()); }")
    expect(settled(table)).to_have_text("Tap your answer.")
    wait_for_answers(server, [("Sam", "ace-beats-king")])

    table.get_by_role("button", name="Hare").click()
    expect(table).to_contain_text("Done")
    assert [one["first"] for one in record(page)["attempts"]["ace-beats-king"]] == [True]


def test_a_game_dealt_before_signing_in_does_not_replace_one_in_play(server, bea, open_lesson):
    page = open_lesson(GAME, base=server.url)
    press(page, "Deal the cards")
    expect(page.get_by_role("button", name="More")).to_be_visible()
    enter(page, "Bea", bea.card["code"], whose="Yes, keep it")
    expect_deal(page, 99)
    assert kept_in(record(page)) == [bea.game]
    wait_until(lambda: kept_in(on_the_board(bea)) == [bea.game])


@pytest.mark.parametrize("signs_out", [False, True])
def test_a_device_that_is_behind_does_not_overwrite_a_game_or_lose_its_own(
    server, bea, page, signs_out
):
    page.watch.allow("ERR_INTERNET_DISCONNECTED")
    page.goto(server.url)
    enter(page, "Bea", bea.card["code"])
    page.wait_for_function(f"{GAMES}.length")
    page.context.set_offline(True)
    further, other = saved("99", 3), saved("12", 1)
    bea.work(kept={"knockout:0": {"version": 2, "value": further}})
    keep(page, "knockout:0 copy 1", other)
    keep(page, "knockout:0", None)
    if signs_out:
        hand_over(page)
    page.context.set_offline(False)

    wait_until(lambda: kept_in(on_the_board(bea)) == [further, other])


def test_a_game_that_full_storage_could_not_keep_is_not_put_back_by_a_reload(server, bea, page):
    page.goto(server.url)
    enter(page, "Bea", bea.card["code"])
    page.wait_for_function(f"{GAMES}.length")
    page.evaluate("""() => {
      const store = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, value) {
        if (/progress|journal/.test(key)) throw new DOMException("full", "QuotaExceededError");
        store.call(this, key, value);
      };
    }""")
    further = saved("99", 4)
    with page.expect_response(lambda reply: '"seed"' in (reply.request.post_data or "")) as posted:
        keep(page, "knockout:0", further)
    posted.value.finished()
    page.reload()
    page.wait_for_function(f"{GAMES}[0].moves.length == {len(further['moves'])}")
    assert kept_in(on_the_board(bea)) == [further]


def test_unfinished_work_goes_with_its_pupil(server, page, new_page):
    page.goto(server.url)
    code = enter(page, "Sam")
    page.evaluate("{ whistProgress.keep('deal:a', 'one'); whistProgress.keep('deal:b', 'two'); }")
    hand_over(page)
    assert "kept" not in record(page)
    page.wait_for_function(f"localStorage.getItem('whist-unsent:{server.prefix}') === '[]'")
    tablet = new_page()
    tablet.goto(server.url)
    enter(tablet, "Sam", code)
    kept = tablet.wait_for_function("whistProgress.read().kept").json_value()
    assert [kept[name]["value"] for name in ("deal:a", "deal:b")] == ["one", "two"]


def test_only_an_answer_settles_who_is_here(server, new_page):
    page = new_page(**PHONE)
    # Time passes as the key goes down. Any sooner, and the page might ask by itself first.
    page.add_init_script("addEventListener('keydown', () => window.onKey?.(), true)")
    page.goto(server.url)
    enter(page, "Sam")
    page.evaluate(f"() => {{ onKey = () => {{ onKey = null; {HALF_AN_HOUR_ON} }}; }}")
    question = page.get_by_role("dialog").get_by_text("Are you Sam?")
    page.keyboard.press("Enter")
    expect(question).to_be_visible()
    page.mouse.click(180, 730)
    for _ in range(3):
        expect(question).to_be_visible()
        page.keyboard.press("Escape")
    press(page, "Yes, that is me")
    page.keyboard.press("Shift")
    expect(question).to_be_hidden()
