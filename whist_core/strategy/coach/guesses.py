"""Marking a guess at a question in a saved deal, in any of the games."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from whist_core.records.goals import Goal, Miss, why_not
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.names import Names
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import counted, does, sentence, whom, whose
from whist_core.strategy.coach.reasons import doing
from whist_core.strategy.search.solver import quickly_proved


class Feedback(NamedTuple):
    """A "plain" guess is marked neither right nor wrong."""

    text: str
    tone: Literal["right", "plain", "wrong"]


_AS_PLAYED = Feedback("Yes, that is what happened.", "right")
_TRY_AGAIN = " Try again."


@dataclass(frozen=True)
class DealQuestion:
    """The position, the move that was `played` from it, and the question's goal, if it has one.

    Unless the hands are open, no card in another hand is named or makes a guess wrong.
    """

    at: AnyRound
    played: Move
    goal: Goal | None
    names: Names
    hands_open: bool

    def mark(self, guess: Move) -> Feedback:
        try:
            self.at.play(guess)
        except IllegalMove as refusal:
            return Feedback(str(refusal), "wrong")
        if self.goal is None:
            return self._by_proof(guess)
        if self.goal is Goal.MOST_TRICKS:
            return self._by_tricks(guess)
        if miss := why_not(self.goal, self.at, guess, self.names):
            if self._can_see(miss):
                return _wrong(miss.reason)
            return _unmarked("That depends on cards that you cannot see.")
        return self._right(guess)

    def hints_in_place_of(self, advised: Move) -> tuple[str, str] | None:
        """A nudge and an answer to give instead, if the coach's own move would be marked wrong."""
        text, tone = self.mark(advised)
        if tone != "wrong":
            return None
        moves = (self.played, *self.at.legal_moves())
        answer = next(move for move in moves if self.mark(move).tone == "right")
        nudge = f"Here is one to rule out. {text.removesuffix(_TRY_AGAIN)}"
        return nudge, sentence(f"{doing(answer)} answers this question.")

    def _by_tricks(self, guess: Move) -> Feedback:
        if not (sure := self._sure_tricks(*self.at.legal_moves())):
            return self._by_proof(guess)
        most = max(sure.values())
        return self._right(guess) if sure[guess] == most else self._costs_a_trick(guess, most)

    def _by_proof(self, guess: Move) -> Feedback:
        """With no goal, the move played is right, and a guess is wrong only if proved worse."""
        if guess == self.played:
            return _AS_PLAYED
        sure = self._sure_tricks(self.played, guess)
        if sure and sure[guess] < sure[self.played]:
            return self._costs_a_trick(guess, sure[self.played])
        for aim in (Goal.BEAT, Goal.WIN):
            miss = why_not(aim, self.at, guess, self.names)
            if miss and self._can_see(miss) and not why_not(aim, self.at, self.played):
                return _unmarked(miss.reason)
        name = self.names[self._seat]
        return _unmarked(sentence(f"{does(name, 'choose')} something else."))

    @property
    def _seat(self) -> int:
        assert self.at.to_act is not None
        return self.at.to_act

    def _can_see(self, miss: Miss) -> bool:
        return self.hands_open or not miss.needs_open_hands

    def _sure_tricks(self, *moves: Move) -> dict[Move, int] | None:
        return quickly_proved(self.at, moves) if self.hands_open else None

    def _right(self, guess: Move) -> Feedback:
        if guess == self.played:
            return _AS_PLAYED
        return Feedback(f"Yes, {doing(guess)} is a right answer. Here is what happened.", "right")

    def _costs_a_trick(self, guess: Move, sure: int) -> Feedback:
        name = self.names[self._seat]
        who = f"{whose(name)} side" if len(self.at.side(self._seat)) > 1 else whom(name)
        tricks = "a trick" if sure == 1 else counted(sure, "trick")
        return _wrong(f"After {doing(guess)}, {who} could be stopped from winning {tricks}.")


def _wrong(why: str) -> Feedback:
    return Feedback(why + _TRY_AGAIN, "wrong")


def _unmarked(why: str) -> Feedback:
    return Feedback(f"{why} Here is what happened.", "plain")
