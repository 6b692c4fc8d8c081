"""Small deals that use only what a lesson has taught so far."""

from whist_core.games.knockout.rules.deal import Deal, check_table_size
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import PACK, SUITS, arranged
from whist_core.rules.chance import chance, pick, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import one_of
from whist_core.teaching.position import PUPIL

TRUMPS = ("none", "turned", "called")


def short_deal(number: int, cards: int, players: int, suits: int, trumps: str, dog: bool) -> Round:
    """One of an endless series. The deal rotates, and the pupil leads the first."""
    check_table_size(players)
    one_of("trumps", trumps, TRUMPS)
    rng = chance("short deal", number, cards, players, suits)
    used = shuffled(SUITS, rng)[:suits]
    pack = shuffled((card for card in PACK if card.suit in used), rng)
    if not 0 < cards * players < len(pack):
        raise WhistError(f"{len(pack)} cards cannot be dealt as {players} hands of {cards}.")
    dogs = frozenset([PUPIL] if dog else [])
    hands = tuple(
        arranged(pack[seat * cards :][: 1 if seat in dogs else cards]) for seat in range(players)
    )
    turned = pick(pack[players * cards :], rng) if trumps == "turned" else None
    caller = None
    if trumps == "called":
        caller = PUPIL + 1 if dog else PUPIL
    deal = Deal(hands, (number - 1) % players, dogs, turned, caller)
    return Round.start(deal, turned.suit if turned else None)
