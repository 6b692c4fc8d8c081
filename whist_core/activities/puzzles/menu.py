"""The puzzles' first screen, which also chooses each puzzle and records how it went."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path

from whist_core.activities.puzzles.table import Onward, PuzzleTable, ThemeLesson
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand, quoted
from whist_core.rules.registry import GAMES, parse_game
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import (
    CARDS_ON_A_TILE,
    Block,
    Button,
    Choice,
    Fold,
    Group,
    Meter,
    Row,
    Scene,
    Status,
)
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import Progress
from whist_core.teaching.puzzles.bank import read_banks
from whist_core.teaching.puzzles.choosing import Chooser, puzzle_of_the_day
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.level import HIGHEST, STEPS
from whist_core.teaching.puzzles.themes import OWN, THEMES
from whist_core.teaching.puzzles.tries import LONGEST_ID, Try

BACK = Back("to-puzzles", "All puzzles")
SOLVED_FOR_A_FINISH = 5


class PuzzleMenu(Activity):
    """A link may choose, as in `?game=classic&theme=finesse` or `?day=today`.

    The shelf holds the game last chosen, and the slips that games have left there.
    The clock is first read once the page is open, since the site draws the first scene ahead.
    """

    reads = ("family",)
    shelf = "puzzles"

    def __init__(self, id: str, folder: Path, clock: Callable[[], date] = date.today) -> None:
        super().__init__(id)
        if len(id) > LONGEST_ID:
            raise WhistError(f"The id of puzzles has at most {LONGEST_ID} characters.")
        self.banks = {game: bank for game, bank in read_banks(folder).items() if bank.rows}
        self.clock = clock
        if not self.banks:
            raise WhistError(
                f"There are no puzzles in the folder {quoted(folder.name)}. "
                "Copy the course's own puzzles folder beside this notebook."
            )
        self.choosers = {game: Chooser(bank) for game, bank in self.banks.items()}
        self.game = next(iter(self.choosers))
        self.theme: str | None = None
        self.todays: Entry | None = None
        self.has_chosen = self.linked = False
        self.status = Status()

    def __repr__(self) -> str:
        return f"{self.id}: graded puzzles, and one for each day"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        for one in filter(None, map(Try.of, progress.family())):
            if one.game in self.choosers:
                self.choosers[one.game].history.add(one)
        for name, value in progress.kept(self.shelf).items():
            match name.split(), value:
                case ["slip", game, key], str(line) if game in self.choosers:
                    self.choosers[game].own[key] = line
                case ["game"], str(game) if game in self.choosers:
                    self.game = game
        self.todays = puzzle_of_the_day(self.banks, self.clock())
        game, theme, day = (query.get(name, "").strip() for name in ("game", "theme", "day"))
        self.linked = bool(game or theme or day)
        try:
            self._follow_link(game, "-".join(theme.casefold().split()), day.casefold())
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")
            self.effect("reveal-status")

    def _follow_link(self, game: str, theme: str, day: str) -> None:
        games = [parse_game(game)] if game else [self.game, *self.choosers]
        if games[0] not in self.choosers:
            raise WhistError(f"There are no puzzles of {GAMES[games[0]].title} here.")
        self.game = games[0]
        if day == "today":
            self.today()
        elif theme:
            if not (having := [one for one in games if theme in self.banks[one].themes]):
                raise WhistError(f"{GAMES[self.game].title} has no theme called {quoted(theme)}.")
            self.game = having[0]
            self.choose_theme(theme)

    def kept(self) -> dict[str, object]:
        return {"game": self.game} if self.has_chosen else {}

    def _forget_link(self) -> None:
        if self.linked:
            self.linked = False
            self.effect("forget-link")

    def close_inner(self) -> None:
        super().close_inner()
        self.theme, self.status = None, Status()
        self._forget_link()

    def choose_game(self, game: str) -> None:
        self.game, self.has_chosen, self.status = game, True, Status()
        self._forget_link()

    def choose_theme(self, theme: str) -> None:
        """Its lesson comes first, for a pupil who has solved none of its puzzles."""
        self.theme = theme
        if theme in self.choosers[self.game].history.solved.values():
            self.next_puzzle()
        else:
            self.teach(self.game, theme)

    def teach(self, game: str, theme: str) -> None:
        self._put_on_table(ThemeLesson(self.choosers[game].example(theme), self.next_puzzle))

    def today(self) -> None:
        self.todays = puzzle_of_the_day(self.banks, self.clock())
        self._ask(self.todays, "Today's puzzle")

    def next_puzzle(self) -> None:
        if not self.theme:
            self._forget_link()
        chooser = self.choosers[self.game]
        entry = chooser.next(self.theme)
        if entry.theme == OWN:
            heading = THEMES[OWN].title
        elif entry.key in chooser.history.latest:
            heading = "Another go"
        elif self.theme:
            heading = THEMES[self.theme].title
        else:
            heading = f"Level {chooser.history.level.shown}"
        self._ask(entry, heading)

    def _ask(self, entry: Entry, heading: str) -> None:
        lesson = None if entry.theme == OWN else partial(self.teach, entry.game, entry.theme)
        onward = Onward(self.next_puzzle, lesson)
        self._put_on_table(PuzzleTable(entry, heading, onward, partial(self._count, entry)))

    def _put_on_table(self, table: PuzzleTable) -> None:
        self.show(table, BACK)
        self.effect("reveal")

    def _count(self, entry: Entry, right: bool) -> str:
        """Record a first try, and give the news of a higher level. A lower one goes unremarked."""
        history = self.choosers[entry.game].history
        before, is_news = history.level.shown, right and entry.key not in history.solved
        one = Try(entry.game, entry.theme, entry.difficulty, entry.key, right)
        history.add(one)
        self.record_as(one.name, right, first=True)
        self.last_answer = self.on_top.last_answer
        solved = sum(len(chooser.history.solved) for chooser in self.choosers.values())
        if is_news and solved % SOLVED_FOR_A_FINISH == 0:
            self.record_finish()
        return f"★ Up to level {history.level.shown}!" if history.level.shown > before else ""

    def scene(self) -> Scene:
        history = self.choosers[self.game].history
        titles = {game: GAMES[game].title.removesuffix(" Whist") for game in self.choosers}
        solved = f" · {len(history.solved)} solved" if history.solved else ""
        level = f"Level {history.level.shown} of {STEPS}{solved}"
        own_level: list[Block] = [
            Choice("game", "Game", titles, self.game, self.choose_game),
            Meter(level, round(history.level.value), HIGHEST),
            Button("next-puzzle", "Next puzzle", self.next_puzzle, "primary", once=True),
        ]
        themes = Fold("puzzle-themes", "Themes", [Row(self._theme_tiles())])
        tiles = Row([*self._slip_tile(), self._todays_tile()])
        blocks: list[Block] = [Group("puzzle-level", own_level), tiles, themes]
        return Scene("Can you find the winning play?", None, self.status, above=blocks)

    def _slip_tile(self) -> list[Button]:
        """A game's review promises this puzzle, so it is offered whichever game is chosen."""
        slips = (self.choosers[game].new_slip() for game in (self.game, *self.choosers))
        if not (entry := next(filter(None, slips), None)):
            return []
        title, cards = THEMES[OWN].title, entry.start.hands[PUPIL][:CARDS_ON_A_TILE]
        ask = partial(self._ask, entry, title)
        return [Button("own", title, ask, "tile", detail="Can you do better now?", cards=cards)]

    def _todays_tile(self) -> Button:
        entry = self.todays
        is_solved = entry and entry.key in self.choosers[entry.game].history.solved
        detail = "✓ Solved" if is_solved else "The same one for everyone"
        cards = parse_hand("JD QC KH AS")
        return Button("today", "Today's puzzle", self.today, "tile", detail=detail, cards=cards)

    def _theme_tiles(self) -> list[Button]:
        solved = Counter(self.choosers[self.game].history.solved.values())
        return [
            Button(
                f"theme-{id}",
                THEMES[id].title,
                partial(self.choose_theme, id),
                "tile",
                detail=f"{solved[id]} solved" if solved[id] else "",
            )
            for id in self.banks[self.game].themes
        ]
