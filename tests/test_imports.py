"""Import contracts are in pyproject.toml. They cannot see the modules that are loaded by name."""

import subprocess
import sys

import pytest


def loaded_by(module, among="whist_core."):
    code = f"import sys, {module}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True)
    return {name for name in done.stdout.split() if name.startswith(among)}


def test_importing_the_package_loads_the_rules_and_no_scene_or_widget():
    loaded = loaded_by("whist_core")
    assert {name.split(".")[1] for name in loaded} == {"rules", "games"}


@pytest.mark.parametrize("package", ["records", "strategy"])
def test_reading_deals_and_playing_need_no_scene_or_widget(package):
    loaded = {name.split(".")[1] for name in loaded_by(f"whist_core.{package}")}
    assert package in loaded and not loaded & {"table", "activities", "widgets"}


def test_the_coursework_opens_without_the_slow_import_of_notebook_schemas():
    assert not loaded_by("whist_core.coursework", among="jsonschema")
