"""The boards of a PBN file, to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from whist_core.records import Record
from whist_core.records.pbn.boards import Board
from whist_core.rules.wording import counted
from whist_core.table.activity import Activity
from whist_core.table.scene import Block, Button, Choice, Row, Scene

ON_A_PAGE = 24


class DealChooser(Activity):
    """`open` is given this list, to show the chosen deal over."""

    def __init__(self, boards: Sequence[Board], open: Callable[[Activity, Record], object]) -> None:
        super().__init__()
        self.boards, self.open, self.first = boards, open, 0

    def turn_to(self, first: str) -> None:
        self.first = int(first)

    def scene(self) -> Scene:
        count = len(self.boards)
        tiles = [self._tile(n) for n in range(self.first, min(self.first + ON_A_PAGE, count))]
        starts = range(0, count, ON_A_PAGE)
        pages = {str(n): f"{n + 1} to {min(n + ON_A_PAGE, count)}" for n in starts}
        menu = Choice("page", "Boards", pages, str(self.first), self.turn_to, menu=True)
        above: list[Block] = [menu] if count > ON_A_PAGE else []
        return Scene("Choose a board", above=above, below=[Row(tiles)])

    def _tile(self, place: int) -> Button:
        title, deal, key = self.boards[place].title, self.boards[place].deal, f"board-{place + 1}"
        if isinstance(deal, str):
            return Button(key, f"{place + 1}. {title}", None, "tile", detail=deal)
        round_ = deal.chapters[0].round
        trumps = f"Trumps: {round_.trumps or 'none'}."
        detail = f"{trumps} {counted(len(round_.tricks), 'trick').capitalize()} played."
        show = partial(self.open, self, deal)
        return Button(key, f"{place + 1}. {title}", show, "tile", detail=detail)
