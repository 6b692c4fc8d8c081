"""Other people's bridge programs, from the `peers` extra."""

import os
from importlib import import_module

import pytest


def peer(module):
    """Where it is missing the test is skipped, but not in CI."""
    if os.environ.get("CI") == "true":
        return import_module(module)
    return pytest.importorskip(module, reason=f'{module} needs: pip install -e ".[peers]"')
