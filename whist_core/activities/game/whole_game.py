"""A whole game against computer players."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from whist_core.activities.coaching import Coach
from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.options import computer_move
from whist_core.activities.game.paced import Paced
from whist_core.activities.game.saved_game import SavedGame
from whist_core.activities.game.seat_scene import finished_rounds, scene_for
from whist_core.activities.game.slips import keep_slip, slip_in
from whist_core.activities.game.stars import Grade, grade
from whist_core.activities.opponents import Opponents
from whist_core.activities.review.screen import ReviewScreen
from whist_core.activities.round_in_play import refusal_of
from whist_core.records import Record, write_deal
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.game import AnyGame
from whist_core.strategy.players.steady import Player
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Action, Block, Button, Ending, Row, Scene, Status, Tick
from whist_core.teaching.position import PUPIL

BACK = Back("to-game", "Back to the game")


class WaysOut(NamedTuple):
    """From a game: to the lobby, to its options for the same cards, or to a new game like this."""

    leave: Action
    options: Action
    again: Action


class GameInPlay(Activity):
    """A pupil who is out may go on `watching`. Then play is faster, and rounds follow unasked.

    A `rival` plays for everyone who is against the pupil, in place of the level that was chosen.
    """

    def __init__(self, id: str, saved: SavedGame, ways_out: WaysOut, rival: Player | None) -> None:
        super().__init__(id)
        game = saved.game
        between_rounds = game.outcomes and (game.to_act is None or not game.round.moves)
        self.paced = Paced(game, "round" if between_rounds else "")
        self.saved, self.ways_out = saved, ways_out
        self.is_easy = not rival and saved.chosen["opponents"] == "easy"
        self.scenes = self.paced.scenes
        against = set(range(len(game.players))) - game.round.side(PUPIL)
        self.opponents = Opponents(dict.fromkeys(against, rival) if rival else {})
        self.coach = Coach(self.scenes.chances, when_asked=self.close_more)
        self.status: Status | None = None
        self.more_is_open = self.watching = False

    @property
    def game(self) -> AnyGame:
        return self.saved.game

    @property
    def placed(self) -> bool:
        """Whether the pupil has been shown how the game ends for them."""
        return self.paced.over or not self.paced.is_in(PUPIL)

    @property
    def grade(self) -> Grade:
        return grade(self.game, PUPIL, self.is_easy)

    def choose(self, move: Move) -> None:
        self.last_answer = move
        self.close_more()
        self.coach.hush()
        try:
            self.play(move)
        except IllegalMove as refusal:
            self.status = refusal_of(move, refusal)

    def play(self, move: Move) -> None:
        before = self.saved
        self.paced, self.status = self.paced.play(move), None
        self.saved = replace(before, game=self.paced.game)
        if before.in_play and not self.saved.in_play and not before.ended_before:
            self.record_finish(self.grade.stars)
            keep_slip(self, self.game)

    def tick(self) -> None:
        if (seat := self.paced.to_act) is None:
            self.paced = self.paced.onward()
        elif seat not in self.opponents.players:
            self.play(self._computer_move(seat))
        elif move := self.opponents.move(self.game.round, self.game.players[seat]):
            self.play(move)

    def _computer_move(self, seat: int) -> Move:
        """For the seat to act."""
        return computer_move(self.game, self.saved.chosen["opponents"], people=[PUPIL])

    def next_round(self) -> None:
        self.paced, self.more_is_open = Paced(self.game), False
        self.watching = self.placed

    def take_back(self) -> None:
        """Return to just before the pupil's latest move. A game counts as finished only once."""
        has_ended = self.saved.ended_before or not self.saved.in_play
        seats = [at.to_act for round_ in self.game.rounds for at in round_.history()[:-1]]
        earlier = self.game.rewound(max(n for n, seat in enumerate(seats) if seat == PUPIL))
        self.saved = replace(self.saved, game=earlier, ended_before=has_ended)
        self.next_round()
        self.status = Status("Your move is taken back. Choose again.")

    def toggle_more(self) -> None:
        self.more_is_open = not self.more_is_open
        self.coach.close_chances()

    def close_more(self) -> None:
        self.more_is_open = False

    def scene(self) -> Scene:
        paced = self.paced
        scene = scene_for(paced, self.game.players, PUPIL, self.choose, self.status)
        buttons = self._end_round(scene) if paced.pause == "round" else self._in_round(scene)
        buttons += self._ways_back()
        buttons.append(Button("more", "More", self.toggle_more, picked=self.more_is_open))
        rows = [Row(buttons)]
        if scene.felt and scene.felt.ending:
            self._award_stars(scene.felt.ending)
            rest = [each if each.picked else replace(each, style="quiet") for each in buttons[1:]]
            rows = [Row(buttons[:1]), Row(rest)]
        scene.answers, scene.solved = [*scene.answers, *rows], paced.over
        self.opponents.show_fault(scene, self.game.round)
        if self.more_is_open:
            scene.over, scene.tick = self._more(), None
        return scene

    def _in_round(self, scene: Scene) -> list[Button]:
        """Adds the coach and the computer's turn to the scene, and gives the first buttons."""
        asking = self.game.view(PUPIL) if self.paced.to_act == PUPIL else None
        if not asking:
            scene.tick = Tick(self.tick, self.paced.seconds / (2 if self.watching else 1))
        if self.placed:
            return [self._play_again()]
        scene.status = self.coach.status(asking) or scene.status
        scene.over = self.coach.blocks(asking)
        return self.coach.buttons(asking)

    def _end_round(self, scene: Scene) -> list[Button]:
        """Adds any praise and the score sheet to the scene, and gives the first buttons."""
        paced, buttons = self.paced, []
        has_just_ended = paced.over or (self.placed and PUPIL in paced.round.deal.seats)
        if has_just_ended and (praise := self.scenes.praise(self.game, PUPIL)):
            scene.status.text = f"{praise}\n{scene.status.text}"
        scene.spare = [] if self.more_is_open else [*scene.spare[:-1], self._sheet()]
        if self.placed:
            buttons.append(self._play_again())
        if not paced.over:
            onward = Button("next-round", "Next round", self.next_round, "primary", once=True)
            buttons.append(replace(onward, label="Watch", style="plain") if self.placed else onward)
            scene.tick = Tick(self.next_round, paced.seconds) if self.watching else None
        if self.scenes.has_judge:
            rounds = range(0 if self.placed else paced.round_number - 1, paced.round_number)
            buttons.append(Button("review", "Review", partial(self._review, rounds)))
        return buttons

    def _ways_back(self) -> list[Button]:
        if self.game.moves:
            return [Button("take-back", "Take back", self.take_back)]
        return [Button("options", "Options", self.ways_out.options)]

    def _play_again(self) -> Button:
        return Button("play-again", "Play again", self.ways_out.again, "primary", once=True)

    def _award_stars(self, ending: Ending) -> None:
        """Only stars that went into the record are shown."""
        if self.id and self.saved.ended_before:
            ending.next_star = "A game gives its stars only once."
        elif self.id:
            ending.stars, ending.next_star = self.grade

    def _more(self) -> list[Block]:
        any_finished = bool(self.game.outcomes)
        buttons = [
            Button("step-through", "Step through", self._step_through if any_finished else None),
            Button("download", "Download", self._download if any_finished else None),
            Button("leave", "New game" if self.placed else "Leave this game", self.ways_out.leave),
        ]
        return [self._sheet(), Row(buttons)]

    def _sheet(self) -> Block:
        sheet, name = self.scenes.score_sheet(self.game), self.saved.typed
        return replace(sheet, caption=f"{sheet.caption}. Deal name: {name}") if name else sheet

    def _record(self) -> Record:
        return finished_rounds(self.game, f"Game {self.saved.name}".strip())

    def _review(self, rounds: range) -> None:
        """A game keeps its slip at its first ending, and only if it has a record to keep it in."""
        slip = self.id and self.placed and not self.saved.ended_before and slip_in(self.game)
        self.show(ReviewScreen(self._record(), PUPIL, rounds, slip.place if slip else None), BACK)

    def _step_through(self) -> None:
        self.show(Viewer(self._record()), BACK)

    def _download(self) -> None:
        """The file is named after the deal, or after its seed if that name is not safe."""
        name = self.saved.name.replace(" ", "")
        safe = name if re.fullmatch(r"[\w-]+", name) else self.game.seed
        self.download(f"whist-game-{safe}.toml", write_deal(self._record()))
