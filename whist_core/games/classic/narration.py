"""What there is to say of a deal and of the score in Classic Whist."""

from whist_core.games.two_sided.rules import Score, SidedRound
from whist_core.records.replay.narration import Narration, side_names, side_won
from whist_core.rules.names import Names
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.wording import does, in_figures, sentence, whom


class ClassicNarration(Narration):
    def before_play(self, round_: SidedRound, names: Names) -> list[str]:
        if turned := round_.deal.turned:
            return [f"The last is the {turned.label}, so {round_.trumps} are trumps."]
        return super().before_play(round_, names)

    def outcome(self, outcome: Score, names: Names, caller: int | None) -> list[str]:
        round_, score = outcome.round, outcome.score
        top = round_.side_tricks.index(max(round_.side_tricks))
        won, points = sentence(f"{side_won(round_, top, names)}."), outcome.points[top]
        if round_.deal.size < LONGEST_HAND:
            return [won]
        scored = f"That is {points} past six, so {in_figures(points, 'point')}."
        if outcome.winner is not None:
            return [won, f"{scored} It makes {score[top]} in all, and wins the game!"]
        sides = (f"{whom(*side_names(round_, s, names))} {score[s]}" for s in (top, 1 - top))
        dealer = sentence(does(names[round_.deal.leader], "deal"))
        return [won, scored, f"Points: {', '.join(sides)}. {dealer} next."]
