"""whist/board/tables: seating the class, and keeping order."""

from functools import partial

from whist_core.activities.game.options import game_choice, option_blocks, usual_choices
from whist_core.classroom.live.playtime import SECONDS_AFTER_THE_TEACHER
from whist_core.classroom.live.projector import Slide
from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_file import Pupil, by_nickname
from whist_core.classroom.storage.nicknames import alphabetical
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.scenes import public_scene, stage_of
from whist_core.classroom.tables.shared_tables import TABLES, SharedTables
from whist_core.classroom.tables.table import Table
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.rules.wording import counted, listed
from whist_core.table.scene import Block, Button, Choice, Fold, Row, Scene, Status, Text

WAITS = {"15": "15 s", "30": "30 s", "60": "1 min", "120": "2 min", "300": "5 min"}


class TablesForTeacher(TeacherScreen):
    def __init__(self, shared_tables: SharedTables, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(tools, visit)
        self.shared_tables = shared_tables
        self.broadcast, self.projector = tools.broadcast, tools.projector
        self.chosen = usual_choices()
        self.looking_at: LiveTable | None = None

    async def seat_class(self) -> str:
        if not (pupils := self.broadcast.present()):
            raise Refused(409, "Nobody is signed in. Pupils scan their cards or join first.")
        return await self._seat(pupils)

    async def seat_the_rest(self) -> str:
        pupils = self._without_a_seat()
        return await self._seat(pupils) if pupils else "Everyone who is here has a seat."

    def _without_a_seat(self) -> list[int]:
        seated = {member.who for live in self.shared_tables.all() for member in live.table.members}
        return [id for id in self.broadcast.present() if id not in seated and self.roster.knows(id)]

    async def _seat(self, pupils: list[int]) -> str:
        codes = await self.shared_tables.seat_class(pupils, self.chosen)
        await self.tools.call({pupil: f"{TABLES}/{code}" for pupil, code in codes.items()})
        tables = set(codes.values())
        return f"Seated {counted(len(codes), 'pupil')} at {counted(len(tables), 'table')}."

    async def remove(self, live: LiveTable, who: Who) -> str:
        await self.shared_tables.leave(live, who, barred=True)
        return f"Removed from table {live.table.number}. They can sit at another."

    async def put_back(self, live: LiveTable, who: Who) -> str:
        await self.shared_tables.put_back(live, who)
        if not (now := self.shared_tables.table_of(who)):
            return "This table is full now. They may sit here when a seat is free."
        if now is not live:
            return f"They are at table {now.table.number} now, and may come back when they like."
        return "They have their seat back."

    async def close(self, live: LiveTable) -> str:
        await self.shared_tables.close(live)
        return f"{live.table.label} is closed."

    async def approve(self, pupils: list[Pupil], approved: bool) -> None:
        await self.classroom.run(self.classroom.file.approve, pupils, approved)
        await self.roster.refresh()

    def look_at(self, live: LiveTable | None) -> None:
        self.looking_at, self.said = live, Status()

    def scene(self) -> Scene:
        if (live := self.looking_at) and not live.is_closed:
            return self._one_table(live)
        tables, seat = self.shared_tables.all(), self.ordering(self.seat_class)
        if any(live.table.in_play for live in tables):
            warning = "Signed-in pupils leave the games that they are playing."
            seat = self.if_sure("Seat everyone afresh?", warning, "Yes, seat them", self.seat_class)
        sizes, *others = option_blocks(self.chosen, self.chosen.__setitem__, "Robots")
        game = game_choice(self.chosen, self.chosen.__setitem__)
        here = f"Signed in and here: {len(self.broadcast.present())}. Robots take any spare seats."
        go = Row([Button("seat-class", "Seat the class", seat, "primary")])
        below: list[Block] = [
            *(self._left_out() if tables else ()),
            Text("Open tables" if tables else "No table is open.", "heading"),
            Row([self._tile(live) for live in tables]),
            *self._at_home(),
            Fold("settings", "House rule and waiting time", [*others, self._wait()]),
        ]
        if not self.visit.hides_names:
            below.append(Fold("names", "Names at the tables", self._names()))
        return Scene("Tables", status=self.said, above=[Text(here), game, sizes, go], below=below)

    def _at_home(self) -> list[Block]:
        policy = self.classroom.policy
        if "home_play" not in policy.switches:
            return []
        rule = "Classmates may play from home, and invite their families."
        if not policy.allows("home_play"):
            minutes = SECONDS_AFTER_THE_TEACHER // 60
            rule = f"Pupils may play while your board is open, and for {minutes} minutes after."
        return [Text(f"{rule} Playing from home is set under Pupils.", "quiet")]

    def _left_out(self) -> list[Block]:
        if not (ids := self._without_a_seat()):
            return []
        names = sorted((self.roster.pupils[id].nickname for id in ids), key=alphabetical)
        who = counted(len(ids), "pupil").capitalize() if self.visit.hides_names else listed(names)
        seat = Button("seat-the-rest", "Seat just them", self.ordering(self.seat_the_rest))
        return [Text("Here, with no seat", "heading"), Row([Text(f"{who}."), seat])]

    def _wait(self) -> Choice:
        def choose(seconds: str) -> None:
            self.order(self.shared_tables.wait_for_the_idle, int(seconds))

        label = "The computer plays for a pupil who has not moved in"
        return Choice("wait", label, WAITS, str(self.shared_tables.timing.idle_seconds), choose)

    def _names(self) -> list[Block]:
        pupils = by_nickname(self.roster.pupils.values())
        switches = [
            Button(
                f"approve-{pupil.id}",
                f"✓ {pupil.nickname}" if pupil.approved else pupil.nickname,
                self.ordering(self.approve, [pupil], not pupil.approved),
                picked=bool(pupil.approved),
            )
            for pupil in pupils
        ]
        # The key changes with the list, so that a tap cannot approve a name that came after it.
        key = f"approve-all-{max((pupil.id for pupil in pupils), default=0)}"
        waiting = any(not pupil.approved for pupil in pupils)
        everyone = self.ordering(self.approve, pupils, True) if waiting else None
        advice = Text("Pupils see each other as animals until you tick a name.", "quiet")
        return [advice, Row(switches), Row([Button(key, "Tick them all", everyone, "primary")])]

    def _called(self, table: Table, who: Who) -> str:
        """Never "Pupil 7": the room knows who sits where, so it would learn who that is."""
        pupil, animal = self.roster.pupil(who), table.animal_of(who)
        if not pupil:
            what = "a guest" if self.shared_tables.is_public else "not signed in"
            return f"{animal} ({what})" if animal else "a guest"
        if self.visit.hides_names:
            return animal or "a pupil"
        goes_by_animal = animal and self.roster.public_name(who, animal) == animal
        return f"{pupil.nickname} ({animal})" if goes_by_animal else pupil.nickname

    def _tile(self, live: LiveTable) -> Button:
        table, shown = live.table, self.projector.is_showing(self._slide(live).name)
        label = f"{table.label} · {stage_of(table)}{' · On the projector' if shown else ''}"
        names = listed(
            self._called(table, member.who) + ("" if member.who in live.active else " – away")
            for member in table.members
        )
        look = partial(self.look_at, live)
        return Button(f"table-{table.code}", label, look, "tile", detail=names)

    def _slide(self, live: LiveTable) -> Slide:
        scene = partial(public_scene, live, self.roster)
        return Slide(f"table {live.table.code}", scene, live.visits)

    def _one_table(self, live: LiveTable) -> Scene:
        table = live.table
        back = Button("all-tables", "← All tables", partial(self.look_at, None), "quiet")
        warning = "Its game ends, and cannot be brought back."
        question = f"Close table {table.number}?"
        sure = self.if_sure(question, warning, "Yes, close it", self.close, live)
        project = self.projector.switch(self, self._slide(live))
        below: list[Block] = [Row([self._removal(live, member.who) for member in table.members])]
        if removed := sorted(filter(self.roster.knows, table.barred), key=str):
            below += [Text("Removed", "heading"), Row([self._undo(live, who) for who in removed])]
        return Scene(
            f"{table.label} · {stage_of(table)}",
            status=self.said,
            above=[Row([back]), Row([project, Button("close", "Close the table", sure)])],
            below=below,
        )

    def _removal(self, live: LiveTable, who: Who) -> Button:
        label = f"Remove {self._called(live.table, who)}"
        warning = "The computer plays their cards. You can put them back."
        sure = self.if_sure(f"{label}?", warning, "Yes, remove", self.remove, live, who)
        return Button(f"remove-{who}", label, sure)

    def _undo(self, live: LiveTable, who: Who) -> Button:
        label = f"Put back {self._called(live.table, who)}"
        return Button(f"put-back-{who}", label, self.ordering(self.put_back, live, who))
