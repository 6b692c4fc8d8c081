"""The library of worked deals, as the place where a puzzle in a link opens."""

from whist_core.activities.deals.library import DealLibrary
from whist_core.games.knockout.puzzles.layout import PUZZLE, Layout
from whist_core.records.links import unpack
from whist_core.rules.errors import WhistError
from whist_core.table.activity import Back


class LibraryWithPuzzles(DealLibrary):
    follows = (*DealLibrary.follows, PUZZLE)

    def open_link(self, name: str, link: str) -> None:
        super().open_link(name, link)
        if name == PUZZLE:
            self._open_puzzle(unpack(link))

    def _open_puzzle(self, file: bytes) -> None:
        """Its answers are recorded as in class, so that it can be set for homework."""
        try:
            layout = Layout.from_text(file)
            puzzle = layout.activity(layout.id)
        except WhistError as refusal:
            raise WhistError(f"The sender's puzzle cannot be opened. {refusal}") from None
        note = f"The sender calls it “{layout.title}”." if layout.title else ""
        self.show(puzzle, Back("close-shared", "Close this puzzle", self.leave_link, note))
