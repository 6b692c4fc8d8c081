"""Your own deal: make one, or upload one."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial

from whist_core.activities.deals.deal_chooser import DealChooser
from whist_core.activities.deals.editor_notes import DealNotes
from whist_core.activities.deals.viewer import Viewer
from whist_core.games.knockout.editor.draft import Draft
from whist_core.games.knockout.editor.hands_screen import DealHands
from whist_core.records import Record, write_deal
from whist_core.records.author_notes import Words
from whist_core.records.files.reading import LARGEST_OF_ANY_KIND, read_file, read_stored
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import quoted
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Block, Button, Row, Scene, Status, Upload
from whist_core.teaching.progress import Progress

ENDINGS = ".toml,.pbn,.lin,.txt"
BACK = Back("to-deals", "Back")


class DealEditor(Activity):
    """An uploaded deal is kept while it has notes that no file holds."""

    shelf = "deal"
    kept_as_copies = ("",)

    def __init__(self) -> None:
        super().__init__()
        self.forms: dict[str, DealHands] = {}
        self.uploads: dict[str, DealNotes] = {}
        self.as_found: dict[str, object] = {}
        self.stored: dict[str, object] = {}
        self.status = Status()

    def __repr__(self) -> str:
        return "Make a deal, or upload one"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.stored = progress.kept(self.shelf)
        for name, kept in self.stored.items():
            with suppress(WhistError):
                match kept:
                    case {"draft": draft, "words": words}:
                        self.forms[name] = DealHands(Draft.from_json(draft), Words.from_json(words))
                    case {"file": str(text)}:
                        self.uploads[name] = _notes_on(read_stored(text))
        self.as_found = deepcopy(self._work())

    def kept(self) -> dict[str, object]:
        """A deal that is unchanged stays as it was stored, perhaps by an earlier release."""
        return {
            name: self.stored.get(name) if work == self.as_found.get(name) else work
            for name, work in self._work().items()
        }

    def _work(self) -> dict[str, object]:
        kept: dict[str, object] = dict.fromkeys([*self.forms, *self.uploads])
        for name, form in self.forms.items():
            if form.begun:
                kept[name] = {"draft": form.draft.as_json(), "words": form.words.as_json()}
        for name, notes in self.uploads.items():
            if notes.unsaved:
                kept[name] = {"file": write_deal(notes.words.on(notes.deal))}
        return kept

    def make(self) -> None:
        form = self.forms[_new_name()] = DealHands(Draft(), Words())
        self.edit(form)

    def edit(self, form: DealHands) -> None:
        self.status = Status()
        self.show(form, BACK)

    def upload(self, data: bytes) -> None:
        try:
            boards = read_file(data)
            if boards[1:]:
                self.status = Status()
                self.show(DealChooser(boards, self.take), Back("close", "Close this file"))
            else:
                self.take(self, boards[0].record)
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")

    def take(self, over: Activity, deal: Record) -> None:
        notes = _notes_on(deal)
        notes.on_file = notes.words.on(notes.deal)
        self.uploads[_new_name()] = notes
        self.view(notes, over)

    def view(self, notes: DealNotes, over: Activity) -> None:
        self.status, viewer = Status(), Viewer(notes.words.on(notes.deal))
        change = partial(over.show, notes, BACK)
        viewer.more = [Row([Button("change-notes", "Add or change notes", change, "quiet")])]
        over.show(viewer, Back("close", "Close this deal"))

    def scene(self) -> Scene:
        begun = [form for form in self.forms.values() if form.begun]
        choices: list[Block] = [
            Button(f"deal-{number}", f"Back to my deal {number}", partial(self.edit, form))
            for number, form in enumerate(begun[1:], start=2)
        ]
        if begun:
            first = Button("deal-1", "Back to my deal", partial(self.edit, begun[0]), "primary")
        else:
            first = Button("make", "Make a deal", self.make, "primary")
        choices.insert(0, first)
        choices.append(
            Upload("upload", "Upload a deal file", self.upload, LARGEST_OF_ANY_KIND, ENDINGS)
        )
        for name, notes in self.uploads.items():
            if notes.unsaved or name == list(self.uploads)[-1]:
                title = quoted(notes.words.title) if notes.words.title else "the uploaded deal"
                choices.append(
                    Button(f"upload-{name}", f"Back to {title}", partial(self.view, notes, self))
                )
        return Scene("Your own deal", status=self.status, answers=[Row(choices)])


def _new_name() -> str:
    return secrets.token_hex(4)


def _notes_on(deal: Record) -> DealNotes:
    return DealNotes(deal, Words(deal.title or "", deal.intro))
