"""The ladder itself: choosing a whist and a character, or carrying on with the game in play."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from whist_core.activities.game.options import game_choice, new_game, scenes_of
from whist_core.activities.game.saved_game import SavedGame, copies_of_game, names_for
from whist_core.activities.game.whole_game import WaysOut
from whist_core.activities.ladder.ladder_game import WON, LadderGame, result_name
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GAMES, main_whist, parse_game
from whist_core.strategy.players.characters import BY_ID, LADDER, Character
from whist_core.table.activity import Activity
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Button, Group, Scene, Status
from whist_core.teaching.deal_names import seed_of
from whist_core.teaching.progress import Progress


class Ladder(Activity):
    """Each whist has its own results, and no rung is locked. `?game=german` chooses the whist.

    One game is kept, for as long as it is in play or on the screen.
    """

    reads = ("family",)
    shelf = "ladder"
    kept_as_copies = ("",)

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.game = main_whist().id
        self.results: Counter[str] = Counter()
        self.current: LadderGame | None = None
        self.copies = copies_of_game({}, {})
        self.status = Status()

    def __repr__(self) -> str:
        return f"{self.id}: a ladder of {len(LADDER)} characters to beat"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        names = [go.name for go in progress.family()]
        self.results = Counter(names)
        if names and (latest := names[-1].partition("-")[0]) in GAMES:
            self.game = latest
        usual = {"game": self.game, "character": ""}
        self.copies = copies_of_game(usual, progress.kept(self.shelf))
        if saved := self.copies.only:
            self.sit_down(saved)
        if self.copies.any_damaged:
            self.status = Status("A saved game was damaged, so that one cannot go on.")
            self.close_inner()
        with suppress(WhistError):
            if (linked := parse_game(query.get("game", ""))) != self.game:
                self.game = linked
                self.close_inner()

    def kept(self) -> dict[str, object]:
        if not self.current:
            return {}
        is_wanted = self.in_play or self.on_top is not self
        return self.copies.kept(self.current.saved if is_wanted else None)

    @property
    def in_play(self) -> LadderGame | None:
        return self.current if self.current and self.current.saved.in_play else None

    def choose_game(self, _key: str, game: str) -> None:
        self.game = game
        self.effect("forget-link")

    def choose(self, character: Character) -> None:
        if not (going := self.in_play):
            self.deal(character)
        elif going.name == result_name(self.game, character.id):
            self.sit_down(going.saved)
        else:
            keep = Button("keep", "No, back to my game", partial(self.carry_on, going.saved))
            lose = Button("lose", f"Yes, play {character.name}", partial(self.deal, character))
            warning = f"You are playing {_described(going.saved)}. A new game rubs it out."
            self.show(AreYouSure("Give up your game?", warning, keep, lose))

    def deal(self, character: Character) -> None:
        """At the smallest table that the whist allows. A partner is a steady player."""
        scenes = scenes_of({"game": self.game})
        table = {"players": str(scenes.whist.seats[0]), "opponents": "medium"}
        chosen = scenes.usual | table | {"game": self.game, "character": character.id}
        self.sit_down(SavedGame(new_game(chosen, names_for(chosen), seed_of("")), chosen))

    def carry_on(self, saved: SavedGame) -> None:
        """Leave any link behind, as it may be to another whist than this game's."""
        self.effect("forget-link")
        self.sit_down(saved)

    def sit_down(self, saved: SavedGame) -> None:
        again = partial(self.deal, BY_ID[saved.chosen["character"]])
        ways_out = WaysOut(self.close_inner, self.close_inner, again)
        self.current = LadderGame(self.id, saved, ways_out, self.results)
        self.game, self.status = saved.chosen["game"], Status()
        self.show(self.current)

    def scene(self) -> Scene:
        if self.copies.in_doubt:
            return self.copies.question("game", _tile, self.carry_on)
        beaten = [character for character in LADDER if self._score(character)[0]]
        up_next = self._up_next(beaten)
        rungs = [self._rung(character, character is up_next) for character in reversed(LADDER)]
        prompt = "You have beaten them all!" if len(beaten) == len(LADDER) else "Who can you beat?"
        choice = game_choice({"game": self.game}, self.choose_game)
        blocks = [Group("ladder-game", [choice]), Group("ladder-rungs", rungs)]
        return Scene(prompt, status=self.status, above=blocks)

    def _score(self, character: Character) -> tuple[int, int]:
        """Games won, and games played."""
        name = result_name(self.game, character.id)
        return self.results[name + WON], self.results[name]

    def _is_playing(self, character: Character) -> bool:
        return bool(self.in_play and self.in_play.name == result_name(self.game, character.id))

    def _up_next(self, beaten: list[Character]) -> Character:
        """The one being played, or the one above the best beaten, or else any left out below."""
        above = LADDER[LADDER.index(beaten[-1]) + 1 :] if beaten else LADDER
        left_out = (character for character in LADDER if character not in beaten)
        return (*filter(self._is_playing, LADDER), *above, *left_out, LADDER[-1])[0]

    def _rung(self, character: Character, is_next: bool) -> Button:
        won, played = self._score(character)
        label = f"{character.name} ✓" if won else character.name
        if self._is_playing(character):
            label += " · carry on"
        elif played:
            label += f" · won {won} of {played}"
        return Button(
            f"rung-{character.id}",
            label,
            partial(self.choose, character),
            "primary" if is_next else "plain",
            detail=character.habit.capitalize(),
            avatar=character.id,
        )


def _described(saved: SavedGame) -> str:
    return f"{BY_ID[saved.chosen['character']].name} at {scenes_of(saved.chosen).whist.title}"


def _tile(saved: SavedGame) -> Button:
    return replace(saved.tile(), detail=f"Against {_described(saved)}.")
