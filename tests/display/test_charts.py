import json
import re
from math import sqrt
from random import Random
from xml.etree import ElementTree

import pytest

from whist_core.display import charts
from whist_core.display.charts import Bars, RunningEstimate
from whist_core.games.knockout.chances.chance_charts import run_chart
from whist_core.games.knockout.chances.experiments import Run
from whist_core.games.knockout.chances.trials import PLACES
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.teaching.intervals import Count

BARS = Bars("Owl wins most", "Player", "Tricks", ["Fox", "Owl"], {"Won": [2, 5], "Lost": [4, 1]})
CLOSING = RunningEstimate(
    "It is a half", "Deals", "Chance", [Count(1, 1), Count(4, 10), Count(26, 50)], 0.5
)


def words(chart):
    return {text.strip() for text in ElementTree.fromstring(chart.svg).itertext()}


def lightness(colour):
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("chart", [BARS, CLOSING])
def test_a_chart_has_its_finding_and_both_axis_labels_in_the_tables_type(chart):
    assert {chart.title, chart.across, chart.up} <= words(chart)
    assert "system-ui" in chart.svg


def test_the_text_alternative_gives_the_finding_and_every_bar():
    assert BARS.alt == (
        "Chart: Owl wins most. Tricks, by player. Fox: Won 2, Lost 4. Owl: Won 5, Lost 1."
    )


def test_the_text_alternative_follows_an_estimate_to_the_exact_chance():
    assert "After 10: 40.0%, interval 16.8% to 68.7%. After 50: 52.0%" in CLOSING.alt
    assert CLOSING.alt.endswith("Exact: 50.0%.")


def test_two_series_differ_in_lightness_by_more_than_three_to_one():
    dark, light = map(lightness, charts.SERIES)
    assert (light + 0.05) / (dark + 0.05) > 3


def deviations(count, chance):
    """How far a count lies above a chance. Past 1.96, Wilson's interval leaves that chance out."""
    return (count.hits - count.trials * chance) / sqrt(count.trials * chance * (1 - chance))


def plausible(count):
    return [step / 2000 for step in range(1, 2000) if abs(deviations(count, step / 2000)) <= 1.96]


def test_the_seats_said_to_have_an_edge_are_those_that_won_more_than_luck_explains():
    rng, sizes = Random(1), set()
    for _ in range(300):
        seats, games = PLACES[: rng.randint(2, 7)], rng.choice([10, 100, 1000])
        winners = rng.choices(seats, [rng.uniform(1, 1.5) for _ in seats], k=games)
        counts = {seat: Count(winners.count(seat), games) for seat in seats}
        title = run_chart(Run("seats", str(len(seats)), 0, games, counts)).title
        ahead = [seat for seat in seats if deviations(counts[seat], 1 / len(seats)) > 1.96]
        assert title.startswith(f"After {games:,} games")
        assert re.findall(r"\d(?:st|nd|rd|th)", title) == ahead
        assert ("no seat has a clear edge" in title) == (not ahead)
        sizes.add(len(ahead))
    assert sizes >= {0, 1, 2}


def test_a_house_rule_is_said_to_matter_only_when_no_one_chance_fits_every_rule():
    rng, claims = Random(1), 0
    for _ in range(100):
        counts = {rule: Count(rng.randint(35, 65), 100) for rule in DOGS_LIFE}
        title = run_chart(Run("house-rule", "dog", 0, 100, counts)).title
        claim = re.search(r"more likely under (\w+) than (\w+) that a former dog wins", title)
        assert bool(claim) != bool(set.intersection(*(set(plausible(c)) for c in counts.values())))
        if claim:
            assert counts[claim[1].lower()] == max(counts.values())
            assert counts[claim[2].lower()] == min(counts.values())
            claims += 1
        else:
            assert "no clear difference" in title
    assert 10 < claims < 90


@pytest.mark.parametrize("count", [Count(0, 10), Count(3, 10), Count(27, 100), Count(133, 1000)])
def test_the_range_in_a_title_is_that_of_the_chances_which_fit_the_count(count):
    title = run_chart(Run("no-trick", "4", 0, count.trials, {"no trick": count})).title
    fitting, said = plausible(count), re.findall(r"([\d.]+)%", title)
    assert [float(end) / 100 for end in said] == pytest.approx([fitting[0], fitting[-1]], abs=0.001)


def test_two_series_stand_side_by_side_under_their_figures():
    data = BARS.as_data()
    won, lost = data["series"]
    assert [x for x, _ in won["bars"] + lost["bars"]] == pytest.approx([-0.2, 0.8, 0.2, 1.2])
    assert [y for _, y in won["bars"] + lost["bars"]] == [2, 5, 4, 1]
    assert data["figures"] == [(str(y), x, y) for x, y in won["bars"] + lost["bars"]]
    assert (won["colour"], lost["colour"]) == charts.SERIES


def test_a_figure_clears_its_interval_and_the_even_share():
    bars = Bars("", "", "", ["a", "b"], {"Won": [20, 30]}, "{:.1f}", [(16, 24), (25, 36)], 25)
    assert bars.as_data()["figures"] == [("20.0", 0, 25), ("30.0", 1, 36)]
    assert bars.as_data()["top"] > 36


def test_an_estimates_data_is_in_percent_and_its_axis_reaches_the_last_trial():
    data = CLOSING.as_data()
    assert (data["trials"], data["rates"], data["exact"]) == ([1, 10, 50], [100, 40, 52], 50)
    assert (data["lows"][1], data["highs"][1]) == pytest.approx((16.8, 68.7), abs=0.05)
    assert data["tens"] == [1, 10, 100]


@pytest.mark.parametrize(
    ("highest", "marks"),
    [(0, "0 0.2 0.4 0.6 0.8 1"), (0.3, "0 0.1 0.2 0.3"), (5, "0 1 2 3 4 5"), (60, "0 20 40 60")],
)
def test_matplotlib_marks_the_round_figures_that_the_data_gives(highest, marks):
    bars = Bars("", "", "", ["a"], {"Won": [highest]}, "{:.2f}")
    assert list(map(float, marks.split())) == bars.as_data()["marks"]
    assert words(bars) >= set(marks.split())


def test_a_page_gets_a_charts_data_unless_it_was_drawn_ahead(monkeypatch, tmp_path):
    fixed, live = (Bars(title, "", "", ["a"], {"Won": [1]}) for title in ("Fixed", "Live"))
    (tmp_path / fixed.file_name).write_text("<svg/>")
    monkeypatch.setenv(charts.CHARTS_FOLDER, str(tmp_path))
    assert fixed.source == "data:image/svg+xml;base64,PHN2Zy8+"
    data = json.loads(live.source.removeprefix("data:application/json,"))
    assert (data["kind"], data["title"], data["series"][0]["bars"]) == ("Bars", ["Live"], [[0, 1]])
