"""A chance to predict, count and simulate."""

import secrets
from contextlib import redirect_stdout
from functools import partial
from time import perf_counter

from whist_core.display.charts import Chart
from whist_core.games.knockout.chances.chance_charts import long_run_chart, run_chart
from whist_core.games.knockout.chances.experiments import EXPERIMENTS, Run
from whist_core.games.knockout.chances.long_runs import GAMES
from whist_core.games.knockout.chances.own_event import Event, experiment_on, name_of
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import one_of
from whist_core.strategy.players.watchdog import Printed
from whist_core.table.activity import Activity
from whist_core.table.chart_blocks import figure, warming_up
from whist_core.table.scene import (
    Block,
    Button,
    Choice,
    Group,
    Meter,
    Row,
    Scene,
    Slider,
    Status,
    Text,
    Tick,
)

STEPS = (10, 100, 1000, 10_000)
# A kernel rests for as long as it works, which leaves the rest of the class a share.
BATCH_SECONDS = REST_SECONDS = 0.08


class Simulation(Activity):
    """A prediction is never marked. The first chart finishes the exercise.

    The author's prompt and the prediction are about the usual setting. Any other setting is asked
    in the experiment's own words.
    """

    def __init__(self, id: str, prompt: str, of: Event | str) -> None:
        super().__init__(id)
        self.prompt, self.own = prompt, None
        if isinstance(of, str):
            one_of("of", of, EXPERIMENTS)
            self.name, self.experiment = of, EXPERIMENTS[of]
        else:
            self.name = name_of(of)
            self.experiment = self.own = experiment_on(of)
        self.slider, self.prediction, self.finished = 50, "", False
        self.start_again(self.experiment.usual)

    def __repr__(self) -> str:
        return f"{self.id}: {self.prompt} ({self.name})"

    def start_again(self, setting: str) -> None:
        """Every run has cards of its own, so that a class can compare results."""
        self.run = Run(self.name, setting, seed=secrets.randbelow(2**48), own=self.own)
        self.fault = ""
        self.target = self.charted = 0
        self.chart: Chart | None = None
        self.long_chart: Chart | None = None

    def predict(self, prediction: str) -> None:
        self.prediction = self.last_answer = prediction

    def slide(self, percent: int) -> None:
        self.slider = percent

    def play(self, more: int) -> None:
        self.target = min(self.run.played + more, self.experiment.most)
        self.batch()

    def batch(self) -> None:
        """Early batches are small, so that the pupil sees the interval close in."""
        run, stop = self.run, perf_counter() + BATCH_SECONDS
        goal = min(self.target, max(STEPS[0], 3 * run.played))
        try:
            # A student's function may print, and is called thousands of times.
            with redirect_stdout(Printed()):
                while run.played < goal and (run.played < STEPS[0] or perf_counter() < stop):
                    run.play_one()
        except WhistError as error:
            self.start_again(run.setting)
            self.fault = f"{error} Mend it, then run its cell again."
            return
        if run.played == self.target or run.played >= 2 * self.charted:
            self.draw()

    def stop(self) -> None:
        self.target = self.run.played
        self.draw()

    def draw(self) -> None:
        if self.run.counts:
            self.chart, self.charted = run_chart(self.run), self.run.played
            if not self.finished:
                self.finished = True
                self.record_finish()

    def show_long_run(self) -> None:
        self.long_chart = long_run_chart(self.run)

    def save(self) -> None:
        self.download(f"{self.name}.csv", self.run.csv())

    @property
    def running(self) -> bool:
        return self.run.played < self.target

    def scene(self) -> Scene:
        if not self.prediction:
            return Scene(self.prompt, above=self._predicting())
        experiment, run = self.experiment, self.run
        above: list[Block] = [
            Text(f"Your prediction: {self.prediction}, {experiment.predicted}", "quiet"),
            self._settings(),
        ]
        charts = [block for c in (self.chart, self.long_chart) if c for block in figure(c)]
        return Scene(
            self.prompt if run.setting == experiment.usual else experiment.asked(run.setting),
            status=Status(self._finding()),
            above=above,
            answers=[Group("run-sizes", [Row(self._run_buttons())]), *self._while_running()],
            below=[*charts, Row(self._afterwards()), *self._counting()],
            tick=Tick(self.batch, REST_SECONDS) if self.running else warming_up(),
        )

    def _counting(self) -> list[Block]:
        if not (exact := self.run.exact):
            return []
        heading = Text(f"Count it: exactly {float(exact.chance):.1%}", "heading")
        return [heading, *map(Text, exact.working)]

    def _settings(self) -> Choice:
        """Figures go side by side. Phrases would take a line each, so they are in a menu."""
        label, options = self.experiment.setting, self.experiment.options
        has_phrases = not all(map(str.isdigit, options))
        return Choice("setting", label, options, self.run.setting, self._change, has_phrases)

    def _change(self, setting: str) -> None:
        if setting != self.run.setting:
            self.start_again(setting)

    def _predicting(self) -> list[Block]:
        if guesses := self.experiment.guesses:
            tiles = [
                Button(f"guess-{place}", guess, partial(self.predict, guess), "tile", once=True)
                for place, guess in enumerate(guesses)
            ]
            return [Text("Tap your prediction.", "quiet"), Row(tiles)]
        predict = partial(self.predict, f"{self.slider}%")
        return [
            Slider("prediction", "Your prediction", self.slider, self.slide, unit="%"),
            Row([Button("predict", "Predict", predict, "primary")]),
        ]

    def _run_buttons(self) -> list[Button]:
        experiment = self.experiment
        free = not self.running and self.run.played < experiment.most
        verb = "Deal" if experiment.unit == "deals" else "Play"
        return [
            Button(f"play-{more}", f"{verb} {more:,}", partial(self.play, more) if free else None)
            for more in STEPS
            if more <= experiment.most
        ]

    def _while_running(self) -> list[Block]:
        played, total = self.run.played, self.target
        meter = Meter(f"{played:,} of {total:,} {self.experiment.unit}", played, total)
        return [Row([meter, Button("stop", "Stop", self.stop, "primary")])] if self.running else []

    def _afterwards(self) -> list[Button]:
        if not self.run.played:
            return []
        buttons = [
            Button("download", "Download CSV", self.save),
            Button("again", "Start again", partial(self.start_again, self.run.setting), "quiet"),
        ]
        if self.experiment.has_long_run and not self.long_chart:
            label = f"See {GAMES:,} {self.experiment.unit}"
            buttons.insert(0, Button("long-run", label, self.show_long_run))
        return buttons

    def _finding(self) -> str:
        """Steady during a run, so that a screen reader is not flooded."""
        run, experiment = self.run, self.experiment
        if self.fault:
            return self.fault
        if self.running:
            return "Working… Watch the interval close in. You can stop at any time."
        if not run.played:
            return f"Start with a few {experiment.unit}. Then add more, and watch the interval."
        if not self.chart:
            return "You have not been a dog yet. Play some more."
        if experiment.guesses:
            said = f"{self.chart.title}."
        else:
            (count,) = run.counts.values()
            said = f"It happened in {count.hits:,} out of {count.trials:,}: {count.rate:.1%}."
            if run.exact:
                low, high = count.interval
                inside = low <= run.exact.chance <= high
                said += " The exact chance is " + (
                    "inside your interval."
                    if inside
                    else "outside your interval. That happens about one time in twenty."
                )
        if run.played == experiment.most:
            said += " That is the limit for one run."
        return said
