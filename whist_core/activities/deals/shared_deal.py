"""A deal that came in a link. Anyone can write one, so its words are marked as the sender's."""

from dataclasses import replace

from whist_core.activities.deals.viewer import Viewer
from whist_core.records import Record
from whist_core.table.scene import Action, Button, Row, Scene, Text

WHOSE = "The title, names and notes are the sender's words, not the course's."


class SharedDeal(Viewer):
    def __init__(self, record: Record, close: Action) -> None:
        super().__init__(record)
        self.close = close

    def scene(self) -> Scene:
        scene, title = super().scene(), self.deal.title
        scene.prompt = f"Sent to you: “{title}”" if title else "A deal sent to you"
        close = Button("close-shared", "← Close this deal", self.close, "quiet")
        scene.above = [Row([close]), Text(WHOSE, "quiet")]
        if note := scene.status.note:
            verb = "asks" if self.frame.kind == "ask" else "says"
            scene.status = replace(scene.status, note=f"The sender {verb}: {note}")
        return scene
