"""The results of thousands of games, played in advance so that no pupil waits for them.

docs/developers/chances.md says how to make long_runs.json again.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from whist_core.games.knockout.chances.trials import USUAL_TABLE
from whist_core.teaching.intervals import Count, Counts

FILE = Path(__file__).with_suffix(".json")
GAMES = 5000


def long_run(trial: str, setting: str = str(USUAL_TABLE)) -> Counts:
    """`trial` is the name of the function that played each game."""
    return {what: Count(*count) for what, count in stored()["all"][f"{trial} {setting}"].items()}


@cache
def stored() -> Any:
    """By part, run and event, the two numbers of each count."""
    return json.loads(FILE.read_text(encoding="utf-8"))
