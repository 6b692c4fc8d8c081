"""whist/play: the open tables, and a new one."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from whist_core.classroom.live.screen import Screen, Visit
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.scenes import people_at
from whist_core.classroom.tables.shared_tables import TABLES, SharedTables
from whist_core.classroom.tables.table_screen import not_playtime
from whist_core.rules.wording import counted, listed
from whist_core.table.scene import Block, Button, Field, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress

MOST_LISTED = 20


class TableListScreen(Screen):
    """`more` gives buttons for whatever else there is to play."""

    def __init__(
        self, shared_tables: SharedTables, more: Callable[[Screen], list[Button]], visit: Visit
    ) -> None:
        super().__init__(visit)
        self.shared_tables, self.more, self.typed = shared_tables, more, ""

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.order(self.shared_tables.arrive, self.visit.person)

    async def new_table(self) -> None:
        live = await self.shared_tables.new_table(self.visit.person)
        self.effect("go", to=f"{TABLES}/{live.table.code}")

    def type(self, typed: str) -> None:
        """A whole code needs no button."""
        self.typed, self.said = typed, Status()
        code = re.sub(r"\D", "", unicodedata.normalize("NFKC", typed))
        if code in self.shared_tables.tables:
            self.effect("go", to=f"{TABLES}/{code}")
        elif len(typed.strip()) >= len("1234") and len(code) != len("123"):
            self.said = Status("No table has that code. It has four numbers.", "wrong")

    def scene(self) -> Scene:
        own = self.shared_tables.table_of(self.who)
        back = [self._back_to(own)] if own else []
        if not self.shared_tables.timing.playtime.is_on:
            unfinished = back if own and own.table.in_play else []
            return not_playtime(self, [*unfinished, *self.more(self)])
        new = self.ordering(self.new_table)
        buttons = [*back, Button("new-table", "New table", new, "plain" if own else "primary")]
        others = (live for live in self.shared_tables.all() if live is not own and live.active)
        tables = [live for live in others if live.table.has_seat_for(self.who)]
        tables.sort(key=lambda live: live.table.in_play)
        found: list[Block] = [Text("No table has a spare seat yet.", "quiet")]
        takes_codes = not self.shared_tables.is_public
        if tables:
            tiles = [self._tile(live) for live in (tables[:MOST_LISTED] if takes_codes else tables)]
            found = [Text("Or join a table", "heading"), Row(tiles)]
        above: list[Block] = [Row([*buttons, *self.more(self)])]
        if takes_codes:
            label = "Has a friend told you a code?"
            above.append(Field("code", label, self.typed, self.type, limit=12))
        return Scene("Play with friends", status=self.said, above=above, below=found)

    def _back_to(self, live: LiveTable) -> Button:
        back = self.going_to(f"{TABLES}/{live.table.code}")
        return Button("my-table", "Back to my table", back, "primary")

    def _tile(self, live: LiveTable) -> Button:
        table = live.table
        spare = counted(table.size - len(table.members), "spare seat").capitalize()
        when = " in the next game" if table.in_play else ""
        detail = f"{listed(people_at(table, self.shared_tables.roster).values())}. {spare}{when}."
        go = self.going_to(f"{TABLES}/{table.code}")
        return Button(f"table-{table.code}", table.label, go, "tile", detail=detail)
