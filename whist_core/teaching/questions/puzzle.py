"""A short round to play out with every hand open, against players who never slip."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf

from whist_core.records.replay.narration import who_won
from whist_core.rules.cards import Card, Move
from whist_core.rules.errors import WhistError
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import counted
from whist_core.strategy import player
from whist_core.strategy.coach.reasons import did
from whist_core.strategy.search.certainties import cheapest_first, lowest_twin
from whist_core.strategy.search.forced_tricks import OutOfEffort
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.questions.question import Mark


@dataclass(frozen=True)
class Puzzle:
    """Win at least `tricks` tricks from here. A partner's count too."""

    start: AnyRound
    tricks: int
    effort: float = inf

    def __post_init__(self) -> None:
        if not self.within_reach(self.start):
            goal = counted(self.tricks, "trick")
            raise WhistError(f"With these cards, the others can stop you from winning {goal}.")

    @cached_property
    def _search(self) -> Search:
        return Search(self.start, self.start.side(PUPIL), self.effort)

    def won(self, round_: AnyRound) -> int:
        return round_.won_by(round_.side(PUPIL))

    def within_reach(self, round_: AnyRound) -> bool:
        return self._search.reaches(round_, self.tricks)

    def searches_more_than(self, positions: int) -> bool:
        """Counts the first proof, and one whole try for each move that the pupil can start with."""
        try:
            puzzle = replace(self, effort=positions)
            first = puzzle._pupils_turn(self.start)
            for move in first.legal_moves():
                round_ = puzzle._pupils_turn(first.play(move))
                while round_.to_act is not None:
                    moves = puzzle.good_moves(round_) or round_.legal_moves()
                    round_ = puzzle._pupils_turn(round_.play(moves[0]))
        except OutOfEffort:
            return True
        return False

    def _pupils_turn(self, round_: AnyRound) -> AnyRound:
        while round_.to_act not in (None, PUPIL):
            round_ = round_.play(self.defend(round_))
        return round_

    def sure_tricks(self, round_: AnyRound) -> dict[Move, int]:
        """The tricks that the pupil ends with after each move, if everyone plays their best."""
        return self._search.solve(round_)

    def good_moves(self, round_: AnyRound) -> list[Move]:
        """The pupil's moves that keep the goal within reach."""
        return [move for move, won in self.sure_tricks(round_).items() if won >= self.tricks]

    def deciding_turn(self) -> AnyRound:
        """The earliest of the pupil's turns at which a legal move would let the goal go."""
        turns = [self._pupils_turn(self.start)]
        for round_ in turns:
            if round_.to_act is not None and self.won(round_) < self.tricks:
                if len(moves := self.good_moves(round_)) < len(round_.legal_moves()):
                    return round_
                turns += (self._pupils_turn(round_.play(move)) for move in moves)
        goal = counted(self.tricks, "trick")
        raise WhistError(f"You win {goal} whatever you play, so there is nothing to work out.")

    def defend(self, round_: AnyRound) -> Move:
        """The best reply for its side; among equals, the most natural, or the cheapest."""
        assert round_.to_act is not None
        view = round_.view(round_.to_act)
        values, natural = self._search.solve(round_), lowest_twin(view, player("steady")(view))
        best = max if view.seat in round_.side(PUPIL) else min
        return best([natural, *cheapest_first(view)], key=values.__getitem__)

    def mark(self, end: AnyRound) -> Mark:
        """The verdict on a finished try, naming the move that let the goal go."""
        won = f"{who_won(end, PUPIL)} {counted(self.won(end), 'trick')}"
        if self.within_reach(end):
            enough = "just what" if self.won(end) == self.tricks else "more than"
            return Mark(True, f"{won}, {enough} you needed.")
        before, after = next(
            pair for pair in pairwise(end.history()) if not self.within_reach(pair[1])
        )
        move, trick = after.moves[-1], len(before.tricks)
        plays, winner = end.tricks[trick]
        card = dict(plays)[winner]
        assert isinstance(card, Card)
        name = table_of(len(end.hands))[winner]
        then = "even though it won" if winner == PUPIL else f"and {name} won with the {card.label}"
        return Mark(
            False,
            f"{won}, but needed {counted(self.tricks, 'trick')}. It went wrong in trick "
            f"{trick + 1}: you {did(move)}, {then}. Try another way.",
        )
