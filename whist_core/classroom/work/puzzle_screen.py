"""whist/play/puzzle/ID: one of the teacher's puzzles, for as long as it is set."""

from collections.abc import Mapping
from dataclasses import replace

from whist_core.activities.deals.viewer import Viewer
from whist_core.classroom.live.screen import COURSE, Screen, Visit
from whist_core.classroom.work.week import Week
from whist_core.table.scene import Button, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress


class PuzzleScreen(Screen):
    """Its answers go to the browser's record, and from there to the board, as a lesson's do."""

    reads = ("first-try",)

    def __init__(self, week: Week, visit: Visit, id: str) -> None:
        super().__init__(visit)
        self.week, self.id, self.title = week, id, ""

    def catch_up(self) -> None:
        saved = self.week.puzzles.by_id.get(self.id)
        if not saved or not self.week.is_pinned(self.id):
            self.close_inner()
        elif not self._inner:
            self.title = saved.title if saved.layout and saved.layout.title else ""
            self.show(saved.activity(self.id))

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.close_inner()
        self.catch_up()
        if self._inner:
            self._inner[0].opened(progress, query)

    def front(self) -> tuple[Scene, int]:
        scene, depth = super().front()
        if not self._inner or depth > 1:
            return scene, depth
        inner = self._inner[0]
        if scene.solved:
            scene = replace(scene, answers=[self._onward()])
        elif isinstance(inner, Viewer) and inner.at_end:
            scene = replace(scene, below=[self._onward(), *scene.below])
        title = [Text(self.title, "quiet")] if self.title else []
        return replace(scene, above=[*title, *scene.above]), depth

    def scene(self) -> Scene:
        status = Status("Your teacher has changed it, or taken it away.")
        return Scene("This puzzle is not here now", status=status, answers=[self._onward()])

    def _onward(self) -> Row:
        return Row([Button("to-week", "Back to this week", self.going_to(COURSE), "primary")])
