"""`whist school invite`, `remove`, `erase`, `share` and `list`. The server may be running."""

from contextlib import closing
from pathlib import Path

from whist_core import WhistError
from whist_core.classroom.storage.class_names import ClassNames
from whist_core.server.school.database import FILE, Database
from whist_core.server.school.register import Register
from whist_core.server.school.settings import Settings
from whist_core.server.school.staff import Staff, teachers_name


def _existing_school(folder: Path) -> Database:
    """A mistyped folder is refused, where `Database` would start a new school in it."""
    try:
        (folder / FILE).stat()
    except OSError as error:
        advice = "Start `whist school serve` first. Then give its folder, as the same user."
        raise WhistError(f"Cannot find a school in {folder}: {error.strerror}. {advice}") from None
    return Database(folder)


def invite(folder: Path, name: str, again: bool) -> None:
    """The link is the last line, for a script to take."""
    name = teachers_name(name)
    with closing(_existing_school(folder)) as database:
        staff, address = Staff(database), database.setting("address")
        known = staff.named(name) if again else staff.find(name)
        classes = _described(folder, Register(database).classes_of(known) if known else set())
        if known and not again:
            raise WhistError(
                f"{known.name} has an account already. Its classes: {classes}.\n"
                "For the same person, add --again. For another, change the name, such as with an "
                "initial."
            )
        if not address:
            raise WhistError(f"The school in {folder} has not started yet. Try again once it has.")
        secret = staff.invite(name, Settings.read(folder).most_teachers)
    if known:
        print(f"This link opens the account of {known.name}. Its classes: {classes}.")
    print(f"Send this link to {name} alone. It works once, within a week.")
    print(f"{address}/whist/sign-in#link={secret}")


def remove(folder: Path, name: str) -> None:
    with closing(_existing_school(folder)) as database:
        staff = Staff(database)
        teacher = staff.named(name)
        staff.remove(name)
        classes = Register(database).classes_of(teacher)
    print(f"{teacher.name} is signed out everywhere, and cannot sign in again.")
    if classes:
        print(f"Their classes are kept: {_described(folder, classes)}.")
        print("To give one to a colleague, use `whist school share`.")


def erase(folder: Path, name: str) -> None:
    with closing(_existing_school(folder)) as database:
        Staff(database).erase(name)
    print("Their name is erased. Backups that were made before now still hold it.")


def share(folder: Path, id: str, name: str) -> None:
    with closing(_existing_school(folder)) as database:
        staff = Staff(database)
        if (teacher := staff.named(name)) not in staff.all():
            raise WhistError(f"{teacher.name} has been removed. Invite them with --again first.")
        Register(database).share(id.strip().lower(), teacher)
    print(f"{teacher.name} now has that class in My classes.")


def list_teachers(folder: Path) -> None:
    """A line for each, with their classes' ids and names."""
    with closing(_existing_school(folder)) as database:
        staff, register = Staff(database), Register(database)
        lines = [
            f"{teacher.name}{note}: {_described(folder, register.classes_of(teacher))}"
            for removed, note in [(False, ""), (True, " (removed)")]
            for teacher in staff.all(removed)
        ]
    print("\n".join(lines) or "There are no teachers yet. `whist school invite` adds one.")


def _described(folder: Path, ids: set[str]) -> str:
    names = ClassNames(folder / "classes")
    return ", ".join(f"{id} ({names.of(id)})" for id in sorted(ids)) or "none"
