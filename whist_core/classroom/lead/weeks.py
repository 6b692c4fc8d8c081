"""The six weeks' plans, read from weeks.toml, and how far a class's teacher has got in them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Part:
    """Some minutes of a lesson. The head of weeks.toml explains the fields."""

    minutes: str
    text: str
    send: Sequence[str] = ()
    ask: Sequence[str] = ()
    mistake: bool = False
    pin: Sequence[str] = ()
    open: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class WeekPlan:
    title: str
    parts: Sequence[Part]


@dataclass
class PlanProgress:
    """The week that is open, and the keys of the buttons used. All the teacher's pages share it."""

    week: int = 1
    used: set[str] = field(default_factory=set)


def _read(path: Path) -> dict[int, WeekPlan]:
    weeks = tomllib.loads(path.read_text(encoding="utf-8"))["week"]
    return {
        number: WeekPlan(week["title"], [Part(**part) for part in week["part"]])
        for number, week in enumerate(weeks, 1)
    }


WEEKS = _read(Path(__file__).with_name("weeks.toml"))
