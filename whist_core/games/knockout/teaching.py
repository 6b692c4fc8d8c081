"""Knockout Whist's topics, each with its forms of practice question."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

from whist_core.games.knockout import mistakes, questions
from whist_core.games.knockout.lesson_deals import short_deal
from whist_core.games.knockout.position import Position, in_trick, open_round
from whist_core.games.knockout.practice import random_positions as drawn
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.errors import WhistError
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import Around, InAnyGame, WrittenCards
from whist_core.teaching.practice.forms import Form
from whist_core.teaching.questions.hand_questions import FindHighest, FindSuit
from whist_core.teaching.questions.move_questions import Allowed, MakeMove
from whist_core.teaching.questions.trick_questions import CardsLeft, WhoLeadsNext, WhoWins

WINS = Form("Who wins this trick?", WhoWins, drawn.finished_trick)
WIN = Form("You play last. Win the trick!", MakeMove, drawn.last_turn, goal="win")
MAY = Form("Which cards may you play?", Allowed, drawn.any_turn)
PLAY_OR_KNOCK = Form(
    "You are a dog. Play if you can win. If not, knock.", MakeMove, drawn.last_turn, "win-or-knock"
)

_END = drawn.finished_round
_HIGHEST = Form("Which card is highest?", FindHighest, drawn.on_lead)
_LEADS = Form("Who leads the next trick?", WhoLeadsNext, drawn.finished_trick)
_LEFT = Form("How many cards are in your hand now?", CardsLeft, drawn.finished_trick)
_TRUMPS = Form("Find all your trumps.", FindSuit, drawn.on_lead)
_OUT = Form("Who is knocked out?", questions.WhoIsOut, _END)
_CARDS = Form("How many cards do you get next round?", questions.CardsNext, _END)
_DOG = Form("Who gets a dog's life?", questions.WhoIsADog, _END)
_DOG_MAY = Form("You are a dog. What may you do?", Allowed, drawn.any_turn)


class KnockoutTeaching(Teaching):
    position = Position
    forms: ClassVar = {
        mistakes.TRICKS: (_HIGHEST, WINS, WIN, _LEADS, _LEFT),
        mistakes.FOLLOWING_SUIT: (MAY, WINS, WIN, _LEADS),
        mistakes.TRUMPS: (_TRUMPS, MAY, WINS, WIN, _LEADS),
        mistakes.ELIMINATION: (
            _OUT,
            Form("Who has won the game?", questions.WhoWinsTheGame, _END),
            Form("Who plays in the next round, if there is one?", questions.WhoPlaysOn, _END),
            _CARDS,
            Form("Who calls trumps next, or cuts for it?", questions.WhoCalls, _END),
            Form("Who deals next?", questions.WhoDeals, _END),
            Form("Who leads in the next round?", questions.WhoLeadsTheRound, _END),
        ),
        mistakes.DOGS_LIFE: (_DOG, _DOG_MAY, PLAY_OR_KNOCK, _LEADS, _OUT, _CARDS),
    }

    def check_arguments(self, game: str, stock: WrittenCards, special: Sequence[str]) -> None:
        if stock:
            raise WhistError('Only German Whist has a stock. Add game="german".')

    def short_deal(self, number: int, cards: int, **table: Any) -> Round:
        return short_deal(number, cards, **table)

    def open_round(self, hands: Sequence[WrittenCards], around: InAnyGame) -> Round:
        return open_round(hands, around)

    def in_play(self, plays: WrittenCards, hand: WrittenCards, around: InAnyGame) -> Position:
        return in_trick(plays, hand, **cast("Around", around))
