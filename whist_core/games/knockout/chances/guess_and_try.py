"""A tip put to the test: guess, try it at the table, then see the evidence."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from whist_core.activities.exercises.short_hands import FreeHand
from whist_core.activities.exercises.voting import Guess
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE, Evidence
from whist_core.games.knockout.lesson_deals import short_deal
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.refusals import one_of
from whist_core.table.activity import Activity
from whist_core.table.chart_blocks import figure, warming_up
from whist_core.table.scene import Button, Row, Scene, Status
from whist_core.teaching.game_teaching import position_of

PLAYERS = 3


def _deal(cards: int, trumps: str, number: int) -> Round:
    return short_deal(number, cards, PLAYERS, suits=4, trumps=trumps, dog=False)


def _you_deal(number: int) -> Round:
    """The dealer plays last to the first trick."""
    return _deal(4, "turned", number * PLAYERS + 1)


TABLES: dict[str, tuple[str, Callable[[int], Round]]] = {
    "calling": ("Try it. Then call another suit with the same cards.", partial(_deal, 4, "called")),
    "ranks": ("Try it. Which of your cards win?", partial(_deal, 5, "turned")),
    "trumping": ("Try it. When does the trumping start?", partial(_deal, 7, "turned")),
    "playing-last": ("Try it. You play last to the first trick.", _you_deal),
}


class GuessAndTry(Activity):
    """A guess is never marked. Seeing the evidence finishes the exercise."""

    def __init__(self, id: str, prompt: str, tip: str) -> None:
        one_of("tip", tip, EVIDENCE)
        super().__init__(id)
        self.prompt, self.tip = prompt, tip
        self.guess: int | None = None
        self.shown = False
        self.hand = FreeHand(*TABLES[tip])

    def __repr__(self) -> str:
        return f"{self.id}: {self.prompt} ({'; '.join(self.evidence.guesses)})"

    @cached_property
    def evidence(self) -> Evidence:
        return EVIDENCE[self.tip]()

    def as_question(self) -> Guess:
        at, evidence = position_of(self.hand.round), self.evidence
        return Guess(at, self.prompt, evidence.guesses, evidence.answer, evidence.finding)

    def make_guess(self, guess: int) -> None:
        self.guess = self.last_answer = guess

    def same_cards(self) -> None:
        self.hand.begin(self.hand.round.history()[0])

    def reveal(self) -> None:
        self.shown = True
        self.record_finish()

    def back_to_table(self) -> None:
        self.shown = False

    def scene(self) -> Scene:
        if self.guess is None:
            tiles = [
                Button(f"guess-{place}", guess, partial(self.make_guess, place), "tile", once=True)
                for place, guess in enumerate(self.evidence.guesses)
            ]
            return Scene(
                self.prompt, None, Status("Tap your guess. Any guess is fine."), [Row(tiles)]
            )
        return self._evidence(self.guess) if self.shown else self._trying()

    def _trying(self) -> Scene:
        scene, played = self.hand.scene(), bool(self.hand.round.moves)
        buttons = [
            Button("same-cards", "Same cards", self.same_cards if played else None, "quiet"),
            Button("deal-again", "Deal again", self.hand.deal_again, "quiet"),
            Button(
                "evidence",
                "See the evidence",
                self.reveal,
                "primary" if self.hand.over else "plain",
            ),
        ]
        tick = warming_up() or scene.tick
        answers = [*scene.answers, Row(buttons)]
        return replace(scene, answers=answers, aside=[], solved=False, tick=tick)

    def _evidence(self, guess: int) -> Scene:
        evidence = self.evidence
        surprise = f"Surprise! The answer is “{evidence.guesses[evidence.answer]}”."
        verdict = "Good guess!" if guess == evidence.answer else surprise
        back = Button("to-table", "Back to the table", self.back_to_table, "quiet")
        return Scene(
            self.prompt,
            status=Status(f"{verdict}\n{evidence.finding}"),
            below=[*figure(evidence.chart), Row([back])],
            solved=True,
        )
