"""The deal that a file's hands stand for: its first as given, and each later one as settled."""

from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.house import Rules, first_lives, lives_after
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.rules.cards import Hand
from whist_core.rules.errors import WhistError
from whist_core.rules.names import Names
from whist_core.rules.wording import counted, does, listed

Hands = tuple[Hand, ...]


def first_deal(
    hands: Hands, dealer: int, had_life: frozenset[int], rules: Rules, names: Names
) -> Deal:
    """A file may start at any round, so its first hands show who is a dog and who is out."""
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


def after_the_cut(outcome: Outcome, hands: Hands, names: Names) -> Outcome:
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


def next_deal(outcome: Outcome, hands: Hands, names: Names) -> Deal:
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


def possible_callers(deal: Deal, before: Outcome | None) -> tuple[int, ...]:
    """Those with most tricks; where the round before is not known, anybody with a full hand."""
    return before.callers if before else tuple(s for s in deal.seats if s not in deal.dogs)
