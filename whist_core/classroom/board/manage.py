"""Changes to pupils that both screens and routes make. Run each through `Classroom.run`."""

from collections.abc import Container

from whist_core.classroom.posts import Refused, nickname_in
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile, Pupil

DELETED = "That pupil has been deleted."


def existing(file: ClassFile, id: int) -> Pupil:
    if pupil := file.with_id(id):
        return pupil
    raise Refused(404, DELETED)


def rename(file: ClassFile, id: int, typed: object) -> None:
    file.rename(existing(file, id), nickname_in(typed))


def set_remark(file: ClassFile, id: int, remark: str) -> None:
    file.change((sql.SAVE_REMARK, [[remark, existing(file, id).id]]))


def cancel_card(file: ClassFile, id: int) -> None:
    file.cancel_card(existing(file, id))


def delete_one(file: ClassFile, id: int) -> None:
    file.delete([pupil for pupil in file.pupils() if pupil.id == id])


def delete_idle(file: ClassFile, ids: Container[int] | None = None) -> int:
    """With `ids`, only those of them who are still idle. Returns how many were deleted."""
    idle = [pupil for pupil in file.idle_pupils() if ids is None or pupil.id in ids]
    file.delete(idle)
    return len(idle)


def delete_all(file: ClassFile) -> None:
    file.delete(file.pupils())
    file.set_closed(file.policy.is_public)
