"""How a round starts and ends in the deal file of a whist between two sides."""

from whist_core.games.two_sided.rules import Score, SidedDeal, SidedRound
from whist_core.records.files import common_keys
from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.toml_fields import Fields, at
from whist_core.records.record import Chapter, Record
from whist_core.rules.cards import Hand, Suit
from whist_core.rules.notation import parse_hand, parse_trumps


class SidedDealFile(DealFile):
    def start_round(
        self, record: Record, fields: Fields, hands: tuple[Hand, ...], dealer: int | None
    ) -> Record:
        with at("stock"):
            stock = parse_hand([cards for group in fields.cards("stock") for cards in group])
        follows = record.chapters[-1].round.deal.leader if record.chapters else dealer or 0
        deal = SidedDeal(hands, follows, common_keys.turned(fields), stock)
        common_keys.check_dealer(dealer, deal, record.players)
        if not deal.shown:
            fields.need("trumps", f'trumps = "{Suit.SPADES}"')
        with at("trumps"):
            trumps = parse_trumps(fields.text("trumps", deal.shown.suit if deal.shown else ""))
        kind = self.whist.game.kind
        assert issubclass(kind, SidedRound)
        return record.with_chapter(Chapter(kind.checked(deal, trumps, record.players)))

    def settle(self, record: Record, round_: SidedRound) -> Score:
        before = record.chapters[-2].outcome if record.chapters[1:] else None
        return round_.settled(before.score if isinstance(before, Score) else (0, 0))
