"""A chart on the table."""

import sys

from whist_core.display.charts import Bars, Chart, page_draws_charts
from whist_core.table.scene import Block, Fold, Picture, Sheet, Tick


def warming_up() -> Tick | None:
    """Draws a throwaway chart, so that matplotlib loads while the pupil is still reading."""
    if page_draws_charts() or "matplotlib" in sys.modules:
        return None
    return Tick(lambda: Bars("", "", "", [""], {"": [1]}).svg)


def figure(chart: Chart) -> list[Block]:
    """The picture, with a bar chart's numbers folded away under it."""
    blocks: list[Block] = [Picture(chart.source, chart.alt)]
    if isinstance(chart, Bars):
        blocks.append(Fold("numbers", "The numbers", [Sheet(chart.up, chart.head(), chart.rows())]))
    return blocks
