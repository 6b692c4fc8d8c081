"""Knockout Whist's expert, and its hints."""

from whist_core.games.knockout.coach.odds import close_to_best
from whist_core.games.knockout.coach.reasons import NUDGES, reasons_for
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import moves_with_hope
from whist_core.games.knockout.search.forecast import forecast
from whist_core.rules.cards import Card, Move
from whist_core.strategy.coach.reasons import Hint, Reason, doing
from whist_core.strategy.players.computer import Players


class KnockoutPlayers(Players):
    nudges, reasons = NUDGES, staticmethod(reasons_for)

    def expert(self, view: View, seed: int) -> Move:
        """The move with the best chance of winning the game, over many redeals. Ties go low."""
        moves = moves_with_hope(view)
        return max(moves, key=forecast(view, seed).__getitem__) if moves[1:] else moves[0]

    def hint(self, view: View) -> Hint:
        """Of the moves too close to tell apart, the one with the simplest true reason."""
        moves, kinds = view.legal_moves(), list(NUDGES)
        hints = (self.explain(view, move) for move in (close_to_best(view) if moves[1:] else moves))
        return min(hints, key=lambda hint: (hint.kind == "tried", kinds.index(hint.kind)))

    def forced(self, view: View, card: Card) -> Reason:
        if view.seat in view.dogs:
            return "dog-must-play", f"A dog cannot knock in the last trick, so play {doing(card)}."
        return super().forced(view, card)
