"""The teacher's own puzzles and worked deals, which are kept in the class file."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from whist_core.activities.deals.viewer import Viewer
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.games.knockout.puzzles.layout import KINDS, LONGEST_TITLE, PUZZLE, Layout
from whist_core.records import Record, write_deal
from whist_core.records.files.reading import read_stored
from whist_core.table.activity import Activity
from whist_core.table.scene import CARDS_ON_A_TILE, Action, Button

MOST_PUZZLES = 200


@dataclass(frozen=True)
class Saved:
    """A stored puzzle or worked deal. Its answers are recorded under the exercise `id`."""

    id: str
    title: str
    file: str

    @classmethod
    def of_layout(cls, layout: Layout) -> "Saved":
        return cls(layout.id, layout.title or KINDS[layout.kind].name, layout.as_text())

    @classmethod
    def of_deal(cls, deal: Record) -> "Saved":
        file, title = write_deal(deal), " ".join((deal.title or "A worked deal").split())
        digest = hashlib.sha256(file.encode()).hexdigest()[:10]
        return cls(f"{PUZZLE}-deal-{digest}", title[:LONGEST_TITLE], file)

    @cached_property
    def layout(self) -> Layout | None:
        """None for a worked deal."""
        return None if self.id.startswith(f"{PUZZLE}-deal-") else Layout.from_text(self.file)

    @property
    def kind(self) -> str:
        return "Puzzle" if self.layout else "Worked deal"

    def activity(self, id: str) -> Activity:
        return self.layout.activity(id) if self.layout else Viewer(read_stored(self.file), id)

    def tile(self, action: Action, detail: str = "") -> Button:
        cards = [card for pile in self.layout.piles for card in pile] if self.layout else []
        return Button(
            self.id, self.title, action, "tile", detail=detail, cards=cards[:CARDS_ON_A_TILE]
        )


class Puzzles:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        # Replaced and never changed, as other threads read it.
        self.by_id = {row[0]: Saved(*row) for row in classroom.file.rows(sql.PUZZLES)}

    @property
    def newest_first(self) -> list[Saved]:
        return list(reversed(self.by_id.values()))

    async def save(self, saved: Saved) -> None:
        if saved.id not in self.by_id and len(self.by_id) >= MOST_PUZZLES:
            raise Refused(409, f"{MOST_PUZZLES} puzzles are kept. Delete an old one.")
        await self._classroom.write(sql.SAVE_PUZZLE, saved.id, saved.title, saved.file)
        self.by_id = self._without(saved.id) | {saved.id: saved}

    async def delete(self, id: str) -> None:
        """Its answers stay in pupils' records."""
        await self._classroom.write(sql.DELETE_PUZZLE, id)
        self.by_id = self._without(id)

    def _without(self, id: str) -> dict[str, Saved]:
        return {other: saved for other, saved in self.by_id.items() if other != id}
