"""Laying out a puzzle by tapping cards. The engine says at each tap what the answer would be."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from whist_core.activities.card_editor import CardEditor, Pile, players_menu, trumps_menu
from whist_core.activities.exercises.voting import question_in
from whist_core.games.knockout.puzzles.layout import KINDS, LONGEST_TITLE, MOST_OPEN_HANDS, Layout
from whist_core.rules.notation import parse_trumps, spaced
from whist_core.rules.trick import winning
from whist_core.table.activity import Back
from whist_core.table.scene import Block, Button, Choice, Field, Row


def solution_of(layout: Layout) -> str:
    """The question and every right answer, for its maker. Raises WhistError if it has none."""
    question = question_in(layout.activity(""))
    turn = (
        f"The choice is in trick {len(question.at.round.tricks) + 1}. " if layout.is_round else ""
    )
    answer = question.right_in_words()
    # The editor shows a trick's cards, and not who played them.
    if layout.kind == "who-wins" and (best := winning(question.at.plays, layout.trumps)):
        answer += f", with the {best[1].label}"
    return f"“{question.prompt}” {turn}Answer: {answer}."


class PuzzleMaker(CardEditor):
    """`buttons` gives what else can be done with the layout, or with None while it is no puzzle.

    `outline` is all of the layout but its cards.
    """

    prompt = "Make a puzzle"

    def __init__(self, layout: Layout, buttons: Callable[[Layout | None], list[Button]]) -> None:
        super().__init__([*map(spaced, layout.piles), *[""] * MOST_OPEN_HANDS][:MOST_OPEN_HANDS])
        self.outline, self.buttons = layout, buttons

    def __repr__(self) -> str:
        return self.layout.as_text()

    @property
    def layout(self) -> Layout:
        return replace(self.outline, piles=self.held())

    @property
    def piles(self) -> list[Pile]:
        return self.outline.places

    def choose_kind(self, kind: str, players: int = 2) -> None:
        self.outline = self.outline.as_kind(kind, players)

    def choose_trumps(self, trumps: str) -> None:
        self.outline = replace(self.outline, trumps=parse_trumps(trumps))

    def choose_leader(self, seat: str) -> None:
        self.outline = replace(self.outline, leader=int(seat))

    def name(self, title: str) -> None:
        self.outline = replace(self.outline, title=" ".join(title.split()))

    def try_it(self) -> None:
        self.show(self.layout.activity(""), Back("to-maker", "Back to the cards"))

    def verdict(self) -> str:
        return solution_of(self.layout)

    def settings(self) -> list[Block]:
        outline, kinds = self.outline, {id: kind.name for id, kind in KINDS.items()}
        question = Choice("kind", "Question", kinds, outline.kind, self.choose_kind, menu=True)
        trumps = trumps_menu(str(outline.trumps or "none"), self.choose_trumps)
        if not outline.is_round:
            return [question, trumps]
        seats = {str(seat): pile.owner for seat, pile in enumerate(self.piles)}
        counts, seat = range(2, MOST_OPEN_HANDS + 1), partial(self.choose_kind, outline.kind)
        leader = Choice("leader", "Leader", seats, str(outline.leader), self.choose_leader, True)
        return [question, players_menu(counts, len(seats), seat), trumps, leader]

    def next_steps(self, is_ready: bool) -> list[Block]:
        label, layout = "Title, if you want one", self.layout
        title = Field("title", label, layout.title, self.name, limit=LONGEST_TITLE)
        trying = Button("try", "Try it", self.try_it if is_ready else None)
        return [title, Row([trying, *self.buttons(layout if is_ready else None)])]
