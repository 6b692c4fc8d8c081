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

    def heading(self) -> str:
        return f"Sent to you: “{self.deal.title}”" if self.deal.title else "A deal sent to you"

    def scene(self) -> Scene:
        scene = super().scene()
        close = Button("close-shared", "← Close this deal", self.close, "quiet")
        scene.above = [Row([close]), Text(WHOSE, "quiet")]
        if self.frame.kind == "ask":
            scene.prompt = f"The sender asks: {scene.prompt}"
        elif note := scene.status.note:
            scene.status = replace(scene.status, note=f"The sender says: {note}")
        return scene
