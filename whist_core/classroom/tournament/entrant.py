"""whist/play/tournament: an entrant's games and place, and afterwards everyone's games."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.options import scenes_of
from whist_core.activities.review.screen import ReviewScreen
from whist_core.classroom.live.playtime import NOT_NOW
from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Screen, Visit
from whist_core.classroom.posts import Refused
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.seat_screen import SeatScreen
from whist_core.classroom.tables.shared_tables import TABLES
from whist_core.classroom.tables.table import Match
from whist_core.classroom.tournament.devices import Request
from whist_core.classroom.tournament.organiser import Organiser
from whist_core.classroom.tournament.sheets import (
    how_places_go,
    leaders_of,
    menu_of,
    public_name,
)
from whist_core.classroom.tournament.standings import ENTRANT, Result, Standing, Tournament
from whist_core.records import Record
from whist_core.rules.names import YOU
from whist_core.rules.wording import counted, placing
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Block, Button, Choice, Row, Scene, Status, Text

TOURNAMENT = f"{TABLES}/tournament"
BACK = Back("to-tournament", "Back to the tournament")
_SOMEONE = "Player"


def way_in(organiser: Organiser | None, screen: Screen) -> list[Button]:
    if not organiser or not organiser.latest:
        return []
    label = "Carry on my tournament game" if organiser.is_half_way(screen.who) else "Tournament"
    return [Button("tournament", label, screen.going_to(TOURNAMENT))]


def reminder(organiser: Organiser, who: Who) -> list[dict[str, Any]]:
    """A row for This week, on the course page, while an entrant has a game to play."""
    offer = _offer(organiser, who) if organiser.may_play(who) else ""
    return [{"title": "Tournament", "detail": offer, "to": TOURNAMENT, "done": False}] * bool(offer)


def _offer(organiser: Organiser, who: Who) -> str:
    if not (organiser.open and (number := organiser.game_to_play(who))):
        return ""
    verb = "Carry on" if organiser.is_half_way(who) else "Play"
    return f"{verb} game {number} of {organiser.open.games}"


class EntrantScreen(SeatScreen):
    seconds_a_look = 1

    def __init__(self, organiser: Organiser, visit: Visit) -> None:
        super().__init__(organiser.roster, visit)
        self.organiser, self.is_at_table = organiser, False
        self.which, self.deal_number = 0, 1

    @property
    def live(self) -> LiveTable | None:
        return self.organiser.tables.get(self.who)

    def audience(self) -> set[Visit] | None:
        return self.live.visits if self.live else None

    def catch_up(self) -> None:
        """A game that has ended stays up until the pupil has read it."""
        is_wanted = self.is_at_table or self.organiser.is_half_way(self.who)
        self.is_at_table = is_wanted and self._may_see_the_deal()

    def _may_see_the_deal(self) -> bool:
        """A game that was dealt on another device is shown here only once it is asked for."""
        now, devices, pupil = self.organiser.open, self.organiser.devices, self.who
        if not (now and devices and isinstance(pupil, int) and pupil in now.entries):
            return False
        return devices.may_show(pupil, self._request(len(now.entries[pupil].results)))

    def _request(self, game: int) -> Request:
        return Request(self.visit.person.browser, game)

    def leave_table(self) -> None:
        self.is_at_table = False

    def choose(self, which: int, deal_number: int = 1) -> None:
        self.which, self.deal_number = which, deal_number

    def scene(self) -> Scene:
        tournaments, live = self.organiser.tournaments.copy(), self.live
        shown = tournaments.get(self.which) or self.organiser.latest
        if not shown:
            tables = Button("tables", "See the tables", self.going_to(TABLES), "primary")
            return Scene("There is no tournament yet", below=[Row([tables])])
        is_playing = self.is_at_table and self._may_see_the_deal()
        if is_playing and live and live.table.match and (now := self.organiser.open):
            return self._playing(now, live, live.table.match)
        own = next((row for row in shown.standings if row.pupil == self.who), None)
        scene = self._closed(shown, own) if shown.is_closed else self._between_games(shown, own)
        if len(tournaments) > 1:
            scene.below = [*scene.below, menu_of(tournaments.values(), shown.id, self.choose)]
        return scene

    def _playing(self, tournament: Tournament, live: LiveTable, match: Match) -> Scene:
        place = Button("place", "See my place", self.leave_table, "primary")
        scene = self.seat_scene(live, match, [] if live.table.in_play else [place])
        if match.paced.pause != "round" and isinstance(self.who, int):
            number = len(tournament.entries[self.who].results)
            scene.prompt = f"Game {number} of {tournament.games}. {scene.prompt}"
        return scene

    def _between_games(self, tournament: Tournament, own: Standing | None) -> Scene:
        leaders = [leaders_of(tournament, self.roster), Text(how_places_go(tournament), "quiet")]
        if not own:
            why = "It began before you joined the class. You will be in the next one."
            said = why if isinstance(self.who, int) else "To play, choose Join the class."
            return Scene("The tournament", status=Status(said), below=leaders)
        called, above = public_name(own, self.roster), self._next_game(tournament, own.pupil)
        words = [f"So far, you are {_place(own, tournament)}."] if own.entry.results else []
        if called == own.entry.animal:
            words.append(f"Your name in this tournament is {called}.")
        status = Status(" ".join(words), note=self.said.text)
        return Scene("The tournament", status=status, above=above, below=leaders)

    def _next_game(self, tournament: Tournament, pupil: int) -> list[Block]:
        devices, number = self.organiser.devices, self.organiser.game_to_play(pupil)
        if not (devices and number):
            return [Text("You have played all your games. Well done!")]
        if not self.organiser.may_play(pupil):
            return [Text(NOT_NOW, "note")]
        request = self._request(number)
        if devices.waiting.get(pupil) == request and devices.others_shown(pupil, request):
            why = "Someone else has played this game on this device. Ask your teacher."
            return [Text(why, "note"), Row([Button("waiting", "Waiting for your teacher…", None)])]
        play = self.ordering(self.organiser.play, pupil, request)
        key = "carry-on" if self.organiser.is_half_way(pupil) else "play"
        partner = " and the same robot partner" * scenes_of(tournament.chosen).has_partners
        return [
            Text(f"Everyone gets the same cards{partner}. You have one go, with no hints."),
            Row([Button(key, _offer(self.organiser, pupil), play, "primary", once=True)]),
        ]

    def _closed(self, tournament: Tournament, own: Standing | None) -> Scene:
        number = self.deal_number
        deals = {str(deal): str(deal) for deal in range(1, tournament.games + 1)}
        choose = partial(self.choose, tournament.id)
        played = sorted(
            (
                (entry.results[number - 1], entry.number, pupil)
                for pupil, entry in tournament.entries.items()
                if len(entry.results) >= number
            ),
            # Not by the entrants' numbers, which the projector shows.
            key=lambda game: (game[0], hash((tournament.secret, number, game[1]))),
            reverse=True,
        )
        tiles = [
            Button(
                f"game-{tournament.id}-{number}-{place}",
                f"{_ending(result, tournament)}{' (your game)' if pupil == self.who else ''}",
                self.ordering(self._open, tournament.id, pupil, number),
                "tile",
                detail=f"{counted(result.score.tricks, 'trick').capitalize()} in all",
            )
            for place, (result, _, pupil) in enumerate(played)
        ]
        wins = sum(result.score.won for result, *_ in played)
        went = f"Played by {len(played)}, and won by {wins}. Tap a game to step through it."
        below: list[Block] = [
            leaders_of(tournament, self.roster),
            Choice("deal", "How did a deal go?", deals, str(number), lambda n: choose(int(n))),
            Text(went if played else "Nobody played this deal."),
            Row(tiles),
        ]
        said = f"You came {_place(own, tournament)}." if own and own.entry.results else ""
        return Scene(
            "The tournament is over", status=Status(said, note=self.said.text), below=below
        )

    async def _open(self, id: int, pupil: int, number: int) -> None:
        self.show(await asyncio.to_thread(self._viewer, id, pupil, number), BACK)

    def _viewer(self, id: int, pupil: int, number: int) -> Activity:
        table = self.organiser.saved_table(id, pupil, number)
        if not (table and (match := table.match)):
            raise Refused(404, "That game has been deleted.")
        game, is_own = match.paced.game, pupil == self.who
        names = YOU if is_own else _SOMEONE, *match.names[1:]
        record = Record.of_game(replace(game, players=names), f"Deal {number}")
        viewer = Viewer(record)
        if is_own and game.outcomes and match.paced.scenes.has_judge:
            review = partial(ReviewScreen, record, ENTRANT, range(len(game.outcomes)))
            back = Back("to-game", "Back to the game")
            viewer.more = [Row([Button("review", "Review", lambda: viewer.show(review(), back))])]
        return viewer


def _place(row: Standing, tournament: Tournament) -> str:
    return f"{placing(row.place, row.is_shared)} of {len(tournament.entries)}"


def _ending(result: Result, tournament: Tournament) -> str:
    if not result.finished:
        return "Not finished"
    return "Won" if result.score.won else tournament.scoring.how_lost(result.score)
