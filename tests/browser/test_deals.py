"""Lesson 7 in a real browser: the list, the viewer and the editor."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import in_every_host, wait_for_lesson
from tests.browser.steps import step_of, table_of
from tests.browser.tables import settled
from whist_core.records import read_deal

LESSON = "07-worked-deals"
SAMPLES = Path(__file__).parents[1] / "records" / "samples"
MARKUP = '<img src=x onerror="alert(1)"><u>Hi</u>'


def tap(table, name):
    table.get_by_role("button", name=name, exact=True).click()
    settled(table)


def fill(table, label, text):
    table.get_by_label(label).fill(text)
    table.get_by_label(label).blur()
    settled(table)


def test_a_linked_deal_is_stepped_through_answered_and_taken_over(open_lesson, axe):
    page = open_lesson(LESSON, "?deal=small-trump")
    table = table_of(page)
    status, trick = table.get_by_role("status"), table.get_by_role("group", name="The trick")

    tap(table, "Next")
    expect(status).to_contain_text("Fox leads the A♥")
    page.keyboard.press("ArrowLeft")
    expect(trick.get_by_role("img")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(trick.get_by_role("img")).to_have_count(1)

    page.keyboard.press("ArrowRight")
    prompt = table.locator(".whist-prompt")
    expect(prompt).to_contain_text("Which of Owl's cards beats the A♥?")
    axe(page, ".whist")
    tap(table, "Play from here")
    tap(table, "eight of clubs")
    expect(status).to_contain_text("Fox wins the trick with the A♥")
    tap(table, "← Back to the deal")
    tap(table, "two of spades")
    expect(status).to_contain_text("Any trump beats any card of another suit")
    expect(status).to_contain_text("Owl has no hearts, so trumps with the 2♠")

    tap(table, "More")
    table.get_by_label("Jump to").select_option(label="The deal")
    expect(status).to_contain_text("Hare deals four cards each")
    table.get_by_label("Show").select_option(label="Only Owl's hand")
    expect(table.get_by_role("img", name="4 hidden cards")).to_have_count(2)
    table.get_by_label("Jump to").select_option(label="The end")
    expect(status).to_contain_text("Hare calls trumps next")

    page.set_viewport_size({"width": 1280, "height": 600})
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement")
    assert step_of(page).bounding_box()["width"] == page.evaluate("innerWidth")
    tap(table, "On to the next deal")
    tap(table, "Watch")
    expect(prompt).to_contain_text("Which card must Owl play?")
    page.get_by_role("button", name="Leave full screen").click()
    tap(table, "← All deals")
    expect(table.get_by_role("button", name="✓ A small trump beats an ace")).to_be_visible()
    expect(table.locator(".whist-done")).to_be_visible()


@in_every_host
def test_a_deal_is_built_downloaded_and_uploaded_with_its_markup_as_text(
    open_lesson, new_page, axe, tmp_path
):
    page = open_lesson(LESSON, "#step-2", page=new_page(viewport={"width": 360, "height": 740}))
    table = table_of(page)
    status = table.get_by_role("status")

    tap(table, "Make a deal")
    table.get_by_label("Players").select_option("2")
    expect(table.get_by_role("button", name="ace of hearts")).to_have_count(0)
    for name in ("♥", "ace of hearts", "♦", "king of diamonds", "Owl's hand Empty"):
        tap(table, name)
    table.get_by_text("Names and the dog's life").click()
    fill(table, "Name of player 1", "<u>Fox</u>")
    fill(table, "Owl's hand", "2s, kd")
    expect(status).to_contain_text("dealt twice: to <u>Fox</u> and to Owl")
    expect(table.get_by_label("Owl's hand")).to_have_value("2s, kd")
    axe(page, ".whist")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    # Straight from typing to the button, as a person would.
    table.get_by_label("Owl's hand").fill("2s, 9d")
    for name in ("Play the cards", "king of diamonds", "Undo", "ace of hearts", "two of spades"):
        tap(table, name)
    tap(table, "Add notes")
    fill(table, "Title", MARKUP)
    table.get_by_label("Ask before the 2♠").fill(MARKUP)
    with page.expect_download() as download:
        tap(table, "Download")
    # Over plain HTTP, Chrome would hold back a file that ends in .toml.
    assert download.value.suggested_filename.endswith(".toml.txt")
    saved = tmp_path / "deal.toml"
    download.value.save_as(saved)
    assert [str(move) for move in read_deal(saved.read_bytes()).chapters[0].round.moves] == [
        "AH",
        "2S",
    ]

    for name in ("← Back to the cards", "← Change the hands", "← Back"):
        tap(table, name)
    table.get_by_label("Upload").set_input_files(SAMPLES / "refused" / "does-not-follow.toml")
    expect(status).to_contain_text("Round 1, trick 2: Hare played Q♣")
    table.get_by_label("Upload").set_input_files(saved)
    expect(table.locator(".whist-prompt")).to_have_text(MARKUP)
    tap(table, "Next")
    expect(status).to_contain_text("<u>Fox</u> leads the A♥")
    tap(table, "Next")
    expect(status).to_contain_text("Choose, or tap Next")
    expect(table.locator(".whist-prompt")).to_have_text(MARKUP)
    expect(table.locator("img, u")).to_have_count(0)


def test_a_deal_outlives_a_reload_with_words_still_being_typed(open_lesson):
    page = open_lesson(LESSON, "#step-2")
    table = table_of(page)
    for name in ("Make a deal", "Fill up to seven cards each", "Play the cards", "Add notes"):
        tap(table, name)
    title = table.get_by_label("Title")
    page.evaluate("addEventListener('whist-progress', () => (window.kept = true))")
    title.press_sequentially("Slowly typed", delay=250)
    assert page.evaluate("window.kept"), "nothing was kept until the typing stopped"
    title.clear()
    for word in ("Two ", "aces"):
        title.press_sequentially(word)
        page.wait_for_function(
            "(word) => JSON.stringify(whistProgress.read()).includes(word)", arg=word
        )
    page.reload()
    wait_for_lesson(page)
    for name in ("Back to my deal", "Play the cards", "Add notes"):
        tap(table, name)
    expect(title).to_have_value("Two aces")


def test_the_hand_to_play_is_uncovered_among_seven_open_ones_on_a_phone(new_page, open_lesson):
    page = open_lesson(LESSON, "#step-2", page=new_page(viewport={"width": 360, "height": 640}))
    table = table_of(page)
    tap(table, "Make a deal")
    table.get_by_role("combobox", name="Players").select_option("7")
    expect(table.locator('[data-key="pile-6"]')).to_be_visible()
    for name in ("Fill up to seven cards each", "Play the cards"):
        tap(table, name)
    hand, words = (table.locator(part).bounding_box() for part in (".whist-near", ".whist-side"))
    assert hand["y"] + hand["height"] <= words["y"] + 1
