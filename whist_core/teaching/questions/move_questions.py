"""Questions about the pupil's turn: what is allowed, and what to play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product
from typing import ClassVar

from whist_core.records.replay.narration import tell_turn, why_it_wins
from whist_core.rules.cards import KNOCK, Card, Knock, of_suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.refusals import one_of
from whist_core.rules.trick import Play, Plays, cost, suit_led
from whist_core.rules.wording import sentence
from whist_core.teaching import facts
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import Answer, Option
from whist_core.teaching.questions.question import Question, Readings, Shows
from whist_core.teaching.questions.trick_questions import WhoWins, why_it_loses

GOALS = ("play", "trump", "win", "win-cheaply", "win-or-knock")


class MoveQuestion(Question):
    shows: ClassVar[Shows] = "turn"

    def options(self) -> tuple[Card | Knock, ...]:
        hand = self.at.hand
        return (*hand, KNOCK) if hand and PUPIL in self.at.round.dogs else hand

    def allowed(self, held: Mistake | None) -> Iterator[list[Card | Knock]]:
        for moves in believed(facts.allowed, held)(self.at):
            yield [move for move in self.options() if move in moves]

    def why_not(self, option: Card | Knock) -> str:
        try:
            self.at.round.play(option)
        except IllegalMove as refusal:
            return str(refusal)
        raise AssertionError(f"{option} is allowed")

    def rule(self) -> str:
        """The rule that decides what the pupil may do here."""
        led = suit_led(self.at.round.trick)
        if KNOCK in self.options():
            if KNOCK not in self.at.round.legal_moves():
                return "This is the last trick, so a dog must play its card."
            return "You are a dog, so you may play your card or knock."
        if led is None:
            return "You are leading, so you may play any card."
        if of_suit(self.at.hand, led):
            return (
                f"{sentence(led)} were led, so you may play any {led.singular}, and nothing else."
            )
        return f"You have no {led}, so you may play any card."


class Allowed(MoveQuestion):
    """Pick every move that is allowed."""

    many = True
    tests = (facts.allowed,)

    def fitting(self, held: Mistake | None) -> Readings:
        return self.allowed(held)

    def why_right(self, answer: Answer) -> str:
        return self.rule()

    def why_also(self, option: Option) -> str:
        missed = f"The {option.label}" if isinstance(option, Card) else "Knocking"
        dog = KNOCK in self.options()
        why = "You are a dog, so you have the choice." if dog else self.rule()
        return f"{missed} is allowed too. {why}"


@dataclass(frozen=True)
class MakeMove(MoveQuestion):
    """Make one move that meets a goal.

    The goals are to "play" anything allowed, to play a "trump", to "win" the trick, to win it
    with the cheapest card ("win-cheaply"), or as a dog to win if possible ("win-or-knock").
    """

    goal: str = "play"

    tests, refutes = WhoWins.tests, WhoWins.refutes

    def check(self) -> None:
        one_of("The goal", self.goal, GOALS)
        if self.goal.startswith("win") and len(self.at.round.trick) + 1 < len(self.at.names):
            raise WhistError("Only the last player can be sure of winning a trick.")

    def fitting(self, held: Mistake | None) -> Readings:
        winners = believed(facts.winner, held)
        for moves in self.allowed(held):
            cards = [move for move in moves if isinstance(move, Card)]
            views = [{seat == PUPIL for seat in winners(self.at, self._with(c))} for c in cards]
            for won in product(*views):
                yield self._meeting_goal(moves, list(compress(cards, won)))

    def _meeting_goal(self, moves: list[Card | Knock], wins: list[Card]) -> Sequence[Option]:
        trumps, cards = self.at.round.trumps, [move for move in moves if isinstance(move, Card)]
        match self.goal:
            case "trump":
                return of_suit(cards, trumps)
            case "win":
                return wins
            case "win-cheaply":
                costs = {card: cost(card, trumps) for card in wins}
                return [card for card in wins if costs[card] == min(costs.values())]
            case "win-or-knock":
                return wins or ([KNOCK] if KNOCK in moves else cards)
        return moves

    def why_right(self, answer: Answer) -> str:
        (move,) = answer
        assert isinstance(move, Card | Knock)
        return tell_turn(self.at.round, self.at.round.play(move), self.at.names)

    def why_not(self, option: Card | Knock) -> str:
        trumps = self.at.round.trumps
        if option not in facts.allowed(self.at):
            return super().why_not(option)
        if not isinstance(option, Card):
            (card,) = self.at.hand
            if self.goal == "trump":
                return f"You may knock, but your {card.label} is a trump."
            why = why_it_wins(self._with(card), trumps)
            return f"You may knock, but your {card.label} would win this trick, as {why}."
        if self.goal == "trump":
            return f"The {option.label} is allowed, but it is not a trump. Trumps are {trumps}."
        if facts.winner(self.at, self._with(option)) == PUPIL:
            return f"The {option.label} wins, but a cheaper card would too. Save it for later."
        loses = why_it_loses(option, self._with(option), trumps)
        return f"That is allowed, but you can do better. {loses}"

    def _with(self, card: Card) -> Plays:
        return (*self.at.round.trick, Play(PUPIL, card))
