"""Which puzzle comes next. The same record gives the same one, so a reload changes nothing."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property

from whist_core.rules.chance import chance, pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.strategy.search.forced_tricks import OutOfEffort
from whist_core.strategy.search.solver import QUICK_EFFORT
from whist_core.teaching.puzzles.bank import Bank, Row
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.history import History
from whist_core.teaching.puzzles.themes import OWN
from whist_core.teaching.questions.puzzle import Puzzle

NEAREST = 20
BETWEEN_RETURNS = 2
BETWEEN_OWN = 4
DAILY = range(20, 71)


class Chooser:
    """For one pupil and one game. `own` are the lines of their slips, by key, oldest first."""

    def __init__(self, bank: Bank) -> None:
        self.bank, self.game = bank, bank.game
        self.history = History()
        self.own: dict[str, str] = {}

    def next(self, theme: str | None = None) -> Entry:
        """A missed puzzle, one of the pupil's own slips, or else a new one near their level."""
        entry = self._missed(theme)
        had_own = any(one.theme == OWN for one in self.history.tries[-BETWEEN_OWN:])
        if not (entry or theme or had_own):
            entry = self.new_slip()
        return entry or self.bank.entry(self._from_bank(theme).key)

    def example(self, theme: str) -> Entry:
        """The theme's easiest puzzle with open hands, which its lesson is shown over."""
        return self._examples[theme]

    @cached_property
    def _examples(self) -> dict[str, Entry]:
        examples: dict[str, Entry] = {}
        for row in self.bank.rows:
            if row.theme not in examples or examples[row.theme].hidden:
                examples[row.theme] = self.bank.entry(row.key)
        return examples

    @cached_property
    def _rows(self) -> dict[str, Row]:
        """An example is not asked as a new puzzle, since its lesson gives the answer."""
        shown = {entry.key for entry in self._examples.values()}
        return {row.key: row for row in self.bank.rows if row.key not in shown}

    def _missed(self, theme: str | None) -> Entry | None:
        history = self.history
        for key in () if history.repeated_within(BETWEEN_RETURNS) else history.due():
            if theme not in (None, history.tries[history.latest[key]].theme):
                continue
            if entry := self.bank.entry(key) if key in self._rows else self._slip(key):
                return entry
        return None

    def new_slip(self) -> Entry | None:
        """The latest of the pupil's own slips that they have not tried."""
        unseen = (key for key in reversed(list(self.own)) if key not in self.history.latest)
        return next(filter(None, map(self._slip, unseen)), None)

    def _slip(self, key: str) -> Entry | None:
        """It comes from a visitor's record, so it is proved again, and dropped if it is damaged."""
        with suppress(KeyError, WhistError, OutOfEffort):
            entry = Entry.from_line(self.game, self.own[key])
            if (entry.key, entry.theme, bool(entry.hidden)) == (key, OWN, False):
                Puzzle(entry.start, entry.tricks, QUICK_EFFORT)
                return entry
        self.own.pop(key, None)
        return None

    def _from_bank(self, theme: str | None) -> Row:
        latest, tries, level = self.history.latest, self.history.tries, self.history.level.value
        rows = [row for row in self._rows.values() if theme in (None, row.theme)]
        rows = rows or [row for row in self.bank.rows if theme in (None, row.theme)]
        if not (unseen := [row for row in rows if row.key not in latest]):
            return min(rows, key=lambda row: latest[row.key])
        last_theme = tries[-1].theme if tries else None
        varied = [row for row in unseen if row.theme != last_theme] or unseen
        varied.sort(key=lambda row: abs(row.difficulty - level))
        return pick(varied[:NEAREST], chance("puzzle", self.game, len(tries)))


def puzzle_of_the_day(banks: Mapping[str, Bank], day: date) -> Entry:
    """The games take turns, and none repeats a puzzle until its middling ones have all been set."""
    turn, place = divmod(day.toordinal(), len(banks))
    game = sorted(banks)[place]
    rows = [row for row in banks[game].rows if row.difficulty in DAILY] or banks[game].rows
    keys = shuffled(sorted(row.key for row in rows), chance("puzzle of the day", game))
    return banks[game].entry(keys[turn % len(keys)])
