"""Two small neural networks, for leading and for following, that score a card in tricks.

.ci/train_classic.py fits them to double-dummy values. Only differences between the cards of one
position mean anything.
"""

import json
from functools import cache
from operator import mul
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")
SCALE = 250
"""The file holds each weight times this, rounded. A unit's bias is the last of its weights."""

Layer = list[list[float]]


def score(features: list[float], leading: bool) -> float:
    *hidden, (output,) = _networks()["leading" if leading else "following"]
    values = [*map(float, features), 1.0]
    for layer in hidden:
        values = [*(max(sum(map(mul, unit, values)), 0.0) for unit in layer), 1.0]
    return float(sum(map(mul, output, values)))


@cache
def _networks() -> dict[str, list[Layer]]:
    return {
        name: [[[weight / SCALE for weight in unit] for unit in layer] for layer in layers]
        for name, layers in json.loads(WEIGHTS.read_bytes()).items()
    }
