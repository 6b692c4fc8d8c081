"""The teacher's buttons. Making a panel runs nothing, so Run All never runs a student's code."""

from abc import abstractmethod
from typing import Any, ClassVar

from IPython.display import display
from ipywidgets import HTML, Box, Button, Checkbox, Label, Layout, Output, VBox
from tqdm.auto import tqdm

from whist_core import WhistError
from whist_core.coursework.hand_ins import HandIns, Task, Work
from whist_core.coursework.running import marked, played
from whist_core.coursework.showing import Row, as_html
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.rules.chance import checked_seed
from whist_core.rules.wording import in_figures

MOST_GAMES_EACH = 4000


class Panel(VBox):  # type: ignore[misc]
    """A tick for each student, and a button that runs the code of those who are ticked.

    `rows` has the results as dicts, and is empty until then.
    """

    task: ClassVar[Task]
    lesson: ClassVar[int]
    action: ClassVar[str]

    def __init__(self, hand_ins: HandIns) -> None:
        if not isinstance(hand_ins, HandIns):
            raise WhistError(f"Give {type(self).__name__} the result of read_hand_ins(folder).")
        self.rows: list[Row] = []
        self._work = hand_ins.for_task(self.task)
        # A widget's description would read a pair of $ as a formula.
        labels = {one.student: one.student.replace("$", r"\$") for one in self._work}
        self.ticks = {
            name: Checkbox(True, description=labels[name], indent=False) for name in labels
        }
        self.button = Button(description=self.action, button_style="warning")
        self.button.layout.width = "max-content"
        self.status, self._live, self._results = Label(repr(self)), Output(), HTML()
        for tick in self.ticks.values():
            tick.layout.width, tick.layout.min_width = "auto", "12em"
            tick.observe(self._offer, "value")
        self.button.on_click(self._pressed)
        ticks = Box(list(self.ticks.values()), layout=Layout(flex_flow="row wrap"))
        controls = [ticks, self.button] if self._work else []
        super().__init__([*controls, self.status, self._live, self._results])

    def __repr__(self) -> str:
        if not self._work:
            return f"Nothing has been handed in for lesson {self.lesson} yet."
        count = in_figures(len(self._work), "hand-in")
        return f"{count} for lesson {self.lesson}. Their code runs only when you press the button."

    @abstractmethod
    def _run(self, work: list[Work]) -> str:
        """Set `rows`, and give them as HTML."""

    def _ticked(self) -> list[Work]:
        return [one for one in self._work if self.ticks[one.student].value]

    def _offer(self, _change: Any = None) -> None:
        self.button.disabled = not self._ticked()

    def _pressed(self, _button: Button) -> None:
        # The second half of a double click arrives when the first has finished.
        if self.button.disabled:
            return
        self.button.disabled, self.status.value = True, "Running…"
        self.rows, self._results.value, work = [], "", self._ticked()
        self._live.clear_output()
        with self._live:
            try:
                self._results.value = self._run(work)
                self.status.value = f"Ran the code of {in_figures(len(work), 'hand-in')}."
            except (WhistError, KeyboardInterrupt) as stop:
                self.status.value = str(stop) or "Stopped."
                self._offer()


class Marking(Panel):
    """Marks the rules that students wrote in lesson 14, with the lesson's own checks."""

    task, lesson, action = "rules", 14, "Run the ticked code, and mark it"

    def _run(self, work: list[Work]) -> str:
        self.rows = [marked(one) for one in tqdm(work, "Marking", unit="student", leave=False)]
        return as_html("marks", rows=self.rows, rules=list(RULES))


class ClassLeague(Panel):
    """Plays each student's `mine` from lesson 11 against the others.

    Each plays at least `games_each` games: those who stay share out the games of any who forfeit.
    """

    task, lesson, action = "player", 11, "Run the ticked players in a league"

    def __init__(self, hand_ins: HandIns, games_each: int = 400, seed: int | None = 0) -> None:
        if type(games_each) is not int or not 1 <= games_each <= MOST_GAMES_EACH:
            raise WhistError(f"games_each must be a whole number from 1 to {MOST_GAMES_EACH:,}.")
        self._games_each, self._seed = games_each, checked_seed(seed)
        super().__init__(hand_ins)

    def _run(self, work: list[Work]) -> str:
        league = played(work, self._games_each, self._seed)
        files = {one.student: one.file for one in work}
        self.rows = [
            {"player": row["player"], **row, "file": files.get(row["player"])}
            for row in league.standings
        ]
        display(league)
        return as_html("league", rows=self.rows)
