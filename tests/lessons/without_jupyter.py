"""Given lessons' cells as JSON, this plays them as a host with no Jupyter would, and reports."""

import contextlib
import json
import random
import sys

BLOCKED = ("anywidget", "ipywidgets", "traitlets", "IPython", "tornado")
PRESSES = 6


def press_any(screen, chance):
    kinds = ("Button", "Face", "Tick")
    keys = [part["key"] for part in screen.parts() if part.get("live") and part["type"] in kinds]
    if keys:
        screen.press(chance.choice(keys))


def play():
    sys.modules.update(dict.fromkeys(BLOCKED))
    from tests.table.screen import Screen
    from whist_core.course.cell_code import run_cell
    from whist_core.table.activity import Activity

    for lesson, cells in json.load(sys.stdin).items():
        names = {}
        with contextlib.redirect_stdout(sys.stderr):
            shown = [run_cell(source, names) for source in cells]
        for activity in (value for value in shown if isinstance(value, Activity)):
            screen, chance = Screen(activity, {"format": 1}), random.Random(activity.id)
            json.dumps(screen.presenter.scene)
            for _ in range(PRESSES):
                press_any(screen, chance)
            redrawn = any("scene" in reply for reply in screen.replies[1:])
            yield {"lesson": lesson, "id": activity.id, "redrawn": redrawn}


def refusal_of_a_widget():
    try:
        import whist_core.widgets.carrier  # noqa: F401
    except ImportError as error:
        return error.name
    return None


if __name__ == "__main__":
    print(json.dumps({"tables": list(play()), "refused": refusal_of_a_widget()}))
