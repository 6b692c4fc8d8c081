"""The school's folder of classes, as one teacher sees it."""

from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.classroom.storage.drafts import Draft
from whist_core.server.school.register import Register
from whist_core.server.school.staff import Teacher


class TeachersFolder(ClassFolder):
    """Another teacher's class is no different from one that does not exist."""

    def __init__(self, whole: ClassFolder, register: Register, teacher: Teacher) -> None:
        self.path, self._lock, self._checked_at = whole.path, whole._lock, whole._checked_at
        self._register, self._teacher = register, teacher

    def state_of(self, id: str) -> str:
        if not (isinstance(id, str) and self._register.teaches(self._teacher, id)):
            raise Refused(404, "There is no such class.")
        return super().state_of(id)

    def _ids(self) -> set[str]:
        return set(filter(self._find, self._register.classes_of(self._teacher)))

    def _add(self, draft: Draft, state: str) -> str:
        """It is registered first, so that a crash leaves no class without a teacher."""
        while self._find(draft.id):
            draft.become_another_class()
        draft.close_to_newcomers()
        self._register.add(draft.id, self._teacher)
        return super()._add(draft, state)
