"""Each speed target beside its figure, for the site's start and for costs that could grow.

A module in this folder has a `figures()` that yields a `Figure` for each target that it measures.
"""

import importlib
import pkgutil
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement, which meets its target if it is no greater."""

    what: str
    measured: float
    target: float
    detail: str


def print_figures(modules):
    print("| What | Measured | Target | Met | From |\n|---|---|---|---|---|")
    for module in modules:
        for what, measured, target, detail in module.figures():
            met = "yes" if measured <= target else "no"
            print(f"| {what} | {measured:.3g} | {target:g} | {met} | {detail} |", flush=True)


def measuring_modules():
    """The modules that have figures, by name."""
    names = [found.name for found in pkgutil.iter_modules(__path__) if found.name != "__main__"]
    modules = {name: importlib.import_module(f"{__name__}.{name}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "figures")}
