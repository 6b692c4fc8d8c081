"""One question at the table: try, get a reason, try again."""

from collections.abc import Mapping
from functools import partial

from whist_core.rules.cards import KNOCK, Card, Knock, Suit
from whist_core.table.activity import Activity
from whist_core.table.felt import move_label, scores_felt, trick_felt
from whist_core.table.scene import Action, Button, Face, Felt, Row, Scene, Seat, Status, Text
from whist_core.teaching.position import PUPIL
from whist_core.teaching.progress import Progress
from whist_core.teaching.questions.move_questions import MakeMove
from whist_core.teaching.questions.question import NOBODY, Answer, Mark, Option, Question

MISSES_BEFORE_HELP = 2


def feedback(mark: Mark) -> Status:
    return Status(f"Yes. {mark.text}", "right") if mark.right else Status(mark.text, "wrong")


def _described(seat: Seat) -> str:
    words = [seat.name, *seat.badges]
    words += [str(face.card) for face in (seat.played, *seat.hand) if face]
    if seat.knocked:
        words.append("knock")
    if seat.tricks is not None:
        words.append(f"won {seat.tricks}")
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

    def marked(self, mark: Mark, tests: tuple[str, ...] = ()) -> Status:
        self.count(mark.right, mark.mistake, tests)
        return feedback(mark)

    def count(self, right: bool, mistake: str | None = None, tests: tuple[str, ...] = ()) -> None:
        self.record(right, not self.tried, mistake, tests)
        self.tried = True
        if not right:
            self.misses += 1

    def help(self, show_me: Action) -> list[Button]:
        """The offer to show the answer, once the pupil has missed often enough."""
        return [Button("show-me", "Show me", show_me)] if self.misses >= MISSES_BEFORE_HELP else []


class OneQuestion(Marked):
    def __init__(self, id: str, question: Question) -> None:
        super().__init__(id)
        self.question = question
        self.start_again()

    def __repr__(self) -> str:
        question, felt = self.question, self._felt()
        seats = map(_described, felt.seats)
        trumps = f"; {felt.trumps} are trumps" if felt.trumps else ""
        return f"{self.id}: {question.prompt} ({', '.join(seats)}{trumps})"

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

    def check(self) -> None:
        if not self.picked:
            self.status = Status("Tap your choices first. Then tap Check.")
            return
        mark = self.question.mark(self.picked)
        self.status = self.marked(mark, self.question.exposes())
        self.solved = mark.right

    def show_me(self) -> None:
        """Explain the answer, and leave the pupil to give it."""
        answer = self.question.model_answer()
        why = self.question.why_right(answer)
        self.picked = answer if self.question.many else frozenset()
        now = "Now tap Check." if self.question.many else "Now you tap it."
        self.status = Status(f"Answer: {self.question.in_words(answer)}. {why} {now}")

    def scene(self) -> Scene:
        question = self.question
        words = [self._button(option) for option in question.word_options]
        return Scene(
            question.prompt,
            self._felt(),
            self.status if self.status.text else Status(self._how()),
            above=[Text(question.background)] if question.background else [],
            answers=[Row(words)] if words else [],
            below=[Row(self.buttons())],
        )

    def buttons(self) -> list[Button]:
        if self.solved:
            return [Button("go", "Do it again", self.start_again, "quiet", once=True)]
        check = Button("go", "Check", self.check, "primary", once=True)
        return [check, *self.help(self.show_me)] if self.question.many else self.help(self.show_me)

    def _how(self) -> str:
        if self.question.many:
            return "Tap every one that fits. Then tap Check."
        cards = any(isinstance(option, Card) for option in self.question.options())
        knock = ", or Knock" if KNOCK in self.question.options() else ""
        return f"Tap a card{knock}." if cards else "Tap your answer."

    def _felt(self) -> Felt:
        question, at = self.question, self.question.at
        if question.shows == "scores":
            return scores_felt(at.round.view(PUPIL), at.names)
        if question.shows == "trick":
            return trick_felt(at.round.view(PUPIL), at.names, at.plays, won=self.solved)
        round_, plays = at.round, at.round.trick
        if self.solved and isinstance(question, MakeMove):
            (move,) = (option for option in question.options() if option in self.picked)
            round_ = round_.play(move)
            plays = round_.trick or round_.tricks[-1].plays
        view = round_.view(PUPIL)
        felt = trick_felt(view, at.names, plays, won=bool(plays) and not view.trick)
        felt.seats[0].hand = [self._face(card) for card in view.hand]
        felt.seats[0].room = len(at.hand)
        if question.shows == "cards":
            del felt.seats[1:]
        elif PUPIL in view.dogs:
            felt.info = f"Trick {len(at.round.tricks) + 1} of {view.size}"
        return felt

    def _face(self, card: Card) -> Face:
        if card not in self.question.options():
            return Face(card)
        action = None if self.solved else partial(self.choose, card)
        return Face(card, action, button=True, picked=self._picked(card))

    def _button(self, option: Option) -> Button:
        label = (
            move_label(option) if isinstance(option, Knock | Suit) else self.question.label(option)
        )
        action = None if self.solved else partial(self.choose, option)
        once, picked = not self.question.many, self._picked(option)
        return Button(f"answer-{option}", label, action, once=once, picked=picked)

    def _picked(self, option: Option) -> bool | None:
        """Whether it is switched on, or None where choosing it answers at once."""
        settled = self.solved and option in self.picked
        return option in self.picked if self.question.many or settled else None
