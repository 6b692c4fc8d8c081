"""The shell that `whist check` runs cells in, in place of a kernel and a page.

It warns of a `play_out` that searches over MOST_POSITIONS, since every pupil's page proves one as
it opens and searches again for each reply. The count is of positions at the start of a trick, over
that proof and one whole try for each first move.
"""

import ast
import builtins
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.error import StdinNotImplementedError, UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from whist_core import Card
from whist_core.activities.deals.library import DealLibrary
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.short_hands import PlayOut
from whist_core.course.cell_code import TABLE_CALLS, called, exercise_id, run_cell, statements
from whist_core.course.checking.cell_runs import CellRun
from whist_core.rules.code_errors import cell_error
from whist_core.table.activity import Activity
from whist_core.table.presenter import Presenter

MOST_POSITIONS = 30_000


class CheckingShell(InteractiveShell):
    """IPython lends the cells its magics and `display`, since a page's kernel has them."""

    run: CellRun

    @classmethod
    def in_folder(cls, folder: Path) -> "CheckingShell":
        """This takes over the whole process."""
        os.chdir(folder)
        sys.path.append(str(folder))
        # Or a chart would open a window, and wait for it to be closed.
        os.environ["MPLBACKEND"] = "agg"
        builtins.input = _no_input
        for stream in (sys.stdout, sys.stderr):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]
        shell = cls.instance(config=Config(HistoryManager=Config(enabled=False)))
        assert shell.display_formatter
        shell.display_formatter.ipython_display_formatter.for_type(Activity, shell.draw)
        return shell

    def check_cell(self, source: str) -> CellRun:
        self.run = CellRun()
        try:
            self.displayhook(run_cell(self.transform_cell(source), self.user_ns))  # type: ignore[no-untyped-call]
        except UsageError as error:
            # A page shows nothing of a wrong magic, and nothing that came after it in the cell.
            self.run.faults.append(str(error))
        except BaseException as error:
            self._note(error)
        if not self.run.faults:
            self._compare_with(source)
        return self.run

    def draw(self, activity: Activity) -> None:
        Presenter(activity)
        self.run.ids.append(activity.id)
        if isinstance(activity, DealLibrary):
            self.run.deal_folders.append(activity.folder)
            if not activity.deals:
                self.run.faults.append(f'There is no deal to show in "{activity.folder}".')
        if isinstance(activity, Stepper):
            chapter = activity.deal.chapters[0]
            for card in (note.about for note in chapter.notes):
                if isinstance(card, Card) and card not in chapter.round.moves:
                    self.run.warnings.append(f"The {card.label} has a note, but is never played.")
        if isinstance(activity, PlayOut) and activity.puzzle.searches_more_than(MOST_POSITIONS):
            self.run.warnings.append(
                f"This play_out searches over {MOST_POSITIONS:,} positions, on every pupil's "
                "page. With fewer cards or players, a class will not be kept waiting."
            )

    def _compare_with(self, source: str) -> None:
        """What was drawn, against what the teacher wrote and the course page counts."""
        calls = [each.value for each in statements(source) if isinstance(each, ast.Expr)]
        ours = [c for c in calls if isinstance(c, ast.Call) and called(c) in TABLE_CALLS]
        if len(ours) > len(self.run.ids):
            self.run.faults.append(
                f"This {called(ours[0])} is never shown. A table must come last in its cell, "
                "with no semicolon after it."
            )
        for id in self.run.ids:
            if id and id != exercise_id(source):
                self.run.warnings.append(
                    f'"{id}" is not counted in the lesson\'s progress. For that, the cell must '
                    "end in the call, with its id written in quotes."
                )

    def _note(self, error: BaseException | None) -> None:
        assert error
        self.run.faults.append(cell_error(error))

    def showtraceback(self, exc_tuple: Any = None, *_how: Any, **_options: Any) -> None:
        """IPython calls this for an error that it catches itself, as in `display` or a magic."""
        error = exc_tuple[1] if exc_tuple else sys.exception()
        if not isinstance(error, UsageError):
            self._note(error)

    def showsyntaxerror(self, *_how: Any, **_options: Any) -> None:
        self._note(sys.exception())

    def ask_exit(self) -> NoReturn:
        os._exit(0)

    def enable_gui(self, gui: Any = None) -> None:
        """%matplotlib asks for this."""


def _no_input(prompt: object = "") -> NoReturn:
    raise StdinNotImplementedError
