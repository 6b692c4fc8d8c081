"""What there is to say of a deal, a draw and a score in Classic and German Whist."""

from whist_core.games.two_sided.rules import Score, SidedRound
from whist_core.rules.names import Names, is_you
from whist_core.rules.round import LONGEST_HAND, AnyRound
from whist_core.rules.wording import agreeing, counted, does, in_figures, joined, sentence, whom


def side_names(round_: SidedRound, seat: int, names: Names) -> list[str]:
    """Those on this seat's side, the reader first."""
    return sorted((names[s] for s in sorted(round_.side(seat))), key=lambda name: not is_you(name))


def who_won(round_: AnyRound, seat: int) -> str:
    """How a sentence about the tricks of the reader, in this seat, begins."""
    return "Your side won" if len(round_.side(seat)) > 1 else "You won"


def tell_deal(round_: SidedRound, names: Names) -> str:
    deal, dealer = round_.deal, names[round_.deal.dealer]
    said = [f"{does(dealer, 'deal')} {counted(len(deal.hands[0]), 'card')} each."]
    trumps = f"{round_.trumps} are trumps."
    if deal.turned:
        said.append(f"The last is the {deal.turned.label}, so {trumps}")
    elif deal.stock and deal.stock[0].suit is round_.trumps:
        said.append(f"The {deal.stock[0].label} is face up, so {trumps}")
    else:
        said.append(trumps if round_.trumps else "There are no trumps.")
    return joined([*said, f"{does(names[deal.leader], 'lead')}."])


def tell_draw(before: AnyRound, winner: int, names: Names) -> list[str]:
    """The end of a trick for the stock. Only the reader is told which hidden card they took."""
    (face_up, under, *rest), loser = before.stock, names[1 - winner]
    wins = f"{does(names[winner], 'win')}, and {agreeing('take', names[winner])}"
    hidden = [f"You get the hidden {under.label}."] if is_you(loser) else []
    return [f"{wins} the {face_up.label}.", *hidden, *([] if rest else ["Now tricks count!"])]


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
