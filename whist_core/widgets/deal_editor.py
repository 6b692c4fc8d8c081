"""Your own deal: make one, or upload one."""

from functools import partial

from whist_core.records import Record, read_deal
from whist_core.records.fields import LARGEST_FILE
from whist_core.rules.errors import WhistError
from whist_core.widgets.activity import Activity
from whist_core.widgets.arguments import checked
from whist_core.widgets.deal_form import DealForm
from whist_core.widgets.deal_notes import DealNotes, Words
from whist_core.widgets.scene import Block, Button, Row, Scene, Status, Upload
from whist_core.widgets.viewer import Viewer


@checked
def own_deal() -> Activity:
    """Make a deal, add notes and download it; or upload a deal file and step through it."""
    return DealEditor()


class DealEditor(Activity):
    """The deal being made and the one uploaded are kept apart, so neither replaces the other."""

    def __init__(self) -> None:
        super().__init__()
        self.form = DealForm()
        self.uploaded: tuple[Record, Words] | None = None
        self.status = Status()

    def __repr__(self) -> str:
        return "Make a deal, or upload one"

    def make(self) -> None:
        self.status = Status()
        self.show(self.form, "Back")

    def upload(self, data: bytes) -> None:
        try:
            deal = read_deal(data)
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")
            return
        self.uploaded = deal, Words(deal.title or "", deal.intro)
        self.view(*self.uploaded)

    def view(self, deal: Record, words: Words) -> None:
        self.status, viewer = Status(), Viewer(words.on(deal))
        notes = partial(self.show, DealNotes(deal, words), "Back")
        viewer.more = [Row([Button("Add or change notes", notes, "quiet")])]
        self.show(viewer, "Close this deal")

    def scene(self) -> Scene:
        begun = any(self.form.draft.hands)
        choices: list[Block] = [
            Button("Back to my deal" if begun else "Make a deal", self.make, "primary"),
            Upload("Upload a deal file", self.upload, LARGEST_FILE, ".toml,.txt"),
        ]
        if self.uploaded:
            choices.append(Button("Back to the uploaded deal", partial(self.view, *self.uploaded)))
        return Scene("Your own deal", status=self.status, answers=[Row(choices)])
