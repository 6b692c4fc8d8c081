"""One question at the table: try, get a reason, try again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from whist_core.rules.cards import KNOCK, Card, Knock, Suit
from whist_core.rules.notation import spaced
from whist_core.rules.trick import Plays
from whist_core.rules.wording import move_label
from whist_core.table.activity import Activity
from whist_core.table.felt import (
    empty_felt,
    link_hand,
    scores_felt,
    seats_felt,
    show_parts,
    table_felt,
    trick_felt,
)
from whist_core.table.scene import (
    Action,
    Block,
    Button,
    Cards,
    Face,
    Felt,
    Group,
    Row,
    Scene,
    Seat,
    Status,
    Text,
)
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import Progress
from whist_core.teaching.questions.answers import NOBODY, Answer, Option, Somebody
from whist_core.teaching.questions.move_questions import MakeMove
from whist_core.teaching.questions.question import Mark, Question

MISSES_BEFORE_HELP = 2


def feedback(mark: Mark, chosen: Sequence[str] = ()) -> Status:
    if mark.right:
        return Status(f"Yes. {mark.text}", "right", chosen=chosen)
    return Status(mark.text, "wrong", chosen=chosen)


def key_of(option: Option) -> str:
    return str(option) if isinstance(option, Card) else f"answer-{option}"


def _described(seat: Seat) -> str:
    words = [seat.name, *seat.badges]
    words += [str(face.card) for face in (seat.played, *seat.hand) if face]
    if seat.knocked:
        words.append("knock")
    if seat.tricks is not None:
        words.append(f"won {seat.tricks}")
    if seat.stages:
        words.append(f"won {' then '.join(map(str, seat.stages))}")
    return " ".join(words)


class Marked(Activity):
    """An activity whose tries are marked and recorded."""

    reads = ("first-try",)

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.misses = 0
        self.tried = False

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.tried = bool(progress.attempts(self.id))

    def marked(self, mark: Mark, chosen: Sequence[str], tests: tuple[str, ...] = ()) -> Status:
        self.count(mark.right, mark.mistake, tests)
        return feedback(mark, chosen)

    def count(self, right: bool, mistake: str | None = None, tests: tuple[str, ...] = ()) -> None:
        self.record(right, not self.tried, mistake, tests)
        self.tried = True
        self.misses = 0 if right else min(self.misses + 1, MISSES_BEFORE_HELP)

    def help(self, show_me: Action) -> list[Button]:
        """The offer to show the answer, once the pupil has missed often enough."""
        return [Button("show-me", "Show me", show_me)] if self.misses >= MISSES_BEFORE_HELP else []


class OneQuestion(Marked):
    """`submit` labels the button that hands in several choices."""

    submit = "Check"
    fixed_cards = True

    def __init__(self, id: str, question: Question) -> None:
        super().__init__(id)
        self.question = question
        self.start_again()

    def __repr__(self) -> str:
        question, felt = self.question, self._felt()
        if felt is None:
            spreads = (f"{one.label} {spaced(one.cards)}" for one in question.spreads)
            return f"{self.id}: {question.prompt} ({', '.join(spreads) or question.background})"
        seats = map(_described, felt.seats)
        trumps = f"; {felt.trumps} are trumps" if felt.trumps else ""
        return f"{self.id}: {question.prompt} ({', '.join(seats)}{trumps})"

    def as_question(self) -> Question:
        return self.question

    def start_again(self) -> None:
        self.picked: Answer = frozenset()
        self.solved = False
        self.status = Status()

    def choose(self, option: Option) -> None:
        if not self.question.many:
            self.picked = frozenset([option])
            self.check()
            return
        others = frozenset() if option is NOBODY else self.picked - {NOBODY}
        self.picked = self.picked - {option} if option in self.picked else others | {option}
        still_wrong = [key for key in self.status.chosen if key != key_of(option)]
        self.status = replace(self.status, chosen=still_wrong)

    def check(self) -> None:
        if self.picked:
            self.answer(self.picked)
        else:
            self.status = Status(f"Tap your choices first. Then tap {self.submit}.")

    def answer(self, given: Answer) -> None:
        """Mark and record what was given. Its wrong options are then unpicked, for the next try."""
        mark = self.question.mark(given)
        values = tuple(self._value(each) for each in self.question.options() if each in given)
        self.last_answer = values if self.question.many else next(iter(values), None)
        wrong = given.difference(self.question.right_options)
        judged = sorted(map(key_of, given if mark.right else wrong))
        self.status = self.marked(mark, judged, self.question.exposes())
        self.solved = mark.right
        self.picked = given - wrong

    def _value(self, option: Option) -> object:
        """A player is given by name. Any other option is a move or a number already."""
        is_player = isinstance(option, Somebody) or option is NOBODY
        return self.question.label(option) if is_player else option

    def show_me(self) -> None:
        """Explain the answer, and leave the pupil to give it."""
        answer = self.question.model_answer()
        why = self.question.why_right(answer)
        self.picked = answer if self.question.many else frozenset()
        control = self.submit if self.question.many else self._label(*answer)
        self.status = Status(f"{why} Now tap {control}.")

    def scene(self) -> Scene:
        question = self.question
        words = [self._button(option) for option in question.word_options]
        buttons = self.buttons()
        onward = [button for button in buttons if button.style == "primary"]
        # Spreads cannot shrink to fit a phone as a felt does, so their buttons share a row.
        rows = [words + onward] if question.spreads else [words, onward]
        felt = self._felt()
        for option in question.options():
            if felt and isinstance(option, Somebody) and not self.solved:
                felt.seats[option.seat].answer = key_of(option)
        return Scene(
            question.prompt,
            felt,
            self.status if self.status.text else Status(self.how()),
            above=self._above(),
            answers=[Row(row) for row in rows if row],
            aside=[button for button in buttons if button not in onward],
            solved=self.solved and not onward,
        )

    def buttons(self) -> list[Button]:
        if self.solved:
            return [Button("again", "Do it again", self.start_again, "quiet", once=True)]
        check = Button("go", self.submit, self.check, "primary", once=True)
        return [check, *self.help(self.show_me)] if self.question.many else self.help(self.show_me)

    def how(self) -> str:
        if self.question.many:
            return f"Tap every one that fits. Then tap {self.submit}."
        cards = any(isinstance(option, Card) for option in self.question.options())
        knock = ", or Knock" if KNOCK in self.question.options() else ""
        return f"Tap a card{knock}." if cards else "Tap your answer."

    def _above(self) -> list[Block]:
        question = self.question
        blocks: list[Block] = [Text(question.background)] if question.background else []
        spreads = [
            Cards(label, [self._face(card) if offered else Face(card) for card in cards])
            for label, cards, offered in question.spreads
        ]
        return [*blocks, Group("spreads", spreads)] if spreads else blocks

    def _felt(self) -> Felt | None:
        question, at = self.question, self.question.at
        if question.shows in ("spreads", "words"):
            return None
        if question.shows == "stages":
            felt = replace(empty_felt(at.names), info="End of the game", scores=True)
            for number, seat in enumerate(felt.seats):
                seat.stages = question.stages(number)
            return felt
        if question.shows == "seats":
            return seats_felt(at.round.view(PUPIL), at.names)
        if question.shows == "scores":
            return scores_felt(at.round.view(PUPIL), at.names)
        if question.shows == "trick":
            felt = trick_felt(at.round.view(PUPIL), at.names, at.plays, won=self.solved)
            return self._explained(felt, at.plays)
        round_, plays = at.round, at.round.trick
        if self.solved and isinstance(question, MakeMove):
            (move,) = (option for option in question.options() if option in self.picked)
            round_ = round_.play(move)
            plays = round_.trick or round_.tricks[-1].plays
        view = round_.view(PUPIL)
        hand = (view.as_trick_ends() if plays and not view.trick else view).hand
        felt = trick_felt(view, at.names, plays, won=bool(plays) and not view.trick)
        if question.shows == "hands":
            felt = table_felt(view, at.names, opened=round_)
        felt.seats[0].hand = [self._face(card) for card in hand]
        felt.seats[0].slots = len(at.hand)
        if question.shows == "cards":
            del felt.seats[1:]
        elif KNOCK in question.options():
            felt.info = f"Trick {len(at.round.tricks) + 1} of {view.size}"
        return self._explained(felt, plays)

    def _explained(self, felt: Felt, plays: Plays) -> Felt:
        """The reason would answer the question, so it waits for the pupil's try."""
        if self.status.tone != "plain":
            show_parts(felt, plays)
            played = isinstance(self.question, MakeMove) and self.solved
            if not played and KNOCK not in self.question.options():
                link_hand(felt, plays)
        return felt

    def _face(self, card: Card) -> Face:
        if card not in self.question.options():
            return Face(card)
        action = None if self.solved else partial(self.choose, card)
        return Face(card, action, button=True, picked=self._picked(card))

    def _label(self, option: Option) -> str:
        if isinstance(option, Knock | Suit):
            return move_label(option)
        return f"{'the ' if isinstance(option, Card) else ''}{self.question.label(option)}"

    def _button(self, option: Option) -> Button:
        action = None if self.solved else partial(self.choose, option)
        once, picked = not self.question.many, self._picked(option)
        return Button(key_of(option), self._label(option), action, once=once, picked=picked)

    def _picked(self, option: Option) -> bool | None:
        """Whether it is switched on, or None where choosing it answers at once."""
        settled = self.solved and option in self.picked
        return option in self.picked if self.question.many or settled else None
