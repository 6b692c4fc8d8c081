"""How hard each puzzle is, beside the others of its bank."""

from collections import Counter
from dataclasses import replace
from math import log

from puzzle_making.open_play import best_move, tempting, twins
from whist_core.rules.round import AnyRound
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL
from whist_core.teaching.puzzles.entry import DIFFICULTIES, Entry

NATURAL_WEIGHT = 3
FOR_EACH_CARD = 0.15
FOR_HIDDEN_CARDS = 0.5


def graded(entries: list[Entry]) -> list[Entry]:
    """Easiest first, with the difficulties shared out evenly."""
    ranked = sorted(entries, key=lambda entry: (_hardness(entry), entry.key))
    return [
        replace(entry, difficulty=place * len(DIFFICULTIES) // len(ranked))
        for place, entry in enumerate(ranked)
    ]


def _hardness(entry: Entry) -> float:
    """Mostly, how unlikely a player who favours natural moves is to get through."""
    side = entry.start.side(PUPIL)
    search = Search(entry.start, side)
    known: dict[object, float] = {}

    def chance(round_: AnyRound) -> float:
        while round_.to_act not in (None, PUPIL):
            round_ = round_.play(best_move(search, round_, entry.tricks))
        won = round_.won_by(side)
        if won >= entry.tricks:
            return 1
        key = round_.hands, round_.trick, won
        if key not in known:
            lowest = twins(round_)
            weights = Counter(lowest.values())
            natural = entry.natural if round_ is entry.start else tempting(round_)
            weights[lowest[natural]] += NATURAL_WEIGHT - 1
            after = ((round_.play(move), weight) for move, weight in weights.items())
            good = (w * chance(then) for then, w in after if search.reaches(then, entry.tricks))
            known[key] = sum(good) / weights.total()
        return known[key]

    cards = max(map(len, entry.start.hands))
    score = FOR_EACH_CARD * cards + FOR_HIDDEN_CARDS * bool(entry.hidden) - log(chance(entry.start))
    # Rounded, so that the order does not hang on a machine's last digit.
    return round(score, 6)
