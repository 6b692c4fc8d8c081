"""Choosing a game, or carrying on with the one in play."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from whist_core.activities.game.options import described, new_game, option_blocks
from whist_core.activities.game.saved_game import SavedGame, copies_of_game, names_for
from whist_core.activities.game.whole_game import GameInPlay, WaysOut
from whist_core.activities.game_scenes import AnyScenes
from whist_core.strategy.players.steady import Player
from whist_core.table.activity import Activity
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.copies import Copies
from whist_core.table.felt import empty_felt
from whist_core.table.scene import (
    CARDS_ON_A_TILE,
    Block,
    Button,
    Field,
    Fold,
    Row,
    Scene,
    Status,
    Text,
)
from whist_core.teaching.deal_names import LONGEST_CODE, name_for, seed_of
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import Progress


class Lobby(Activity):
    """A link may set the choices, as in `?code=4821&players=5&dogs_life=single`.

    `?play=now` deals without asking, and is then taken out of the address, so it acts only once.
    Each kind of whist has a shelf of its own, so a game of one never replaces a game of another.

    A `rival` is a notebook's own player for the opponents. Games against one have shelves apart.
    They hold only the moves, so one carries on against whichever player is given next time.
    """

    kept_as_copies = ("",)

    def __init__(self, id: str, game: str, rival: Player | None = None) -> None:
        super().__init__(id)
        self.scenes, self.rival = AnyScenes.of(game), rival
        self.shelf = f"own-{game}" if rival else game
        self.chosen = self.scenes.usual | {"game": game, "code": ""}
        self.options_are_open = False
        self.linked: dict[str, str] = {}
        self.current: GameInPlay | None = None
        self.copies = self._copies_in(Progress())
        self.status = Status()

    def __repr__(self) -> str:
        return f"{self.id}: a whole game of {self.scenes.whist.title} against computer players"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        options = self.scenes.options
        typed = {key: query.get(key, "").strip().casefold() for key in options}
        self.linked = {key: value for key, value in typed.items() if value in options[key]}
        if code := query.get("code", "").strip()[:LONGEST_CODE]:
            self.linked["code"] = code
        self.chosen |= self.linked
        copies = self.copies = self._copies_in(progress)
        if saved := copies.only:
            self.sit_down(saved)
            if not self._is_linked(saved):
                self.chosen |= self.linked
                self.close_inner()
        if copies.any_damaged:
            self.status = Status("A saved game was damaged, so that one cannot go on.")
            self.close_inner()
        if query.get("play") == "now":
            self.effect("forget-link")
            if not (copies.in_doubt or copies.any_damaged or self._has_a_game_to_play()):
                self.chosen |= self.linked
                self.deal()

    def _copies_in(self, progress: Progress) -> Copies[SavedGame]:
        return copies_of_game({"game": self.scenes.whist.id}, progress.kept(self.shelf))

    def kept(self) -> dict[str, object]:
        return self.copies.kept(self.current.saved) if self.current else {}

    def sit_down(self, saved: SavedGame) -> None:
        ways_out = WaysOut(self.close_inner, self.change_options, self.play_again)
        self.current = GameInPlay(self.id, saved, ways_out, self.rival)
        self.chosen = {**saved.chosen, "code": ""}
        self.status, self.options_are_open = Status(), False
        self.show(self.current)

    def play(self, saved: SavedGame) -> None:
        """Make this the pupil's game, in place of any other."""
        self.sit_down(saved)
        self._leave_link(saved)

    def change_options(self) -> None:
        """Leave a game that is just dealt for the options, and keep its deal name."""
        assert self.current
        self.chosen = {**self.current.saved.chosen, "code": self.current.saved.typed}
        self.options_are_open = True
        self.close_inner()

    def play_again(self) -> None:
        """Fresh cards, with the options of the game that has ended."""
        assert self.current
        self.chosen = {**self.current.saved.chosen, "code": ""}
        self.deal()

    def toggle_options(self) -> None:
        self.options_are_open = not self.options_are_open

    def back_to_my_game(self) -> None:
        assert self.current
        if self.chosen["code"] == self.current.saved.typed:
            self.chosen["code"] = ""
        self.options_are_open = False
        self.current.close_more()
        self.show(self.current)
        self._leave_link(self.current.saved)

    def ask_or_deal(self) -> None:
        if not (self.current and self.current.saved.in_play):
            self.deal()
            return
        keep = Button("keep", "No, back to my game", self.back_to_my_game)
        lose = Button("lose", "Yes, start a new game", self.deal)
        warning = f"You are in {self.scenes.how_far(self.current.game)[0]}. A new game rubs it out."
        self.show(AreYouSure("Give up your game?", warning, keep, lose))

    def deal(self) -> None:
        chosen = dict(self.chosen)
        code = chosen.pop("code")
        game = new_game(chosen, names_for(chosen), seed_of(code))
        self.play(SavedGame(game, chosen, name_for(game.seed, code)))

    def _has_a_game_to_play(self) -> bool:
        """One in play, or one just dealt that matches the link."""
        if not self.current:
            return False
        saved = self.current.saved
        return saved.in_play or (not saved.game.moves and self._is_linked(saved))

    def _is_linked(self, saved: SavedGame) -> bool:
        """Whether this game matches every choice in the link."""
        wanted = dict(self.linked)
        same_cards = "code" not in wanted or seed_of(wanted.pop("code")) == saved.game.seed
        return same_cards and wanted.items() <= saved.chosen.items()

    def _leave_link(self, saved: SavedGame) -> None:
        if not self._is_linked(saved):
            self.effect("forget-link")

    def scene(self) -> Scene:
        if self.copies.in_doubt:
            return self.copies.question("game", self._tile, self.play)
        buttons = [Button("deal", "Deal the cards", self.ask_or_deal, "primary")]
        if self.current and self.current.game.winner is None:
            buttons.append(Button("carry-on", "Back to my game", self.back_to_my_game))
        is_open = self.options_are_open
        buttons.append(Button("show-options", "Options", self.toggle_options, picked=is_open))
        summary = Text(self._described(self.chosen, self.chosen["code"]))
        # The felt shows the number of players. Where that is fixed, a rule card has the room.
        has_felt = "players" in self.scenes.options and not is_open
        return Scene(
            "Start a game",
            empty_felt(names_for(self.chosen)) if has_felt else None,
            self.status,
            above=[summary],
            answers=[Row(buttons)],
            below=self._options() if is_open else [],
        )

    def _described(self, choices: Mapping[str, str], name: str) -> str:
        line = described(choices)
        if self.rival:
            rival = getattr(self.rival, "__name__", self.rival)
            line = f"{described(choices, '')} You play against {rival!s:.40}."
        return f"{line} Deal name: {name}" if name.strip() else line

    def _options(self) -> list[Block]:
        name = self.chosen["code"]
        hint = "Leave it empty for a surprise. The same name and players give the same cards."
        if self.current and self.current.saved.name:
            hint += f" Your latest deal is called {self.current.saved.name}."
        box = Field("code", "Deal name", name, partial(self._set, "code"), hint, limit=LONGEST_CODE)
        return [
            *option_blocks(self.chosen, self._set, "" if self.rival else "Opponents"),
            Fold("school", "For school", [box]),
        ]

    def _tile(self, saved: SavedGame) -> Button:
        detail, hand = self._described(saved.chosen, saved.typed), saved.game.hands[PUPIL]
        return replace(saved.tile(), detail=detail, cards=hand[:CARDS_ON_A_TILE])

    def _set(self, key: str, value: str) -> None:
        self.chosen[key] = value
