"""Games won by the expert, one of four, with each deal played from every seat."""

from whist_core.strategy import tournament

GAMES = 2000
SEED = 20_000  # Kept for this benchmark: tune on others.


def main():
    print("| `expert` against | Games | Won | 95% interval |\n|---|---|---|---|")
    for field in ("steady", "random"):
        result = tournament("expert", field, games=GAMES, seed=SEED)
        low, high = result.interval
        figures = f"{result.games:,} | {result.rate:.1%} | {low:.1%} to {high:.1%}"
        print(f"| three `{field}` | {figures} |", flush=True)
