"""For each kind of table, the keys that take a pupil through its fullest screens."""

from functools import singledispatch

from tests.activities.puzzles.pupil import fail_it, solve_it
from tests.lessons.answer_key import ANSWERS
from tests.lessons.test_exercises import lines_of_play
from tests.table.screen import Screen
from tests.teaching.pupils import possible_answers, to_press
from whist_core.activities.deals.library import DealLibrary
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import FreeHand, PlayOut
from whist_core.activities.game.lobby import Lobby
from whist_core.activities.game.pass_and_play import PassAndPlay
from whist_core.activities.ladder.rungs import Ladder
from whist_core.activities.puzzles.menu import PuzzleMenu
from whist_core.activities.real_cards.table import RealCards
from whist_core.games.knockout.chances.guess_and_try import GuessAndTry
from whist_core.games.knockout.chances.simulation import Simulation
from whist_core.games.knockout.editor.start_screen import DealEditor
from whist_core.games.knockout.hidden_hands import HiddenHands
from whist_core.games.knockout.own_rules.check_table import RuleCheck
from whist_core.games.knockout.own_rules.game_table import OwnRulesTable
from whist_core.games.knockout.player_tournament import Tournament
from whist_core.games.knockout.practice.menu import PracticeMenu
from whist_core.games.knockout.practice.mixed_test import LENGTH
from whist_core.games.two_sided.try_maxim import TryMaxim
from whist_core.teaching.topics import ALL_TOPICS

# It gives the page the questions that Python had.
QUERY = "?code=7"
# fit.js understands these two as well as a table's own keys.
NEXT_CONTROL, HOLD = "next-control", "hold"


class Noted(Screen):
    """Notes the keys that the pupil presses, for a page to press in its turn."""

    keys = ()

    def press(self, name, value=None):
        self.keys += () if name == "tick" else (self.offers(name),)
        return super().press(name, value)

    def give(self, answer):
        table = self.activity.on_top
        question = table.question
        for option in (answer ^ table.picked) if question.many else answer:
            if (option in answer) != (option in table.picked) or not question.many:
                self.press(to_press(option, question))
        return self.press("Check") if question.many else self

    def miss(self):
        """Give the wrong answer that has the longest feedback."""
        question = self.activity.on_top.question
        wrong = [answer for answer in possible_answers(question) if not question.mark(answer).right]
        return self.give(max(wrong, key=lambda answer: len(question.mark(answer).text)))


@singledispatch
def wordiest_way_through(activity):
    """The keys of a pupil who meets the longest feedback, asks to be shown, and gets there."""
    raise AssertionError(f"Add a way through a {type(activity).__name__} to ways_through.py.")


@wordiest_way_through.register
def _(table: OneQuestion):
    return Noted(table).miss().miss().press("Show me").give(table.question.model_answer()).keys


@wordiest_way_through.register
def _(table: PlayOut):
    screen, right = Noted(table), ANSWERS[table.id]
    lines = [list(map(str, each)) for each in lines_of_play(table.puzzle, table.round)]
    lost = next(line for line in lines if " ".join(line) not in right)
    for key in [*lost, "Try again", *lost, "Show me", *right[0].split()]:
        screen.wait().press(key)
    return screen.keys


@wordiest_way_through.register
def _(table: HiddenHands):
    screen, safe = Noted(table), table.puzzle.safe_moves
    lucky = to_press(next(move for move in table.round.legal_moves() if move not in safe))
    for key in (lucky, "Try again", lucky, "Show me", to_press(next(iter(safe))), "Watch it"):
        screen.press(key)
    return screen.keys


@wordiest_way_through.register
def _(table: TryMaxim):
    other = next(card for card in table.view.legal_moves() if card != table.advised)
    return Noted(table).press(str(other)).press("evidence").keys


@wordiest_way_through.register
def _(table: Stepper):
    return ["next"] * (len(table.stops()) - 1)


@wordiest_way_through.register
def _(table: FreeHand):
    screen = Noted(table)
    while not screen.wait().scene["solved"]:
        screen.press(to_press(table.round.legal_moves()[0]))
    return screen.keys


@wordiest_way_through.register
def _(library: DealLibrary):
    """The deal with the most cards at a question, and the one with the longest note."""

    def notes(name):
        return [note for chapter in library.deals[name].chapters for note in chapter.notes]

    fullest = max(library.deals, key=lambda name: len(library.deals[name].chapters[0].round.moves))
    wordiest = max(library.deals, key=lambda name: max(len(note.say) for note in notes(name)))
    screen = Noted(library)
    for name in dict.fromkeys([wordiest, fullest]):
        through_a_deal(screen.press(f"deal-{name}"), to_the_end=name == wordiest)
        screen.press("to-library")
    return screen.keys


def through_a_deal(screen, to_the_end=True):
    """Miss each question, and step on to the end or else just past the first."""
    viewer = screen.activity.on_top
    while not viewer.at_end and (to_the_end or not viewer.tries):
        if viewer.frame.kind == "ask":
            at, mark = viewer.frame.round, viewer.question().mark
            wrong = [card for card in at.hands[at.to_act] if mark(card).tone == "wrong"]
            if wrong:
                screen.press(str(max(wrong, key=lambda card: len(mark(card).text))))
            screen.press(to_press(viewer.question().played))
        else:
            screen.press("next")
    return screen


@wordiest_way_through.register
def _(menu: PracticeMenu):
    screen = Noted(menu, query=QUERY)
    for topic in ALL_TOPICS:
        screen.press(f"topic-{topic}").miss().press("to-menu")
    screen.press("test").miss().press("go").press("to-menu").press("test")
    for _ in range(LENGTH - 1):
        screen.miss().press("go")
    return screen.keys


@wordiest_way_through.register
def _(menu: PuzzleMenu):
    screen = fail_it(Noted(menu).press("next-puzzle")).press("show-me")
    solve_it(screen).press("lesson").press("skip-lesson")
    return solve_it(screen).press("to-puzzles").keys


@wordiest_way_through.register
def _(table: GuessAndTry):
    return [
        f"guess-{table.evidence.answer - 1 if table.evidence.answer else 1}",
        NEXT_CONTROL,
        "evidence",
    ]


@wordiest_way_through.register
def _(table: Simulation):
    return ["guess-0" if table.experiment.guesses else "predict", "play-10"]


@wordiest_way_through.register
def _(table: Tournament):
    return ["go"] if table.find_bug else [HOLD, "go", "go"]


@wordiest_way_through.register
def _(table: RuleCheck):
    return ["go"]


@wordiest_way_through.register
def _(table: DealEditor):
    return ["make", "fill", "play-cards", NEXT_CONTROL]


@wordiest_way_through.register
def _(table: RealCards):
    """A refusal, a cut and the evening's end."""
    counts = ["counts", "done", *["more-0", "more-1"] * 3, "more-2", "done"]
    last_round = ["next", "trumps-diamonds", *["trick-0"] * 6]
    return ["start", "dealer-0", "trumps-diamonds", *counts, "cut-0", *last_round, "end"]


@wordiest_way_through.register
def _(table: Lobby | Ladder | PassAndPlay | OwnRulesTable):
    """The deal, and the first two turns."""
    return [NEXT_CONTROL] * 3
