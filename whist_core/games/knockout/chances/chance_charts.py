"""Lesson 10's charts. A title claims a difference only where the intervals show one."""

from whist_core.display.charts import Bars, Chart, RunningEstimate
from whist_core.games.knockout.chances import trials
from whist_core.games.knockout.chances.experiments import EXPERIMENTS, Run
from whist_core.games.knockout.chances.long_runs import GAMES, long_run
from whist_core.rules.wording import listed
from whist_core.teaching.intervals import Counts

BY_TABLE_SIZE = {
    "no_trick": "The bigger the table, the more often you win no trick in round 1",
    "dog_returns": "Most dogs do not come back, least of all at a big table",
}


def run_chart(run: Run) -> Chart:
    """What the pupil's own trials show so far. At least one must have been counted."""
    experiment = run.experiment
    if experiment.guesses:
        return _comparison(run, run.counts, run.played)
    counts = list(dict.fromkeys(count for stage in run.stages.values() for count in stage.values()))
    unit = "dogs" if experiment.trial is trials.dog_returns else experiment.unit
    low, high = counts[-1].interval
    return RunningEstimate(
        f"So far, the chance seems to lie between {low:.1%} and {high:.1%}",
        f"Number of {unit}",
        "Chance (%)",
        counts,
        float(run.exact.chance) if run.exact else None,
    )


def long_run_chart(run: Run) -> Chart:
    """The shipped counts for the same question."""
    trial = run.experiment.trial.__name__
    if trial not in BY_TABLE_SIZE:
        return _comparison(run, long_run(trial, run.setting), GAMES)
    sizes = {n: count for n in run.experiment.options for count in long_run(trial, n).values()}
    return _bars(BY_TABLE_SIZE[trial], "Number of players", "Chance (%)", sizes)


def long_run_charts() -> list[Chart]:
    """Every one that a pupil can ask for."""
    return [
        long_run_chart(Run(name, setting, seed=0))
        for name, experiment in EXPERIMENTS.items()
        if experiment.has_long_run
        for setting in experiment.options
    ]


def _comparison(run: Run, counts: Counts, played: int) -> Bars:
    after = f"After {played:,} {run.experiment.unit}"
    if run.experiment.trial is trials.seat_wins:
        even = 1 / len(counts)
        ahead = [seat for seat, count in counts.items() if count.interval[0] > even]
        seem = "seat seems" if len(ahead) == 1 else "seats seem"
        edge = f"the {listed(ahead)} {seem} to have an edge"
        title = f"{after}, {edge if ahead else 'no seat has a clear edge'}"
        return _bars(title, "Seat (1st leads, last deals)", "Games won (%)", counts, 100 * even)
    rules = {rule.capitalize(): counts[rule] for rule in ("none", "single", "shared", "each")}
    least, *_, most = sorted(rules, key=lambda rule: rules[rule].rate)
    event = run.experiment.options[run.setting].lower()
    title = f"{after}, the rule makes no clear difference to the chance that {event}"
    if rules[most].interval[0] > rules[least].interval[1]:
        title = f"{after}, it is more likely under {most} than {least} that {event}"
    return _bars(title, "House rule", "Chance (%)", rules)


def _bars(title: str, across: str, up: str, counts: Counts, even: float | None = None) -> Bars:
    rates = [100 * count.rate for count in counts.values()]
    intervals = [(100 * count.interval[0], 100 * count.interval[1]) for count in counts.values()]
    return Bars(title, across, up, list(counts), {"Estimate": rates}, "{:.1f}", intervals, even)
