"""What a call gives its caller: a widget in a kernel, and the plain activity anywhere else."""

import sys
from typing import Any, NoReturn

from whist_core.rules.errors import WhistError
from whist_core.table.activity import Activity


def for_this_host(activity: Activity) -> Any:
    """Jupyter is imported only in a kernel, so lessons also run where there is none."""
    ipython = sys.modules.get("IPython")
    if not (ipython and getattr(ipython.get_ipython(), "kernel", None)):
        return activity
    from whist_core.widgets.carrier import Exercise

    return Exercise(activity)


def widget_class(name: str) -> Any:
    """`Hand` or `Table`. The site has no widgets, so there it can be imported, but not used."""
    try:
        from whist_core.widgets import hand_and_table
    except ModuleNotFoundError:

        def refuse(*_given: object, **_named: object) -> NoReturn:
            raise WhistError(f"{name} needs Jupyter, so give its cell the tag kernel-only.")

        return refuse
    return getattr(hand_and_table, name)
