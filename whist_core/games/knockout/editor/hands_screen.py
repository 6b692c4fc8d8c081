"""Your own deal, first screen: the players and their hands."""

from collections.abc import Callable
from functools import partial
from random import Random

from whist_core.activities.pack import TRUMPS, pack_to_tap
from whist_core.games.knockout.editor.draft import Draft
from whist_core.games.knockout.editor.play_screen import DealPlay
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.records.author_notes import Words
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand
from whist_core.rules.wording import counted, sentence, whose
from whist_core.table.activity import Activity, Back
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Block, Button, Choice, Field, Fold, Row, Scene, Status, Text

LONGEST_NAME = 30
HOW = (
    "Type cards like AH 10S 2C, or tap them below. "
    "Every hand needs the same number, but a dog gets just one."
)


class DealForm(Activity):
    def __init__(self, draft: Draft, words: Words) -> None:
        super().__init__()
        self.draft, self.words = draft, words
        self.picking_for = 0
        self.status = Status()

    @property
    def begun(self) -> bool:
        return any(self.draft.hands) or self.words != Words() or self.draft.names != Draft().names

    def attempt(self, change: Callable[..., object], *arguments: object) -> None:
        self.status = Status()
        try:
            change(*arguments)
        except WhistError as refusal:
            self.status = Status(str(refusal), "wrong")

    def seat_players(self, number: str) -> None:
        self.draft.players = int(number)
        self.picking_for = min(self.picking_for, self.draft.players - 1)

    def ask_to_clear(self) -> None:
        keep = Button("keep", "No, keep my deal", self.close_inner)
        lose = Button("lose", "Yes, rub it out", self.clear)
        warning = "This rubs out your cards, names and notes."
        self.show(AreYouSure("Start again?", warning, keep, lose))

    def clear(self) -> None:
        self.draft, self.words, self.picking_for = Draft(), Words(), 0
        self.status = Status()
        self.close_inner()

    def play(self) -> None:
        self.show(DealPlay(self.draft, self.words), Back("to-hands", "Change the hands"))

    def scene(self) -> Scene:
        draft = self.draft
        names = [draft.name(seat) for seat in draft.seats]
        numbers = {str(number): str(number) for number in SEATS}
        is_short = any(len(hand) < draft.full_size for hand in draft.held())
        fill = partial(self.attempt, draft.fill, Random()) if is_short else None
        tools = [
            Button("fill", f"Fill up to {counted(draft.full_size, 'card')} each", fill),
            Button("again", "Start again", self.ask_to_clear if self.begun else None, "quiet"),
        ]
        play = Button("play-cards", "Play the cards", partial(self.attempt, self.play), "primary")
        return Scene(
            "Deal the cards",
            status=self.status,
            above=[
                Choice("players", "Players", numbers, str(draft.players), self.seat_players),
                Text(HOW, "quiet"),
                *(self._hand(seat, name) for seat, name in enumerate(names)),
                Row(tools),
                *self._pack(names),
                *self._settings(names),
            ],
            answers=[Row([play])],
        )

    def _hand(self, seat: int, name: str) -> Field:
        typed = self.draft.hands[seat]
        try:
            size = len(parse_hand(typed))
        except WhistError as refusal:
            hint = f"✗ {refusal}"
        else:
            hint = sentence(counted(size, "card"))
            if size == 1 and max(map(len, self.draft.held())) > 1:
                hint += ", so a dog"
        change = partial(self.attempt, self.draft.hands.__setitem__, seat)
        label = f"{seat + 1}. {sentence(whose(name))} hand"
        return Field(f"hand-{seat}", label, typed, change, hint, limit=300)

    def _pack(self, names: list[str]) -> list[Block]:
        held = self.draft.held()
        holders = {card: names[seat] for seat, hand in enumerate(held) for card in hand}

        def pick_for(seat: str) -> None:
            self.picking_for = int(seat)

        seats = {str(seat): f"{name} ({len(held[seat])})" for seat, name in enumerate(names)}
        return [
            Choice("picking-for", "Tap cards for", seats, str(self.picking_for), pick_for),
            *pack_to_tap(holders, partial(self.attempt, self.draft.toggle, self.picking_for)),
        ]

    def _settings(self, names: list[str]) -> list[Block]:
        draft = self.draft

        def choose_dealer(seat: str) -> None:
            draft.chosen_dealer = int(seat)

        def setter(name: str) -> Callable[[str], None]:
            return partial(self.attempt, setattr, draft, name)

        def name_field(seat: int) -> Field:
            rename = partial(self.attempt, draft.names.__setitem__, seat)
            label = f"Name of player {seat + 1}"
            return Field(f"name-{seat}", label, draft.names[seat], rename, limit=LONGEST_NAME)

        dealers = {str(seat): name for seat, name in enumerate(names)}
        rules = {rule: rule.capitalize() for rule in DOGS_LIFE}
        menus = [
            Choice("trumps", "Trumps", TRUMPS, draft.trumps, setter("trumps"), menu=True),
            Choice("dealer", "Dealer", dealers, str(draft.dealer), choose_dealer, menu=True),
        ]
        folded: list[Block] = [
            Row([name_field(seat) for seat in draft.seats]),
            Choice("dogs-life", "Dog's life", rules, draft.dogs_life, setter("dogs_life")),
            Text(DOGS_LIFE[draft.dogs_life], "quiet"),
        ]
        return [Row(menus), Fold("more-settings", "Names and the dog's life", folded)]
