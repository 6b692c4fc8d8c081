"""One phone that lies on the table, and keeps the score of games played with a real pack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from whist_core.activities.game.options import game_choice, scenes_of, usual_choices
from whist_core.activities.game_scenes import AnyScenes
from whist_core.activities.real_cards import scenes
from whist_core.activities.real_cards.evening import Evening
from whist_core.activities.real_cards.referee import MayIPlay, WhoWon
from whist_core.rules.chance import Cut, cut
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import main_whist
from whist_core.rules.wording import listed
from whist_core.table.activity import Activity, Back
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.copies import Copies
from whist_core.table.scene import Block, Button, Fold, Group, Names, Row, Scene, Status, Text
from whist_core.teaching.progress import Progress

_BACK = Back("to-evening", "Back to our game")


class RealCards(Activity):
    """`counts` are those being entered, until Done. `last_cut` is shown until somebody goes on.

    The evening lasts while the names are being changed, until another is started in its place.
    """

    shelf = "real-cards"
    kept_as_copies = ("evening",)

    def __init__(self) -> None:
        super().__init__()
        self.chosen = usual_choices() | {"game": main_whist().id, "players": "3"}
        self.copies = Copies("evening", {}, Evening.from_json)
        self.evening: Evening | None = None
        self.counts: list[int] | None = None
        self.last_cut: tuple[int, Cut] | None = None
        self.status: Status | None = None
        self.is_setting_up = self.has_acted = False

    def __repr__(self) -> str:
        return "A scorer for two to seven people with a real pack of cards"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.copies = Copies("evening", progress.copies(self.shelf, "evening"), Evening.from_json)
        if saved := self.copies.only:
            self.resume(saved)
            self.counts = _counts_for(saved, progress.kept(self.shelf).get("counts"))
        elif self.copies.any_damaged:
            self.status = Status("The saved evening was damaged, so it cannot go on.")

    def resume(self, evening: Evening) -> None:
        self.chosen |= evening.game.options
        self.chosen |= {"game": evening.round.game, "players": str(len(evening.names))}
        self.go_to(evening)

    def kept(self) -> dict[str, object]:
        if not (self.has_acted and self.evening):
            return {}
        counts = self.counts and {"after": self.evening.entry_count, "counts": self.counts}
        return self.copies.kept(self.evening) | {"counts": counts}

    def go_to(self, evening: Evening) -> None:
        if self.evening and (self.is_setting_up or self.evening.stage != evening.stage):
            self.effect("reveal")
        self.evening, self.has_acted, self.is_setting_up = evening, True, False
        self.counts = self.last_cut = self.status = None
        self.close_inner()

    def enter(self, evening: Evening, entry: str) -> None:
        try:
            self.go_to(evening.add(entry))
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")

    def cut_for(self, evening: Evening, seats: Sequence[int]) -> None:
        """The winner is entered before the cards are shown, so a reload cannot cut again."""
        winner, draws = cut(seats, Random())
        self.enter(evening, f"{evening.stage} {winner}")
        self.last_cut = None if self.status else (winner, draws)

    def set_counts(self, counts: Sequence[int] | None) -> None:
        self.counts, self.status = None if counts is None else list(counts), None

    def change_count(self, place: int, by: int) -> None:
        assert self.counts
        self.set_counts([count + by * (at == place) for at, count in enumerate(self.counts)])

    def choose(self, key: str, value: object) -> None:
        self.chosen[key] = str(value)

    def set_up(self) -> None:
        self.is_setting_up, self.status = True, None
        self.effect("reveal")

    def begin(self, evening: Evening) -> None:
        self.take_names(len(evening.names))
        self.go_to(evening)

    def start(self, evening: Evening) -> None:
        old, begin = self.evening, partial(self.begin, evening)
        if old and old.entry_count and old.stage != "evening-over":
            keep = Button("keep", "No, back to our game", partial(self.resume, old))
            lose = Button("lose", "Yes, start again", begin)
            warning = "The game and the games won will be rubbed out."
            self.show(AreYouSure("Start a new evening?", warning, keep, lose))
        else:
            begin()

    def front(self) -> tuple[Scene, int]:
        """The screen also stays on while a question lies over the game."""
        scene, depth = super().front()
        is_on = self.evening and self.evening.stage not in ("dealer", "evening-over")
        return replace(scene, awake=bool(is_on)), depth

    def scene(self) -> Scene:
        if self.copies.in_doubt:
            return self.copies.question("evening", _tile, self.resume)
        evening = self.evening
        scene = self._setting_up() if self.is_setting_up or not evening else self._of(evening)
        return replace(scene, status=self.status or scene.status)

    def _setting_up(self) -> Scene:
        game = scenes_of(self.chosen)
        size, sizes = game.size(self.chosen), game.whist.seats
        chosen = {**self.chosen, "players": str(size)}
        evening = Evening.new(game.whist.id, size, chosen)
        partners = [f"{listed(evening.named(s))} are partners." for s in evening.sides if s[1:]]
        options = [game_choice(chosen, self.choose), *game.house_rule_blocks(chosen, self.choose)]
        start = Button("start", "Start", partial(self.start, evening), "primary")
        above: list[Block] = [
            Text("Type the names, going clockwise."),
            Names("names", size, partial(self.choose, "players"), sizes[0], sizes[-1]),
            *map(Text, partners),
        ]
        if self.evening:
            back = partial(self.resume, self.evening)
            above.insert(0, Row([Button(_BACK.key, f"← {_BACK.label}", back, "quiet")]))
        return Scene(
            f"Who is playing {game.whist.title}?",
            above=above,
            answers=[Row([start])],
            below=[Fold("options", "House rules and other whists", options)],
        )

    def _of(self, evening: Evening) -> Scene:
        if self.counts:
            back = Button(
                "no-counts", "Back to one trick at a time", partial(self.set_counts, None)
            )
            enter = partial(self.enter, evening)
            scene = scenes.counting(evening, self.counts, self.change_count, enter)
            return replace(scene, below=[Group("real-tools", [back])], large=True)
        scene, tools = self._stage_scene(evening), [self._undo_button(evening)]
        if scene.felt:
            return replace(scene, answers=[*scene.answers, Group("real-tools", tools)], large=True)
        if evening.stage == "tricks":
            count = partial(self.set_counts, evening.counts)
            tools += [Button("counts", "Enter the counts", count), *self._questions(evening)]
        more = [self._more(evening)] if evening.stage not in ("dealer", "evening-over") else []
        return replace(scene, below=[Group("real-tools", tools), *more], large=True)

    def _stage_scene(self, evening: Evening) -> Scene:
        enter = partial(self.enter, evening)
        if self.last_cut:
            return scenes.cut_shown(evening, *self.last_cut, partial(self.go_to, evening))
        match evening.stage:
            case "dealer" | "cut":
                seats = evening.cutting.seats if evening.cutting else range(len(evening.names))
                return scenes.choosing(evening, seats, enter, partial(self.cut_for, evening, seats))
            case "trumps":
                return scenes.dealing(evening, enter)
            case "tricks":
                return scenes.playing(evening, enter)
            case "round-over":
                return scenes.round_over(evening, enter)
            case "game-over":
                return scenes.game_over(evening, enter)
        return scenes.evening_over(evening, self.set_up)

    def _undo_button(self, evening: Evening) -> Button:
        if not evening.entry_count:
            return Button("set-up", "Back to the names", self.set_up)
        undo = partial(self.go_to, evening.undone())
        return Button("undo", "Undo", undo, once=True, detail=evening.last_entry)

    def _questions(self, evening: Evening) -> list[Button]:
        trumps, round_ = evening.trumps, evening.round

        def who_won() -> None:
            self.show(WhoWon(trumps, len(round_.deal.seats)), _BACK)

        def may_i_play() -> None:
            self.show(MayIPlay(trumps, bool(round_.dogs)), _BACK)

        return [
            Button("who-won", "Who won that trick?", who_won, "quiet"),
            Button("may-i-play", "May I play this?", may_i_play, "quiet"),
        ]

    def _more(self, evening: Evening) -> Fold:
        game = AnyScenes.of(evening.round.game)
        sheets = [game.score_sheet(evening.game)] if evening.game.outcomes else []
        end = scenes.ending_button(partial(self.enter, evening))
        buttons = Row([Button("set-up", "Change the players or game", self.set_up), end])
        return Fold("more", "Scores and more", [Text(scenes.tally(evening)), *sheets, buttons])


def _tile(evening: Evening) -> Button:
    title = AnyScenes.of(evening.round.game).whist.title
    label = f"{title} for {len(evening.names)}, round {evening.round_number}"
    return Button("", label, None, detail=scenes.tally(evening))


def _counts_for(evening: Evening, stored: object) -> list[int] | None:
    """The half-entered counts, unless they are damaged or were for another moment."""
    match stored:
        case {"after": evening.entry_count, "counts": list(counts)} if evening.stage == "tricks":
            most = evening.round.deal.counted_tricks
            are_counts = all(type(count) is int and 0 <= count <= most for count in counts)
            return counts if are_counts and len(counts) == len(evening.counts) else None
    return None
