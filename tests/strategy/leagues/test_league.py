import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import choice
from xml.etree import ElementTree

import psutil
import pytest

from whist_core import Game, WhistError
from whist_core.strategy import Source, player
from whist_core.strategy import league as league_with_bar
from whist_core.strategy.leagues import workers
from whist_core.strategy.leagues.workers import Failure, contained

league = partial(league_with_bar, progress=False)


def nth(n):
    return lambda view: view.legal_moves()[n]


FIELD = {"first": nth(0), "last": nth(-1), "steady": "steady", "a": nth(0), "b": nth(-1)}


def workers_left():
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if "LokyProcess" in " ".join(child.cmdline()) else []
    return found


@pytest.fixture(scope="module")
def played():
    return league(FIELD, games=28, seed=3)


def test_each_row_is_a_game_that_the_engine_plays_to_the_same_end(played):
    functions = FIELD | {"steady": player("steady")}
    assert [row["game"] for row in played.rows] == list(range(30))
    for row in played.rows:
        game = Game.new(4, seed=row["seed"])
        while game.to_act is not None:
            game = game.play(functions[row[f"seat_{game.to_act}"]](game.view(game.to_act)))
        assert (row["winning_seat"], row["rounds"]) == (game.winner, len(game.rounds))
        assert row["winner"] == row[f"seat_{game.winner}"]


def test_the_standings_are_the_totals_of_the_rows(played):
    for each in played.standings:
        assert each["games"] == sum(each["player"] in row.values() for row in played.rows) == 24
        assert each["wins"] == sum(each["player"] == row["winner"] for row in played.rows)
        assert each["low"] <= each["wins"] / 24 == each["rate"] <= each["high"]
    assert (played.standings[0]["place"], played.standings[0]["player"]) == (1, "steady")


def test_the_chart_has_each_player_and_forfeit_as_text(played):
    result = replace(played, players=(*played.players, "<b>"), forfeits={"<b>": "It & all."})
    chart = ElementTree.fromstring(result._repr_svg_())
    texts = {each.text for each in chart.findall(".//{*}text")}
    assert {*FIELD, "<b>: It & all.", f"{played.standings[0]['rate']:.1%}"} <= texts


def test_players_that_fail_forfeit_and_the_rest_get_the_league_that_they_would_have_had(played):
    def chatter(view):
        while True:
            print("thinking")

    def late(view):
        return view.legal_moves()[0] if len(view.hand) > 1 else {}["last"]

    lock = threading.Lock()
    failing = {
        "chatter": (chatter, "took more than 1 second."),
        "late": (late, "raised KeyError: 'last'. (In late, line"),
        "exits": (lambda view: sys.exit(), "raised SystemExit"),
        "dies": (lambda view: os._exit(3), "ended Python, with code 3"),
        "revokes": (Source("def f(view): return view.hand[0]", "f"), "you must play"),
        "typo": (Source("def f(view) pass", "f"), "SyntaxError"),
        "unsendable": (lambda view: lock, "no worker can be sent"),
    }
    entered = {name: each[0] for name, each in failing.items()} | FIELD
    result = league(entered, games=28, seed=3, seconds=1, workers=1)
    assert set(result.forfeits) == set(failing)
    for name, (_, reason) in failing.items():
        assert reason in result.forfeits[name]
        assert f"{name} forfeits. The player " in repr(result)
    assert (result.rows, result.standings[:5]) == (played.rows, played.standings)
    assert not workers_left()


def test_players_with_memory_chance_and_sets_get_the_same_results_from_any_number_of_workers():
    seen = []

    def remembers(view):
        seen.append(view.seat)
        return view.legal_moves()[len(seen) % len(view.legal_moves())]

    def by_set(view):
        return next(iter({str(move) for move in view.legal_moves()}))

    entered = [remembers, by_set, lambda view: choice(view.legal_moves()), "random"]
    one = league(entered, games=160, workers=1)
    choice("moves this process's generator on")
    assert one.games == 160 and one.rows == league(entered, games=160, workers=2).rows
    assert not seen


