"""Draws the charts of fixed figures into the folder that WHIST_CHARTS names.

Whatever runs with the same setting then shows them without loading matplotlib. Drawing them also
makes matplotlib's list of fonts, which every kernel on a new installation would make at once.
"""

from whist_core.games.knockout.chances.strategy_charts import EVIDENCE


def draw_ahead() -> None:
    for evidence in EVIDENCE.values():
        chart = evidence().chart
        assert chart.file
        # Written under another name first, so that no kernel reads a half-written file.
        unfinished = chart.file.with_suffix(".part")
        unfinished.write_text(chart.svg, encoding="utf-8")
        unfinished.replace(chart.file)


if __name__ == "__main__":
    draw_ahead()
