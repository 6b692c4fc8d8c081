import os
import subprocess
import sys
from dataclasses import replace

import pytest

from whist_core.display.charts import CHARTS_FOLDER
from whist_core.games.knockout.chances.draw_ahead import draw_ahead
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE

SEE_EVERY_TIP = """
import sys
from tests.table.screen import Screen
from whist_core.widgets import try_tip

for tip in ("calling", "ranks", "trumping", "playing-last"):
    screen = Screen(try_tip("tip", "Which?", tip=tip))
    screen.press(screen.parts("Button")[0]["label"]).wait().press("See the evidence")
    print(screen.parts("Picture")[0]["source"])
print("matplotlib" in sys.modules)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(CHARTS_FOLDER, str(tmp_path))
    return tmp_path


def pictures_and_whether_matplotlib_loaded(folder):
    env = os.environ | {CHARTS_FOLDER: str(folder)}
    seen = subprocess.check_output([sys.executable, "-c", SEE_EVERY_TIP], env=env, text=True)
    *pictures, loaded = seen.splitlines()
    return pictures, loaded == "True"


def test_charts_drawn_ahead_are_the_same_pictures_and_need_no_matplotlib(folder):
    own_pictures, loaded = pictures_and_whether_matplotlib_loaded("")
    assert (len(set(own_pictures)), loaded) == (4, True)
    draw_ahead()
    assert pictures_and_whether_matplotlib_loaded(folder) == (own_pictures, False)


def test_charts_not_drawn_ahead_are_left_to_the_page_and_need_no_matplotlib(folder):
    sources, loaded = pictures_and_whether_matplotlib_loaded(folder)
    assert ({source.partition(",")[0] for source in sources}, loaded) == (
        {"data:application/json"},
        False,
    )


def test_a_chart_of_other_figures_is_not_taken_for_one_drawn_ahead(folder):
    draw_ahead()
    chart = EVIDENCE["calling"]().chart
    other = replace(chart, series={name: bars[::-1] for name, bars in chart.series.items()})
    assert (chart.is_drawn_ahead, other.is_drawn_ahead) == (True, False)
