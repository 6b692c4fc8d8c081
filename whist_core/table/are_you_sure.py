"""The question that comes before any work is rubbed out."""

from dataclasses import replace

from whist_core.table.activity import Activity
from whist_core.table.scene import Button, Row, Scene, Status


class AreYouSure(Activity):
    """The big button is the one that keeps the work."""

    def __init__(self, question: str, warning: str, keep: Button, lose: Button) -> None:
        super().__init__()
        self.question, self.warning = question, warning
        self.buttons = [replace(keep, style="primary"), lose]

    def scene(self) -> Scene:
        return Scene(self.question, status=Status(self.warning), below=[Row(self.buttons)])
