"""The table at which one of a student's rules is checked, and a disagreement is drawn."""

from time import perf_counter

from whist_core.display.charts import IN_BROWSER
from whist_core.games.knockout.chances.simulation import BATCH_SECONDS
from whist_core.games.knockout.own_rules.cases import (
    Beats,
    Case,
    KnockedOut,
    Playable,
    RoundEnd,
    TrickWinner,
)
from whist_core.games.knockout.own_rules.marking import Answer, Check, Rule
from whist_core.games.knockout.player_tournament import REST_SECONDS
from whist_core.rules.cards import Hand, Suit
from whist_core.rules.names import ANIMALS, DEFAULT_NAMES, YOU
from whist_core.table.activity import Activity
from whist_core.table.felt import badges, empty_felt
from whist_core.table.scene import Block, Button, Face, Felt, Row, Scene, Status, Text, Tick

# The site offers to run any code that has been changed.
RERUN = "To try a change in JupyterLab, run the cell again."


class RuleCheck(Activity):
    """A pass finishes the exercise. A failure is not recorded, since each starter is wrong."""

    def __init__(self, id: str, prompt: str, rule: str, function: Rule) -> None:
        super().__init__(id)
        self.prompt, self.check = prompt, Check(rule, function)
        self.running = False

    def __repr__(self) -> str:
        return f"{self.id}: {self.prompt} (checks {self.check.rule})"

    def start(self) -> None:
        self.running = True

    def stop(self) -> None:
        self.running = False

    def batch(self) -> None:
        until = perf_counter() + BATCH_SECONDS
        self.check.step()
        while not self.check.mark and perf_counter() < until:
            self.check.step()
        if mark := self.check.mark:
            self.effect("reveal-status")
            if mark.passed:
                self.record_finish()

    def scene(self) -> Scene:
        mark, rule = self.check.mark, self.check.rule
        if mark is None and self.running:
            return Scene(
                self.prompt,
                status=Status(f"Checking {rule}…"),
                answers=[Row([Button("go", "Stop", self.stop)])],
                below=[Text(f"Right in {self.check.agreed:,} positions so far.", "quiet")],
                tick=Tick(self.batch, REST_SECONDS),
            )
        if mark is None:
            go = Button("go", "Check it", self.start, "primary", once=True)
            told = Status(f"Try {rule} against the rules, on many deals.")
            return Scene(self.prompt, status=told, answers=[Row([go])])
        if mark.wrong is None:
            status = Status(mark.text, "right" if mark.passed else "wrong")
            return Scene(self.prompt, status=status, solved=mark.passed)
        case = mark.wrong.case
        text = mark.text if mark.wrong.trouble else f"{mark.text} {case.reason}"
        below = evidence(mark.wrong) + ([] if IN_BROWSER else [Text(RERUN, "quiet")])
        return Scene(self.prompt, felt_of(case), Status(text, "wrong"), below=below)


def evidence(answer: Answer) -> list[Block]:
    """What a student needs to find the fault: the arguments, the line and any printing."""
    shown = {
        f"Your {answer.case.rule} was given:": answer.case.call,
        "It stopped at:": "\n".join(answer.lines),
        "It printed:": answer.printed,
    }
    pairs = ((Text(title, "quiet"), Text(code, "code")) for title, code in shown.items() if code)
    return [block for pair in pairs for block in pair]


def felt_of(case: Case) -> Felt:
    match case:
        case Playable(hand, lead):
            felt = empty_felt((YOU, ANIMALS[0]))
            you, fox = felt.seats
            you.hand, you.slots = [Face(card) for card in hand], len(hand)
            fox.played, fox.led = Face(lead) if lead else None, bool(lead)
            felt.turn = "Your turn" if lead else "Your lead"
            return felt
        case Beats(card, best, trumps):
            return _trick_felt((best, card), trumps)
        case TrickWinner(trick, trumps):
            return _trick_felt(trick, trumps)
    assert isinstance(case, RoundEnd)
    felt = Felt(empty_felt(case.names).seats, info="End of the round", scores=True)
    dogs = case.outcome.new_dogs if isinstance(case, KnockedOut) else ()
    for number, seat in enumerate(felt.seats):
        seat.tricks, seat.badges = case.won[number], badges(dog=number in dogs)
    return felt


def _trick_felt(cards: Hand, trumps: Suit) -> Felt:
    """A card is alone in a trick when a dog has knocked."""
    felt = empty_felt(DEFAULT_NAMES[: max(2, len(cards))])
    for seat, card in zip(felt.seats, cards, strict=False):
        seat.played = Face(card)
    felt.trumps, felt.seats[0].led = trumps, True
    if not cards[1:]:
        felt.seats[1].knocked, felt.seats[1].badges = True, badges(dog=True)
    return felt
