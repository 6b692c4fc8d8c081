"""What the teacher has put on the projector. The whole room sees it, so it is all public."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from whist_core.classroom.live.screen import Screen, Visit
from whist_core.table.scene import Button, Scene

_SECONDS_UNTIL_CLOSED = 10


class Slide(NamedTuple):
    """`scene` gives None once there is nothing more to show."""

    name: str
    scene: Callable[[], Scene | None]
    audience: set[Visit] | None = None


@dataclass
class Projector:
    clock: Callable[[], float]
    slide: Slide | None = None
    visits: set[Visit] = field(default_factory=set)

    def is_showing(self, name: str) -> bool:
        return self.slide is not None and self.slide.name == name

    def switch(self, screen: Screen, slide: Slide) -> Button:
        """The teacher's button that puts a slide up, or takes it down."""
        if self.is_showing(slide.name):
            return Button("unproject", "Take it off the projector", screen.ordering(self.put, None))
        return Button("project", "Show on the projector", screen.ordering(self.put, slide))

    async def put(self, slide: Slide | None) -> str:
        self.slide, since = slide, self.clock() - _SECONDS_UNTIL_CLOSED
        self.visits = {visit for visit in self.visits if visit.seen > since}
        if slide and not self.visits:
            return "No projector page is open. Choose Projector on the computer that is plugged in."
        return "It is on the projector." if slide else "The projector shows how to join."


class ProjectorScreen(Screen):
    """A scene with no prompt tells the page to show how to join."""

    def __init__(self, projector: Projector, visit: Visit) -> None:
        super().__init__(visit)
        self.projector = projector

    def catch_up(self) -> None:
        self.projector.visits.add(self.visit)

    def audience(self) -> set[Visit] | None:
        return self.projector.slide.audience if self.projector.slide else None

    def scene(self) -> Scene:
        slide = self.projector.slide
        return (slide and slide.scene()) or Scene("")
