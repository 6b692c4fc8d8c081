"""Positions for the lessons of any whist between two sides."""

from collections.abc import Callable, Sequence

from whist_core.games.two_sided.position import SidedPosition, in_play, open_round, round_class
from whist_core.games.two_sided.rules import SidedRound
from whist_core.rules.cards import PACK
from whist_core.rules.chance import chance, pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.round import LONGEST_HAND
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import InAnyGame, WrittenCards, check_hand_size
from whist_core.teaching.practice.forms import Setting

CARDS = {"easy": 4, "medium": 7, "hard": LONGEST_HAND}


class SidedTeaching(Teaching):
    position = SidedPosition

    def open_round(self, hands: Sequence[WrittenCards], around: InAnyGame) -> SidedRound:
        return open_round(self.whist.id, hands, around)

    def in_play(self, plays: WrittenCards, hand: WrittenCards, around: InAnyGame) -> SidedPosition:
        trumps, leader = around.get("trumps"), around.get("leader")
        return in_play(self.whist.id, plays, hand, trumps, leader, around.get("stock", ""))


def short_sided_deal(number: int, game: str, cards: int) -> SidedRound:
    """One of an endless series of small deals, in which a turned card makes trumps."""
    check_hand_size(cards)
    kind, pack = round_class(game), shuffled(PACK, chance("short deal", game, number, cards))
    return kind.dealt(pack, (number - 1) % kind.players, cards)


def played_until(
    wanted: Callable[[SidedRound], object], kind: type[SidedRound], setting: Setting, cards: int
) -> SidedPosition:
    """The first position that is wanted, when everyone plays a random deal at random."""
    rng = setting.rng
    round_ = kind.dealt(shuffled(PACK, rng), pick(range(kind.players), rng), cards)
    while not wanted(round_):
        if round_.to_act is None:
            raise WhistError("This round has no such position.")
        round_ = round_.play(pick(round_.legal_moves(), rng))
    return SidedPosition(round_)
