"""What a release promises to keep. Add lines to surface.txt, and never take one away."""

import dataclasses
import inspect
import re
from contextlib import closing
from importlib import import_module
from itertools import combinations
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.browser.servers import ROOT, whist_serve
from tests.lessons.course import COURSE
from whist_core.cli import main
from whist_core.games.knockout.own_rules.marking import Mark
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.games.two_sided.rules import Score, SidedView
from whist_core.records.record import Chapter
from whist_core.rules.trick import Trick
from whist_core.strategy.coach.reasons import Hint
from whist_core.strategy.leagues.standings import League
from whist_core.strategy.players.tournament import Result
from whist_core.teaching.mistakes import MISTAKES
from whist_core.widgets.carrier import Exercise
from whist_core.widgets.game_calls import InAnyGame

PROMISED = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()
PACKAGES = ["coursework", "records", "strategy", "widgets"]
MODULES = ["whist_core", *(f"whist_core.{package}" for package in PACKAGES)]
PUBLIC = [(module, name) for module in MODULES for name in import_module(module).__all__]
RETURNED = [Chapter, Exercise, Hint, League, Mark, Outcome, Result, Score, SidedView, Trick]


def signatures(thing):
    """Its signature, and each that it could have had before it gained optional arguments."""
    if not inspect.isroutine(thing):
        yield ""
        return
    taken = (p for p in inspect.signature(thing).parameters.values() if p.name != "self")
    now = [each.replace(annotation=each.empty) for each in taken]
    optional = [each for each in now if each.default is not each.empty]
    for count in range(len(optional) + 1):
        for gained in combinations(optional, count):
            before = [each for each in now if each not in gained]
            if all(old == new for old, new in zip(by_place(before), now, strict=False)):
                yield str(inspect.Signature(before))


def by_place(parameters):
    return [each for each in parameters if each.kind < each.KEYWORD_ONLY]


def attributes(kind):
    fields = (
        [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    )
    own_bases = (base for base in kind.__mro__ if base.__module__.startswith("whist_core"))
    for name in {*fields, *(name for base in own_bases for name in vars(base))}:
        if not name.startswith("_"):
            for signature in signatures(getattr(kind, name, None)):
                yield f"attribute {kind.__name__}.{name}{signature}"


def surface():
    for module, name in PUBLIC:
        thing = getattr(import_module(module), name)
        yield from (f"name {module}.{name}{signature}" for signature in signatures(thing))
        yield from attributes(thing) if isinstance(thing, type) else ()
    for kind in RETURNED:
        yield from attributes(kind)
    yield from (f"argument {name}" for name in InAnyGame.__annotations__)
    of_a_school = {f"school {name}": one for name, one in main.commands["school"].commands.items()}
    for name, command in (main.commands | of_a_school).items():
        yield from (f"command {name} {flag}" for each in command.params for flag in each.opts)
    for lesson in COURSE:
        yield from (f"exercise {lesson.file} {id}" for id in lesson.exercise_ids)
    yield from (f"deal {path.stem}" for path in (ROOT / "lessons" / "deals").rglob("*.toml"))
    yield from (f"mistake {id}" for id in MISTAKES)


def test_everything_promised_is_still_there():
    promised = {line for line in PROMISED if not line.startswith("route ")}
    assert promised - set(surface()) == set()


@pytest.mark.parametrize(
    ("call", "kept"),
    [
        (lambda id, size=2, *, win=1, **around: None, True),
        (lambda id, size=2, new=0, *, win=1, **around: None, True),
        (lambda id, size=2, *, new=0, win=1, newer=0, **around: None, True),
        (lambda id, new=0, size=2, *, win=1, **around: None, False),
        (lambda id, size=2, *, new, win=1, **around: None, False),
        (lambda id, size=3, *, win=1, **around: None, False),
        (lambda id, size=2, **around: None, False),
    ],
)
def test_a_call_may_gain_an_optional_argument_that_moves_no_other(call, kept):
    assert ("(id, size=2, *, win=1, **around)" in signatures(call)) is kept


@pytest.mark.parametrize(("module", "name"), PUBLIC)
def test_a_public_name_is_promised_and_documented(module, name):
    names = ("developers/python-api.md", "developers/widgets.md", "lessons.md")
    pages = [ROOT / "docs" / page for page in names]
    assert any(re.match(rf"name {module}\.{name}\b", line) for line in PROMISED)
    assert any(re.search(rf"\b{name}\b", page.read_text(encoding="utf-8")) for page in pages)


def test_every_promised_route_answers(tmp_path):
    routes = [line.removeprefix("route /") for line in PROMISED if line.startswith("route ")]
    assert routes
    seats = sum(route.startswith("voila/render/") for route in routes)
    flags = ["--lan", "--ip", "127.0.0.1", "--max-lessons", seats, "--class", tmp_path / "class.db"]
    with closing(whist_serve(*flags)) as server:
        key = re.search(r"key=([\w-]+)", server.output)[1]
        for route in routes:
            with urlopen(server.local_url + route.replace("KEY", key), timeout=120) as reply:
                assert reply.read(), route
