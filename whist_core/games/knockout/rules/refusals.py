"""Why a move is not allowed in a round that has calls and dogs."""

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Card, Move, Suit
from whist_core.rules.errors import IllegalMove
from whist_core.rules.refusals import card_refusal
from whist_core.rules.wording import the


def refusal(view: View, move: Move) -> IllegalMove:
    """The error for a move that is not among the view's legal moves."""
    if view.calling:
        return IllegalMove(
            "Trumps must be called first. Choose a suit.",
            rule=5,
            fault="played before trumps were called",
        )
    if isinstance(move, Suit):
        return IllegalMove(
            "There are no trumps to call now. Play a card.",
            rule=5,
            fault=f"called {move} when there was no call to make",
        )
    if isinstance(move, Card):
        return card_refusal(move, view.hand, view.led)
    if view.seat in view.dogs:
        return IllegalMove(
            f"A dog cannot knock in the last trick, so you must play {the(view.hand)}.",
            rule=16,
            fault="knocked, but a dog cannot knock in the last trick",
        )
    return IllegalMove(
        "Only a dog may knock. You must play a card.",
        rule=15,
        fault="knocked, but only a dog may knock",
    )
