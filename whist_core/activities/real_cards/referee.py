"""Two questions that settle a dispute over real cards. Neither records anything."""

from functools import partial

from whist_core.activities.pack import Pack, suit_buttons
from whist_core.records.replay.narration import why_it_wins
from whist_core.rules.cards import PACK, Card, Suit, of_suit
from whist_core.rules.trick import Play, Plays, winning
from whist_core.rules.wording import ordinal, sentence
from whist_core.table.activity import Activity
from whist_core.table.scene import Block, Button, Cards, Face, Group, Row, Scene, Status, Text
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import InAnyGame
from whist_core.teaching.questions.move_questions import Allowed
from whist_core.teaching.questions.trick_questions import why_it_loses


class WhoWon(Activity):
    """Says which of up to `players` cards wins. With no `trumps`, it asks for them first."""

    def __init__(self, trumps: Suit | None, players: int) -> None:
        super().__init__()
        self.trumps, self.players = trumps, players
        self.start_again()

    def set_trumps(self, suit: Suit) -> None:
        self.trumps = suit

    def tap(self, card: Card) -> None:
        """Adds a card to the trick, or takes it back."""
        if card in self.cards:
            self.cards.remove(card)
        else:
            self.cards.append(card)

    def start_again(self) -> None:
        self.cards: list[Card] = []
        self.pack = Pack()

    def scene(self) -> Scene:
        if self.trumps is None:
            return Scene("What are trumps?", answers=[suit_buttons("trumps", self.set_trumps)])
        plays = tuple(Play(place, card) for place, card in enumerate(self.cards))
        best = winning(plays, self.trumps) if plays[1:] else None
        faces = [
            Face(card, caption="best" if (place, card) == best else "" if place else "led")
            for place, card in enumerate(self.cards)
        ]
        trick: list[Block] = [Group("referee-trick", [Cards("Played", faces)])] if faces else []
        undo = Button("take-back", "Take back", self.cards.pop if faces else None, once=True)
        why_not = self._why_not_the_highest(plays)
        if len(plays) == self.players:
            again = Button("another", "Another trick", self.start_again, once=True)
            prompt, below = "Who won that trick?", [*why_not, Row([undo, again])]
            return Scene(prompt, status=self._verdict(plays), above=trick, below=below, large=True)
        return Scene(
            f"Tap the {ordinal(len(plays) + 1)} card played.",
            status=self._verdict(plays),
            above=[self.pack.block(self.tap, dict.fromkeys(self.cards, "")), *trick],
            below=[Group("referee-why", [*why_not, undo])] if faces else [],
        )

    def _verdict(self, plays: Plays) -> Status:
        best = winning(plays, self.trumps)
        if not best or len(plays) == 1:
            return Status(f"Trumps are {self.trumps}.")
        card, is_over = best[1], len(plays) == self.players
        wins = "wins" if is_over else "is winning"
        said = f"The {card.label} {wins}. It is {why_it_wins(plays, self.trumps)}."
        return Status(said, "right" if is_over else "plain")

    def _why_not_the_highest(self, plays: Plays) -> list[Block]:
        """The usual cause of a dispute. In the status, it would light up a card that loses."""
        best = winning(plays, self.trumps)
        highest = max(self.cards, key=lambda card: card.rank, default=None)
        if best and highest and highest.rank > best[1].rank:
            return [Text(why_it_loses(highest, plays, self.trumps))]
        return []


class MayIPlay(Activity):
    """Says whether a card may follow a lead. With `dogs`, the player may say that they are one."""

    def __init__(self, trumps: Suit | None, dogs: bool) -> None:
        super().__init__()
        self.trumps, self.dogs = trumps, dogs
        self.start_again()

    def start_again(self) -> None:
        self.led: Suit | None = None
        self.card: Card | None = None
        self.verdict: Status | None = None
        self.pack = Pack()

    def set_led(self, suit: Suit) -> None:
        self.led = suit

    def tap(self, card: Card) -> None:
        self.card = card
        if card.suit is self.led:
            self.decide(holds_suit_led=True)

    def decide(self, holds_suit_led: bool = False, is_dog: bool = False) -> None:
        """Makes the smallest position that fits the answers, and asks the engine about it."""
        card, led = self.card, self.led
        assert card
        assert led
        lead, spare, *_ = (other for other in of_suit(PACK, led) if other != card)
        hand = [card, spare] if holds_suit_led else [card]
        around = InAnyGame(dogs="You" if is_dog else "")
        at = Teaching.of("knockout").in_play([lead], hand, around)
        rule = Allowed(at, "").rule()
        if card not in at.round.legal_moves():
            self.verdict = Status(f"No. {rule}", "wrong")
            return
        last = " In the last trick, you must play it." if is_dog else ""
        trump = " It is a trump." if card.suit is self.trumps else ""
        self.verdict = Status(f"Yes. {rule}{last or trump}", "right")

    def scene(self) -> Scene:
        if self.led is None:
            return Scene("What suit was led?", answers=[suit_buttons("led", self.set_led)])
        again = Button("another", "Start again", self.start_again, "quiet", once=True)
        led = Text(f"{sentence(self.led)} were led.")
        if self.card is None:
            below: list[Block] = [self.pack.block(self.tap, {}), Row([again])]
            return Scene("Tap your card.", above=[led], below=below)
        shown = [Group("referee-trick", [Cards("Your card", [Face(self.card)])])]
        if self.verdict:
            return Scene(
                "May I play this?", status=self.verdict, above=shown, aside=[again], large=True
            )
        answers = [
            Button("holds", "Yes", partial(self.decide, holds_suit_led=True), once=True),
            Button("holds-none", "No", self.decide, once=True),
        ]
        if self.dogs:
            answers.append(
                Button("dog", "I am a dog", partial(self.decide, is_dog=True), once=True)
            )
        return Scene(
            f"Do you hold any {self.led}?",
            above=shown,
            answers=[Group("big-buttons", answers)],
            aside=[again],
        )
