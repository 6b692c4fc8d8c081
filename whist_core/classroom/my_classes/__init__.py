"""My classes: where a teacher makes and keeps classes, and starts and ends a lesson."""

from collections.abc import Callable

from whist_core.classroom.my_classes import class_routes, lesson_routes
from whist_core.classroom.my_classes.host import Host, LessonHost
from whist_core.classroom.pages import ClassPage
from whist_core.course.pages import Route

MY_CLASSES = "/whist/classes"


def routes(host: LessonHost, guard: type[ClassPage]) -> list[Route]:
    """`guard` decides who may come in. Every handler is made a subclass of it."""

    def is_in_lesson(id: str) -> bool:
        return host.room.is_open and host.open_id == id

    # These come first, since "lesson" has the shape of a class's id.
    lessons = _guarded(lesson_routes.HANDLERS, guard, host=host)
    return lessons + keeping_routes(host, guard, is_in_lesson)


def keeping_routes(
    host: Host, guard: type[ClassPage], is_in_lesson: Callable[[str], bool] = lambda _id: False
) -> list[Route]:
    """All but those that start and end a lesson."""
    return _guarded(class_routes.HANDLERS, guard, host=host, is_in_lesson=is_in_lesson)


def _guarded(
    handlers: list[tuple[str, type[ClassPage]]], guard: type[ClassPage], **arguments: object
) -> list[Route]:
    return [
        (f"whist/classes{path}", type(handler.__name__, (handler, guard), {}), arguments)
        for path, handler in handlers
    ]
