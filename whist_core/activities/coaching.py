"""The coach's corner of a table: a hint in two steps, and the chances for each move."""

from collections.abc import Callable
from functools import partial

from whist_core.games.knockout.coach.odds import odds, percent
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import life_to_be_had
from whist_core.rules.cards import Card, Move
from whist_core.rules.view import AnyView
from whist_core.strategy import hint
from whist_core.strategy.coach.reasons import as_advice
from whist_core.table.scene import Action, Block, Button, Sheet, Status, Text


class Coach:
    """Remembers what was asked about one view, and has nothing to say about any other.

    `outseen` is for a table where the pupil may know more of the other hands than the coach does.
    `when_asked` lets the table put away whatever would cover the answer.
    Only Knockout Whist's coach `weighs` the chances.
    `overrule` is given the coach's move, and may return a nudge and an answer to say instead.
    """

    def __init__(
        self,
        outseen: bool = False,
        when_asked: Action = lambda: None,
        weighs: bool = True,
        overrule: Callable[[Move], tuple[str, str] | None] = lambda move: None,
    ) -> None:
        self.outseen, self._when_asked, self._weighs = outseen, when_asked, weighs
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
        return [ask, chances] if self._weighs else [ask]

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
        if self.outseen and view.legal_moves()[1:]:
            said += " The coach cannot see the other hands, so you may find a better move."
        self._said.append(said)

    def _weigh(self, view: AnyView) -> None:
        assert isinstance(view, View)
        self._turn_to(view)
        self._chances = [] if self._chances else _chances(view, self.outseen)


def _chances(view: View, outseen: bool) -> list[Block]:
    moves = odds(view)
    praise = "good" if sum(move.best for move in moves) > 1 else "best"
    star = f"★\N{NO-BREAK SPACE}{praise}"
    rows = [
        [_label(m.move), percent(m.chance), f"{m.tricks:.1f}", star if m.best else ""]
        for m in moves
    ]
    head = ["Move", "Any trick", "How many", "Coach"]
    blind = [Text("The coach cannot see the other hands.", "quiet")] if outseen else []
    return [Sheet("The coach's guess for this round", head, rows), Text(_stake(view)), *blind]


def _stake(view: View) -> str:
    if view.tricks_won[view.seat]:
        return "You have a trick, so you stay in."
    if life_to_be_had(view):
        return "With no trick, you may get a dog's life."
    return "With no trick, you are out."


def _label(move: Move) -> str:
    return move.label if isinstance(move, Card) else move.capitalize()
