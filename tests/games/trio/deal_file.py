"""How a round of Trio starts and ends in a deal file."""

from tests.games.trio.rules import TrioRound, result_of
from whist_core.records.files.deal_file import DealFile
from whist_core.records.record import Chapter
from whist_core.rules.cards import Suit
from whist_core.rules.round import AnyDeal


class TrioDealFile(DealFile):
    def start_round(self, record, fields, hands, dealer):
        return record.with_chapter(Chapter(TrioRound.start(AnyDeal(hands, dealer), Suit.SPADES)))

    def settle(self, record, round_):
        return result_of([*(chapter.round for chapter in record.chapters[:-1]), round_])
