"""Counts that every pupil would otherwise wait for.

`python -m whist_core.games.knockout.chances.long_runs` rewrites long_runs.json by playing again.
"""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from whist_core.games.knockout.chances import trials
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.teaching.intervals import Count, Counts, Seen, add

Trial = Callable[[str, int], Seen]

FILE = Path(__file__).with_suffix(".json")
GAMES = 5000
FIRST_GAMES = 30
"""The counts are also kept as they stood after this many, for a test to make again exactly."""

_SIZES, _USUAL = [str(players) for players in SEATS], [str(trials.USUAL_TABLE)]
RUNS: dict[Trial, list[str]] = {
    trials.calls: _USUAL,
    trials.ranks: _USUAL,
    trials.trumping: _USUAL,
    trials.places: _USUAL,
    trials.no_trick: _SIZES,
    trials.dog_returns: _SIZES[1:],
    trials.seat_wins: _SIZES,
    trials.house_rule: list(trials.MEASURES),
}


def long_run(trial: Trial, setting: str = str(trials.USUAL_TABLE)) -> Counts:
    return {what: Count(*count) for what, count in stored()["all"][_name(trial, setting)].items()}


@cache
def stored() -> Any:
    """By part, run and event, the two numbers of each count."""
    return json.loads(FILE.read_text(encoding="utf-8"))


def play(seeds: Iterable[int]) -> dict[str, Counts]:
    runs: dict[str, Counts] = {}
    for seed in seeds:
        for trial, settings in RUNS.items():
            for setting in settings:
                add(runs.setdefault(_name(trial, setting), {}), trial(setting, seed))
    return runs


def main() -> None:
    parts = {"first": play(range(FIRST_GAMES)), "all": play(range(GAMES))}
    # A line for each run keeps a change readable.
    text = json.dumps(parts).replace("}, ", "},\n")
    FILE.write_text(text + "\n", encoding="utf-8")


def _name(trial: Trial, setting: str) -> str:
    return f"{trial.__name__} {setting}"


if __name__ == "__main__":
    main()
