"""A whole game against computer players."""

import re
from dataclasses import replace
from functools import partial, reduce

from whist_core.activities.coaching import Coach
from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.review import GameReview
from whist_core.activities.game.score_sheet import cuts, score_sheet
from whist_core.activities.round_in_play import RoundInPlay
from whist_core.records import Record, write_deal
from whist_core.records.narration import tell_outcome
from whist_core.rules.cards import Move
from whist_core.rules.knockout.game import FIRST_HAND, Game
from whist_core.rules.knockout.outcome import Outcome
from whist_core.strategy import player
from whist_core.table.activity import Back
from whist_core.table.felt import outcome_felt
from whist_core.table.scene import Action, Block, Button, Felt, Row, Scene, Status, Tick
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import SavedGame

OPPONENTS = {"easy": "random", "medium": "steady", "hard": "expert"}
SECONDS_TO_READ_A_ROUND = 7
BACK = Back("to-game", "Back to the game")


class GameInPlay(RoundInPlay):
    """The game deals on by itself, so `round` lags behind it until the pupil is ready."""

    def __init__(self, id: str, saved: SavedGame, new_game: Action) -> None:
        game = saved.game
        between_rounds = game.outcomes and not game.round.moves
        super().__init__(game.rounds[-2] if between_rounds else game.round, game.players, PUPIL, id)
        self.game, self.level, self.new_game = game, saved.opponents, new_game
        self.typed = saved.typed
        self.opponent = player(OPPONENTS[self.level], seed=self.game.seed)
        self.coach = Coach()
        self.watching = False

    @property
    def knocked_out(self) -> bool:
        """Whether the pupil has been shown that they are out."""
        shown = self.game.outcomes[: -1 if self.reading and self.round.to_act is None else None]
        return any(PUPIL in outcome.knocked_out for outcome in shown)

    @property
    def saved(self) -> SavedGame:
        return SavedGame(self.game, self.level, self.typed)

    def save(self) -> None:
        self.effect("game", game=self.saved.as_json())

    def play(self, move: Move) -> None:
        super().play(move)
        self.game = self.game.play(move)
        self.save()
        outcome = self.game.outcomes[-1] if self.round.to_act is None else None
        if outcome and (PUPIL in outcome.knocked_out or outcome.winner == PUPIL):
            self.record(right=True, first=False)

    def next_round(self) -> None:
        self.watching = self.knocked_out
        self.begin(self.game.round)

    def take_back(self) -> None:
        """Return to just before the pupil's latest move."""
        game = self.game
        start = Game.new(game.players, game.seed, game.rules)
        self.game = reduce(Game.play, game.moves[: self._my_moves()[-1]], start)
        self.watching = False
        self.begin(self.game.round)
        self.status = Status("Your move is taken back. Choose again.")
        self.save()

    def buttons(self) -> list[Button]:
        has_moved = self.game.outcomes or len(self.game.hands[PUPIL]) < FIRST_HAND
        return [Button("take-back", "Take back", self.take_back if has_moved else None)]

    def felt(self) -> Felt:
        felt = super().felt()
        felt.info = f"Round {self._round_number}\n{felt.info}"
        return felt

    def scene(self) -> Scene:
        scene = self._round_end(self.game.outcomes[-1]) if self.over else self._in_play()
        scene.below = [*scene.below, score_sheet(self.game, self.saved.name), self._more()]
        return scene

    def _in_play(self) -> Scene:
        scene = super().scene()
        if self.watching and scene.tick:
            scene.tick = replace(scene.tick, seconds=scene.tick.seconds / 2)
        if PUPIL not in self.round.deal.seats:
            scene.prompt = "You are out. Who will win?"
            scene.answers = [
                Row([Button("new-game", "New game", self.new_game, "primary"), *self.buttons()])
            ]
        return scene

    def _round_end(self, outcome: Outcome) -> Scene:
        goes_on = outcome.winner is None
        caller = self.game.round.deal.caller if goes_on else None
        told = "\n".join(tell_outcome(outcome, self.names, caller))
        onward = "Watch to the end" if self.knocked_out else "Next round"
        buttons = []
        if goes_on:
            buttons.append(Button("next-round", onward, self.next_round, "primary", once=True))
        if self.knocked_out or not goes_on:
            buttons.append(
                Button("new-game", "New game", self.new_game, "plain" if goes_on else "primary")
            )
        first_round = self._round_number if goes_on and not self.knocked_out else 1
        review = Button("review", "Review", partial(self._review, first_round))
        return Scene(
            f"End of round {self._round_number}" if goes_on else "The game is over",
            outcome_felt(outcome, self.names, PUPIL, caller),
            Status(told, "right" if outcome.winner == PUPIL else "plain"),
            below=[Row([*buttons, review, *self.buttons()]), *cuts(outcome, self.names)],
            tick=Tick(self.next_round, SECONDS_TO_READ_A_ROUND)
            if self.watching and goes_on
            else None,
        )

    def _more(self) -> Block:
        """Only finished rounds can be opened or saved, so that no hand in play is given away."""
        any_finished = bool(self.game.outcomes)
        more = [
            Button(
                "step-through",
                "Step through",
                self._step_through if any_finished else None,
                "quiet",
            ),
            Button("download", "Download", self._download if any_finished else None, "quiet"),
        ]
        if not self.knocked_out and not (self.over and self.game.winner is not None):
            more.append(Button("leave", "Leave this game", self.new_game, "quiet"))
        return Row(more)

    def _review(self, first_round: int) -> None:
        self.show(GameReview(self._finished(), first_round), BACK)

    def _step_through(self) -> None:
        self.show(Viewer(self._finished()), BACK)

    def _download(self) -> None:
        """A name that cannot go in a file's name gives way to the seed, which deals the same."""
        name = self.saved.name.replace(" ", "")
        safe = name if re.fullmatch(r"[\w-]+", name) else self.game.seed
        self.download(f"whist-game-{safe}.toml", write_deal(self._finished()))

    def _finished(self) -> Record:
        record = Record.of_game(self.game, f"Game {self.saved.name}".strip())
        return replace(record, chapters=record.chapters[: len(self.game.outcomes)])

    def _my_moves(self) -> list[int]:
        """Where in the game's moves the pupil's own are."""
        seats = [at.to_act for round_ in self.game.rounds for at in round_.history()[:-1]]
        return [index for index, seat in enumerate(seats) if seat == PUPIL]

    @property
    def _round_number(self) -> int:
        finished = len(self.game.outcomes)
        return finished if self.round.to_act is None else finished + 1
