"""whist/play/CODE: one table, for a member or a newcomer."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal

from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.options import game_choice, option_blocks
from whist_core.activities.game.seat_scene import finished_rounds, names_as_read
from whist_core.activities.practice.question_series import Drill, DrillChoices
from whist_core.activities.review.screen import ReviewScreen
from whist_core.classroom.live.playtime import NOT_NOW
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.live.screen import COURSE, Screen, Visit
from whist_core.classroom.tables.guests import Guests
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.scenes import names_in, people_at, waiting_scene
from whist_core.classroom.tables.seat_screen import SeatScreen, waiting_for_others
from whist_core.classroom.tables.shared_tables import TABLES, SharedTables
from whist_core.classroom.tables.table import Match
from whist_core.records import Record
from whist_core.rules.game import AnyGame
from whist_core.rules.names import TABLE_ANIMALS
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Block, Button, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress
from whist_core.teaching.topics import TOPICS

BACK = Back("to-table", "Back to the table")


def _seen_as(name: str) -> str:
    """Their own seat shows their own character, so they need telling which animal others see."""
    return f"Friends see you as {name}. " if name in TABLE_ANIMALS else ""


def not_playtime(screen: Screen, others: list[Button]) -> Scene:
    """`others` lead to what can still be finished or looked at."""
    is_next = all(button.style != "primary" for button in others)
    go = screen.going_to(COURSE)
    lessons = Button("lessons", "Go to the lessons", go, "primary" if is_next else "plain")
    return Scene("The tables are closed", status=Status(NOT_NOW), below=[Row([*others, lessons])])


class TableScreen(SeatScreen):
    """Only a public class has `guests`. One of them sees no nickname and no other table."""

    seconds_a_look = 3

    def __init__(
        self, shared_tables: SharedTables, guests: Guests | None, visit: Visit, code: str
    ) -> None:
        self.guests, self.is_guest = guests, guests is not None and not visit.person.is_pupil
        super().__init__(Roster(None) if self.is_guest else shared_tables.roster, visit)
        self.playtime = shared_tables.timing.playtime
        self.shared_tables, self.live = shared_tables, shared_tables.tables.get(code)
        self.more_is_open = False
        self._stage: object = None

    def audience(self) -> set[Visit] | None:
        return self.live.visits if self.live else None

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.order(self.shared_tables.arrive, self.visit.person)
        if self.live:
            self.order(self.live.wake, self.who)

    def catch_up(self) -> None:
        """Practice and reviews make way when a game ends or begins."""
        if live := self.live:
            match = live.table.match
            stage = match and match.paced.game.seed, live.table.in_play, live.is_closed
            if stage != self._stage:
                self._stage, self.more_is_open, self.said = stage, False, Status()
                self.close_inner()

    def front(self) -> tuple[Scene, int]:
        scene, depth = super().front()
        if depth and self.live and self.live.again and self.who not in self.live.again:
            scene.above = [*scene.above, Text("The next game is about to start.", "note")]
        return scene, depth

    def toggle_more(self) -> None:
        self.more_is_open = not self.more_is_open

    def scene(self) -> Scene:
        live = self.live
        if not live or live.is_closed:
            others = self._to_the_tables("See the tables", "primary")
            was_typed = not (live or self.shared_tables.is_public)
            why = (
                "Check the code. Or perhaps the table has closed."
                if was_typed
                else "It has closed."
            )
            return Scene("That table is not here", status=Status(why), below=[Row(others)])
        match = live.table.match
        if not (self.playtime.is_on or (match and live.table.member(self.who))):
            return not_playtime(self, [])
        return self._in_a_game(live, match) if match else self._before_the_deal(live)

    def _before_the_deal(self, live: LiveTable) -> Scene:
        table, scene = live.table, waiting_scene(live, self.roster, self.who)
        names, leave = people_at(table, self.roster), self._leave(live, "Leave")
        if self.who not in names:
            said, buttons = self._welcome(live), self._for_a_newcomer(live)
        elif self.who == live.host:
            invite = f"{self._how_friends_come(live)}Robots play in any spare seats."
            said = _seen_as(names[self.who]) + (
                invite if table.has_free_seat else "Everyone is here!"
            )
            start = Button("start", "Start", self.ordering(live.deal), "primary", once=True)
            options = Button("show-options", "Options", self.toggle_more, picked=self.more_is_open)
            buttons = [start, *self._invite(live), options, leave]
            if self.more_is_open:
                scene.felt, scene.below = None, self._options(live)
        else:
            host = names[live.host] if live.host is not None else "Someone"
            said = f"{_seen_as(names[self.who])}{host} will start the game."
            buttons = [*self._invite(live), leave]
        scene.status, scene.answers = self.said if self.said.text else Status(said), [Row(buttons)]
        return scene

    def _how_friends_come(self, live: LiveTable) -> str:
        if not self.shared_tables.is_public:
            return f"Tell your friends the code {live.table.code}. "
        return "" if self.is_guest else f"Tell your friends to tap {live.table.label}. "

    def _invite(self, live: LiveTable) -> list[Button]:
        if self.is_guest or not (self.guests and self.guests.are_allowed):
            return []
        invite = self._opening(self.guests.invitation, live.table.code)
        return [Button("invite", "Invite my family", invite)]

    def _to_the_tables(self, label: str, style: Literal["plain", "primary"]) -> list[Button]:
        return [] if self.is_guest else [Button("tables", label, self.going_to(TABLES), style)]

    def _welcome(self, live: LiveTable) -> str:
        if self.who in live.table.barred:
            return "Your teacher has asked you to sit at another table."
        if not live.table.has_free_seat:
            return "This table is full. You can watch."
        return "Sit down for the next game." if live.table.match else "Sit down to play."

    def _for_a_newcomer(self, live: LiveTable) -> list[Button]:
        if not live.table.has_seat_for(self.who):
            return self._to_the_tables("Other tables", "primary")
        sit = self.ordering(self.shared_tables.sit, live, self.visit.person)
        others = self._to_the_tables("Other tables", "plain")
        return [Button("sit", "Sit down", sit, "primary"), *others]

    def _in_a_game(self, live: LiveTable, match: Match) -> Scene:
        table, paced = live.table, match.paced
        if not table.member(self.who):
            scene = self.seat_scene(live, match, self._for_a_newcomer(live))
            has_cards = match.is_in(self.who) and table.has_seat_for(self.who)
            scene.prompt = "Sit down to get your cards back." if has_cards else self._welcome(live)
            return scene
        more = Button("more", "More", self.toggle_more, picked=self.more_is_open)
        scene = self.seat_scene(live, match, [*self._ways_on(live, match), more])
        seat = table.seat_of(self.who)
        if seat is None:
            scene.prompt = scene.prompt if paced.over else "You will be in the next game."
        elif paced.pause != "round" and paced.is_in(seat):
            scene.prompt = _seen_as(names_in(match, self.roster)[seat]) + scene.prompt
        if self.who in live.resting and table.in_play:
            scene.prompt = "The computer is playing your cards."
        if not (table.in_play or self.playtime.is_on):
            scene.status = replace(scene.status, note=NOT_NOW)
        if self.more_is_open:
            scene.over, scene.spare = self._more(live, match), []
        return scene

    def _ways_on(self, live: LiveTable, match: Match) -> list[Button]:
        looks = []
        has_judge, seat = match.paced.scenes.has_judge, self._seat(match)
        is_playing = live.table.in_play and match.is_in(self.who)
        if has_judge and not is_playing and (rounds := match.rounds_played_by(seat)):
            look = self._opening(ReviewScreen, self._finished_rounds(match), seat, rounds)
            looks.append(Button("review", "Review", look))
        if not live.table.in_play:
            ask = self.ordering(live.ask_for_next_game, self.who)
            again = Button("next-game", "Next game", ask, "primary", once=True)
            if match.paced.game.outcomes:
                looks.append(Button("step", "Step through", self._opening(self._viewer, match)))
            if not self.playtime.is_on:
                return looks
            return [waiting_for_others() if self.who in live.again else again, *looks]
        if self.who in live.resting:
            return [Button("wake", "I am back", self.ordering(live.wake, self.who), "primary")]
        if match.is_in(self.who):
            return []
        return [Button("practise", "Practise", self._opening(self._drill), "primary"), *looks]

    def _more(self, live: LiveTable, match: Match) -> list[Block]:
        may_choose = self.who == live.host and not live.table.in_play
        sheet = match.paced.scenes.score_sheet(self._as_read(match))
        leave = self._leave(live, f"Leave table {live.table.number}")
        return [
            *(self._options(live) if may_choose else [sheet]),
            Row([*self._invite(live), leave]),
        ]

    def _options(self, live: LiveTable) -> list[Block]:
        def choose(option: str, value: str) -> None:
            self.order(live.change, lambda table: table.choosing(option, value))

        chosen, people = live.table.chosen, len(live.table.members)
        options = option_blocks(chosen, choose, "Robots", people)
        return [game_choice(chosen, choose, people), *options]

    def _leave(self, live: LiveTable, label: str) -> Button:
        async def leave() -> None:
            await self.shared_tables.leave(live, self.who)
            if not self.is_guest:
                self.effect("go", to=TABLES)

        return Button("leave", label, self.ordering(leave))

    def _opening(self, make: Callable[..., Activity], *arguments: object) -> Callable[[], object]:
        async def open_it() -> None:
            self.show(await asyncio.to_thread(make, *arguments), BACK)

        return self.ordering(open_it)

    def _seat(self, match: Match) -> int | None:
        return match.seats.index(self.who) if self.who in match.seats else None

    def _as_read(self, match: Match) -> AnyGame:
        names = names_as_read(names_in(match, self.roster), self._seat(match))
        return replace(match.paced.game, players=names)

    def _finished_rounds(self, match: Match) -> Record:
        return finished_rounds(self._as_read(match), "Our game")

    def _viewer(self, match: Match) -> Activity:
        viewer = Viewer(self._finished_rounds(match))
        viewer.home = self._seat(match) or 0
        return viewer

    def _drill(self) -> Activity:
        chosen = DrillChoices(secrets.choice(list(TOPICS)), "easy", "", "")
        return Drill("practice", [], chosen, self.close_inner)
