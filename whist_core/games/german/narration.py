"""What there is to say of a deal and of the result in German Whist."""

from whist_core.games.two_sided.rules import Score, SidedRound
from whist_core.records.replay.narration import Narration, side_won
from whist_core.rules.names import Names
from whist_core.rules.wording import does, sentence


class GermanNarration(Narration):
    def before_play(self, round_: SidedRound, names: Names) -> list[str]:
        if (face_up := round_.deal.shown) and face_up.suit is round_.trumps:
            return [f"The {face_up.label} is face up, so {round_.trumps} are trumps."]
        return super().before_play(round_, names)

    def outcome(self, outcome: Score, names: Names, caller: int | None) -> list[str]:
        top = outcome.winner or 0
        more, fewer = (side_won(outcome.round, seat, names) for seat in (top, 1 - top))
        verdict = "It is a draw." if outcome.winner is None else f"{does(names[top], 'win')}!"
        return [f"With the stock gone, {more} and {fewer}.", sentence(verdict)]
