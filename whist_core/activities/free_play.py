"""A hand and a table that belong to no exercise. A notebook sets them, and reads them back."""

from collections.abc import Mapping
from functools import partial

from whist_core.activities.game.paced import Paced
from whist_core.activities.game.seat_scene import names_as_read, scene_for
from whist_core.activities.opponents import Opponents
from whist_core.activities.round_in_play import RoundInPlay, refusal_of
from whist_core.rules.cards import Card, Hand, Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.game import AnyGame
from whist_core.rules.names import DEFAULT_NAMES
from whist_core.rules.round import AnyRound
from whist_core.strategy.players.steady import Player
from whist_core.table.activity import Activity
from whist_core.table.scene import Button, Cards, Face, Row, Scene, Status, Tick

Position = AnyRound | AnyGame


class HandOfCards(Activity):
    """A tap chooses a card, and a second tap puts it back. `chosen` is in the hand's order."""

    def __init__(self, multiple: bool) -> None:
        super().__init__()
        self.multiple, self.label = multiple, ""
        self.cards: Hand = ()
        self.chosen: Hand = ()

    def restart(self) -> None:
        """The cards are the notebook's, so they outlast a reload of the page."""

    def choose(self, card: Card) -> None:
        chosen = set(self.chosen) ^ {card}
        allowed = self.cards if self.multiple else [card]
        self.chosen = tuple(each for each in allowed if each in chosen)

    def scene(self) -> Scene:
        faces = [
            Face(card, partial(self.choose, card), picked=card in self.chosen)
            for card in self.cards
        ]
        return Scene("", above=[Cards(self.label, faces)])


class FreeTable(Activity):
    """One seat at a round or a game. A seat with no player waits for the position to be set."""

    def __init__(self, position: Position, seat: int, players: Mapping[int, Player]) -> None:
        super().__init__()
        self.seat, self.opponents = seat, Opponents(players)
        self._begin(position)

    def restart(self) -> None:
        """The position is the notebook's, so it outlasts a reload of the page."""

    @property
    def position(self) -> Position:
        return self._play.position

    def go_to(self, position: Position) -> None:
        """A position that is one move on is played, so that a trick which it ends is shown."""
        before = self.position
        is_next = type(before) is type(position) and len(position.moves) == len(before.moves) + 1
        move = position.moves[-1] if is_next else None
        if move and move in before.legal_moves() and before.play(move) == position:
            self._begin(before)
            self._play.play(move)
        else:
            self._begin(position)

    def _begin(self, position: Position) -> None:
        self._play: _Round | _Game = (
            _Round(position, self.seat, self.opponents)
            if isinstance(position, AnyRound)
            else _Game(position, self.seat, self.opponents)
        )

    def scene(self) -> Scene:
        return self._play.scene()


class _Round(RoundInPlay):
    prompt = "Win as many tricks as you can."

    def __init__(self, round_: AnyRound, seat: int, opponents: Opponents) -> None:
        # Seat 1 is Fox and seat 2 is Owl, as at a lesson's tables.
        *others, first = DEFAULT_NAMES[: len(round_.hands)]
        super().__init__(round_, names_as_read([first, *others], seat), seat)
        self.opponents = opponents
        if self.over:
            self.finish()

    @property
    def position(self) -> AnyRound:
        return self.round

    def tick(self) -> None:
        if self.reading or self.round.to_act is None:
            super().tick()
        elif move := self.opponents.move(self.round, self.names[self.round.to_act]):
            self.play(move)

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.reading and self.round.to_act not in self.opponents.players:
            scene.tick = None
        self.opponents.show_fault(scene, self.round)
        return scene


class _Game:
    def __init__(self, game: AnyGame, seat: int, opponents: Opponents) -> None:
        self.paced = Paced(game, "round" if game.to_act is None else "")
        self.seat, self.opponents = seat, opponents
        self.names = names_as_read(game.players, seat)
        self.status: Status | None = None

    @property
    def position(self) -> AnyGame:
        return self.paced.game

    def play(self, move: Move) -> None:
        self.paced, self.status = self.paced.play(move), None

    def choose(self, move: Move) -> None:
        try:
            self.play(move)
        except IllegalMove as refusal:
            self.status = refusal_of(move, refusal)

    def tick(self) -> None:
        if (seat := self.paced.to_act) is None:
            self.paced = self.paced.onward()
        elif move := self.opponents.move(self.position.round, self.names[seat]):
            self.play(move)

    def scene(self) -> Scene:
        paced = self.paced
        scene = scene_for(paced, self.names, self.seat, self.choose, self.status)
        if paced.pause == "round" and not paced.over:
            onward = Button("next-round", "Next round", self.tick, "primary", once=True)
            scene.answers = [Row([onward])]
        elif paced.pause == "trick" or paced.to_act in self.opponents.players:
            scene.tick = Tick(self.tick, paced.seconds)
        self.opponents.show_fault(scene, self.position.round)
        return scene
