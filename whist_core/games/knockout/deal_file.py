"""What a Knockout deal file adds: the house rule, dogs and the call."""

from dataclasses import replace
from typing import Any

from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.house import Rules, first_lives, lives_after
from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.games.knockout.rules.round import Round
from whist_core.records.files import common_keys
from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.toml_fields import Fields, at
from whist_core.records.record import Chapter, Record
from whist_core.rules.cards import Hand, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.names import Names
from whist_core.rules.notation import parse_trumps
from whist_core.rules.refusals import check_turned
from whist_core.rules.wording import counted, does, listed


class KnockoutDealFile(DealFile):
    file_keys = ("dogs_life", "had_dogs_life")
    round_keys = ("caller",)
    only = "in Knockout Whist"

    def read_keys(self, record: Record, top: Fields) -> Record:
        with at("had_dogs_life"):
            typed = filter(None, top.texts("had_dogs_life"))
            had_life = frozenset(common_keys.seat_named(name, record.players) for name in typed)
        rules = Rules(top.text("dogs_life", Rules().dogs_life)[:40])
        return replace(record, rules=rules, had_dogs_life=had_life)

    def write_keys(self, record: Record) -> dict[str, Any]:
        had_life = [record.players[seat] for seat in sorted(record.had_dogs_life)]
        return {"dogs_life": record.rules.dogs_life, "had_dogs_life": had_life}

    def start_round(
        self, record: Record, fields: Fields, hands: tuple[Hand, ...], dealer: int | None
    ) -> Record:
        names, before = record.players, None
        if record.chapters:
            *earlier, last = record.chapters
            assert isinstance(last.outcome, Outcome)
            before = _after_the_cut(last.outcome, hands, names)
            record = replace(record, chapters=(*earlier, replace(last, outcome=before)))
            deal = _next_deal(before, hands, names)
            common_keys.check_dealer(dealer, deal, names)
        else:
            deal = _first_deal(record, hands, dealer or 0)
        deal = replace(deal, turned=common_keys.turned(fields))
        deal.check(names)
        return record.with_chapter(_start(fields, deal, before, names))

    def settle(self, record: Record, round_: Round) -> Outcome:
        return settle(round_, record.rules)

    def changes(self, outcome: Outcome) -> dict[str, tuple[int, ...]]:
        return {"new_dogs": outcome.new_dogs, "knocked_out": outcome.knocked_out}


def _first_deal(record: Record, hands: tuple[Hand, ...], dealer: int) -> Deal:
    """A file may start at any round, so its first hands show who is a dog and who is out."""
    names, rules, had_life = record.players, record.rules, record.had_dogs_life
    sizes = list(map(len, hands))
    dogs = frozenset(seat for seat, size in enumerate(sizes) if size == 1 < max(sizes))
    out = frozenset(seat for seat, size in enumerate(sizes) if not size)
    given = [names[seat] for seat in sorted(dogs | had_life)]
    if len(given) > {"none": 0, "single": 1}.get(rules.dogs_life, len(given)):
        lone = " A lone card among longer hands is a dog." if dogs else ""
        cannot = {1: "cannot", 2: "cannot both"}.get(len(given), "cannot all")
        raise WhistError(
            f"{listed(given)} {cannot} "
            f'have had a dog\'s life when dogs_life is "{rules.dogs_life}".{lone}'
        )
    lives = lives_after(rules, first_lives(rules, len(hands)), had_life | dogs | out)
    return Deal(hands, dealer, dogs, lives=lives)


def _after_the_cut(outcome: Outcome, hands: tuple[Hand, ...], names: Names) -> Outcome:
    """The next hands show who won a cut for the single dog's life."""
    if not outcome.cutting:
        return outcome
    dealt = [seat for seat in outcome.cutting if hands[seat]]
    if len(dealt) != 1:
        raise WhistError(
            f"{listed(names[seat] for seat in outcome.cutting)} cut for the single dog's life, "
            'so just one of them is dealt a card. A seat that is out has the hand "".'
        )
    return outcome.give_life(dealt[0])


def _next_deal(outcome: Outcome, hands: tuple[Hand, ...], names: Names) -> Deal:
    for seat, (hand, size) in enumerate(zip(hands, outcome.next_sizes, strict=True)):
        if len(hand) == size:
            continue
        if seat in outcome.new_dogs:
            why = "won no trick and got a dog's life. A dog has one card"
        elif size:
            why = f"won a trick in the round before. A full hand is now {counted(size, 'card')}"
        else:
            why = 'has been knocked out. A seat that is out has the hand ""'
        held = f"{does(names[seat], 'have')} {counted(len(hand), 'card')}"
        raise WhistError(f"{held}, but {why}.")
    return Deal(hands, outcome.next_dealer, frozenset(outcome.new_dogs), lives=outcome.lives)


def _start(fields: Fields, deal: Deal, before: Outcome | None, names: Names) -> Chapter:
    """The round once trumps are known, or awaiting the call if the file stops there."""
    # Where the round before is not in the file, anybody with a full hand could have won it.
    callers = before.callers if before else [s for s in deal.seats if s not in deal.dogs]
    caller = common_keys.seat_in(fields, "caller", names)
    if caller is not None and caller not in callers:
        who = listed((names[seat] for seat in callers), "or")
        raise WhistError(f"{names[caller]} cannot call. That takes the most tricks: {who}.")
    if deal.turned and (before or caller is not None):
        raise WhistError("A card is turned only in a game's first round. Later, trumps are called.")
    if deal.turned or any(map(any, fields.cards("tricks"))):
        fields.need("trumps", f'trumps = "{deal.turned.suit if deal.turned else Suit.SPADES}"')
    if "trumps" not in fields:
        waiting = Round.start(replace(deal, caller=callers[0] if caller is None else caller))
        return Chapter(waiting, caller_unknown=caller is None and len(callers) > 1)
    with at("trumps"):
        trumps = parse_trumps(fields.text("trumps"))
    check_turned(deal.turned, trumps)
    if trumps is None and caller is not None:
        raise WhistError(f'{does(names[caller], "call")} a suit, so trumps cannot be "none".')
    if trumps and before and len(callers) == 1:
        caller = callers[0]
    return Chapter(Round.start(replace(deal, caller=caller), trumps))
