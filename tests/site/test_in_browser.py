import pytest

from whist_core.games.knockout import player_tournament as tournament
from whist_core.site.in_browser import MOST_PRINTED, Notebook

IMPORT = "from whist_core.widgets import enter_players\n"
ENTER = 'enter_players("mine", "Is it good?", entrants=[mine], games=4)'


def run(source):
    return Notebook().run(1, source, [])


def test_cells_share_names_and_show_what_they_print_and_their_last_value():
    notebook = Notebook()
    assert notebook.run(1, "suit = 'hearts'", []) == {"printed": "", "scenes": [], "error": None}
    assert notebook.run(2, "print(7)\nsuit", [])["printed"] == "7\n'hearts'\n"
    assert "Nothing is called suit" in run("suit")["error"]


def test_a_cell_that_is_run_again_has_only_the_names_of_the_cells_above():
    notebook = Notebook()
    notebook.run(1, f"{IMPORT}level = 'easy'\ndef said():\n    return level", [])
    assert notebook.run(2, f"level = 'hard'\nmine = 'steady'\n{ENTER}", [])["scenes"]
    notebook.run(3, "later = mine", [])

    renamed = notebook.run(2, f"bold = 'steady'\n{ENTER}", [])
    assert (renamed["scenes"], "Nothing is called mine" in renamed["error"]) == ([], True)
    assert "Nothing is called later" in notebook.run(2, "later", [])["error"]
    assert notebook.run(2, "said()", [])["printed"] == "'easy'\n"
    assert "Nothing is called mine" in notebook.run(3, "later = mine", [])["error"]


def test_printing_is_cut_short():
    assert (
        run("for _ in range(9999): print('whist')")["printed"] == ("whist\n" * 9999)[:MOST_PRINTED]
    )


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("a = 1\nif a", "Python cannot read line 2: expected ':'"),
        ("print(“hi”)", "The quotes in line 1 are curly."),
        ("def f():\n    1 / 0\nf()", "Line 2: ZeroDivisionError: division by zero"),
        ("hasty = 1\nhsty", "Line 2: Nothing is called hsty. Did you mean hasty?"),
        ("enter_players()", "Line 1: enter_players has not been imported."),
        ("input('Name?')", "Line 1: A lesson cannot ask for typing with input()."),
        ("raise SystemExit", "Line 1: SystemExit"),
    ],
)
def test_a_mistake_is_explained_with_its_line(source, said):
    assert run(source)["error"].startswith(said)


def test_what_was_printed_before_a_mistake_is_shown():
    assert run("print('so far')\n1 / 0")["printed"] == "so far\n"


def test_a_cell_that_fails_loses_the_table_that_it_had():
    notebook = Notebook()
    assert notebook.run(1, f"{IMPORT}mine = 'steady'\n{ENTER}", [])["scenes"][0]["id"] == "mine"
    assert notebook.run(1, f"display({ENTER})\n1 / 0", [])["scenes"] == []
    reply = notebook.receive(1, 0, {"number": 3, "key": "go", "turn": 0})
    assert (reply["number"], reply["error"]) == (3, "Its cell made no table.")


@pytest.mark.parametrize("in_browser", [True, False])
def test_a_failed_player_shows_its_line_and_only_a_kernel_is_spoken_of(monkeypatch, in_browser):
    monkeypatch.setattr(tournament, "IN_BROWSER", in_browser)
    notebook = Notebook()
    notebook.run(1, "def mine(view):\n    return view.hand[99]", [])
    notebook.run(2, IMPORT + ENTER, [])
    running = notebook.receive(2, 0, {"key": "go", "turn": 0})["scene"]
    scene = running
    while scene["tick"]:
        reply = notebook.receive(2, 0, {"key": "tick", "turn": scene["turn"]})
        scene = reply.get("scene", scene)
    assert "mine, line 2: return view.hand[99]" in str(scene)
    assert (tournament.STUCK in str(running)) is not in_browser
    assert (tournament.RERUN in str(scene)) is not in_browser
