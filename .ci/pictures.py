"""Remake the pictures in docs/pictures, and the site's icons: pictures.py [NAME ...]

`pictures.py sheets OUT [SCREEN ...]` instead writes a sheet for each screen, at every size.
Needs the test extra and Chromium.
"""

import re
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
sys.path.insert(0, str(ROOT))

from tests.browser.board_steps import answer, enter, open_board, press  # noqa: E402
from tests.browser.chromium import Watch, launch, wait_for_lesson  # noqa: E402
from tests.browser.servers import WHIST, Server, free_port, whist_serve  # noqa: E402
from tests.browser.shared_tables import play_until  # noqa: E402
from tests.browser.tables import hurry  # noqa: E402

SIZES = ((360, 640), (768, 1024), (1280, 720))
PROJECTOR = (1920, 1080)

# Two notebooks, side by side, make a picture short enough for the README's first screen.
NOTEBOOKS = {
    "what-if.ipynb": """\
from ipywidgets import interact
from whist_core import Round
from whist_core.widgets import Hand

hands = ["2S 9D KC", "AH 7H 4C", "KH 3D QC"]
start = Round.from_hands(hands, trumps="spades", leader=1)

@interact(card=Hand(hands[0], value="2S", description="What if you play…"))
def what_if(card):
    if card:
        return start.play("AH").play("KH").play(card).tricks[0]""",
    "my-player.ipynb": """\
from whist_core import Game
from whist_core.widgets import Table

def hasty(view):
    return view.legal_moves()[0]

Table(Game.new(3, seed=7), seat=2, opponents=hasty)""",
}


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


def notebook(page: Page, _base: str) -> None:
    command = [*WHIST, "lab", "mine", "--port", free_port(), "--no-browser"]
    with closing(Server(command)) as lab:
        token = lab.wait_for_output(r"token=(\w+)")[1]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        for name, code in NOTEBOOKS.items():
            made = new_notebook(cells=[new_code_cell(code)], metadata={"kernelspec": kernel})
            nbformat.write(made, lab.folder / "mine" / name)
        page.set_viewport_size({"width": 1400, "height": 760})
        left, right = NOTEBOOKS
        page.goto(f"{lab.local_url}lab/tree/{left}?token={token}")
        _run_all(page)
        page.locator(".jp-DirListing-item", has_text=right).dblclick()
        tab = page.locator("#jp-main-dock-panel .lm-TabBar-tab", has_text=right)
        tab.hover()
        page.mouse.down()
        page.mouse.move(1330, 360, steps=8)
        page.mouse.up()
        page.keyboard.press("ControlOrMeta+b")
        page.locator(".jp-NotebookPanel").last.locator(".cm-content").click()
        _run_all(page)
        page.get_by_text("Your turn", exact=True).wait_for()
        page.mouse.move(0, 0)
        page.screenshot(
            path=PICTURES / "notebook.png",
            clip={"x": 0, "y": 0, "width": 1400, "height": 706},
            style=".jp-cell-toolbar { display: none !important }",
        )


def _run_all(page: Page) -> None:
    page.get_by_role("button", name=re.compile(r"Python 3.*Idle")).wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    page.locator(".jp-NotebookPanel").last.get_by_role("button", name=" of ").first.wait_for()


def icons(page: Page, base: str) -> None:
    """For a home screen, which may crop all but the middle four fifths."""
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.goto(f"{base}whist/static/icon.svg")
        page.locator("svg").evaluate("svg => svg.setAttribute('viewBox', '-8 -8 48 48')")
        page.locator("svg").evaluate("svg => (svg.style.background = '#14714b')")
        page.screenshot(path=ROOT / "whist_core" / "site" / "static" / f"icon-{size}.png")


def _screens(page: Page, server: Server, wanted: list[str]) -> Iterator[str]:
    """Goes to each screen in turn, and gives its name."""
    lessons = {
        "step": "03-trumps.ipynb#small-trump-beats-ace",
        "deals": "07-worked-deals.ipynb",
        "practice": "09-practice.ipynb",
        "game": "06-play-a-game.ipynb?play=now",
    }
    board = {"board": "board", "projector": "projector", "missing": "missing"}
    board |= {f"board-{tab}": f"board/{tab}" for tab in ("plan", "lead", "tables", "list")}
    Watch(page.context)
    hurry(page)
    page.goto(server.url)
    enter(page, "Robin")
    answer(page, "ace-beats-king")
    yield "home"
    page.locator("[data-opens=site-rules]").click()
    yield "rules"
    press(page, "Close")
    page.locator("[data-opens=site-progress]").click()
    yield "progress"
    for name, address in lessons.items():
        if not wanted or name in wanted or (name == "game" and "ending" in wanted):
            page.goto(f"{server.url}voila/render/{address}")
            wait_for_lesson(page)
            yield name
    if not wanted or "ending" in wanted:
        play_until([page], page.locator(".whist-ending").count)
        yield "ending"
    open_board(page, server)
    for name, address in board.items():
        page.goto(f"{server.url}whist/{address}")
        page.wait_for_selector("#class-screen:empty", state="detached")
        yield name


def _sheet(page: Page, sizes: tuple[tuple[int, int], ...], path: Path) -> None:
    shots = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(300)
        shots.append(f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">')
    with closing(page.context.browser.new_page()) as sheet:
        look = "body { display: flex; gap: 8px; background: grey } img { height: 640px }"
        sheet.set_content(f"<style>{look}</style>{''.join(shots)}")
        sheet.screenshot(path=path, full_page=True)


def sheets(page: Page, out: Path, wanted: list[str]) -> None:
    with (
        TemporaryDirectory() as scratch,
        closing(whist_serve("--class", Path(scratch, "Oak.sqlite"))) as server,
    ):
        for name in _screens(page, server, wanted):
            if not wanted or name in wanted:
                sizes = (*SIZES, PROJECTOR) if name in ("board", "projector") else SIZES
                _sheet(page, sizes, out / f"{name}.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 700})
        page.emulate_media(reduced_motion="reduce")
        match sys.argv[1:]:
            case ["sheets", out, *screens]:
                sheets(page, Path(out), screens)
            case names:
                with closing(whist_serve()) as server:
                    for picture in (course, step, table, notebook, icons):
                        if picture.__name__ in names or not names:
                            picture(page, server.url)
