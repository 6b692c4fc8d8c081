"""Two to seven people who pass one device round."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game.options import (
    FIRST_TWO,
    computer_move,
    described,
    game_choice,
    new_game,
    option_blocks,
    scenes_of,
    usual_choices,
)
from whist_core.activities.game.paced import Paced
from whist_core.activities.game.saved_game import SavedGame, names_for
from whist_core.activities.game.seat_scene import scene_for
from whist_core.activities.game.whole_game import BACK
from whist_core.activities.round_in_play import refusal_of
from whist_core.records import Record
from whist_core.rules.cards import Card, Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.game import AnyGame
from whist_core.rules.names import ROBOTS, TABLE_ANIMALS, avatars_for, private_names
from whist_core.rules.registry import main_whist
from whist_core.table.activity import Activity
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.copies import Copies
from whist_core.table.scene import Button, Names, Row, Scene, Status, Text, Tick
from whist_core.teaching.progress import Progress


def _forced_last_card(game: AnyGame, seat: int) -> Card | None:
    """The card that this seat must play, if it has no other and no choice such as a knock."""
    hand = list(game.round.view(seat).hand)
    return hand[0] if len(hand) == 1 and list(game.legal_moves()) == hand else None


class PassAndPlay(Activity):
    """A hand is shown from when its owner asks until they move."""

    shelf = "friends"
    kept_as_copies = ("",)

    def __init__(self) -> None:
        super().__init__()
        two = {"people": "2", "players": "2", "first_two": FIRST_TWO[0]}
        self.chosen = usual_choices() | two | {"game": main_whist().id}
        self.read = partial(SavedGame.from_json, dict(self.chosen))
        self.paced: Paced | None = None
        self.copies = Copies("game", {}, self.read)
        self.status: Status | None = None
        self.is_uncovered = self.more_is_open = self.has_acted = False

    def __repr__(self) -> str:
        return "A game for two to seven people on one device"

    @property
    def people(self) -> int:
        return int(self.chosen["people"])

    @property
    def names(self) -> tuple[str, ...]:
        return names_for(self.chosen)

    @property
    def people_seats(self) -> list[int]:
        return [seat for seat, name in enumerate(self.names) if name not in ROBOTS]

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.copies = Copies("game", progress.kept(self.shelf), self.read)
        if saved := self.copies.only:
            self.resume(saved)
        elif self.copies.any_damaged:
            self.status = Status("The saved game was damaged, so it cannot go on.")

    def resume(self, saved: SavedGame) -> None:
        self.chosen = dict(saved.chosen)
        paced = Paced.resumed(saved.game.rewound(0), saved.game.moves)
        # Showing the last trick again would celebrate the win again.
        self.go_to(paced if saved.game.winner is None else paced.onward())

    def kept(self) -> dict[str, object]:
        paced = self.paced
        saved = SavedGame(paced.game, paced.scenes.usual | self.chosen) if paced else None
        return self.copies.kept(saved) if self.has_acted else {}

    def choose(self, key: str, value: str) -> None:
        self.chosen[key] = value

    def set_people(self, count: int) -> None:
        """The robots stay while there is room, and the game does if it can seat everyone."""
        robots, usual = int(self.chosen["players"]) - self.people, main_whist()
        self.chosen |= {"people": str(count), "players": str(min(count + robots, max(usual.seats)))}
        if len(self.names) < count:
            self.chosen["game"] = usual.id

    def begin(self) -> None:
        self.take_names(self.people)
        self.deal()

    def deal(self) -> None:
        self.go_to(Paced(new_game(self.chosen, self.names, None)))

    def go_to(self, paced: Paced | None) -> None:
        self.paced, self.status, self.has_acted = paced, None, True
        self.is_uncovered = self.more_is_open = False
        self.close_inner()

    def play(self, paced: Paced, move: Move) -> None:
        try:
            self.go_to(paced.play(move))
        except IllegalMove as refusal:
            self.status = refusal_of(move, refusal)

    def reply(self, paced: Paced) -> None:
        self.play(paced, computer_move(paced.game, self.chosen["opponents"], self.people_seats))

    def toggle_more(self) -> None:
        self.more_is_open = not self.more_is_open

    def cover(self, covered: bool) -> None:
        self.is_uncovered, self.status, self.more_is_open = not covered, None, False

    def ask_to_stop(self) -> None:
        keep = Button("keep", "No, back to our game", self.close_inner)
        lose = Button("lose", "Yes, stop it", partial(self.go_to, None))
        self.show(AreYouSure("Stop this game?", "It will be rubbed out for everyone.", keep, lose))

    def front(self) -> tuple[Scene, int]:
        """A game counts as an inner activity, so that the page gives it the whole screen."""
        scene, depth = super().front()
        return scene, depth + (self.paced is not None)

    def scene(self) -> Scene:
        if self.copies.in_doubt:
            return self.copies.question("game", SavedGame.tile, self.resume)
        if not self.paced:
            return self._setting_up()
        paced, seat = self.paced, self.paced.to_act
        if self.is_uncovered and seat is not None:
            scene = scene_for(paced, self.names, seat, partial(self.play, paced), self.status)
            assert scene.felt
            # The face of "You" would be that of whoever owns the device.
            scene.felt.seats[0].avatar = avatars_for(self.names)[seat]
            scene.prompt = f"Your turn, {self.names[seat]}. Keep your cards secret!"
            buttons = [Button("cover", "Hide my cards", partial(self.cover, True))]
        else:
            scene = scene_for(paced, self.names)
            buttons = self._in_the_open(paced, scene)
        if not paced.over:
            buttons.append(Button("more", "More", self.toggle_more, picked=self.more_is_open))
        if self.more_is_open:
            stop = Row([Button("stop", "Stop this game", self.ask_to_stop)])
            scene.over, scene.tick = [paced.scenes.score_sheet(paced.game), stop], None
        scene.answers, scene.solved = [*scene.answers, Row(buttons)], paced.over
        return scene

    def _in_the_open(self, paced: Paced, scene: Scene) -> list[Button]:
        """What happens next while every hand is covered."""
        seat, onward = paced.to_act, partial(self.go_to, paced.onward())
        if paced.over:
            assert scene.felt and scene.felt.ending
            if set(scene.felt.ending.seats).isdisjoint(self.people_seats):
                scene.felt.ending.kind = "lost"
            return [
                Button("play-again", "Play again", self.deal, "primary", once=True),
                Button("new-game", "New game", partial(self.go_to, None)),
                Button("step-through", "Step through", partial(self._step_through, paced)),
            ]
        if paced.pause == "round":
            return [Button("next-round", "Next round", onward, "primary", once=True)]
        scene.prompt = "Everyone can look now."
        if seat is None:
            scene.tick = Tick(onward, paced.seconds)
        elif seat not in self.people_seats:
            scene.tick = Tick(partial(self.reply, paced), paced.seconds)
        elif card := _forced_last_card(paced.game, seat):
            scene.tick = Tick(partial(self.play, paced, card), paced.seconds)
        else:
            assert scene.felt
            name, look = self.names[seat], partial(self.cover, False)
            scene.prompt, scene.felt.turn = f"Pass it to {name}. No peeping!", f"{name}'s turn"
            return [Button("uncover", f"I am {name}. Show my cards", look, "primary", once=True)]
        return []

    def _step_through(self, paced: Paced) -> None:
        """With animals for the people, since the viewer makes files and links."""
        animals = dict[str, str](zip(private_names(self.people), TABLE_ANIMALS, strict=False))
        game = replace(paced.game, players=tuple(animals.get(name, name) for name in self.names))
        self.show(Viewer(Record.of_game(game, "Our game")), BACK)

    def _setting_up(self) -> Scene:
        chosen, is_open = self.chosen, self.more_is_open
        buttons = [
            Button("deal", "Deal the cards", self.begin, "primary"),
            Button("show-options", "Options", self.toggle_more, picked=is_open),
        ]
        options = [
            game_choice(chosen, self.choose, self.people),
            *option_blocks(chosen, self.choose, "Robots' level", self.people, counts_robots=True),
        ]
        robots = [name for name in self.names if name in ROBOTS]
        boxes = Names("people", self.people, self.set_people, robots=robots)
        lines = [described(chosen, "robots" if robots else "")]
        if scenes_of(chosen).has_partners:
            first, second, third, fourth = self.names
            lines.append(f"{first} and {third} play against {second} and {fourth}.")
        return Scene(
            "Who is playing? Type your names.",
            status=self.status or Status(),
            above=[boxes, Text("\n".join(lines), "quiet")],
            answers=[Row(buttons)],
            below=options if is_open else [],
        )
