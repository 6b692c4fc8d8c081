"""The evidence for lesson 8's four tips. Tests hold each finding to the counts."""

from collections.abc import Callable
from dataclasses import dataclass

from whist_core.display.charts import Bars
from whist_core.games.knockout.chances import trials
from whist_core.games.knockout.chances.long_runs import long_run
from whist_core.rules.cards import RANK_INDEXES


@dataclass(frozen=True)
class Evidence:
    """`answer` is the place among the `guesses` of the one that the chart bears out."""

    guesses: tuple[str, ...]
    answer: int
    chart: Bars
    finding: str


def calling() -> Evidence:
    counts = long_run("calls")
    ways = {"most": "Most\ncards", "highest": "Highest\ncard", "fewest": "Fewest\ncards"}
    tricks = [6 * counts[way].rate for way in ways]
    return Evidence(
        ("The suit of my highest card", "The suit I hold most of", "The suit I hold fewest of"),
        1,
        Bars(
            "Calling the suit you hold most of wins the most tricks",
            "The suit called",
            "Tricks won, out of 6",
            list(ways.values()),
            {"Tricks won": tricks},
            "{:.1f}",
        ),
        f"The tip is true. We played {counts['most'].trials // 6:,} hands three times, with a "
        "different call each time. Lots of small trumps do better than one big one.",
    )


def ranks() -> Evidence:
    counts = long_run("ranks")
    plain, trump = (
        {rank: 100 * counts[f"{kind} {rank}"].rate for rank in RANK_INDEXES}
        for kind in ("plain", "trump")
    )
    return Evidence(
        ("The two of trumps", "A nine of another suit", "A king of another suit"),
        2,
        Bars(
            "High cards win more often, and at each rank the trump wins most",
            "Rank",
            "Wins in 100 plays",
            list(RANK_INDEXES.values()),
            {"Trump": list(trump.values()), "Other suit": list(plain.values())},
        ),
        f"The tip is true. In 100 plays, a king of another suit wins {plain[13]:.0f} times. "
        f"The two of trumps wins {trump[2]:.0f}, and the nine only {plain[9]:.0f}. "
        "Only the ace of trumps always wins.",
    )


def trumping() -> Evidence:
    counts, tricks = long_run("trumping"), [str(number) for number in range(1, 8)]
    save, lead = ([100 * counts[f"{way} {n}"].rate for n in tricks] for way in ("save", "lead"))
    return Evidence(
        ("In tricks 1, 2 and 3", "In tricks 4, 5 and 6", "It is the same all through"),
        1,
        Bars(
            "If players save their trumps, trumping grows until trick 5",
            "Trick number",
            "Trumped, in 100 tricks",
            tricks,
            {"Trumps saved": save, "Trumps led early": lead},
        ),
        "Trumping grows as players run out of suits. It drops at the end, when the saved trumps "
        "have to be led. Lead trumps early, and few are left to trump with.",
    )


def playing_last() -> Evidence:
    counts, places = long_run("places"), trials.PLACES[: trials.USUAL_TABLE]
    wins, beaten = ([100 * counts[f"{how} {p}"].rate for p in places] for how in ("wins", "beaten"))
    return Evidence(
        ("The player who leads", "The second player", "The last player"),
        0,
        Bars(
            "The leader wins most tricks, but the last player takes no risk",
            "Turn to play",
            "Times in 100 tricks",
            [*places[:-1], "Last"],
            {"Wins": wins, "Lost to a later card": beaten},
        ),
        "The tip is only partly true. The leader picks the suit and wins most, but is "
        f"beaten {beaten[0]:.0f} times in 100. Playing last, you always know if you will win.",
    )


EVIDENCE: dict[str, Callable[[], Evidence]] = {
    "calling": calling,
    "ranks": ranks,
    "trumping": trumping,
    "playing-last": playing_last,
}
