"""The course's charts, in one style. matplotlib is loaded when Python first draws one."""

from __future__ import annotations

import json
import os
import sys
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from io import StringIO
from math import floor, log10
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from whist_core.display.drawing import FELT, GOLD, INK
from whist_core.teaching.intervals import Count

if TYPE_CHECKING:
    from matplotlib.axes import Axes

CHARTS_FOLDER = "WHIST_CHARTS"
# matplotlib has no build for browsers.
IN_BROWSER = sys.platform == "emscripten"
# Darker than the pale felt of a page, since it is a bar on white.
PALE_FELT, GRID = "#c5e3cf", "#e3dfd2"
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
    "grid.color": GRID,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 0.9,
    "legend.borderpad": 0,
} | dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK)


def page_draws_charts() -> bool:
    """The site and `whist serve` name a cache of charts, and their pages draw any that it lacks."""
    return IN_BROWSER or bool(os.environ.get(CHARTS_FOLDER))


def _scale(top: float) -> dict[str, Any]:
    """How high the upright axis goes, and the round figures that are marked on it."""
    ten = 10 ** floor(log10(top / 5))
    step = next(ten * times for times in (1, 2, 5, 10) if top < 6 * ten * times)
    return {"top": top, "marks": [round(n * step, 9) for n in range(int(top / step + 1e-9) + 1)]}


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

    def as_data(self) -> dict[str, Any]:
        """Where everything goes, whether matplotlib draws it or a page's charts.js."""
        inks = {"ink": INK, "felt": FELT, "pale": PALE_FELT, "grid": GRID}
        words = {"title": wrap(self.title, 36), "across": self.across, "up": self.up}
        return {"kind": type(self).__name__, "inks": inks, **words}

    @property
    def alt(self) -> str:
        return f"Chart: {self.title}. {self.up}, by {self.across.lower()}. {self.in_words()}"

    @property
    def source(self) -> str:
        if page_draws_charts() and not self.is_drawn_ahead:
            return f"data:application/json,{json.dumps(self.as_data())}"
        return "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()

    @property
    def file_name(self) -> str:
        """A hash of all that the chart shows, which is its key in the cache."""
        return f"{sha256(repr(self).encode()).hexdigest()}.svg"

    @cached_property
    def file(self) -> Path | None:
        """Its place in the cache of charts drawn ahead, if there is such a cache."""
        folder = os.environ.get(CHARTS_FOLDER)
        return Path(folder, self.file_name) if folder else None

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
            figure, data = Figure(), self.as_data()
            title = "\n".join(data["title"])
            axes = figure.add_subplot(xlabel=self.across, ylabel=self.up)
            self.plot(axes)
            axes.set_yticks(data["marks"], [f"{mark:g}" for mark in data["marks"]])
            axes.set_ylim(0, data["top"])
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

    def as_data(self) -> dict[str, Any]:
        places, sides = range(len(self.labels)), len(self.series)
        width, even, few = 0.8 / sides, self.even or 0, len(places) * sides <= 8
        series, figures, highest = [], [], even
        for side, (name, values) in enumerate(self.series.items()):
            at = [place + (side - (sides - 1) / 2) * width for place in places]
            colour = PALE_FELT if self.intervals else SERIES[side]
            bars = list(zip(at, values, strict=True))
            series.append({"name": name, "colour": colour, "width": width, "bars": bars})
            tops = [high for _, high in self.intervals] or values
            highest = max(highest, *tops)
            # A figure just under the even share would be struck through by its line.
            figures += [
                (self.form.format(value), x, even if 0.85 * even < top < even else top)
                for (x, value), top in zip(bars, tops, strict=True)
            ]
        return super().as_data() | {
            "labels": self.labels,
            "series": series,
            "intervals": self.intervals,
            "even": self.even,
            "figures": figures if few else [],
            **_scale((highest or 1) * (1.14 if few else 1.04)),
        }

    def plot(self, axes: Axes) -> None:
        data, places = self.as_data(), range(len(self.labels))
        for one in data["series"]:
            at, values = zip(*one["bars"], strict=True)
            look = {"color": one["colour"], "edgecolor": INK, "linewidth": 0.6}
            key = one["name"] if len(self.series) > 1 else None
            axes.bar(at, values, one["width"], label=key, **look)
        for figure, x, y in data["figures"]:
            axes.annotate(figure, (x, y), (0, 3), textcoords="offset points", ha="center")
        if self.intervals:
            lows, highs = zip(*self.intervals, strict=True)
            axes.vlines(places, lows, highs, color=INK, linewidth=2.5, label="95% interval")
        if self.even is not None:
            axes.axhline(self.even, color=FELT, linestyle="--", label="Even share")
        axes.set_xticks(places, self.labels)
        axes.set_xlim(-0.6, len(places) - 0.4)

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
class RunningEstimate(Chart):
    """An estimate closing in on a chance as trials are added, with the `exact` one if known."""

    counts: Sequence[Count]
    exact: float | None = None

    def as_data(self) -> dict[str, Any]:
        trials = [count.trials for count in self.counts]
        lows, highs = ([100 * count.interval[end] for count in self.counts] for end in (0, 1))
        # The wide early intervals may run off the top, so that the narrow late ones can be seen.
        late = [high for high, n in zip(highs, trials, strict=True) if 30 * n >= trials[-1]]
        return super().as_data() | {
            "trials": trials,
            "rates": [100 * count.rate for count in self.counts],
            "lows": lows,
            "highs": highs,
            "exact": None if self.exact is None else 100 * self.exact,
            "tens": [10**power for power in range(len(str(max(trials[-1] - 1, 1))) + 1)],
            **_scale(min(100, 1.5 * max(*late, 100 * (self.exact or 0)))),
        }

    def plot(self, axes: Axes) -> None:
        data = self.as_data()
        trials, rates, tens = data["trials"], data["rates"], data["tens"]
        axes.set_xscale("log")
        axes.plot(trials, rates, color=FELT, linewidth=2, label="Estimate", zorder=3)
        axes.plot(trials[-1:], rates[-1:], "o", color=FELT, clip_on=False, zorder=4)
        axes.fill_between(
            trials, data["lows"], data["highs"], color=PALE_FELT, label="95% interval"
        )
        if self.exact is not None:
            axes.axhline(data["exact"], color=INK, linestyle="--", label="Exact", zorder=2.5)
        axes.set_xticks(tens, [f"{ten:,}" for ten in tens])
        axes.minorticks_off()
        axes.set_xlim(1, tens[-1] * 1.5)

    def in_words(self) -> str:
        tens = [count for count in self.counts[:-1] if str(count.trials).rstrip("0") == "1"]
        said = [
            f"After {count.trials:,}: {count.rate:.1%}, "
            f"interval {count.interval[0]:.1%} to {count.interval[1]:.1%}."
            for count in (*tens, self.counts[-1])
        ]
        return " ".join(said + ([] if self.exact is None else [f"Exact: {self.exact:.1%}."]))
