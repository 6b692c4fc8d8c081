"""A folder of worked deals to choose from. A deal in a link opens here too."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from whist_core.activities.deals.deal_chooser import DealChooser
from whist_core.activities.deals.shared_deal import SharedDeal
from whist_core.activities.deals.viewer import Viewer
from whist_core.records import Record
from whist_core.records.folder import deal_name, read_folder
from whist_core.records.links import DEAL, read_link
from whist_core.rules.cards import Hand
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import quoted
from whist_core.rules.wording import counted, listed
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import CARDS_ON_A_TILE, Block, Button, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress

BACK = Back("to-library", "All deals")


class DealLibrary(Activity):
    """`deals` are by file name, without its ending. A file that is refused is only reported."""

    follows: tuple[str, ...] = (DEAL,)

    def __init__(self, id: str, folder: str) -> None:
        super().__init__(id)
        self.folder = folder
        self.files = read_folder(Path(folder))
        self.deals = self.files.deals
        self.finished: set[str] = set()
        self.status = Status()
        self.linked = False

    def __repr__(self) -> str:
        return f"{self.id}: the deal files in {self.folder}"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        if not (wanted := query.get("deal", "").strip().casefold()):
            return
        wanted = deal_name(wanted) or wanted
        exact = [name for name in self.deals if name.casefold() == wanted]
        short = [name for name in self.deals if re.sub(r"^\d+-", "", name.casefold()) == wanted]
        if found := exact or short:
            self.open(found[0])
        else:
            self.status = Status(f"There is no deal called {quoted(wanted)}.", "wrong")

    def follow(self, name: str, link: str) -> None:
        if self.linked or name:
            self.linked, self.status = bool(name), Status()
            self.close_inner()
        try:
            self.open_link(name, link)
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")

    def open_link(self, name: str, link: str) -> None:
        if name == DEAL:
            self.show(SharedDeal(read_link(link), self.leave_link))

    def leave_link(self) -> None:
        """Take it out of the address too, or a reload would bring it back."""
        if self.linked:
            self.follow("", "")
            self.effect("leave-fragment", to=self.id)

    def open(self, name: str) -> None:
        self.leave_link()
        self.status = Status()
        if boards := self.files.boards.get(name):
            self.show(DealChooser(boards, self._open_board), BACK)
        else:
            self.show(ListedDeal(self, name), BACK)

    def _open_board(self, boards: Activity, deal: Record) -> None:
        boards.show(Viewer(deal, self.id), Back("to-boards", "All boards"))

    def _tile(self, place: int, name: str) -> Button:
        deal, mark = self.deals[name], "✓" if name in self.finished else f"{place}."
        label, detail = f"{mark} {deal.title or name}", deal.intro
        if boards := self.files.boards.get(name):
            label, detail = f"{mark} {name}", counted(len(boards), "board").capitalize()
        cards, open_it = _hand_to_watch(deal)[:CARDS_ON_A_TILE], partial(self.open, name)
        return Button(f"deal-{name}", label, open_it, "tile", detail=detail, cards=cards)

    def scene(self) -> Scene:
        tiles = [self._tile(place, name) for place, name in enumerate(self.deals, start=1)]
        empty = Text(f"There are no deals in the folder {quoted(self.folder)}.")
        refused = self.files.refused.items()
        notes = [Text(f"{file} cannot be shown. {cause}", "note") for file, cause in refused]
        if others := self.files.passed_over:
            why = "Not shown, as only .toml and .pbn files are deals"
            notes.append(Text(f"{why}: {listed(others)}", "quiet"))
        below: list[Block] = [Row(tiles or [empty]), *notes]
        return Scene("Choose a deal", None, self.status, below=below, broad=True)


class ListedDeal(Viewer):
    def __init__(self, library: DealLibrary, name: str) -> None:
        super().__init__(library.deals[name], library.id)
        self.library, self.name = library, name
        names = list(library.deals)
        later = names[names.index(name) + 1 :]
        self.next_deal = partial(library.open, later[0]) if later else None

    def finish(self) -> None:
        super().finish()
        self.library.finished.add(self.name)

    def heading(self) -> str:
        return self.deal.title or self.name

    def scene(self) -> Scene:
        scene = super().scene()
        if self.at_end:
            label = "On to the next deal" if self.next_deal else "Back to all the deals"
            onward = Button("onward", label, self.next_deal or self.library.close_inner, "primary")
            scene.answers = [*scene.answers, Row([onward])]
        return scene


def _hand_to_watch(deal: Record) -> Hand:
    """The first hand that a question is about, or else the first to lead."""
    for chapter in deal.chapters:
        asked = {note.about for note in chapter.notes if note.ask}
        for hand in chapter.round.deal.hands:
            if asked.intersection(hand):
                return hand
    first = deal.chapters[0].round.deal
    return first.hands[first.leader]
