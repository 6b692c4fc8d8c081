"""Choosing a game, or carrying on with the one in play."""

from collections.abc import Mapping
from functools import partial

from whist_core.activities.game.options import described, new_game, option_blocks
from whist_core.activities.game.whole_game import GameInPlay
from whist_core.activities.game_scenes import OPPONENTS, AnyScenes
from whist_core.rules.game import AnyGame
from whist_core.rules.wording import counted
from whist_core.table.activity import Activity, Part
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.felt import empty_felt
from whist_core.table.scene import (
    CARDS_ON_A_TILE,
    Block,
    Button,
    Field,
    Row,
    Scene,
    Status,
    Text,
)
from whist_core.teaching.deal_names import LONGEST_CODE, name_for, seed_of
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.progress import Progress, SavedGame


def choices_of(saved: SavedGame) -> dict[str, str]:
    game = saved.game
    own = {"game": game.round.game, "players": str(len(game.players)), "opponents": saved.opponents}
    return AnyScenes.of(game.round.game).usual | game.options | own


def _described(choices: Mapping[str, str], name: str) -> str:
    line = described(choices)
    return f"{line} Deal name: {name}" if name.strip() else line


def worth_keeping(games: list[SavedGame]) -> list[SavedGame]:
    """Each game in play, at its furthest point; or failing that, the one most use to carry on."""
    kept: list[SavedGame] = []
    for saved in sorted(games, key=lambda saved: -len(saved.game.moves)):
        if not any(other.carries_on(saved) for other in kept):
            kept.append(saved)
    return [saved for saved in kept if saved.in_play] or kept[-1:]


class _InTheRecord(GameInPlay):
    def save(self, game: AnyGame) -> None:
        super().save(game)
        self.effect("game", game=self.saved.as_json())


class Lobby(Activity):
    """A link may set the choices, as in `?code=4821&players=5&dogs_life=single`.

    `?play=now` deals without asking, and is then taken out of the address, so it acts only once.
    Where two devices or a file have each brought a game, the shelf holds all but one of them.
    """

    reads: tuple[Part, ...] = ("game",)
    shelf = "game"
    table: type[GameInPlay] = _InTheRecord

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.scenes = AnyScenes.of("knockout")
        self.chosen = self.scenes.usual | {"code": ""}
        self.options_are_open = False
        self.linked: dict[str, str] = {}
        self.current: GameInPlay | None = None
        self.rivals: list[SavedGame] = []
        self.set_aside: list[str] = []
        self.status = Status()

    def __repr__(self) -> str:
        return f"{self.id}: a whole game against computer players"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        typed = {key: query.get(key, "").strip().casefold() for key in self.scenes.options}
        self.linked = {
            key: value for key, value in typed.items() if value in self.scenes.options[key]
        }
        if code := query.get("code", "").strip()[:LONGEST_CODE]:
            self.linked["code"] = code
        self.chosen |= self.linked
        aside, stored = progress.kept(self.shelf), self.stored(progress)
        self.set_aside = list(aside)
        found = [*stored, *map(SavedGame.from_json, aside.values())]
        found = [
            one if one and one.game.round.game == self.scenes.whist.id else None for one in found
        ]
        games = worth_keeping([one for one in found if one and one.opponents in OPPONENTS])
        if len(games) > 1:
            self.rivals = games
        elif games:
            self.sit_down(games[0], save=games[0] not in stored)
            if not self._is_linked(games[0]):
                self.chosen |= self.linked
                self.close_inner()
        if None in found:
            self.status = Status("A saved game was damaged, so that one cannot go on.")
            self.close_inner()
        if query.get("play") == "now":
            self.effect("forget-link")
            if not (self.rivals or None in found or self._has_a_game_to_play()):
                self.chosen |= self.linked
                self.deal()

    def stored(self, progress: Progress) -> list[SavedGame | None]:
        """The game in the record itself, if there is one. It is None if it is damaged."""
        return [progress.game()] if progress.has_game() else []

    def kept(self) -> dict[str, object]:
        return {} if self.rivals else dict.fromkeys(self.set_aside)

    def sit_down(self, saved: SavedGame, save: bool) -> None:
        self.current = self.table(self.id, saved, self.close_inner, self.change_options)
        self.chosen, self.rivals = choices_of(saved) | {"code": ""}, []
        self.status, self.options_are_open = Status(), False
        self.show(self.current)
        if save:
            self.current.save(saved.game)

    def play(self, saved: SavedGame) -> None:
        """Make this the pupil's game, in place of any other."""
        self.sit_down(saved, save=True)
        self._leave_link(saved)

    def change_options(self) -> None:
        """Come from a game that is just dealt, and keep its name for the next deal."""
        assert self.current
        self.chosen = choices_of(self.current.saved) | {"code": self.current.saved.typed}
        self.options_are_open = True
        self.close_inner()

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
        chosen = self.chosen
        game = new_game(chosen, table_of(self.scenes.size(chosen)), seed_of(chosen["code"]))
        self.play(SavedGame(game, chosen["opponents"], name_for(game.seed, chosen["code"])))

    def _has_a_game_to_play(self) -> bool:
        """One in play, or one just dealt that the link has no quarrel with."""
        if not self.current:
            return False
        saved = self.current.saved
        return saved.in_play or (not saved.game.moves and self._is_linked(saved))

    def _is_linked(self, saved: SavedGame) -> bool:
        """Whether this game is all that the link asks for."""
        wanted = dict(self.linked)
        same_cards = "code" not in wanted or seed_of(wanted.pop("code")) == saved.game.seed
        return same_cards and wanted.items() <= choices_of(saved).items()

    def _leave_link(self, saved: SavedGame) -> None:
        if not self._is_linked(saved):
            self.effect("forget-link")

    def scene(self) -> Scene:
        if self.rivals:
            return self._which_game()
        buttons = [Button("deal", "Deal the cards", self.ask_or_deal, "primary")]
        if self.current and self.current.game.winner is None:
            buttons.append(Button("carry-on", "Back to my game", self.back_to_my_game))
        is_open = self.options_are_open
        buttons.append(Button("show-options", "Options", self.toggle_options, picked=is_open))
        summary = Text(_described(self.chosen, self.chosen["code"]))
        return Scene(
            "Start a game",
            None if is_open else empty_felt(table_of(self.scenes.size(self.chosen))),
            self.status,
            above=[summary],
            answers=[Row(buttons)],
            below=self._options() if is_open else [],
        )

    def _options(self) -> list[Block]:
        name = self.chosen["code"]
        hint = "Leave it empty for a surprise. The same name and players give the same cards."
        return [
            *option_blocks(self.chosen, self._set),
            Field("code", "Deal name", name, partial(self._set, "code"), hint, limit=LONGEST_CODE),
        ]

    def _which_game(self) -> Scene:
        tiles = [
            Button(
                f"game-{place}",
                ", ".join(self.scenes.how_far(saved.game)).capitalize(),
                partial(self.play, saved),
                "tile",
                detail=_described(choices_of(saved), saved.name),
                cards=saved.game.hands[PUPIL][:CARDS_ON_A_TILE],
            )
            for place, saved in enumerate(self.rivals)
        ]
        advice = Text("You can keep only one. Tap the game that you want to carry on.")
        return Scene(f"You have {counted(len(tiles), 'game')} going", above=[advice, Row(tiles)])

    def _set(self, key: str, value: str) -> None:
        self.chosen[key] = value
