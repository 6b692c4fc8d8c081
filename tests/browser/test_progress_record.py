"""The record in the browser: unwilling storage, two tabs, files and starting afresh."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import under_voila
from tests.browser.progress_dialog import load_file, record, save_file
from tests.browser.small_course import answer
from tests.browser.steps import table_of

RIGHT = "{ right: true, first: true, mistake: null, tests: [] }"


def test_blocked_storage_does_not_stop_a_lesson(page, small, open_lesson, tmp_path):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError") } })""")
    open_lesson("01-first", base=small.url)
    answer(page, "press-one")
    answer(page, "press-two")
    expect(page.get_by_text("This browser will forget your answers")).to_be_visible()
    save_file(page, tmp_path / "progress.json")
    saved = json.loads((tmp_path / "progress.json").read_text(encoding="utf-8"))
    assert list(saved["attempts"]) == ["press-one", "press-two"]


def test_full_storage_keeps_what_it_had_and_catches_up_when_there_is_room(page, small):
    page.goto(small.url)
    page.evaluate(f"whistProgress.addAttempt('press-one', {RIGHT})")
    page.evaluate("""() => { for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 } }""")
    page.evaluate(f"whistProgress.addAttempt('press-two', {RIGHT})")
    expect(page.get_by_text("This browser will forget your answers")).to_be_visible()
    expect(page.get_by_role("listitem").first).to_contain_text("Finished")
    page.evaluate(f"localStorage.removeItem(0); whistProgress.addAttempt('press-three', {RIGHT})")
    page.reload()
    assert list(record(page)["attempts"]) == ["press-one", "press-two", "press-three"]


def test_two_tabs_add_to_one_record(page, small):
    other = page.context.new_page()
    page.goto(small.url)
    other.goto(small.url)
    page.evaluate(f"whistProgress.addAttempt('press-one', {RIGHT})")
    expect(other.get_by_role("listitem").first).to_contain_text("1 of 2 done")
    other.evaluate(f"whistProgress.addAttempt('press-two', {RIGHT})")
    expect(page.get_by_role("listitem").first).to_contain_text("Finished")


def test_a_damaged_file_is_refused_and_harms_nothing(page, small, axe):
    page.goto(small.url)
    page.evaluate(f"whistProgress.addAttempt('press-one', {RIGHT})")
    before = record(page)
    good = json.dumps(before)
    page.get_by_role("button", name="Progress").click()
    axe(page)
    refusals = {
        b"": "damaged",
        b"null": "damaged",
        b"\x89PNG\xff\x00": "damaged",
        good[:-20].encode(): "damaged",
        good.replace("true", '"yes"').encode(): "damaged",
        json.dumps(before | {"kept": {"knockout:game": 7}}).encode(): "damaged",
        json.dumps(before | {"format": 3}).encode(): "newer version",
        # As Notepad saves it; and loading what is already here adds nothing.
        json.dumps(before, indent=2).replace("\n", "\r\n").encode("utf-8-sig"): "Loaded",
    }
    for content, reply in refusals.items():
        page.locator("#site-said").evaluate("said => said.textContent = ''")
        load_file(page, content)
        expect(page.get_by_role("dialog")).to_contain_text(reply)
        assert record(page) == before


def test_a_file_past_the_limit_is_refused(page, small, tmp_path):
    page.goto(small.url)
    (tmp_path / "huge.json").write_text(json.dumps(record(page)) + " " * 20_000_000)
    page.locator("#site-file").set_input_files(tmp_path / "huge.json")
    expect(page.locator("#site-said")).to_contain_text("Nothing has changed")


def test_starting_afresh_asks_first(page, small):
    page.goto(small.url)
    page.evaluate(f"whistProgress.addAttempt('press-one', {RIGHT})")
    page.get_by_role("button", name="Progress").click()
    for reply, left in (("No, keep them", ["press-one"]), ("Yes, rub them out", [])):
        page.get_by_role("button", name="Start afresh").click()
        page.get_by_role("button", name=reply).click()
        assert list(record(page)["attempts"]) == left
    expect(page.locator(".course-lessons li").first).to_contain_text("0 of 2 done")


@under_voila
def test_a_record_of_megabytes_opens_every_table_and_can_be_saved_and_loaded(
    page, new_page, tutorial, open_lesson, tmp_path
):
    page.goto(tutorial)
    page.evaluate("""() => {
      const miss = (n) => ({ id: `${n}`, at: n, right: false, first: true, mistake: "ace-low",
                             tests: ["ace-low", "first-trump-wins", "trumps-never-change"] });
      const fifty = (from) => Array.from({ length: 50 }, (_, n) => miss(from * 50 + n));
      const lists = Array.from({ length: 300 }, (_, n) => [`exercise-${n}`, fifty(n)]);
      whistProgress.merge({ format: 1, attempts: Object.fromEntries(lists), game: null });
    }""")
    expect(open_lesson("09-practice").get_by_role("button", name="My mistakes")).to_be_visible()
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    table.get_by_role("button", name="jack of spades").click()
    expect(table).to_contain_text("Done")

    save_file(page, tmp_path / "big.json")
    assert (tmp_path / "big.json").stat().st_size > 1_500_000
    elsewhere = new_page()
    elsewhere.goto(tutorial)
    elsewhere.get_by_role("button", name="Progress").click()
    load_file(elsewhere, (tmp_path / "big.json").read_bytes())
    expect(elsewhere.locator("#site-said")).to_contain_text("Loaded")


def test_a_file_brings_back_a_deal_that_was_rubbed_out_and_rubs_out_none(page, small):
    page.goto(small.url)
    page.evaluate("{ whistProgress.keep('deal:a', null); whistProgress.keep('deal:b', 'here'); }")
    kept = {"deal:a": {"version": 1, "value": "saved"}, "deal:b": {"version": 9, "value": None}}
    page.get_by_role("button", name="Progress").click()
    load_file(page, json.dumps(record(page) | {"kept": kept}).encode())
    expect(page.locator("#site-said")).to_contain_text("Loaded")
    assert [item["value"] for item in record(page)["kept"].values()] == ["saved", "here"]
