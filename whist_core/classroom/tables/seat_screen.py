"""Playing from one seat of a game that the server holds."""

from dataclasses import replace
from functools import partial

from whist_core.activities.game.paced import Paced
from whist_core.activities.round_in_play import refusal_of
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.live.screen import Screen, Visit
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.scenes import game_scene
from whist_core.classroom.tables.table import Match
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.wording import counted
from whist_core.table.scene import Button, Row, Scene, Status


class SeatScreen(Screen):
    """A refusal belongs to this page alone, and lasts until the position changes."""

    def __init__(self, roster: Roster, visit: Visit) -> None:
        super().__init__(visit)
        self.roster = roster
        self._refusal: tuple[Paced, Status] | None = None

    async def move(self, live: LiveTable, at: Paced, move: Move) -> None:
        await live.wake(self.who)
        try:
            await live.change(lambda table: table.played(at, move, self.who))
        except IllegalMove as refusal:
            self._refusal = at, refusal_of(move, refusal)

    def seat_scene(self, live: LiveTable, match: Match, buttons: list[Button]) -> Scene:
        """`buttons` go after any that lead on to the next round."""
        paced, seat = match.paced, live.table.seat_of(self.who)
        refusal = self._refusal[1] if self._refusal and self._refusal[0] is paced else None
        choose = None if live.is_held else partial(self.order, self.move, live, paced)
        scene = game_scene(live, match, self.roster, seat, choose, refusal)
        if paced.pause == "round" and not paced.over and seat is not None and paced.is_in(seat):
            ask = self.ordering(live.ask_for_next_round, self.who, paced)
            onward = Button("next-round", "Next round", ask, "primary", once=True)
            is_ready = self.who in live.read and len(live.active) > 1
            buttons = [waiting_for_others() if is_ready else onward, *buttons]
        match scene.answers:
            case [Row(blocks=[knock])]:
                scene.answers = [Row([knock, *buttons])]
            case _:
                scene.answers = [*scene.answers, Row(buttons)]
        if live.is_held and scene.felt:
            scene.felt.turn = ""
        scene.status = replace(scene.status, note=self.said.text or self._notice(live, match))
        return scene

    def _notice(self, live: LiveTable, match: Match) -> str:
        """Why the game has stopped, or that the computer played while this person was away."""
        if live.is_held:
            return "Eyes up! The game is waiting for your teacher."
        missed = match.missed.count(live.table.seat_of(self.who))
        if missed and self.who not in live.resting:
            return f"While you were away, the computer took {counted(missed, 'turn')} for you."
        return ""


def waiting_for_others() -> Button:
    return Button("waiting", "Waiting for the others…", None)
