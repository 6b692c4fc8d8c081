"""`whist school invite` and `remove`, which work while the server runs."""

from contextlib import closing
from pathlib import Path

from whist_core.server.school.database import Database
from whist_core.server.school.staff import Staff

_BEFORE_FIRST_START = "http://localhost:8867"


def invite(folder: Path, name: str) -> None:
    with closing(Database(folder)) as database:
        address = database.setting("address") or _BEFORE_FIRST_START
        secret = Staff(database).invite(name)
    print(f"Send this link to {name} alone. It works once, within a week.")
    print(f"{address}/whist/sign-in#link={secret}")


def remove(folder: Path, name: str) -> None:
    with closing(Database(folder)) as database:
        Staff(database).remove(name)
    print(f"{name} is signed out everywhere, and cannot sign in again.")
