"""The six weeks' plans, read from weeks.toml, and how far a class's teacher has got in them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage import sql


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


class PlanProgress:
    """The class's week, which is stored, and the keys of the buttons used since it was opened."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        [(stored,)] = classroom.file.rows(sql.PLAN_WEEK)
        self.week: int = stored if stored in WEEKS else 1
        self.used: set[str] = set()

    async def open_week(self, number: str) -> None:
        await self._classroom.write(sql.SAVE_PLAN_WEEK, int(number))
        self.week = int(number)


def _read(path: Path) -> dict[int, WeekPlan]:
    weeks = tomllib.loads(path.read_text(encoding="utf-8"))["week"]
    return {
        number: WeekPlan(week["title"], [Part(**part) for part in week["part"]])
        for number, week in enumerate(weeks, 1)
    }


WEEKS = _read(Path(__file__).with_name("weeks.toml"))
