"""A German Whist deal file has one round, with a stock."""

from whist_core.games.two_sided.deal_file import SidedDealFile


class GermanDealFile(SidedDealFile):
    round_keys = ("stock",)
    has_one_round = True
