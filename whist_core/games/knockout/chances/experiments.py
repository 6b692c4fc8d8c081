"""The questions of lesson 10, and a pupil's own run of trials on one of them."""

import csv
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from io import StringIO

from whist_core.games.knockout.chances import trials
from whist_core.games.knockout.chances.exact import Exact, ace_trumped, no_trump
from whist_core.games.knockout.chances.long_runs import GAMES, long_run
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.teaching.intervals import Counts, add


@dataclass(frozen=True)
class Experiment:
    """`setting` names the one thing that a pupil may change, and `most` caps their run.

    `question` has a gap for one of the `options`, and `predicted` says what the `usual` one is.
    With `guesses` it compares several chances, and without it estimates one.
    """

    trial: trials.Trial
    question: str
    setting: str
    options: Mapping[str, str]
    usual: str = "4"
    predicted: str = "with 4 players"
    unit: str = "games"
    most: int = 2000
    exact: Callable[[str], Exact] | None = None
    guesses: tuple[str, ...] = ()
    shipped: bool = True

    @property
    def has_long_run(self) -> bool:
        """Counts are shipped for each of our chances that cannot be worked out exactly."""
        return self.shipped and self.exact is None

    def asked(self, setting: str) -> str:
        return self.question.format(self.options[setting].lower())


def _numbers(numbers: range) -> dict[str, str]:
    return {str(number): str(number) for number in numbers}


TABLES = _numbers(SEATS)
EXPERIMENTS = {
    "no-trump": Experiment(
        trials.no_trump,
        "With {} cards, what is the chance that you hold no trump?",
        "Cards dealt",
        _numbers(range(2, 8)),
        usual="7",
        predicted="with 7 cards",
        unit="deals",
        most=10_000,
        exact=no_trump,
    ),
    "ace-trumped": Experiment(
        trials.ace_trumped,
        "With {} players, what is the chance that your ace is trumped?",
        "Players",
        TABLES,
        unit="deals",
        most=10_000,
        exact=ace_trumped,
    ),
    "no-trick": Experiment(
        trials.no_trick,
        "With {} players, what is your chance of no trick in round 1?",
        "Players",
        TABLES,
    ),
    "dog-returns": Experiment(
        trials.dog_returns,
        "With {} players, what is a dog's chance of winning a trick?",
        "Players",
        _numbers(SEATS[1:]),
    ),
    "seats": Experiment(
        trials.seat_wins,
        "With {} players, which seat wins the most games?",
        "Players",
        TABLES,
        guesses=("The first leader", "The first dealer", "They are all about the same"),
    ),
    "house-rule": Experiment(
        trials.house_rule,
        "Does the rule change the chance that {}?",
        "Count the games where",
        {
            "lasting": "You reach round 4 or win sooner",
            "dog": "A former dog wins",
            "leader": "The 1st seat wins",
        },
        usual="lasting",
        predicted="for reaching round 4",
        unit="deals",
        most=1000,
        guesses=(
            "It makes no difference",
            "It makes a small difference",
            "It makes a big difference",
        ),
    ),
}


@dataclass
class Run:
    """`history` holds the counts as they stood after 1, 2 … 10, 11 … 100, 110 … trials.

    `name` is one of `EXPERIMENTS`, unless the student has an experiment of their `own`.
    """

    name: str
    setting: str
    seed: int
    played: int = 0
    counts: Counts = field(default_factory=dict)
    history: dict[int, Counts] = field(default_factory=dict)
    own: Experiment | None = None

    @property
    def experiment(self) -> Experiment:
        return self.own or EXPERIMENTS[self.name]

    @property
    def exact(self) -> Exact | None:
        return self.experiment.exact(self.setting) if self.experiment.exact else None

    @property
    def stages(self) -> dict[int, Counts]:
        return self.history | {self.played: self.counts}

    def play_one(self) -> None:
        add(self.counts, self.experiment.trial(self.setting, self.seed + self.played))
        self.played += 1
        if len(str(self.played).rstrip("0")) <= 2:
            self.history[self.played] = dict(self.counts)

    def csv(self) -> str:
        """This run stage by stage, then the long run for each setting if there is one."""
        experiment = self.experiment
        exact = f"{float(self.exact.chance):.5f}" if self.exact else ""
        runs = [
            ("your run", self.setting, played, counts) for played, counts in self.stages.items()
        ]
        for setting in experiment.options if experiment.has_long_run else ():
            runs.append(("long run", setting, GAMES, long_run(experiment.trial.__name__, setting)))
        text = StringIO()
        sheet = csv.writer(text)
        figures = ["happened", "out of", "estimate", "interval from", "interval to", "exact"]
        sheet.writerow(["run", experiment.setting.lower(), experiment.unit, "event", *figures])
        for source, setting, played, counts in runs:
            for event, count in counts.items():
                shares = [f"{share:.5f}" for share in (count.rate, *count.interval)]
                sheet.writerow(
                    [source, experiment.options[setting], played, event, *count, *shares, exact]
                )
        return text.getvalue()