def test_source_runs_only_in_a_worker_and_a_lone_survivor_has_no_games():
    code = f"import os\nassert os.getpid() != {os.getpid()}"
    result = league([Source(code, "mine"), "steady"])
    assert "defines no function called mine" in result.forfeits["mine"]
    assert result.rows == [] and "fewer than two players" in result._repr_svg_()


def test_players_with_one_name_are_numbered_and_equals_share_a_place():
    result = league(["steady", "Steady"], games=4)
    assert [(each["place"], each["player"]) for each in result.standings] == [
        (1, "steady"),
        (1, "steady 2"),
    ]


def test_an_interrupt_leaves_no_worker(monkeypatch):
    def interrupt(*_):
        assert workers_left()
        raise KeyboardInterrupt

    monkeypatch.setattr("tqdm.auto.tqdm.update", interrupt)
    with pytest.raises(KeyboardInterrupt):
        league(FIELD)
    assert not workers_left()


def test_a_script_needs_no_main_guard_and_shows_a_bar_but_no_prints(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(
        "import math\nfrom whist_core.strategy import league\n"
        "def index(): return math.floor(0.5)\n"
        "def mine(view): return print('noise') or view.legal_moves()[index()]\n"
        "print(league([mine, 'steady'], games=4).games)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout == "4\n"
    assert "0/4" in done.stderr and "Warning" not in done.stderr


def test_a_stuck_worker_ends_when_its_parent_is_killed(tmp_path):
    stuck = (
        f"import os\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\nwhile 1: pass"
    )
    call = f"league([Source({stuck!r}, 'f'), 'steady'], games=2, seconds=99)"
    code = f"from whist_core.strategy import Source, league; {call}"
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL) as parent:
        while not any(path.read_text() for path in tmp_path.glob("pid")):
            with pytest.raises(subprocess.TimeoutExpired):
                parent.wait(0.05)
        worker = psutil.Process(int((tmp_path / "pid").read_text()))
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if worker.status() == psutil.STATUS_ZOMBIE:
                return
            threading.Event().wait(0.05)
        worker.kill()
        pytest.fail("The worker outlived its parent.")


def test_a_contained_call_gives_its_result_or_why_it_has_none(monkeypatch):
    def hoard():
        kept = b"x" * 200_000_000
        threading.Event().wait()
        return kept

    assert contained(divmod, 7, 2, seconds=5) == (3, 1)
    monkeypatch.setattr(workers, "MOST_BYTES", 150_000_000)
    assert contained(hoard, seconds=30) == Failure("used more than 0.15 GB of memory.", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": "steady"}, "as a list or a dict"),
        ({"players": nth(0)}, "as a list or a dict"),
        ({"players": ["steady"]}, "from 2 to 40 players, not 1"),
        ({"players": ["steady"] * 41}, "from 2 to 40 players"),
        ({"players": ["steady", "stedy"]}, "no computer player called 'stedy'"),
        ({"players": ["steady", 3]}, "A player is a function"),
        ({"players": {1: "steady", 2: "steady"}}, "name must be some text"),
        *(({"games": bad}, "from 1 to 100,000 games") for bad in (0, 1.5, "9", True, 10**6)),
        *(({"workers": bad}, "workers must be") for bad in (0, -1, "2")),
        *(({"seconds": bad}, "seconds must be") for bad in (0, None, float("nan"))),
        ({"seats": 8}, "is for 2 to 7 players"),
        ({"seed": "x"}, "seed must be"),
        ({"progress": "no"}, "True or False"),
    ],
)
def test_a_bad_argument_gets_a_sentence(arguments, message):
    with pytest.raises(WhistError, match=message):
        league(**{"players": FIELD} | arguments)


def test_in_a_browser_it_says_why_it_cannot_run(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(WhistError, match="a browser cannot start"):
        league(FIELD)


def test_importing_strategy_loads_none_of_the_workers_libraries():
    code = "import sys, whist_core.strategy; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True)
    heavy = {"loky", "cloudpickle", "psutil", "tqdm", "multiprocessing", "matplotlib"}
    assert not heavy & set(done.stdout.split())
