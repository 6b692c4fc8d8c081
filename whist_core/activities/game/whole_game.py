"""A whole game against computer players."""

from dataclasses import replace

from whist_core.activities.coaching import Coach
from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.finished_rounds import file_name, finished_rounds
from whist_core.activities.game.options import computer_move
from whist_core.activities.round_in_play import RoundInPlay
from whist_core.records import write_deal
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.table.activity import Back
from whist_core.table.scene import Action, Block, Button, Felt, Row, Scene, Status
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import SavedGame

BACK = Back("to-game", "Back to the game")


class GameInPlay(RoundInPlay):
    """The game deals on by itself, so `round` lags behind it until the pupil is ready."""

    coach: Coach

    def __init__(self, id: str, saved: SavedGame, new_game: Action, options: Action) -> None:
        game = saved.game
        between_rounds = game.outcomes and not game.round.moves
        super().__init__(game.rounds[-2] if between_rounds else game.round, game.players, PUPIL, id)
        self.saved, self.new_game, self.options = saved, new_game, options
        self.coach = Coach(when_asked=self.close_more, weighs=self.scenes.coached)
        self.more_is_open = False

    @property
    def game(self) -> AnyGame:
        return self.saved.game

    @property
    def prompt_and_line(self) -> tuple[str, str]:
        return self.scenes.headings(self.game, self.round_number, PUPIL)

    @property
    def round_number(self) -> int:
        finished = len(self.game.outcomes)
        return finished if self.round.to_act is None else finished + 1

    @property
    def placed(self) -> bool:
        """Whether the pupil has been shown how the game ends for them."""
        return self.over and self.game.winner is not None

    def save(self, game: AnyGame) -> None:
        self.saved = replace(self.saved, game=game)

    def choose(self, move: Move) -> None:
        self.close_more()
        super().choose(move)

    def reply(self) -> Move:
        return computer_move(self.game, self.saved.opponents, people=[PUPIL])

    def play(self, move: Move) -> None:
        super().play(move)
        self.save(self.game.play(move))
        if self.round.to_act is None and self.ends_for_the_pupil() and not self.saved.ended_before:
            self.record_finish()

    def ends_for_the_pupil(self) -> bool:
        """Whether the round that has just finished is their last."""
        return self.game.winner is not None

    def next_round(self) -> None:
        self.more_is_open = False
        self.begin(self.game.round)

    def take_back(self) -> None:
        """Return to just before the pupil's latest move. A game is only ever one finish."""
        if not self.saved.in_play:
            self.saved = replace(self.saved, ended_before=True)
        seats = [at.to_act for round_ in self.game.rounds for at in round_.history()[:-1]]
        self.save(self.game.rewound(max(n for n, seat in enumerate(seats) if seat == PUPIL)))
        self.next_round()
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
        felt.info = f"{self.prompt_and_line[1]}\n{felt.info}".strip()
        return felt

    def scene(self) -> Scene:
        scene = self.at_a_rounds_end() if self.over else self.in_play()
        scene.solved = self.over and self.game.winner is not None
        if self.more_is_open:
            scene.over, scene.tick = self._more(), None
        return scene

    def in_play(self) -> Scene:
        return replace(super().scene(), prompt=self.prompt_and_line[0])

    def at_a_rounds_end(self) -> Scene:
        scene = self.scenes.round_end(self.game, PUPIL)
        scene.answers = [Row([*self.ways_on(), *self.buttons()])]
        scene.spare = [] if self.more_is_open else [*scene.spare, self._sheet()]
        return scene

    def ways_on(self) -> list[Button]:
        buttons, goes_on = [], self.game.winner is None
        if goes_on:
            onward = "Watch to the end" if self.placed else "Next round"
            buttons.append(Button("next-round", onward, self.next_round, "primary", once=True))
        if self.placed:
            buttons.append(
                Button("new-game", "New game", self.new_game, "plain" if goes_on else "primary")
            )
        return buttons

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
        sheet, name = self.scenes.score_sheet(self.game), self.saved.name
        return replace(sheet, caption=f"{sheet.caption}. Deal name: {name}") if name else sheet

    def _step_through(self) -> None:
        self.show(Viewer(finished_rounds(self.saved)), BACK)

    def _download(self) -> None:
        self.download(file_name(self.saved), write_deal(finished_rounds(self.saved)))
