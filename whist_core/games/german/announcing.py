"""What to tell two people who play German Whist with real cards."""

from whist_core.activities.real_cards.announcing import Announcing
from whist_core.games.german.rules import GermanRound, GermanWhist
from whist_core.records.replay.narration import side_won, winners_of
from whist_core.rules.names import Names


class GermanAnnouncing(Announcing):
    def trumps(self, round_: GermanRound, names: Names) -> list[str]:
        return [f"{names[round_.deal.dealer]} turns up the top card of the rest for trumps."]

    def first_lead(self, round_: GermanRound, names: Names) -> list[str]:
        return [
            "Win a trick, and take the face-up card. The loser takes the next.",
            "Count tricks only when the pile has gone.",
        ]

    def outcome(self, game: GermanWhist, names: Names) -> list[str]:
        return [*self.points(game, names), f"{winners_of(game.outcomes[-1], names)} wins the game!"]

    def points(self, game: GermanWhist, names: Names) -> list[str]:
        """Each player's tricks in the second stage, once it is over."""
        return [
            f"{side_won(outcome.round, seat, names)}."
            for outcome in game.outcomes[-1:]
            for seat in outcome.round.deal.seats
        ]
