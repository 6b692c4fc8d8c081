"""whist/board/tournament: starting one, its standings, and closing it."""

from datetime import date
from functools import partial

from whist_core.activities.game.options import (
    described,
    game_choice,
    option_blocks,
    scenes_of,
    usual_choices,
)
from whist_core.classroom.csv_files import csv_file
from whist_core.classroom.live.projector import Slide
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.tournament import sheets
from whist_core.classroom.tournament.devices import Devices, Request
from whist_core.classroom.tournament.entrant import TOURNAMENT
from whist_core.classroom.tournament.organiser import MOST_GAMES, Organiser
from whist_core.classroom.tournament.standings import Tournament
from whist_core.rules.wording import counted, listed
from whist_core.table.scene import Block, Button, Choice, Fold, Meter, Row, Scene, Text


class TournamentForTeacher(TeacherScreen):
    def __init__(self, organiser: Organiser, tools: TeacherTools, visit: Visit) -> None:
        super().__init__(tools, visit)
        self.organiser, self.projector = organiser, tools.projector
        self.chosen, self.which = usual_choices() | {"opponents": "medium", "games": "5"}, 0

    async def start(self) -> str:
        chosen = self.chosen.copy()
        tournament = await self.organiser.start(int(chosen.pop("games")), chosen)
        self.which, self.projector.slide = 0, self._slide(tournament.id)
        return f"It has begun. {await self.send_everyone(tournament)}"

    async def send_everyone(self, tournament: Tournament) -> str:
        await self.tools.call(dict.fromkeys(tournament.entries, TOURNAMENT))
        here = tournament.entries.keys() & self.tools.broadcast.present()
        return f"Sent {counted(len(here), 'pupil')} to it."

    async def close(self, id: int) -> str:
        await self.organiser.close(id)
        return "It is closed. Pupils can now look at every game."

    async def delete(self, id: int) -> str:
        await self.organiser.delete(id)
        return "It is deleted."

    async def allow(self, devices: Devices, waiting: dict[int, Request]) -> str:
        for pupil, request in waiting.items():
            await devices.allow(pupil, request)
        return f"{counted(len(waiting), 'pupil').capitalize()} can play now."

    def export(self, tournament: Tournament) -> None:
        text = csv_file(sheets.as_lines(tournament, self.roster))
        self.download(f"whist-tournament-{tournament.id}-{date.today()}.csv", text)

    def show_tournament(self, id: int) -> None:
        self.which = id

    def scene(self) -> Scene:
        tournaments = self.organiser.tournaments.copy()
        shown = tournaments.get(self.which) or self.organiser.latest
        if not shown:
            return Scene("Start a tournament", status=self.said, above=self._form())
        below = [*self._waiting(shown), *self._standings(shown)]
        if len(tournaments) > 1:
            below.insert(0, sheets.menu_of(tournaments.values(), shown.id, self.show_tournament))
        if not self.organiser.open:
            below.insert(0, Fold("new", "Start another tournament", self._form()))
        prompt = "The tournament is closed" if shown.is_closed else "The tournament is open"
        about = Text(f"{sheets.title_of(shown)}. {described(shown.chosen, 'robots')}", "quiet")
        return Scene(
            prompt, status=self.said, above=[about, Row(self._buttons(shown))], below=below
        )

    def _form(self) -> list[Block]:
        counts = {str(count): str(count) for count in range(1, MOST_GAMES + 1)}
        choose, entrants = self.chosen.__setitem__, len(self.roster.pupils)
        who = f"Everyone on the class list is entered: {entrants} now. Nobody can be added later."
        count, has_rules = self.chosen["games"], scenes_of(self.chosen).house_rules
        options = option_blocks(self.chosen, choose, "Robots")
        return [
            Text(f"Each pupil plays the same deals against the same robots. {who}"),
            game_choice(self.chosen, choose),
            Choice("games", "How many games", counts, count, partial(choose, "games"), True),
            *([Fold("table", "Players and house rule", options)] if has_rules else options),
            Row([Button("start", "Start the tournament", self.ordering(self.start), "primary")]),
        ]

    def _buttons(self, tournament: Tournament) -> list[Button]:
        id, send = tournament.id, self.ordering(self.send_everyone, tournament)
        buttons = [
            Button("send", "Send everyone to it", send, "primary"),
            self.projector.switch(self, self._slide(id)),
            Button("export", "Export", partial(self.export, tournament)),
        ]
        if tournament.is_closed:
            question, warning = "Delete this tournament?", "Its scores and games go for good."
            sure = self.if_sure(question, warning, "Yes, delete it", self.delete, id)
            deals = Button("deals", "See the deals", self.going_to(TOURNAMENT))
            return [*buttons, deals, Button("delete", "Delete", sure)]
        warning = "Nobody can play on, and it cannot be opened again. Rounds already played count."
        sure = self.if_sure("Close the tournament?", warning, "Yes, close it", self.close, id)
        return [*buttons, Button("close", "Close it", sure)]

    def _waiting(self, tournament: Tournament) -> list[Block]:
        """Those whose device has shown their next deal to another entrant."""
        devices = self.organiser.devices
        if tournament.is_closed or not devices:
            return []
        name, waiting, tiles = partial(self._name, tournament), {}, []
        for pupil, request in devices.waiting.items():
            if others := devices.others_shown(pupil, request):
                waiting[pupil] = request
                allow = self.ordering(self.allow, devices, {pupil: request})
                detail = f"{listed(map(name, others))} played on the same device."
                label = f"Let {name(pupil)} play"
                tiles.append(Button(f"allow-{pupil}", label, allow, "tile", detail=detail))
        if not waiting:
            return []
        # The key changes with the list, so that a tap cannot allow someone who asked after it.
        key = f"allow-all-{hash(tuple(waiting.items()))}"
        everyone = Button(key, "Let them all play", self.ordering(self.allow, devices, waiting))
        return [
            Text("Waiting for you", "heading"),
            Text("If both names are one child, that child has seen the cards.", "quiet"),
            Row(tiles),
            *([Row([everyone])] if len(waiting) > 1 else []),
        ]

    def _standings(self, tournament: Tournament) -> list[Block]:
        played = sum(entry.played for entry in tournament.entries.values())
        total = tournament.games * len(tournament.entries)
        return [
            Meter(f"Games played: {played} of {total}", played, total),
            sheets.sheet_of(
                tournament,
                sheets.how_places_go(tournament),
                tournament.standings,
                lambda row: self._name(tournament, row.pupil),
            ),
        ]

    def _name(self, tournament: Tournament, id: int) -> str:
        """Never "Pupil 7": the room knows who leads, so it would learn who that is."""
        pupil, animal = self.roster.pupil(id), tournament.entries[id].animal
        if not pupil or self.visit.hides_names:
            return animal
        return pupil.nickname if pupil.approved else f"{pupil.nickname} ({animal})"

    def _slide(self, id: int) -> Slide:
        organiser = self.organiser

        def scene() -> Scene | None:
            tournament = organiser.tournaments.get(id)
            return sheets.leaders_scene(tournament, organiser.roster) if tournament else None

        return Slide(f"tournament {id}", scene)
