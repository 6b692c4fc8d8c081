"""Why one move was better than another, in a sentence that needs no hidden card."""

from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import threats
from whist_core.rules.cards import RANK_NAMES, Card, Move, Suit, of_suit
from whist_core.rules.trick import cost
from whist_core.strategy.coach.reasons import doing, empties_suit
from whist_core.strategy.search.certainties import winners


def plain_reason(view: View, played: Move, better: Move) -> str | None:
    """What the cards in sight show, if they show anything. It has no capital or full stop."""
    if isinstance(played, Suit) and isinstance(better, Suit):
        return _for_call(view, played, better)
    if isinstance(better, Card):
        return _for_card(view, played, better)
    if winners(view):
        return "knocking would have saved your card for a later trick"
    return "your card could not win this trick, and knocking would have saved it"


def _for_call(view: View, called: Suit, better: Suit) -> str | None:
    theirs, ours = of_suit(view.hand, called), of_suit(view.hand, better)
    if len(ours) > len(theirs):
        return f"{doing(better)} was better, as you had more {better} than {called}"
    if ours and max(ours).rank > max(theirs).rank:
        higher = f"{doing(max(ours))} was higher than your {called}"
        return f"{doing(better)} was better, as {higher}"
    return None


def _for_card(view: View, played: Move, better: Card) -> str | None:
    able, name = winners(view), doing(better)
    is_sure = better in able and not threats(view, better)
    saved = _saved(view, played, better)
    if is_sure and saved:
        return f"{name} would have won, and saved your {saved}"
    if better in able and played not in able:
        chance = "would have won" if is_sure else "had a chance of winning"
        return f"{name} {chance} this trick"
    has_more_threats = isinstance(played, Card) and (
        len(threats(view, played)) > len(threats(view, better))
    )
    if better in able and has_more_threats:
        return f"{name} was {'sure to win this trick' if is_sure else 'harder to beat'}"
    if saved and not able:
        return f"you could not win this trick, and {name} would have saved your {saved}"
    if saved:
        return f"playing {name} would have saved your {saved} for later"
    if empties_suit(view, better):
        return f"with {name} gone, you could trump {better.suit} later"
    return None


def _saved(view: View, played: Move, better: Card) -> str:
    """A word for the card played, if the better one was cheaper."""
    if not isinstance(played, Card) or cost(better, view.trumps) >= cost(played, view.trumps):
        return ""
    return "trump" if played.suit is view.trumps is not better.suit else RANK_NAMES[played.rank]
