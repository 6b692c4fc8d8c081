"""One choice with the other hands hidden. It is right only if it works however they lie."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, permutations

from whist_core.games.knockout.position import Position
from whist_core.games.knockout.rules.round import Round, suppose
from whist_core.games.knockout.rules.view import View
from whist_core.records.replay.narration import tell_move
from whist_core.rules.cards import Card, Hand, Move, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.trick import cards_in
from whist_core.rules.wording import counted
from whist_core.strategy import solve
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.question import Mark

MOST_HIDDEN = 3


@dataclass(frozen=True)
class SafePlay:
    """Make sure of `tricks` tricks in a round of two.

    The pupil's second card is forced, so no later choice can depend on seeing a hidden card.
    """

    at: Position
    tricks: int

    def __post_init__(self) -> None:
        view = self.at.round.view(PUPIL)
        if view.size != 2 or sum(view.hand_sizes[1:]) > MOST_HIDDEN:
            raise WhistError(
                f"Give two cards, or a dog's one, with at most {MOST_HIDDEN} cards hidden."
            )
        if not self.safe_moves:
            raise WhistError(f"With these cards, no move makes sure of {self.goal}.")

    @property
    def goal(self) -> str:
        return "both tricks" if self.tricks == 2 else counted(self.tricks, "trick")

    @cached_property
    def _solved(self) -> list[tuple[Round, dict[Move, int]]]:
        return [(round_, solve(round_, {PUPIL})) for round_ in layouts(self.at.round.view(PUPIL))]

    @property
    def safe_moves(self) -> list[Move]:
        return [move for move in self.at.round.legal_moves() if not self._beating(move)]

    def hardest_layout(self, move: Move) -> Round:
        """A layout that beats this move or, if none does, one that beats another move."""
        moves = (move, *self.at.round.legal_moves())
        return next((beating[0] for m in moves if (beating := self._beating(m))), self.at.round)

    def mark(self, move: Move) -> Mark:
        """The verdict on a legal move, to read beside its hardest layout."""
        beating = len(self._beating(move))
        if not beating:
            played = tell_move(self.at.round, self.at.round.play(move), self.at.names)
            return Mark(True, f"{played} That makes sure of {self.goal}, however the cards lie.")
        choice = f"Playing the {move.label}" if isinstance(move, Card) else "Knocking"
        if beating == len(self._solved):
            return Mark(False, f"{choice} lets the others stop you, however the cards lie.")
        return Mark(False, f"{choice} works only with luck. The hidden cards could be these.")

    def _beating(self, move: Move) -> list[Round]:
        return [round_ for round_, won in self._solved if won[move] < self.tricks]


def layouts(view: View) -> Iterator[Round]:
    """Every way that the hidden cards could lie, leaving out those that would play alike."""
    seats = [s for s, size in enumerate(view.hand_sizes) if s != view.seat for _ in range(size)]
    sequences, shown_out, seen = _sequences(view), view.shown_out, set()
    for drawn in combinations_with_replacement(sequences, len(seats)):
        cards = [
            card for sequence in dict.fromkeys(drawn) for card in sequence[: drawn.count(sequence)]
        ]
        for order in permutations(cards) if len(cards) == len(seats) else ():
            held = list(zip(seats, order, strict=True))
            hands = tuple(
                view.hand if seat == view.seat else arranged(c for s, c in held if s == seat)
                for seat in range(len(view.hand_sizes))
            )
            if hands not in seen and not any(card.suit in shown_out[s] for s, card in held):
                seen.add(hands)
                yield suppose(view, hands)


def _sequences(view: View) -> list[Hand]:
    """Unseen cards of a suit with no card in sight between them. Only their order can matter."""
    in_sight = (*view.hand, *cards_in(view.trick))
    sequences: dict[object, list[Card]] = {}
    for card in arranged(view.unseen):
        above = sum(other.suit is card.suit and other.rank > card.rank for other in in_sight)
        sequences.setdefault((card.suit, above), []).append(card)
    return [tuple(sequence) for sequence in sequences.values()]
