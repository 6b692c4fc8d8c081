"""Scenes of the class's question that are safe to project: none names a pupil."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from whist_core.activities.exercises.one_question import feedback
from whist_core.activities.exercises.voting import Guess, at_rest, solved_felt
from whist_core.classroom.lead.asking import Asked, Asking
from whist_core.classroom.live.broadcast import Broadcast
from whist_core.classroom.live.projector import Slide
from whist_core.rules.wording import in_figures, listed
from whist_core.table.scene import Block, Meter, Scene, Status, Text
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.questions.question import Question

ANSWERS_ON_A_PROJECTOR = 5


def you_chose(question: Question, given: Answer) -> str:
    return f"You chose: {question.in_words(given)}."


@lru_cache(maxsize=256)
def revealed(asked: Asked, given: Answer | None = None) -> Scene:
    """The question with its answer, and feedback on the answer that a pupil has `given`."""
    question = asked.question
    is_right = given in question.answers()
    shown = given if given and is_right else question.model_answer()
    answer = f"The answer: {question.right_in_words()}."
    status = Status(f"{answer} {question.why_right(shown)}")
    if given and (is_right or not isinstance(question, Guess)):
        status = feedback(question.mark(given))
    if given and not is_right:
        said = you_chose(question, given)
        status = replace(status, note=said if isinstance(question, Guess) else f"{said} {answer}")
    return replace(at_rest(question), felt=solved_felt(question, shown), status=status)


@lru_cache(maxsize=256)
def _likely_belief(asked: Asked, answer: Answer) -> str:
    """The beliefs that would give a wrong answer or, if none would, what is true of the cards."""
    beliefs = [f"“{held.belief}”" for held in asked.question.behind(answer)]
    return f"May think: {listed(beliefs, 'or')}" if beliefs else asked.question.mark(answer).text


def turnout(asked: Asked, broadcast: Broadcast) -> Meter:
    voted, here = len(asked.cast), len({*asked.cast, *broadcast.present()})
    again = " again" if asked.round > 1 else ""
    return Meter(f"{voted} of {here} have answered{again}", voted, max(here, 1))


def vote_bars(asked: Asked, most: int | None = None) -> Iterator[Block]:
    """The commonest answers. Nothing tells right from wrong until that is revealed."""
    question, is_revealed = asked.question, asked.stage == "revealed"
    is_marked = is_revealed and not isinstance(question, Guess)
    now, before = Counter(asked.cast.values()), Counter(asked.votes[asked.round - 1].values())
    right = question.answers() if is_revealed else frozenset()
    answers = sorted({*now, *before}, key=lambda a: (a not in right, -now[a], question.in_words(a)))
    for answer in answers[:most]:
        tick = "✓ " if answer in right else "✗ " if is_marked else ""
        was = f" (was {before[answer]})" if before else ""
        label = f"{tick}{question.in_words(answer)} – {in_figures(now[answer], 'vote')}{was}"
        yield Meter(label, now[answer], max(now.total(), 1))
        if is_marked and answer not in right:
            yield Text(_likely_belief(asked, answer), "quiet")
    if most and (others := sum(now[answer] for answer in answers[most:])):
        yield Text(f"Other answers: {others}", "quiet")
    if not answers:
        yield Text("Nobody answered.")


def in_public(asked: Asked, broadcast: Broadcast, most: int | None = None) -> Scene:
    scene = revealed(asked) if asked.stage == "revealed" else at_rest(asked.question)
    if asked.stage != "voting":
        return replace(scene, below=list(vote_bars(asked, most)))
    words = [asked.question.label(option) for option in asked.question.word_options]
    choices = [] if scene.felt else [Text(f"• {word}") for word in words]
    return replace(scene, below=[*choices, turnout(asked, broadcast)])


def slide_of(asking: Asking, broadcast: Broadcast) -> Slide:
    def scene() -> Scene | None:
        return in_public(asking.now, broadcast, ANSWERS_ON_A_PROJECTOR) if asking.now else None

    return Slide("question", scene)
