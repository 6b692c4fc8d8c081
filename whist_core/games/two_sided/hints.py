"""The hints of a two-sided whist. One follows the lesson, or says why this is an exception."""

from functools import lru_cache
from typing import TYPE_CHECKING, cast

from whist_core.games.two_sided.better_card import merits
from whist_core.games.two_sided.leads import Advice
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card
from whist_core.rules.trick import cost
from whist_core.rules.wording import counted, sentence, the
from whist_core.strategy.coach.reasons import Hint
from whist_core.strategy.players.computer import Players
from whist_core.strategy.search.certainties import higher_unseen, lowest_twin, winners

if TYPE_CHECKING:
    from whist_core.games.two_sided.players import SidedPlayers

SEED = 0
"""One for every pupil, so that hints, chances and reviews all agree."""
CACHED_VIEWS = 128
"""More than one seat has choices in a whole game."""
NOISE_WITH_A_STOCK = 0.15
"""In tricks. Estimates are rough while the tricks that count are so far off."""
WHEN_TRIED = "it does better when the coach tries both"

_SAYINGS = {
    "partners-winner": "you leave your partner's winner alone",
    "second-hand-low": "second hand plays low",
    "third-hand-high": "third hand plays high",
    "long-suit": "you lead your long suit",
    "lead-longest": "you lead your long suit",
    "return-suit": "you lead back your partner's suit",
    "draw-trumps": "you draw trumps if dealt five or more",
    "win-good-cards": "you try hard for a good face-up card",
    "lose-on-purpose": "you play lowest for a poor face-up card",
}
"""By maxim, what follows "Usually"."""


def hint_for(view: SidedView) -> Hint:
    players, card = _players(view), hinted_card(view)
    plain, advice = players.explain(view, card), players.advice(view)
    if _keeps_to(advice, view, plain):
        return plain
    usually, why = _usually(view, advice, card), why_better(view, card, advice.card)
    text = f"Usually {usually}, but play {the([card])}: {why}."
    return Hint(players.nudges["exception"], card, text, "exception")


def hinted_card(view: SidedView) -> Card:
    """The expert's card, unless that sets a trap, or gains too little to leave the lesson for."""
    players = _players(view)
    card, taught = players.preferred(view, worths(view)), players.advice(view).card
    is_noise = view.stock and tricks_gained(view, card, taught) < NOISE_WITH_A_STOCK
    return lowest_twin(view, taught) if is_noise else card


@lru_cache(maxsize=CACHED_VIEWS)
def worths(view: SidedView) -> dict[Card, float]:
    return _players(view).worths(view, SEED)


def tricks_gained(view: SidedView, card: Card, other: Card) -> float:
    """By playing the card in place of the other."""
    return worths(view)[lowest_twin(view, card)] - worths(view)[lowest_twin(view, other)]


def why_better(view: SidedView, card: Card, other: Card) -> str:
    """A clause about the card, which needs nothing hidden and names the other only in words."""
    if view.all_is_known and (more := round(tricks_gained(view, card, other))) > 0:
        return f"counting the cards, it makes {counted(more, 'more trick')}"
    return next(merits(view, card, other), WHEN_TRIED)


def correction(view: SidedView, played: Card) -> str:
    """A sentence on why the hinted card is better. It says if either card is the lesson's."""
    card, advice = hinted_card(view), _players(view).advice(view)
    better, taught = f"{the([card])} is better here", lowest_twin(view, advice.card)
    if lowest_twin(view, played) == taught:
        usually = _usually(view, advice, card)
        return f"Usually {usually}, but {better}: {why_better(view, card, played)}."
    if card == taught and advice.maxim and not view.all_is_known:
        return sentence(f"{better}: usually {_usually(view, advice, played)}.")
    return sentence(f"{better}: {why_better(view, card, played)}.")


def _players(view: SidedView) -> "SidedPlayers":
    return cast("SidedPlayers", Players.of(view.game))


def _keeps_to(advice: Advice, view: SidedView, plain: Hint) -> bool:
    """Whether the hinted card is the lesson's, or another of which the lesson says the same."""
    card, taught = cast(Card, plain.move), advice.card
    if lowest_twin(view, card) == lowest_twin(view, taught):
        return True
    if plain.kind == "cannot-win":
        return cost(card, view.trumps) == cost(taught, view.trumps)
    return plain.kind == advice.maxim and card.suit is not taught.suit


def _usually(view: SidedView, advice: Advice, other: Card) -> str:
    """What the lesson teaches that tells its card from this other."""
    taught, able = advice.card, winners(view)
    if not view.trick:
        if view.stock and other.suit is view.trumps is not taught.suit:
            return "you keep your trumps in stage 1"
        if view.stock or other.suit is not taught.suit:
            return _SAYINGS[advice.maxim]
        has_top = not higher_unseen(view, taught)
        return "you lead a suit's top card" if has_top else "you lead low without the top card"
    if not able:
        return "you play your lowest card if you cannot win"
    if taught == able[0] and (other in able or not advice.maxim):
        return "you beat the best card as cheaply as you can"
    if advice.maxim == "partners-winner" and other not in able:
        return "you play your lowest card under a partner's winner"
    return _SAYINGS[advice.maxim]
