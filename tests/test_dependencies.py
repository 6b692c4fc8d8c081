import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {canonicalize_name(one.name): one for one in map(Requirement, PROJECT["dependencies"])}


def imported():
    for path in (ROOT / "whist_core").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_library_that_is_imported_is_declared():
    libraries = set(imported()) - sys.stdlib_module_names - {"whist_core"}
    providers = packages_distributions()
    assert {canonicalize_name(providers[name][0]) for name in libraries} - set(DECLARED) == set()


def test_binder_pins_every_declared_library_at_a_version_that_is_allowed():
    lines = (ROOT / "binder" / "requirements.txt").read_text("utf-8").splitlines()
    pinned = dict(line.split("==") for line in lines if "==" in line)
    assert set(DECLARED) - set(pinned) == set()
    assert [name for name, one in DECLARED.items() if pinned[name] not in one.specifier] == []
