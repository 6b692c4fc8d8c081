"""Classic Whist's positions for lessons, and its forms of practice question."""

from collections.abc import Sequence
from typing import ClassVar

from whist_core.games.classic import questions
from whist_core.games.classic.mistakes import TOPIC
from whist_core.games.classic.rules import POINTS_TO_WIN, ClassicRound
from whist_core.games.two_sided.position import SidedPosition
from whist_core.games.two_sided.rules import SidedRound
from whist_core.games.two_sided.teaching import CARDS, SidedTeaching, played_until
from whist_core.rules.cards import PACK, Card
from whist_core.rules.chance import pick
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card
from whist_core.rules.round import LONGEST_HAND
from whist_core.teaching.position import PUPIL, seat_of
from whist_core.teaching.practice.forms import Form, Setting, Subject


def just_dealt(dealer: str, turned: str | Card) -> SidedPosition:
    """A whole deal of Classic Whist, before the first lead."""
    seat, card = seat_of(dealer, ClassicRound.players), parse_card(turned)
    pack = [other for other in PACK if other != card]
    pack.insert((seat + 1) * LONGEST_HAND - 1, card)
    return SidedPosition(ClassicRound.dealt(pack, seat))


def scored_round(tricks: Sequence[int], score: Sequence[int]) -> SidedPosition:
    """A whole round, from the tricks that each seat won and each side's points before it."""
    end = SidedTeaching.of(ClassicRound.game).after_round(tricks).round
    if len(score) != 2 or not all(points in range(POINTS_TO_WIN) for points in score):
        raise WhistError("Give the score as two numbers under five, the pupil's side first.")
    return SidedPosition(end, (score[0], score[1]))


def _any_deal(setting: Setting) -> SidedPosition:
    return played_until(bool, ClassicRound, setting, LONGEST_HAND)


def _any_end(setting: Setting) -> SidedPosition:
    end = played_until(lambda at: at.to_act is None, ClassicRound, setting, LONGEST_HAND).round
    ours, theirs = (pick(range(POINTS_TO_WIN), setting.rng) for _ in range(2))
    return SidedPosition(end, (ours, theirs))


def _playing_last(setting: Setting) -> SidedPosition:
    def wanted(at: SidedRound) -> bool:
        return at.to_act == PUPIL and len(at.trick) == 3 and len(at.legal_moves()) > 1

    return played_until(wanted, ClassicRound, setting, CARDS[setting.level])


class ClassicTeaching(SidedTeaching):
    forms: ClassVar = {
        TOPIC: (
            Form("Who is the dealer's partner?", questions.WhoIsPartner, _any_deal),
            Form("Who will hold the turned card?", questions.WhoHoldsTurned, _any_deal),
            Form(
                "How many tricks did your side win?",
                questions.SideTricks,
                _any_end,
                subject=Subject.SCORING,
            ),
            Form(
                "How many points does your side score?",
                questions.Points,
                _any_end,
                subject=Subject.SCORING,
            ),
            Form(
                "Who has won the game?",
                questions.WhichSideHasWon,
                _any_end,
                subject=Subject.SCORING,
            ),
            Form(
                "Which cards let your side win this trick?",
                questions.WinsForUs,
                _playing_last,
                subject=Subject.CARD_PLAY,
            ),
        )
    }
