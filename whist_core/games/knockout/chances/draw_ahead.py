"""Draws the charts of fixed figures into the folder that WHIST_CHARTS names.

Whatever runs with the same setting then sends them as pictures. Drawing them also makes the font
list of matplotlib, which every kernel would make at once in a teacher's own lesson with plots.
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
