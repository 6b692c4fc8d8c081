"""A whole game against computer players."""

from dataclasses import replace
from functools import partial, reduce

from whist_core.activities.coaching import Coach
from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.finished_rounds import file_name, finished_rounds
from whist_core.activities.game.options import OPPONENTS
from whist_core.activities.game.places import places
from whist_core.activities.game.review import GameReview
from whist_core.activities.game.round_end import round_end
from whist_core.activities.game.score_sheet import score_sheet
from whist_core.activities.round_in_play import RoundInPlay
from whist_core.records import write_deal
from whist_core.rules.cards import Move
from whist_core.rules.knockout.game import Game
from whist_core.rules.knockout.outcome import Outcome
from whist_core.strategy import player
from whist_core.strategy.coach.praise import praise
from whist_core.table.activity import Back
from whist_core.table.scene import Action, Block, Button, Felt, Row, Scene, Status, Tick
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import SavedGame

SECONDS_TO_READ_A_ROUND = 7
BACK = Back("to-game", "Back to the game")


class GameInPlay(RoundInPlay):
    """The game deals on by itself, so `round` lags behind it until the pupil is ready."""

    coach: Coach

    def __init__(self, id: str, saved: SavedGame, new_game: Action, options: Action) -> None:
        game = saved.game
        between_rounds = game.outcomes and not game.round.moves
        super().__init__(game.rounds[-2] if between_rounds else game.round, game.players, PUPIL, id)
        self.saved, self.new_game, self.options = saved, new_game, options
        self.opponent = player(OPPONENTS[saved.opponents], seed=game.seed)
        self.coach = Coach(when_asked=self.close_more)
        self.watching = self.more_is_open = False

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def knocked_out(self) -> bool:
        """Whether the pupil has been shown that they are out."""
        shown = self.game.outcomes[: -1 if self.reading and self.round.to_act is None else None]
        return any(PUPIL in outcome.knocked_out for outcome in shown)

    @property
    def placed(self) -> bool:
        """Whether the pupil has been shown how the game ends for them."""
        return self.knocked_out or (self.over and self.game.winner is not None)

    def save(self, game: Game) -> None:
        self.saved = replace(self.saved, game=game)
        self.effect("game", game=self.saved.as_json())

    def choose(self, move: Move) -> None:
        self.close_more()
        super().choose(move)

    def play(self, move: Move) -> None:
        super().play(move)
        self.save(self.game.play(move))
        outcome = self.game.outcomes[-1] if self.round.to_act is None else None
        if outcome and (PUPIL in outcome.knocked_out or outcome.winner == PUPIL):
            self.record(right=True, first=False)

    def next_round(self) -> None:
        self.watching, self.more_is_open = self.knocked_out, False
        self.begin(self.game.round)

    def take_back(self) -> None:
        """Return to just before the pupil's latest move."""
        game = self.game
        seats = [at.to_act for round_ in game.rounds for at in round_.history()[:-1]]
        latest = max(index for index, seat in enumerate(seats) if seat == PUPIL)
        start = Game.new(game.players, game.seed, game.rules)
        self.save(reduce(Game.play, game.moves[:latest], start))
        self.watching = self.more_is_open = False
        self.begin(self.game.round)
        self.status = Status("Your move is taken back. Choose again.")

    def toggle_more(self) -> None:
        self.more_is_open = not self.more_is_open
        self.coach.close_chances()

    def close_more(self) -> None:
        self.more_is_open = False

    def buttons(self) -> list[Button]:
        return [
            Button("take-back", "Take back", self.take_back)
            if self.game.moves
            else Button("options", "Options", self.options),
            Button("more", "More", self.toggle_more, picked=self.more_is_open),
        ]

    def felt(self) -> Felt:
        felt = super().felt()
        felt.info = f"Round {self._round_number}\n{felt.info}"
        return felt

    def scene(self) -> Scene:
        scene = self._round_end(self.game.outcomes[-1]) if self.over else self._in_play()
        scene.solved = self.over and self.game.winner is not None
        if self.more_is_open:
            scene.over, scene.tick = self._more(), None
        return scene

    def _in_play(self) -> Scene:
        scene = super().scene()
        if self.watching and scene.tick:
            scene.tick = replace(scene.tick, seconds=scene.tick.seconds / 2)
        if self.knocked_out:
            scene.prompt = f"You came {places(self.game)[PUPIL]}. Who will win?"
            scene.answers = [
                Row([Button("new-game", "New game", self.new_game, "primary"), *self.buttons()])
            ]
        return scene

    def _round_end(self, outcome: Outcome) -> Scene:
        scene, goes_on = round_end(self.game, PUPIL), outcome.winner is None
        if not goes_on or PUPIL in outcome.knocked_out:
            well_done = praise([each.round for each in self.game.outcomes], PUPIL)
            scene.status.text = f"{well_done}\n{scene.status.text}"
        scene.answers = [Row([*self._ways_on(goes_on), *self.buttons()])]
        scene.spare = [] if self.more_is_open else [*scene.spare, self._sheet()]
        if self.watching and goes_on:
            scene.tick = Tick(self.next_round, SECONDS_TO_READ_A_ROUND)
        return scene

    def _ways_on(self, goes_on: bool) -> list[Button]:
        buttons = []
        if goes_on:
            onward = "Watch to the end" if self.knocked_out else "Next round"
            buttons.append(Button("next-round", onward, self.next_round, "primary", once=True))
        if self.placed:
            buttons.append(
                Button("new-game", "New game", self.new_game, "plain" if goes_on else "primary")
            )
        first_round = 1 if self.placed else self._round_number
        return [*buttons, Button("review", "Review", partial(self._review, first_round))]

    def _more(self) -> list[Block]:
        any_finished = bool(self.game.outcomes)
        buttons = [
            Button("step-through", "Step through", self._step_through if any_finished else None),
            Button("download", "Download", self._download if any_finished else None),
        ]
        if not self.placed:
            buttons.append(Button("leave", "Leave this game", self.new_game))
        return [self._sheet(), Row(buttons)]

    def _sheet(self) -> Block:
        return score_sheet(self.game, self.saved.name)

    def _review(self, first_round: int) -> None:
        rounds = range(first_round - 1, len(self.game.outcomes))
        self.show(GameReview(finished_rounds(self.saved), PUPIL, rounds), BACK)

    def _step_through(self) -> None:
        self.show(Viewer(finished_rounds(self.saved)), BACK)

    def _download(self) -> None:
        self.download(file_name(self.saved), write_deal(finished_rounds(self.saved)))

    @property
    def _round_number(self) -> int:
        finished = len(self.game.outcomes)
        return finished if self.round.to_act is None else finished + 1
