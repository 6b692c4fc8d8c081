"""A teacher's own notebook of widgets, in JupyterLab and under plain Voilà."""

import re
import sys
from contextlib import closing

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.servers import Server, free_port
from whist_core import Game

pytestmark = pytest.mark.long

CELLS = [
    """
from ipywidgets import HBox, Label, Tab, interact, link
from whist_core import Game
from whist_core.widgets import Hand, Table, who_wins

@interact(card=Hand("AS KH 7H"))
def after(card):
    return card and Hand([card, "2C"], description=f"After the {card.name}")
""",
    """
left, right = Hand("QD JD", description="Left"), Hand("2S", description="Right")
link((left, "value"), (right, "value"))
HBox([left, right])
""",
    'right.cards = "JD QD"',
    """
table = Table(Game.new(2, seed=7), opponents=lambda view: view.legal_moves()[0])
question = who_wins("", "Who wins?", trick="AD 3C KD", turned="9C")
said = Label()
table.observe(lambda change: setattr(said, "value", f"Moves: {len(change.new.moves)}"), "value")
question.observe(lambda _: setattr(table, "value", Game.new(3, seed=1)), "solved")
display(said, Tab([table, HBox([question, left])], titles=["Play", "Ask"]))
""",
]


@pytest.fixture
def notebook(tmp_path):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [new_code_cell(source.strip()) for source in CELLS]
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), tmp_path / "a.ipynb")
    return tmp_path / "a.ipynb"


def card(within, name):
    return within.get_by_role("button", name=name)


def use_the_widgets(page):
    def hand(name):
        return page.get_by_role("group", name=name, exact=True).first

    expect(page.get_by_text("Your lead")).to_be_visible()
    card(hand("card"), "king of hearts").click()
    expect(hand("After the king of hearts")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(hand("After the seven of hearts")).to_be_visible()
    expect(hand("After the king of hearts")).to_have_count(0)

    card(hand("Right"), "jack of diamonds").click()
    expect(card(hand("Left"), "jack of diamonds")).to_have_attribute("aria-pressed", "true")
    assert hand("Left").bounding_box()["y"] == hand("Right").bounding_box()["y"]

    table = page.locator(".widget-tab .whist").first
    card(table, Game.new(2, seed=7).hands[0][0].name).click()
    expect(page.get_by_text("Moves: 2")).to_be_visible()
    page.get_by_role("tab", name="Ask").click()
    page.get_by_role("button", name="Owl", exact=True).click()
    expect(page.get_by_text("Moves: 0")).to_be_visible()
    page.get_by_role("tab", name="Play").click()
    expect(table.get_by_role("group", name="Hare")).to_be_visible()


def test_under_plain_voila(new_page, package, notebook):
    command = [sys.executable, "-m", "voila", notebook, "--no-browser", "--port", free_port()]
    with closing(Server(command, package)) as voila, closing(new_page()) as page:
        # Voilà's own template asks another site for its icons.
        page.route("**/fontawesome*/**", lambda route: route.fulfill(content_type="text/css"))
        page.watch.allow("fontawesome")
        page.goto(voila.local_url)
        use_the_widgets(page)


def test_in_jupyterlab(new_page, package, notebook):
    command = [sys.executable, "-m", "jupyterlab", notebook.parent, "--no-browser", "--allow-root"]
    command += ["--port", free_port(), "--IdentityProvider.token=key"]
    command += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    tall = {"width": 1280, "height": 2000}
    with closing(Server(command, package)) as lab, closing(new_page(viewport=tall)) as page:
        page.goto(f"{lab.local_url}lab/tree/{notebook.name}?token=key")
        page.get_by_role("button", name=re.compile(r"Python 3.*Idle")).wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        use_the_widgets(page)
