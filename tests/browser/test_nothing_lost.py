"""Dead kernels, stopped servers, blocked networks and a full class."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.progress_dialog import load_file, record, save_file
from tests.browser.servers import wait_until
from tests.browser.small_course import answer
from tests.browser.tables import turn_to_end

CUT_OFF = ("WebSocket", "Failed to load resource")


def carry_on(page):
    with page.expect_navigation():
        page.get_by_role("alert").get_by_role("button").click()
    wait_for_lesson(page)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.long
def test_an_answer_and_a_game_outlive_a_killed_kernel_and_a_killed_server(
    page, new_page, serve, open_lesson, axe, tmp_path
):
    server = serve()
    page.watch.allow(*CUT_OFF)
    open_lesson("02-following-suit", "#follow-a-spade", base=server.url)
    table = page.locator(".whist", has_text="Play a card that follows suit.")
    table.get_by_role("button", name="jack of spades").click()
    expect(table).to_contain_text("Done")

    for kernel in server.kernels():
        kernel.kill()
    expect(page.get_by_role("alert")).to_contain_text("connection was lost", timeout=15_000)
    axe(page, ".site-top")
    carry_on(page)
    expect(table).to_contain_text("Done")
    expect(table).to_be_in_viewport()

    open_lesson("06-play-a-game", "code=12", base=server.url)
    page.get_by_role("button", name="Deal the cards").click()
    hand = page.locator("button.whist-card:not([aria-disabled=true])")
    hand.first.click()
    expect(hand).to_have_count(6)
    expect(page.locator(".whist[aria-busy]")).to_have_count(0)
    felt = page.locator(".whist-felt").first.inner_text()

    server.kill()
    page.get_by_role("alert").get_by_role("button").click(timeout=15_000)
    expect(page.get_by_role("alert")).to_contain_text("Still no connection")
    save_file(page, tmp_path / "progress.json")
    server.start()
    carry_on(page)
    expect(page.locator(".whist-felt").first).to_have_text(felt, use_inner_text=True)
    assert list(record(page)["attempts"]) == ["follow-a-spade"]

    elsewhere = new_page()
    elsewhere.goto(server.url)
    elsewhere.get_by_role("button", name="Progress").click()
    load_file(elsewhere, (tmp_path / "progress.json").read_bytes())
    expect(elsewhere.locator(".course-lessons li").nth(1)).to_contain_text(re.compile(r"\b1 of"))
    assert record(elsewhere) == record(page)


def test_a_network_that_goes_quiet_is_noticed_and_so_is_its_return(page, small, open_lesson):
    page.watch.allow(*CUT_OFF)
    open_lesson("01-first", base=small.url)
    unanswered = []
    page.route("**/api/kernels/*", lambda route: unanswered.append(route))
    expect(page.get_by_role("alert")).to_contain_text("connection was lost", timeout=20_000)
    # Or it would take typing that could never be kept.
    assert page.locator(".lesson-widget").first.evaluate("table => table.inert")
    page.unroute_all()
    expect(page.get_by_role("alert")).to_have_count(0)
    answer(page, "press-one")


def test_blocked_websockets_are_named_and_the_loading_screen_goes(page, small):
    page.watch.allow(*CUT_OFF)
    # As a filter does, have the handshake refused while ordinary requests get through.
    page.add_init_script("""WebSocket = class extends WebSocket {
        constructor(url, protocols) { super(url.replace("/api/", "/filtered/"), protocols) } }""")
    page.goto(f"{small.url}voila/render/01-first.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("blocking websockets")
    expect(page.get_by_text("Shuffling the cards")).to_be_hidden()
    expect(page.get_by_role("heading", name="First steps")).to_be_visible()


@pytest.mark.long
def test_a_full_class_turns_a_newcomer_away_until_a_page_is_left(
    page, new_page, serve, small, open_lesson, axe
):
    server = serve(small.lessons, "--lan", "--ip", "127.0.0.1", "--max-lessons", "1")
    newcomer = new_page()
    newcomer.watch.allow("503")
    newcomer.goto(f"{server.url}whist/projector")
    expect(newcomer.get_by_text(f"http://127.0.0.1:{server.port}")).to_be_visible()
    expect(newcomer.get_by_role("img", name="A square to scan").locator("svg")).to_be_visible()
    axe(newcomer)

    [spare] = wait_until(server.kernels)
    open_lesson("01-first", base=server.url)
    assert newcomer.goto(page.url).status == 503
    expect(newcomer.get_by_role("heading", name="the class is full")).to_be_visible()
    axe(newcomer)
    answer(page, "press-one")
    # The one seat is enough to go on with.
    turn_to_end(page)
    page.get_by_role("link", name="Next lesson").click()
    expect(page.get_by_text("six sevens are 42")).to_be_visible()

    wait_until(lambda: not spare.is_running(), what="the first page's kernel to be freed")

    kernels = server.kernels()
    page.close()
    wait_until(lambda: not all(one.is_running() for one in kernels), what="the seat to be freed")
    newcomer.get_by_role("link", name="Try again").click()
    answer(wait_for_lesson(newcomer), "press-one")
