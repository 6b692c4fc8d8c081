"""What a notebook stores of a table, for readers who have no kernel.

It is SVG with no HTML beside it, since nbconvert would rank HTML first. JupyterLab shows it only in
a trusted notebook. nbconvert takes no alt text from an output, so in exported HTML only the cell
above has the prompt and cards in words.
"""

import os

from whist_core.table.activity import Activity


def still_output(activity: Activity) -> dict[str, str]:
    """The picture's part of a cell's output. Voilà stores nothing, so there none is drawn."""
    if os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return {}
    from whist_core.table.still.scene import scene_svg

    return {"image/svg+xml": scene_svg(activity.front()[0])}
