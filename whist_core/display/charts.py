"""The course's charts, in one style. matplotlib is loaded when the first one is drawn."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from io import StringIO
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

from whist_core.teaching.chances.intervals import Count

if TYPE_CHECKING:
    from matplotlib.axes import Axes

CHARTS_FOLDER = "WHIST_CHARTS"
INK, FELT, GOLD, PALE_FELT = "#1f2a24", "#17603c", "#ffcf40", "#c5e3cf"
# Dark against light, so that the two are told apart with no sense of colour.
SERIES = (FELT, GOLD)
# In inches. On a 360 px phone, 11 point type comes out at 12 px.
WIDTH, PLOT_HEIGHT, LINE = 4.2, 2.1, 0.22
STYLE: dict[Any, Any] = {
    "font.size": 11,
    "svg.fonttype": "none",
    "svg.hashsalt": "whist",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": "#e3dfd2",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 0.9,
    "legend.borderpad": 0,
} | dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK)


@dataclass(frozen=True)
class Chart(ABC):
    """`title` states the finding. `across` and `up` label the axes."""

    title: str
    across: str
    up: str

    @abstractmethod
    def plot(self, axes: Axes) -> None: ...

    @abstractmethod
    def in_words(self) -> str: ...

    @property
    def alt(self) -> str:
        return f"Chart: {self.title}. {self.up}, by {self.across.lower()}. {self.in_words()}"

    @property
    def source(self) -> str:
        return "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()

    @cached_property
    def file(self) -> Path | None:
        """Where it would be if it had been drawn ahead. Its name stands for all that it shows."""
        folder = os.environ.get(CHARTS_FOLDER)
        return Path(folder, f"{sha256(repr(self).encode()).hexdigest()}.svg") if folder else None

    @property
    def is_drawn_ahead(self) -> bool:
        return self.file is not None and self.file.is_file()

    @cached_property
    def svg(self) -> str:
        return self.file.read_text("utf-8") if self.file and self.is_drawn_ahead else self._draw()

    def _draw(self) -> str:
        from matplotlib import style
        from matplotlib.figure import Figure

        # Margins are set by hand: a layout engine would draw everything twice.
        with style.context(["default", STYLE | {"text.parse_math": False}]):
            figure, title = Figure(), fill(self.title, 36)
            axes = figure.add_subplot(xlabel=self.across, ylabel=self.up)
            self.plot(axes)
            keyed = bool(axes.get_legend_handles_labels()[0])
            label_lines = max(str(label).count("\\n") for label in axes.get_xticklabels())
            above = LINE * (title.count("\n") + 1.9 + 1.2 * keyed)
            below = LINE * (2.4 + 0.85 * label_lines)
            height = above + PLOT_HEIGHT + below
            figure.set_size_inches(WIDTH, height)
            figure.subplots_adjust(0.155, below / height, 0.97, 1 - above / height)
            figure.text(0.01, 1 - 0.04 / height, title, size=12.5, weight="bold", va="top")
            if keyed:
                axes.legend(loc="lower left", bbox_to_anchor=(-0.18, 1.02), ncols=3)
            drawn = StringIO()
            figure.savefig(drawn, format="svg", metadata={"Date": None, "Creator": None})
        # The table's own type is narrower than the one that matplotlib left room for.
        return drawn.getvalue().replace("'DejaVu Sans'", "system-ui")


@dataclass(frozen=True)
class Bars(Chart):
    """One series of bars, or two side by side. `form` writes a figure, and `even` is a fair share.

    `intervals` belong to the first series.
    """

    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    form: str = "{:.0f}"
    intervals: Sequence[tuple[float, float]] = ()
    even: float | None = None

    def plot(self, axes: Axes) -> None:
        places, sides = range(len(self.labels)), len(self.series)
        width, even = 0.8 / sides, self.even or 0
        tops = [[high for _, high in self.intervals] or bars for bars in self.series.values()]
        for side, (name, values) in enumerate(self.series.items()):
            at = [place + (side - (sides - 1) / 2) * width for place in places]
            colour = PALE_FELT if self.intervals else SERIES[side]
            key = name if sides > 1 else None
            axes.bar(at, values, width, color=colour, edgecolor=INK, linewidth=0.6, label=key)
            if len(places) * sides <= 8:
                for x, top, value in zip(at, tops[side], values, strict=True):
                    figure = self.form.format(value)
                    # A figure just under the even share would be struck through by its line.
                    spot = x, even if 0.85 * even < top < even else top
                    axes.annotate(figure, spot, (0, 3), textcoords="offset points", ha="center")
        if self.intervals:
            lows, highs = zip(*self.intervals, strict=True)
            axes.vlines(places, lows, highs, color=INK, linewidth=2.5, label="95% interval")
        if self.even is not None:
            axes.axhline(self.even, color=FELT, linestyle="--", label="Even share")
        axes.set_xticks(places, self.labels)
        axes.set_xlim(-0.6, len(places) - 0.4)
        highest = max(*map(max, tops), even) or 1
        axes.set_ylim(0, highest * (1.14 if len(places) * sides <= 8 else 1.04))
        axes.locator_params(axis="y", nbins=5, steps=[1, 2, 5, 10])

    def rows(self) -> list[list[str]]:
        """For each label, its figure in each series and then its interval."""
        columns = [[self.form.format(value) for value in bars] for bars in self.series.values()]
        if self.intervals:
            columns.append([" to ".join(map(self.form.format, ends)) for ends in self.intervals])
        labels = (" ".join(label.split()) for label in self.labels)
        return [list(row) for row in zip(labels, *columns, strict=True)]

    def head(self) -> list[str]:
        head = [self.across, *self.series]
        return [*head, "95% interval"] if self.intervals else head

    def in_words(self) -> str:
        names = self.head()[1:]
        return " ".join(
            f"{label}: {', '.join(map(' '.join, zip(names, figures, strict=True)))}."
            for label, *figures in self.rows()
        )


@dataclass(frozen=True)
class Closing(Chart):
    """An estimate and its interval as the trials mount up, with the `exact` chance if known."""

    counts: Sequence[Count]
    exact: float | None = None

    def plot(self, axes: Axes) -> None:
        trials = [count.trials for count in self.counts]
        lows, highs = ([100 * count.interval[end] for count in self.counts] for end in (0, 1))
        rates = [100 * count.rate for count in self.counts]
        axes.set_xscale("log")
        axes.plot(trials, rates, color=FELT, linewidth=2, label="Estimate", zorder=3)
        axes.plot(trials[-1:], rates[-1:], "o", color=FELT, clip_on=False, zorder=4)
        axes.fill_between(trials, lows, highs, color=PALE_FELT, label="95% interval")
        if self.exact is not None:
            axes.axhline(100 * self.exact, color=INK, linestyle="--", label="Exact", zorder=2.5)
        tens = [10**power for power in range(len(str(max(trials[-1] - 1, 1))) + 1)]
        axes.set_xticks(tens, [f"{ten:,}" for ten in tens])
        axes.minorticks_off()
        # The wild first trials are let off the top, or the narrow end could not be seen.
        late = [high for high, n in zip(highs, trials, strict=True) if 30 * n >= trials[-1]]
        top = min(100, 1.5 * max(*late, 100 * (self.exact or 0)))
        axes.set(xlim=(1, tens[-1] * 1.5), ylim=(0, top))

    def in_words(self) -> str:
        tens = [count for count in self.counts[:-1] if str(count.trials).rstrip("0") == "1"]
        said = [
            f"After {count.trials:,}: {count.rate:.1%}, "
            f"interval {count.interval[0]:.1%} to {count.interval[1]:.1%}."
            for count in (*tens, self.counts[-1])
        ]
        return " ".join(said + ([] if self.exact is None else [f"Exact: {self.exact:.1%}."]))
