"""What the teacher is told when something has gone wrong with the class file."""

from collections.abc import Iterator

from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.rules.wording import dated


def file_warnings(classroom: Classroom) -> Iterator[str]:
    fault, file, copies = classroom.fault, classroom.file, classroom.file.copies
    # A server's folders are not for its visitors to know.
    is_public = classroom.policy.is_public
    if classroom.is_full():
        yield (
            "The class is full, so pupils' devices are keeping their new work. Export the results, "
            "then delete pupils who have left, or start a new class."
        )
    if classroom.policy.is_host_full():
        yield (
            "The school's server is full, so pupils' devices are keeping their new work. Delete an "
            "old class for good, or ask whoever looks after the server for more room."
        )
    if day := classroom.policy.lately_restored:
        yield (
            f"The school's server went back to a backup on {dated(day)}, so cards from before then "
            "no longer work. Check your class list and what it allows, then print new cards. "
            "Newer work may still be on pupils' devices, which send it when they sign in."
        )
    if fault and not fault.is_over:
        rescue = None if is_public else copies.rescue
        safe = f" Until then the class is safe in “{rescue}”." if rescue else ""
        yield (
            f"The class file cannot be written: {fault.reason}. Pupils' devices keep their "
            f"answers, and send them again until it can.{safe}"
        )
    elif fault:
        yield (
            f"At {fault.at:%H:%M} the class file could not be written: {fault.reason}. It has been "
            "written since, and pupils' devices send their answers again. If you changed anything "
            "then, check that it is there."
        )
    if not is_public:
        yield from _about_other_files(file)
    elif any(_about_other_files(file)):
        yield (
            "Another program has touched this class's file, or there is a second copy of it. Ask "
            "whoever looks after the school's server to look in its folder of classes."
        )


def _about_other_files(file: ClassFile) -> Iterator[str]:
    copies = file.copies
    if file.went_missing:
        yield (
            "The class file was renamed, moved or removed, so the board has made it again as "
            f"“{file.path}”. Keep that one: the other gets no more answers."
        )
    for path in copies.still_there(copies.found):
        yield (
            "Another program changed the class file, so the board put its own back. What it found "
            f"may hold other work, and is kept as “{path.name}”."
        )
    for path in copies.still_there(copies.rescued):
        yield (
            f"“{path}” was saved when a class file could not be written, and holds work that is "
            "not here. Restore it in My classes, or quit and put it in the class file's place."
        )
    for path in copies.still_there(copies.unreachable):
        yield (
            f"“{path.name}” cannot be read or changed, so pupils whom you delete may still be in "
            "it. Delete that file unless you need it."
        )
