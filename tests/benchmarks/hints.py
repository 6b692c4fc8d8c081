"""The tricks that following every hint gives away, beside the expert's at the same positions.

DDS judges Classic Whist. It cannot play German Whist, so our solver judges that second stage, where
it is quick. One side follows the hints, against steady players.
"""

from collections import Counter
from functools import partial
from statistics import fmean

from tests.benchmarks.dds_peer import dds_values
from tests.benchmarks.duplicate import arguments, run_deals
from whist_core import ClassicWhist, GermanWhist
from whist_core.games.two_sided.hints import WHEN_TRIED
from whist_core.strategy import hint, player
from whist_core.strategy.search.solver import quickly_proved

DEALS = 200


def solved(round_):
    return quickly_proved(round_, round_.legal_moves()) if not round_.stock else None


def extra_given_away(kind, values_of, given, said, seed):
    """In one deal, by the hints less by the expert. It adds to the tallies `given` and `said`."""
    at, steady, lost = kind.new(seed=seed).round, player("steady"), Counter()
    while (seat := at.to_act) is not None:
        view = at.view(seat)
        move = steady(view)
        if seat % 2 == seed % 2 and view.legal_moves()[1:]:
            told = hint(view)
            said["hints"] += 1
            said["exceptions"] += told.kind == "exception"
            said["vague"] += WHEN_TRIED in told.reason or told.kind == "tried"
            if values := values_of(at):
                moves = {"hint": told.move, "expert": player("expert", seed)(view), "steady": move}
                for name, card in moves.items():
                    lost[name] += max(values.values()) - values[card]
            move = told.move
        at = at.play(move)
    given.append(lost)
    return lost["hint"] - lost["expert"]


def main():
    chosen = arguments(DEALS)
    print(
        "| Tricks a deal given away | Deals | Hints | Expert | Steady | Hints less expert | 95% |"
    )
    print("|---" * 7 + "|")
    notes = []
    for kind, values_of in ((ClassicWhist, dds_values), (GermanWhist, solved)):
        game, given, said = kind.kind.game, [], Counter()
        play = partial(extra_given_away, kind, values_of, given, said)
        keep = chosen.keep and f"{chosen.keep}.{game}"
        extra = run_deals(play, chosen.seed, chosen.deals, keep)
        means = (
            f"{fmean(lost[name] for lost in given):.2f}" if given else ""
            for name in ("hint", "expert", "steady")
        )
        paired = f"{extra.mean:+.3f} | {extra.low:+.3f} to {extra.high:+.3f}"
        print(f"| {game} | {extra.count} | {' | '.join(means)} | {paired} |", flush=True)
        if hints := said["hints"]:
            notes.append(
                f"{game}: of {hints:,} hints, {said['exceptions'] / hints:.0%} are exceptions, "
                f"and {said['vague'] / hints:.0%} say only that the card does better when tried."
            )
    print("", *notes, "Only the difference takes in deals kept from an earlier run.", sep="\n")


if __name__ == "__main__":
    main()
