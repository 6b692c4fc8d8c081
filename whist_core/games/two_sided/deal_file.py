"""The rounds of a Classic or German deal file, played through the engine."""

from dataclasses import replace

from whist_core.games.german.rules import GermanRound
from whist_core.games.two_sided.rules import Score, SidedDeal, SidedRound
from whist_core.records.files import common_keys
from whist_core.records.files.toml_fields import Fields, at
from whist_core.records.files.tricks import played
from whist_core.records.record import Chapter, Record
from whist_core.rules.cards import Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand, parse_trumps


def with_round(kind: type[SidedRound], record: Record, fields: Fields) -> Record:
    names, before = record.players, _score_so_far(kind, record)
    hands = common_keys.hands(fields, names)
    dealer = common_keys.dealer(fields, names, needed=before is None)
    with at("stock"):
        stock = parse_hand([cards for group in fields.cards("stock") for cards in group])
    follows = before.round.deal.leader if before else dealer or 0
    deal = SidedDeal(hands, follows, common_keys.turned(fields), stock)
    common_keys.check_dealer(dealer, deal, names)
    if not deal.shown:
        fields.need("trumps", f'trumps = "{Suit.SPADES}"')
    with at("trumps"):
        trumps = parse_trumps(fields.text("trumps", deal.shown.suit if deal.shown else ""))
    round_ = played(kind.checked(deal, trumps, names), fields.cards("tricks"), names)
    score = round_.settled(before.score if before else (0, 0)) if round_.to_act is None else None
    chapter = Chapter(round_, score, fields.text("intro"), common_keys.notes(fields, round_))
    return replace(record, chapters=(*record.chapters, chapter))


def _score_so_far(kind: type[SidedRound], record: Record) -> Score | None:
    if not record.chapters:
        return None
    if kind is GermanRound:
        raise WhistError("A game of German Whist is one deal. Put the next in a file of its own.")
    score = common_keys.finished(record)
    assert isinstance(score, Score)
    return score
