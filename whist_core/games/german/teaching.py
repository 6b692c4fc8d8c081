"""German Whist's forms of practice question, and the random positions that they are asked of."""

from typing import ClassVar

from whist_core.games.german import questions
from whist_core.games.german.mistakes import TOPIC
from whist_core.games.german.rules import GermanRound
from whist_core.games.two_sided.position import SidedPosition
from whist_core.games.two_sided.rules import SidedRound
from whist_core.games.two_sided.teaching import CARDS, SidedTeaching, played_until
from whist_core.rules.round import LONGEST_HAND
from whist_core.teaching.position import PUPIL
from whist_core.teaching.practice.forms import Form, Setting, Subject
from whist_core.teaching.questions.move_questions import Allowed
from whist_core.teaching.questions.trick_questions import WhoWins

TRICKS_TO_REMEMBER = {"easy": 2, "medium": 3, "hard": 4}


def _any_end(setting: Setting) -> SidedPosition:
    return played_until(lambda at: at.to_act is None, GermanRound, setting, LONGEST_HAND)


def _following_for_a_prize(setting: Setting) -> SidedPosition:
    def wanted(at: SidedRound) -> object:
        return at.to_act == PUPIL and at.trick and at.stock

    return played_until(wanted, GermanRound, setting, CARDS[setting.level])


def _prizes_won(setting: Setting) -> SidedPosition:
    tricks, cards = TRICKS_TO_REMEMBER[setting.level], CARDS[setting.level]
    return played_until(lambda at: len(at.tricks) == tricks, GermanRound, setting, cards)


class GermanTeaching(SidedTeaching):
    forms: ClassVar = {
        TOPIC: (
            Form("Who takes the face-up card?", questions.WhoTakesFaceUp, _prizes_won),
            Form(
                "Who takes the card under the face-up one?", questions.WhoTakesHidden, _prizes_won
            ),
            Form("Who wins this trick?", WhoWins, _prizes_won, subject=Subject.CARD_PLAY),
            Form(
                "Which cards may you play?",
                Allowed,
                _following_for_a_prize,
                subject=Subject.CARD_PLAY,
            ),
            Form(
                "Who wins this game of German Whist?",
                questions.WhoWinsOfTwo,
                _any_end,
                subject=Subject.SCORING,
            ),
            Form(
                "Which face-up cards must Fox still hold?",
                questions.WhatWasTaken,
                _prizes_won,
                subject=Subject.CARD_PLAY,
            ),
        )
    }
