"""My classes: where a teacher makes and keeps classes, and starts and ends a lesson."""

from whist_core.classroom.my_classes import class_routes, lesson_routes
from whist_core.classroom.my_classes.host import LessonHost
from whist_core.classroom.pages import ClassPage
from whist_core.course.pages import Route


def routes(host: LessonHost, guard: type[ClassPage]) -> list[Route]:
    """`guard` decides who may come in. Every handler is made a subclass of it."""

    def is_in_lesson(id: str) -> bool:
        return host.room.is_open and host.open_id == id

    groups: list[tuple[list[tuple[str, type[ClassPage]]], dict[str, object]]] = [
        # These come first, since "lesson" has the shape of a class's id.
        (lesson_routes.HANDLERS, {"host": host}),
        (class_routes.HANDLERS, {"host": host, "is_in_lesson": is_in_lesson}),
    ]
    return [
        (f"whist/classes{path}", type(handler.__name__, (handler, guard), {}), arguments)
        for handlers, arguments in groups
        for path, handler in handlers
    ]
