import csv
import re
from dataclasses import replace

import pytest

from tests.table.screen import Screen
from whist_core import WhistError
from whist_core.games.knockout.chances.experiments import EXPERIMENTS
from whist_core.games.knockout.chances.long_runs import GAMES
from whist_core.widgets import find_chance


def predicted(name, seed=1):
    screen = Screen(find_chance("chance", "How likely?", of=name))
    screen.activity.run.seed = seed
    return screen.press((*EXPERIMENTS[name].guesses, "Predict")[0]).wait()


def played(screen):
    return screen.activity.run.played


def sheet(screen):
    (download,) = screen.press("Download CSV").effects("download")
    return list(csv.DictReader(download["text"].splitlines()))


def test_the_exact_chance_is_kept_back_until_the_prediction_is_made():
    screen = Screen(find_chance("chance", "How likely?", of="no-trump"))
    assert "13.3%" not in screen.sent
    screen.press("Your prediction", 30).press("Predict")
    assert "Your prediction: 30%" in screen.sent
    assert "exactly 13.3%" in screen.sent
    assert not screen.wait().parts("Picture"), "nothing is simulated unasked"


def test_runs_add_up_and_the_interval_closes_in_on_the_exact_chance():
    screen = predicted("no-trump").press("Deal 100").wait().press("Deal 1,000").wait()
    assert "out of 1,100" in screen.status
    assert "inside your interval" in screen.status
    rows = {row["deals"]: row for row in sheet(screen)}
    widths = [
        float(rows[deals]["interval to"]) - float(rows[deals]["interval from"])
        for deals in ("10", "100", "1100")
    ]
    assert widths[0] > 2 * widths[1] > 4 * widths[2]
    assert rows["1100"]["exact"] == "0.13285"
    assert len(screen.attempts) == 1


def test_a_long_run_shows_progress_and_can_be_stopped():
    screen = predicted("no-trick").press("Play 1,000").press("tick")
    assert 10 < screen.parts("Meter")[0]["value"] <= 30
    assert not screen.offers("Play 10")
    screen.press("Stop")
    assert not screen.scene["tick"]
    assert f"out of {played(screen)}:" in screen.status


def test_a_run_ends_at_its_cap(monkeypatch):
    monkeypatch.setitem(EXPERIMENTS, "no-trump", replace(EXPERIMENTS["no-trump"], most=105))
    screen = predicted("no-trump").press("Deal 10").press("Deal 100").wait()
    assert played(screen) == 105
    assert "That is the limit" in screen.status
    assert not screen.offers("Deal 10")


def test_another_setting_starts_a_fresh_run_with_its_own_exact_chance():
    screen = predicted("ace-trumped").press("Deal 100").press("Players", "2")
    assert "exactly 12.0%" in screen.sent
    assert not screen.parts("Picture")
    assert not screen.scene["tick"]


@pytest.mark.parametrize("name", [name for name in EXPERIMENTS if name != "house-rule"])
def test_the_question_on_the_table_is_about_the_setting_in_use(name):
    experiment, screen = EXPERIMENTS[name], predicted(name)
    for setting in experiment.options:
        prompt = screen.press(experiment.setting, setting).scene["prompt"]
        if setting == experiment.usual:
            assert prompt == "How likely?"
        else:
            assert prompt.startswith(f"With {setting} {experiment.setting.split()[0].lower()}, ")
        prediction = screen.parts("Text")[0]["text"]
        assert re.fullmatch(rf"Your prediction: .+, with {experiment.usual} \w+", prediction)


def test_counting_another_thing_changes_the_question_but_not_what_was_predicted():
    screen = predicted("house-rule").press("Count the games where", "dog")
    assert screen.scene["prompt"] == "Does the rule change the chance that a former dog wins?"
    assert "It makes no difference, for reaching round 4" in screen.sent


@pytest.mark.parametrize("name", ["no-trump", "ace-trumped"])
def test_the_finding_gives_the_count_and_says_truly_where_the_exact_chance_lies(name):
    """Wilson's interval holds just those chances that are within 1.96 deviations of the count."""
    said = set()
    for seed in range(0, 6000, 100):
        simulation = find_chance("chance", "How likely?", of=name)
        simulation.predict("50%")
        simulation.run.seed, experiment = seed, EXPERIMENTS[name]
        simulation.play(10)
        hits = sum(
            dict(experiment.trial(experiment.usual, seed + n)).popitem()[1] for n in range(10)
        )
        chance = simulation.run.exact.chance
        inside = (hits - 10 * chance) ** 2 <= 1.96**2 * 10 * chance * (1 - chance)
        finding = simulation._finding()
        assert finding.startswith(f"It happened in {hits} out of 10: {10 * hits}.0%.")
        assert ("inside your" if inside else "outside your") in finding
        said.add(inside)
    assert said == {True, False}


def test_games_in_which_you_were_never_a_dog_give_no_estimate():
    screen = predicted("dog-returns")
    screen.activity.run.played = screen.activity.target = 10
    assert "not been a dog yet" in screen.activity.scene().status.text


@pytest.mark.parametrize("name", ["no-trick", "dog-returns", "seats", "house-rule"])
def test_the_shipped_long_run_is_charted_and_downloaded_beside_your_own(name):
    screen, unit = predicted(name), EXPERIMENTS[name].unit
    screen.press("Deal 10" if unit == "deals" else "Play 10").wait().press(f"See {GAMES:,} {unit}")
    assert len(screen.parts("Picture")) == 2
    rows = sheet(screen)
    assert {row["run"] for row in rows} == {"your run", "long run"}
    for row in rows:
        share = int(row["happened"]) / int(row["out of"])
        assert float(row["estimate"]) == pytest.approx(share, abs=1e-5)


def test_two_pupils_get_different_cards():
    runs = [find_chance("chance", "How likely?", of="seats").run for _ in range(2)]
    assert abs(runs[0].seed - runs[1].seed) > EXPERIMENTS["seats"].most


def test_an_unknown_chance_names_the_known_ones():
    with pytest.raises(WhistError, match="no-trump, ace-trumped"):
        find_chance("chance", "How likely?", of="rain")
