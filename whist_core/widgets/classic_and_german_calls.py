"""The calls that only lessons 12 and 13 need."""

from collections.abc import Sequence

from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.games.classic import questions as classic_questions
from whist_core.games.classic.teaching import just_dealt, scored_round
from whist_core.games.german import questions as german_questions
from whist_core.games.two_sided.maxims import MAXIMS
from whist_core.games.two_sided.teaching import SidedTeaching
from whist_core.games.two_sided.try_maxim import TryMaxim
from whist_core.rules.cards import Card
from whist_core.rules.errors import WhistError
from whist_core.rules.names import YOU
from whist_core.rules.refusals import one_of
from whist_core.table.activity import Activity
from whist_core.teaching.position import InAnyGame, WrittenCards
from whist_core.teaching.questions.question import Question
from whist_core.widgets.arguments import checked

_AT_THE_DEAL: dict[str, type[Question]] = {
    "partner": classic_questions.WhoIsPartner,
    "turned": classic_questions.WhoHoldsTurned,
}
_AT_THE_END: dict[str, type[Question]] = {
    "tricks": classic_questions.SideTricks,
    "points": classic_questions.Points,
    "winner": classic_questions.WhichSideHasWon,
}
_FOR_THE_STOCK: dict[str, type[Question]] = {
    "face-up": german_questions.WhoTakesFaceUp,
    "hidden": german_questions.WhoTakesHidden,
    "taken": german_questions.WhatWasTaken,
}


@checked
def ask_classic(
    id: str,
    prompt: str,
    *,
    ask: str,
    dealer: str = YOU,
    turned: str | Card = "7S",
    tricks: Sequence[int] = (),
    score: Sequence[int] = (0, 0),
    trick: WrittenCards = "",
    hand: WrittenCards = "",
    trumps: str | None = None,
) -> Activity:
    """Ask about the "partner", "turned", "tricks", "points", "winner" or "our-trick".

    "partner" and "turned" ask who is the `dealer`'s partner, and who holds the `turned` card.

    "tricks", "points" and "winner" take `tricks` by seat, and the `score` before as [us, them].
    They ask for the side's tricks, its points, and who has won the game.

    "our-trick" takes `trick`, `hand` and `trumps`. The pupil plays last, and picks every card with
    which their side wins.
    """
    one_of("ask", ask, [*_AT_THE_DEAL, *_AT_THE_END, "our-trick"])
    if ask in _AT_THE_DEAL:
        return OneQuestion(id, _AT_THE_DEAL[ask](just_dealt(dealer, turned), prompt))
    if ask in _AT_THE_END:
        return OneQuestion(id, _AT_THE_END[ask](scored_round(tricks, score), prompt))
    at = SidedTeaching.of("classic").in_play(trick, hand, {"trumps": trumps})
    return OneQuestion(id, classic_questions.WinsForUs(at, prompt))


@checked
def ask_german(
    id: str,
    prompt: str,
    *,
    ask: str,
    plays: WrittenCards = "",
    stock: WrittenCards = "",
    trumps: str | None = None,
    leader: str | None = None,
    early: Sequence[int] = (),
    tricks: Sequence[int] = (),
) -> Activity:
    """Ask who takes the "face-up" or "hidden" card, what was "taken", or for the "winner".

    The first three take `plays`, `stock`, `trumps` and `leader`. For "taken", `plays` has several
    tricks, and the pupil picks the face-up cards that Fox must still hold. "winner" takes each
    stage's tricks by seat, as `early` and `tricks`.
    """
    one_of("ask", ask, [*_FOR_THE_STOCK, "winner"])
    german = SidedTeaching.of("german")
    if ask == "winner":
        end = german.after_round(early, tricks)
        return OneQuestion(id, german_questions.WhoWinsOfTwo(end, prompt))
    at = german.in_play(plays, "", {"trumps": trumps, "leader": leader, "stock": stock})
    return OneQuestion(id, _FOR_THE_STOCK[ask](at, prompt))


@checked
def try_maxim(
    id: str,
    prompt: str,
    *,
    maxim: str,
    hand: WrittenCards,
    trumps: str,
    plays: WrittenCards = "",
    leader: str | None = None,
    stock: WrittenCards = "",
) -> Activity:
    """Play any card, hear what a saying makes of it, and see the games that tested the saying.

    In Classic Whist `maxim` is "partners-winner", "second-hand-low", "third-hand-high",
    "long-suit", "return-suit" or "draw-trumps". In German Whist it is "win-good-cards",
    "lose-on-purpose" or "lead-longest". A position that the saying does not apply to is refused.
    """
    one_of("maxim", maxim, MAXIMS)
    if not hand:
        raise WhistError("Give the pupil's hand.")
    around = InAnyGame(trumps=trumps, leader=leader, stock=stock)
    at = SidedTeaching.of(MAXIMS[maxim].game).in_play(plays, hand, around)
    return TryMaxim(id, prompt, maxim, at)
