"""Random positions of Classic and German Whist, each from a round that is really played."""

from collections.abc import Callable

from whist_core.games.classic.rules import POINTS_TO_WIN, ClassicRound
from whist_core.games.german.rules import GermanRound
from whist_core.games.knockout.practice.random_positions import PositionMaker
from whist_core.games.two_sided.position import SidedPosition
from whist_core.games.two_sided.rules import SidedRound
from whist_core.rules.cards import PACK
from whist_core.rules.chance import pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.round import LONGEST_HAND
from whist_core.teaching.position import PUPIL

CARDS = {"easy": 4, "medium": 7, "hard": LONGEST_HAND}
TRICKS_TO_REMEMBER = {"easy": 2, "medium": 3, "hard": 4}


def _some(
    maker: PositionMaker, kind: type[SidedRound], wanted: Callable[[SidedRound], object], cards: int
) -> SidedPosition:
    """The first position that is wanted, when everyone plays at random."""
    rng = maker.rng
    round_ = kind.dealt(shuffled(PACK, rng), pick(range(kind.players), rng), cards)
    while not wanted(round_):
        if round_.to_act is None:
            raise WhistError("This round has no such position.")
        round_ = round_.play(pick(round_.legal_moves(), rng))
    return SidedPosition(round_)


def just_dealt(maker: PositionMaker) -> SidedPosition:
    return _some(maker, ClassicRound, bool, LONGEST_HAND)


def classic_end(maker: PositionMaker) -> SidedPosition:
    end = _some(maker, ClassicRound, lambda at: at.to_act is None, LONGEST_HAND).round
    ours, theirs = (pick(range(POINTS_TO_WIN), maker.rng) for _ in range(2))
    return SidedPosition(end, (ours, theirs))


def playing_last(maker: PositionMaker) -> SidedPosition:
    def wanted(at: SidedRound) -> bool:
        return at.to_act == PUPIL and len(at.trick) == 3 and len(at.legal_moves()) > 1

    return _some(maker, ClassicRound, wanted, CARDS[maker.level])


def german_end(maker: PositionMaker) -> SidedPosition:
    return _some(maker, GermanRound, lambda at: at.to_act is None, LONGEST_HAND)


def following_for_a_prize(maker: PositionMaker) -> SidedPosition:
    def wanted(at: SidedRound) -> object:
        return at.to_act == PUPIL and at.trick and at.stock

    return _some(maker, GermanRound, wanted, CARDS[maker.level])


def prizes_won(maker: PositionMaker) -> SidedPosition:
    tricks = TRICKS_TO_REMEMBER[maker.level]
    return _some(maker, GermanRound, lambda at: len(at.tricks) == tricks, CARDS[maker.level])
