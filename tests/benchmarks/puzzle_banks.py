"""Every puzzle of every bank, checked by plain minimax. The tests take only samples.

A theme is checked over all lines of best play, or with a card moved. As a control, so is the theme
of another puzzle. Classic Whist's bank takes many minutes.
"""

from random import Random

from tests.teaching.puzzles.outcomes import deserves, luck_is_no_help, winning_moves
from tests.teaching.puzzles.plain_search import GAMES, PlainSearch, entries


def main():
    print(
        "| Bank | Puzzles | Answer holds | Theme holds | Another's theme holds | Hidden, and fair |"
    )
    print("|---|---|---|---|---|---|")
    for game in GAMES:
        bank, rng = entries(game), Random(900_000)
        answers = themes = others = 0
        for entry in bank:
            search = PlainSearch(entry.start)
            other = rng.choice([each.theme for each in bank if each.theme != entry.theme])
            answers += winning_moves(entry, search) == {*entry.right}
            themes += deserves(entry, entry.theme, search)
            others += deserves(entry, other, search)
        fair = [luck_is_no_help(entry) for entry in bank if entry.hidden]
        hidden = f"{sum(fair)} of {len(fair)}"
        print(f"| {game} | {len(bank)} | {answers} | {themes} | {others} | {hidden} |", flush=True)
