"""The rounds of a Knockout deal file, played through the engine."""

from dataclasses import replace

from whist_core.games.knockout import deal_file_hands
from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.games.knockout.rules.round import Round
from whist_core.records.files import common_keys
from whist_core.records.files.toml_fields import Fields, at
from whist_core.records.files.tricks import played
from whist_core.records.record import Chapter, Record
from whist_core.rules.cards import Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.names import Names
from whist_core.rules.notation import parse_trumps
from whist_core.rules.refusals import check_turned
from whist_core.rules.wording import does, listed


def opened(record: Record, top: Fields) -> Record:
    """A record with no round yet, and the file's house rule."""
    with at("had_dogs_life"):
        typed = filter(None, top.texts("had_dogs_life"))
        had_life = frozenset(common_keys.seat_named(name, record.players) for name in typed)
    rules = Rules(top.text("dogs_life", Rules().dogs_life)[:40])
    return replace(record, rules=rules, had_dogs_life=had_life)


def with_round(record: Record, fields: Fields) -> Record:
    names, chapters, before = record.players, record.chapters, None
    hands = common_keys.hands(fields, names)
    dealer = common_keys.dealer(fields, names, needed=not chapters)
    if chapters:
        settled = common_keys.finished(record)
        assert isinstance(settled, Outcome)
        before = deal_file_hands.after_the_cut(settled, hands, names)
        chapters = (*chapters[:-1], replace(chapters[-1], outcome=before))
        deal = deal_file_hands.next_deal(before, hands, names)
        common_keys.check_dealer(dealer, deal, names)
    else:
        deal = deal_file_hands.first_deal(
            hands, dealer or 0, record.had_dogs_life, record.rules, names
        )
    deal = replace(deal, turned=common_keys.turned(fields))
    deal.check(names)
    round_ = _start(fields, deal, before, names)
    unnamed = "caller" not in fields and len(deal_file_hands.possible_callers(deal, before)) > 1
    round_ = played(round_, fields.cards("tricks"), names)
    outcome = settle(round_, record.rules) if round_.to_act is None else None
    notes = common_keys.notes(fields, round_)
    chapter = Chapter(round_, outcome, fields.text("intro"), notes, round_.calling and unnamed)
    return replace(record, chapters=(*chapters, chapter))


def _start(fields: Fields, deal: Deal, before: Outcome | None, names: Names) -> Round:
    """The round once trumps are known, or awaiting the call if the file stops there."""
    callers = deal_file_hands.possible_callers(deal, before)
    caller = common_keys.seat_in(fields, "caller", names)
    if caller is not None and caller not in callers:
        who = listed((names[seat] for seat in callers), "or")
        raise WhistError(f"{names[caller]} cannot call. That takes the most tricks: {who}.")
    if deal.turned and (before or caller is not None):
        raise WhistError("A card is turned only in a game's first round. Later, trumps are called.")
    if deal.turned or any(map(any, fields.cards("tricks"))):
        fields.need("trumps", f'trumps = "{deal.turned.suit if deal.turned else Suit.SPADES}"')
    if "trumps" not in fields:
        return Round.start(replace(deal, caller=callers[0] if caller is None else caller))
    with at("trumps"):
        trumps = parse_trumps(fields.text("trumps"))
    check_turned(deal.turned, trumps)
    if trumps is None and caller is not None:
        raise WhistError(f'{does(names[caller], "call")} a suit, so trumps cannot be "none".')
    if trumps and before and len(callers) == 1:
        caller = callers[0]
    return Round.start(replace(deal, caller=caller), trumps)
