"""The coach's buttons at a table: a hint in two steps, and the chances for each move."""

from collections.abc import Callable
from functools import partial

from whist_core.rules.cards import Move
from whist_core.rules.view import AnyView
from whist_core.strategy import hint
from whist_core.strategy.coach.reasons import as_advice
from whist_core.table.scene import Action, Block, Button, Status, Text


class Coach:
    """Holds the hint and chances for the view last asked about, and shows them only for that.

    `chances` gives the sheet of chances, in a game that has one.
    With `hands_open`, the pupil may have seen the other hands, so it says that it has not.
    `when_asked` lets the table put away whatever would cover the answer.
    `overrule` is given the coach's move, and may return a nudge and an answer to say instead.
    """

    def __init__(
        self,
        chances: Callable[[AnyView], list[Block]] | None,
        hands_open: bool = False,
        when_asked: Action = lambda: None,
        overrule: Callable[[Move], tuple[str, str] | None] = lambda move: None,
    ) -> None:
        self.hands_open, self._when_asked, self._sheet = hands_open, when_asked, chances
        self._overrule = overrule
        self.hush()

    def hush(self) -> None:
        self._view: AnyView | None = None
        self._said: list[str] = []
        self.close_chances()

    def close_chances(self) -> None:
        self._chances: list[Block] = []

    def buttons(self, view: AnyView | None) -> list[Button]:
        """The buttons for the seat to act, disabled where there is no view to ask about."""
        label = "Tell me" if view == self._view and self._said else "Hint"
        weigh = partial(self._weigh, view) if view else None
        chances = Button("chances", "Chances", weigh, picked=bool(self.blocks(view)))
        ask = Button("hint", label, partial(self._hint, view) if view else None)
        return [ask, chances] if self._sheet else [ask]

    def status(self, view: AnyView | None) -> Status | None:
        return Status(self._said[-1]) if view == self._view and self._said else None

    def blocks(self, view: AnyView | None) -> list[Block]:
        return self._chances if view == self._view else []

    def _turn_to(self, view: AnyView) -> None:
        self._when_asked()
        if view != self._view:
            self.hush()
            self._view = view

    def _hint(self, view: AnyView) -> None:
        self._turn_to(view)
        advice = hint(view)
        if instead := self._overrule(advice.move):
            nudge, answer = instead
            self._said.append(answer if self._said else nudge)
            return
        told = as_advice(advice.move, advice.kind, advice.reason)
        said = told if self._said else advice.nudge
        if self.hands_open and view.legal_moves()[1:]:
            said += " The coach cannot see the other hands, so you may find a better move."
        self._said.append(said)

    def _weigh(self, view: AnyView) -> None:
        assert self._sheet
        self._turn_to(view)
        blind = [Text("The coach cannot see the other hands.", "quiet")] if self.hands_open else []
        self._chances = [] if self._chances else [*self._sheet(view), *blind]
