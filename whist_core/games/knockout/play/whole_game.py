"""A whole game of Knockout Whist, which goes on after the pupil is out, and has a review."""

from dataclasses import replace
from functools import partial

from whist_core.activities.game.finished_rounds import finished_rounds
from whist_core.activities.game.whole_game import BACK, GameInPlay
from whist_core.games.knockout.coach.praise import praise
from whist_core.games.knockout.play.places import places
from whist_core.games.knockout.play.review import GameReview
from whist_core.games.knockout.rules.game import Game
from whist_core.rules.game import AnyGame
from whist_core.table.scene import Button, Row, Scene, Tick
from whist_core.teaching.position import PUPIL

SECONDS_TO_READ_A_ROUND = 7


class KnockoutInPlay(GameInPlay):
    watching = False

    @property
    def game(self) -> Game:
        assert isinstance(self.saved.game, Game)
        return self.saved.game

    @property
    def knocked_out(self) -> bool:
        """Whether the pupil has been shown that they are out."""
        shown = self.game.outcomes[: -1 if self.reading and self.round.to_act is None else None]
        return any(PUPIL in outcome.knocked_out for outcome in shown)

    @property
    def placed(self) -> bool:
        return self.knocked_out or super().placed

    def save(self, game: AnyGame) -> None:
        super().save(game)
        self.effect("game", game=self.saved.as_json())

    def ends_for_the_pupil(self) -> bool:
        outcome = self.game.outcomes[-1]
        return PUPIL in outcome.knocked_out or outcome.winner == PUPIL

    def next_round(self) -> None:
        super().next_round()
        self.watching = self.knocked_out

    def in_play(self) -> Scene:
        scene = super().in_play()
        if self.watching and scene.tick:
            scene.tick = replace(scene.tick, seconds=scene.tick.seconds / 2)
        if self.knocked_out:
            scene.prompt = f"You came {places(self.game)[PUPIL]}. Who will win?"
            scene.answers = [
                Row([Button("new-game", "New game", self.new_game, "primary"), *self.buttons()])
            ]
        return scene

    def at_a_rounds_end(self) -> Scene:
        scene, outcome = super().at_a_rounds_end(), self.game.outcomes[-1]
        if outcome.winner is not None or PUPIL in outcome.knocked_out:
            well_done = praise([each.round for each in self.game.outcomes], PUPIL)
            scene.status.text = f"{well_done}\n{scene.status.text}"
        if self.watching and outcome.winner is None:
            scene.tick = Tick(self.next_round, SECONDS_TO_READ_A_ROUND)
        return scene

    def ways_on(self) -> list[Button]:
        review = partial(self._review, 1 if self.placed else self.round_number)
        return [*super().ways_on(), Button("review", "Review", review)]

    def _review(self, first_round: int) -> None:
        rounds = range(first_round - 1, len(self.game.outcomes))
        self.show(GameReview(finished_rounds(self.saved), PUPIL, rounds), BACK)
