"""Laying out a puzzle by tapping cards. The engine says at each tap what the answer would be."""

from collections.abc import Callable
from dataclasses import replace

from whist_core.activities.exercises.voting import question_in
from whist_core.activities.pack import TRUMPS, pack_to_tap
from whist_core.games.knockout.puzzles.layout import KINDS, LONGEST_TITLE, MOST_OPEN_HANDS, Layout
from whist_core.rules.cards import Card
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_trumps
from whist_core.rules.wording import ordinal, sentence
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Block, Button, Choice, Field, Row, Scene, Status
from whist_core.teaching.position import table_of


def solution_of(layout: Layout) -> str:
    """The question and every right answer, for its maker. Raises WhistError if it has none."""
    question = question_in(layout.activity(""))
    turn = (
        f"The choice is in trick {len(question.at.round.tricks) + 1}. " if layout.is_round else ""
    )
    return f"“{question.prompt}” {turn}Answer: {question.right_in_words()}."


class PuzzleMaker(Activity):
    """`buttons` gives what else can be done with the layout, or with None while it is no puzzle."""

    def __init__(self, layout: Layout, buttons: Callable[[Layout | None], list[Button]]) -> None:
        super().__init__()
        self.layout, self.buttons, self.pile = layout, buttons, 0

    def __repr__(self) -> str:
        return self.layout.as_text()

    def choose_kind(self, kind: str, players: int = 2) -> None:
        self.layout, self.pile = self.layout.as_kind(kind, players), 0

    def choose_trumps(self, trumps: str) -> None:
        self.layout = replace(self.layout, trumps=parse_trumps(trumps))

    def choose_leader(self, seat: str) -> None:
        self.layout = replace(self.layout, leader=int(seat))

    def choose_pile(self, pile: str) -> None:
        self.pile = int(pile)

    def name(self, title: str) -> None:
        self.layout = replace(self.layout, title=" ".join(title.split()))

    def tap(self, card: Card) -> None:
        self.layout = self.layout.toggled(self.pile, card)

    def try_it(self) -> None:
        self.show(self.layout.activity(""), Back("to-maker", "Back to the cards"))

    def scene(self) -> Scene:
        layout = self.layout
        try:
            status, sound = Status(solution_of(layout), "right"), layout
        except WhistError as refusal:
            status, sound = Status(str(refusal)), None
        piles = {
            str(number): f"{sentence(place)}: {' '.join(card.label for card in pile) or 'empty'}"
            for number, (place, pile) in enumerate(zip(layout.places, layout.piles, strict=True))
        }
        where = "Tap cards for" if layout.is_round else "Tap cards, in the order played, for"
        title = Field(
            "title", "Title, if you want one", layout.title, self.name, limit=LONGEST_TITLE
        )
        trying = Button("try", "Try it", self.try_it if sound else None)
        return Scene(
            "Make a puzzle",
            status=status,
            above=[
                Row(self._settings()),
                Choice("pile", where, piles, str(self.pile), self.choose_pile),
                *pack_to_tap(self._captions(), self.tap),
            ],
            below=[title, Row([trying, *self.buttons(sound)])],
        )

    def _settings(self) -> list[Block]:
        layout, kinds = self.layout, {id: kind.name for id, kind in KINDS.items()}
        trumps = str(layout.trumps or "none")
        settings: list[Block] = [
            Choice("kind", "Question", kinds, layout.kind, self.choose_kind, menu=True),
            Choice("trumps", "Trumps", TRUMPS, trumps, self.choose_trumps, menu=True),
        ]
        if layout.is_round:
            counts = {str(count): str(count) for count in range(2, MOST_OPEN_HANDS + 1)}
            seats = {str(seat): name for seat, name in enumerate(table_of(len(layout.piles)))}
            settings += [
                Choice("players", "Players", counts, str(len(seats)), self._seat, True),
                Choice("leader", "Leader", seats, str(layout.leader), self.choose_leader, True),
            ]
        return settings

    def _seat(self, players: str) -> None:
        self.choose_kind(self.layout.kind, int(players))

    def _captions(self) -> dict[Card, str]:
        piles = self.layout.piles
        if self.layout.is_round:
            hands = zip(table_of(len(piles)), piles, strict=True)
            return {card: name for name, hand in hands for card in hand}
        played = {card: ordinal(turn) for turn, card in enumerate(piles[0], 1)}
        return played | {card: "You" for hand in piles[1:] for card in hand}
