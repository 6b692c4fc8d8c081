"""Endless questions, each made to catch one named mistake.

A form of question lists the facts that it rests on. To catch a mistake, forms that rest on its
fact are tried on random positions until whatever the holder may answer is wrong, and is nobody
else's answer.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from whist_core.games.classic import questions as classic
from whist_core.games.german import questions as german
from whist_core.games.knockout import questions as round_questions
from whist_core.games.knockout.practice.random_positions import PositionMaker
from whist_core.games.two_sided import facts
from whist_core.games.two_sided import random_positions as sided
from whist_core.rules.chance import pick
from whist_core.rules.errors import WhistError
from whist_core.teaching.facts import (
    allowed,
    cards_held,
    champion,
    next_dealer,
    next_leader,
    outcome,
    winner,
)
from whist_core.teaching.mistakes import Mistake
from whist_core.teaching.position import AnyPosition
from whist_core.teaching.questions.hand_questions import FindHighest, FindSuit
from whist_core.teaching.questions.move_questions import Allowed, MakeMove
from whist_core.teaching.questions.question import Question
from whist_core.teaching.questions.trick_questions import CardsLeft, WhoLeadsNext, WhoWins

MOST_TRIES = 5000


@dataclass(frozen=True)
class Form:
    """No two forms of a topic have one `kind`. A `goal` is for a move to make."""

    prompt: str
    kind: type[Question]
    position: Callable[[PositionMaker], AnyPosition]
    facts: tuple[object, ...] = ()
    goal: str = ""

    def question(self, at: AnyPosition) -> Question:
        if self.goal:
            return MakeMove(at, self.prompt, self.goal)
        if self.kind is Allowed and not at.round.trick:
            return Allowed(at, f"It is your lead. {self.prompt}")
        return self.kind(at, self.prompt)


_TRICK, _ROUND = PositionMaker.finished_trick, PositionMaker.finished_round
_TURN, _LAST = PositionMaker.any_turn, PositionMaker.last_turn
WINS = Form("Who wins this trick?", WhoWins, _TRICK, (winner,))
_LEADS = Form("Who leads the next trick?", WhoLeadsNext, _TRICK, (winner, next_leader))
WIN = Form("You play last. Win the trick!", MakeMove, _LAST, (winner,), goal="win")
MAY = Form("Which cards may you play?", Allowed, _TURN, (allowed,))
_OUT = Form("Who is knocked out?", round_questions.WhoIsOut, _ROUND, (outcome,))
_CARDS = Form(
    "How many cards do you get next round?", round_questions.CardsNext, _ROUND, (outcome,)
)
PLAY_OR_KNOCK = Form(
    "You are a dog. Play if you can win. If not, knock.",
    MakeMove,
    _LAST,
    (allowed, winner),
    goal="win-or-knock",
)

FORMS = {
    "tricks": (
        Form("Which card is highest?", FindHighest, PositionMaker.on_lead, (winner,)),
        WINS,
        WIN,
        _LEADS,
        Form("How many cards are in your hand now?", CardsLeft, _TRICK, (cards_held,)),
    ),
    "following-suit": (MAY, WINS, WIN, _LEADS),
    "trumps": (
        Form("Find all your trumps.", FindSuit, PositionMaker.on_lead),
        MAY,
        WINS,
        WIN,
        _LEADS,
    ),
    "elimination": (
        _OUT,
        Form("Who has won the game?", round_questions.WhoWinsTheGame, _ROUND, (champion,)),
        Form(
            "Who plays in the next round, if there is one?",
            round_questions.WhoPlaysOn,
            _ROUND,
            (outcome, champion),
        ),
        _CARDS,
        Form("Who calls trumps next, or cuts for it?", round_questions.WhoCalls, _ROUND),
        Form("Who deals next?", round_questions.WhoDeals, _ROUND, (next_dealer,)),
        Form(
            "Who leads in the next round?", round_questions.WhoLeadsTheRound, _ROUND, (next_dealer,)
        ),
    ),
    "dogs-life": (
        Form("Who gets a dog's life?", round_questions.WhoIsADog, _ROUND, (outcome,)),
        Form("You are a dog. What may you do?", Allowed, _TURN, (allowed,)),
        PLAY_OR_KNOCK,
        _LEADS,
        _OUT,
        _CARDS,
    ),
    "classic-whist": (
        Form(
            "Who is the dealer's partner?",
            classic.WhoIsPartner,
            sided.just_dealt,
            (facts.dealers_partner,),
        ),
        Form(
            "Who will hold the turned card?",
            classic.WhoHoldsTurned,
            sided.just_dealt,
            (facts.holder_of_turned,),
        ),
        Form(
            "How many tricks did your side win?",
            classic.SideTricks,
            sided.classic_end,
            (facts.side_tricks,),
        ),
        Form(
            "How many points does your side score?",
            classic.Points,
            sided.classic_end,
            (facts.points,),
        ),
        Form(
            "Who has won the game?", classic.WhichSideHasWon, sided.classic_end, (facts.champion,)
        ),
        Form(
            "Which cards let your side win this trick?",
            classic.WinsForUs,
            sided.playing_last,
            (facts.winning_for_us,),
        ),
    ),
    "german-whist": (
        Form(
            "Who takes the face-up card?", german.WhoTakesFaceUp, sided.prizes_won, (facts.takers,)
        ),
        Form(
            "Who takes the card under the face-up one?",
            german.WhoTakesHidden,
            sided.prizes_won,
            (facts.takers,),
        ),
        Form(WINS.prompt, WhoWins, sided.prizes_won, (winner,)),
        Form(MAY.prompt, Allowed, sided.following_for_a_prize, (allowed,)),
        Form(
            "Who wins this game of German Whist?",
            german.WhoWinsOfTwo,
            sided.german_end,
            (facts.champion_of_two,),
        ),
        Form(
            "Which face-up cards must Fox still hold?",
            german.WhatWasTaken,
            sided.prizes_won,
            (facts.seen_in_other_hand,),
        ),
    ),
}


def drawn(forms: Sequence[Form], topic: str, level: str, rng: Random) -> Iterator[Question]:
    """Questions in these forms, on positions that the engine accepts and that have an answer."""
    for _ in range(MOST_TRIES if forms else 0):
        form = pick(forms, rng)
        with suppress(WhistError):
            yield form.question(form.position(PositionMaker(rng, topic, level)))


def catches(question: Question, aims: Sequence[Mistake]) -> bool:
    """Whether their holders are sure to go wrong, each in a way that fits no other mistake."""
    return all(map(question.trips, aims)) and all(
        question.behind(answer) == [held] for held in aims for answer in question.answers(held)
    )


def forms_for(held: Mistake) -> list[Form]:
    return [form for form in FORMS[held.topic] if held.fact in form.facts]


def question_for(held: Mistake, level: str, rng: Random) -> Question:
    for question in drawn(forms_for(held), held.topic, level, rng):
        if catches(question, [held]):
            return question
    raise WhistError(f"No {level} question tells {held.id} from the other mistakes.")
