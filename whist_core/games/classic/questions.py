"""Questions on what Classic Whist adds: partners, the turned card and the score."""

from whist_core.games.classic import facts
from whist_core.games.classic.rules import BOOK, partner_of
from whist_core.games.two_sided.position import SidedPosition
from whist_core.records.replay.narration import side_names, tell_winner
from whist_core.rules.cards import Card, Knock
from whist_core.rules.errors import WhistError
from whist_core.rules.trick import Play, winning
from whist_core.rules.wording import does, in_figures, listed, sentence, whom, whose
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import NOBODY, Answer, Option, Somebody, who
from whist_core.teaching.questions.move_questions import MoveQuestion
from whist_core.teaching.questions.question import CountQuestion, Readings, WhoQuestion
from whist_core.teaching.questions.trick_questions import why_it_loses

PARTNER = partner_of(PUPIL)


class WhoIsPartner(WhoQuestion):
    """Pick the dealer's partner."""

    shows = "seats"
    tests = (facts.dealers_partner,)

    def options(self) -> tuple[Option, ...]:
        deal = self.at.round.deal
        return who(*(seat for seat in deal.seats if seat != deal.dealer))

    def why_right(self, answer: Answer) -> str:
        return sentence(f"{does(self.label(*answer), 'sit')} opposite {whom(self.dealer)}.")

    def why_not(self, option: Option) -> str:
        beside = f"{does(self.label(option), 'sit')} next to {whom(self.dealer)}"
        return sentence(f"{beside}, not opposite.")


class WhoHoldsTurned(WhoQuestion):
    shows = "seats"
    at: SidedPosition
    tests = (facts.holder_of_turned,)

    def why_right(self, answer: Answer) -> str:
        return (
            f"The {self._turned} is the dealer's last card. It goes into {whose(self.dealer)} hand."
        )

    def why_not(self, option: Option) -> str:
        return f"The {self._turned} is the last card dealt, and the dealer keeps it."

    @property
    def _turned(self) -> str:
        assert self.at.round.deal.turned
        return self.at.round.deal.turned.label


class SideTricks(CountQuestion):
    shows = "scores"
    at: SidedPosition
    tests = (facts.side_tricks,)

    def options(self) -> tuple[Option, ...]:
        won = self.at.round.tricks_won
        return tuple(sorted({won[PUPIL], *self.at.round.side_tricks, won[PUPIL] + won[1]}))

    def why_right(self, answer: Answer) -> str:
        return f"{self._both} That makes {facts.side_tricks(self.at)}."

    def why_not(self, option: Option) -> str:
        return self._both

    @property
    def _both(self) -> str:
        won = self.at.round.tricks_won
        return f"You won {won[PUPIL]}, and your partner {self.name(PARTNER)} won {won[PARTNER]}."


class Points(CountQuestion):
    shows = "scores"
    at: SidedPosition
    tests = (facts.points,)

    def options(self) -> tuple[Option, ...]:
        ours, theirs = self.at.round.side_tricks
        return tuple(sorted({0, 1, ours, abs(ours - theirs), max(ours, theirs) - BOOK}))

    def why_right(self, answer: Answer) -> str:
        points = facts.points(self.at)
        past = f"{points} past six" if points else "not past six"
        return f"{self._won} That is {past}, so you score {in_figures(points, 'point')}."

    def why_not(self, option: Option) -> str:
        return f"{self._won} You score one for each past six."

    @property
    def _won(self) -> str:
        return (
            f"You and {self.name(PARTNER)} won {in_figures(facts.side_tricks(self.at), 'trick')}."
        )


class WhichSideHasWon(WhoQuestion):
    shows = "scores"
    at: SidedPosition
    tests = (facts.champion,)
    refutes = ("one-round-wins",)

    @property
    def background(self) -> str:
        return "Points before this round: us {}, them {}.".format(*self.at.score)

    def options(self) -> tuple[Option, ...]:
        return (*who(0, 1), NOBODY)

    def label(self, option: Option) -> str:
        if isinstance(option, Somebody):
            return listed(side_names(self.at.round, option.seat, self.at.names))
        return "Nobody yet"

    def why_right(self, answer: Answer) -> str:
        return self._why(side=None)

    def why_not(self, option: Option) -> str:
        return self._why(option.seat if isinstance(option, Somebody) else None)

    def _why(self, side: int | None) -> str:
        """It tells of the side that scored, and then of this one if that is another."""
        settled = self.at.round.settled(self.at.score)
        points, scorers = settled.points, settled.points.index(max(settled.points))
        said = [
            f"{self.label(Somebody(scorers))} score {points[scorers]}, "
            f"which makes {settled.score[scorers]}."
        ]
        if side is not None and side != scorers:
            said.append(f"{self.label(Somebody(side))} stay on {settled.score[side]}.")
        return " ".join([*said, "It takes five points to win."])


class WinsForUs(MoveQuestion):
    """Pick every card with which the pupil's side takes the trick."""

    at: SidedPosition
    tests = (facts.winning_for_us,)
    many = True

    def check(self) -> None:
        if len(self.at.round.trick) != len(self.at.names) - 1:
            raise WhistError("The pupil plays last, so give a trick of three cards.")

    def fitting(self, held: Mistake | None) -> Readings:
        return believed(facts.winning_for_us, held)(self.at)

    def why_right(self, answer: Answer) -> str:
        seat, card = self._best
        if seat == PARTNER:
            return f"{self.name(seat)}'s {card.label} wins it for you, so save your best cards."
        return f"{self.name(seat)} is on the other side, so you must beat the {card.label}."

    def why_not(self, option: Card | Knock) -> str:
        if not isinstance(option, Card) or option not in self.at.round.legal_moves():
            return super().why_not(option)
        plays = (*self.at.round.trick, Play(PUPIL, option))
        loses = why_it_loses(option, plays, self.at.round.trumps)
        return f"{loses} {self.name(self._best[0])} is not your partner."

    def why_also(self, option: Card) -> str:
        plays = (*self.at.round.trick, Play(PUPIL, option))
        if self.at.round.play(option).tricks[-1].winner == PARTNER:
            return f"You missed the {option.label}. {self.name(PARTNER)} wins it for your side."
        wins = tell_winner(plays, self.at.round.trumps, self.at.names)
        return f"You missed the {option.label}. {wins}"

    @property
    def _best(self) -> tuple[int, Card]:
        best = winning(self.at.round.trick, self.at.round.trumps)
        assert best
        return best
