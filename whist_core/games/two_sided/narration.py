"""What there is to say of a deal and a score in a whist between two sides."""

from whist_core.games.two_sided.rules import Score, SidedRound
from whist_core.records.replay.narration import Narration, side_names
from whist_core.records.replay.narration import who_won as who_won
from whist_core.rules.names import Names
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.wording import does, in_figures, sentence, whom


class SidedNarration(Narration):
    def before_play(self, round_: SidedRound, names: Names) -> list[str]:
        deal, [trumps] = round_.deal, super().before_play(round_, names)
        if deal.turned:
            return [f"The last is the {deal.turned.label}, so {trumps}"]
        if deal.stock and deal.stock[0].suit is round_.trumps:
            return [f"The {deal.stock[0].label} is face up, so {trumps}"]
        return [trumps]

    def outcome(self, outcome: Score, names: Names, caller: int | None) -> list[str]:
        return tell_score(outcome, names)


def tell_score(score: Score, names: Names) -> list[str]:
    """A round's end, a point at a time."""
    round_ = score.round
    sides = [side_names(round_, side, names) for side in (0, 1)]
    tricks = round_.side_tricks
    top = tricks.index(max(tricks))
    won = [f"{whom(*sides[s])} won {in_figures(tricks[s], 'trick')}" for s in (top, 1 - top)]
    if round_.players == 2:
        verdict = "It is a draw." if score.winner is None else f"{does(sides[top], 'win')}!"
        said = [f"With the stock gone, {won[0]} and {won[1]}.", verdict]
    else:
        said = [f"{won[0]}.", *_points(score, top, sides, names)]
    return [sentence(line) for line in said]


def _points(score: Score, top: int, sides: list[list[str]], names: Names) -> list[str]:
    if score.round.deal.size < LONGEST_HAND:
        return []
    points = score.points[top]
    scored = f"That is {points} past six, so {in_figures(points, 'point')}."
    if score.winner is not None:
        return [f"{scored} It makes {score.score[top]} in all, and wins the game!"]
    standing = ", ".join(f"{whom(*sides[side])} {score.score[side]}" for side in (top, 1 - top))
    dealer = does(names[score.round.deal.leader], "deal")
    return [scored, f"Points: {standing}. {sentence(dealer)} next."]
