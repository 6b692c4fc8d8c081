"""What a teacher is told of the graded puzzles and the ladder, whose attempts have many ids."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whist_core.classroom.board.tallies import Tally
from whist_core.course.lessons import Lesson
from whist_core.rules.registry import GAMES
from whist_core.rules.wording import in_figures, listed
from whist_core.strategy.players.characters import LADDER, Character
from whist_core.teaching.puzzles.themes import THEMES


class ThemeFamily(NamedTuple):
    """The puzzles of one game and theme, at the exercise `id`."""

    id: str
    game: str
    theme: str

    @property
    def exercise(self) -> str:
        """What tallies count them under."""
        return f"{self.id}-{self.game}-{self.theme}"

    @property
    def title(self) -> str:
        return f"{GAMES[self.game].title}: {THEMES[self.theme].title}"


class Rung(NamedTuple):
    """One character in one game, at the exercise `id`."""

    id: str
    game: str
    character: Character

    @property
    def played(self) -> str:
        """The exercise that has a finish for each game."""
        return f"{self.id}-{self.game}-{self.character.id}"

    @property
    def won(self) -> str:
        """The exercise that has a finish for each win."""
        return f"{self.played}-won"

    @property
    def title(self) -> str:
        return f"{GAMES[self.game].title} against {self.character.name}"


class Climb(NamedTuple):
    """One pupil's games on the ladder. `highest` has the best character beaten in each whist."""

    played: int
    won: int
    highest: str

    @classmethod
    def of(cls, tally: Tally, rungs: list[Rung]) -> "Climb":
        finishes = tally.finishes
        best = {rung.game: rung.character for rung in rungs if finishes[rung.won]}
        names = [f"{best[game].name} at {GAMES[game].title}" for game in GAMES if game in best]
        return cls(
            sum(finishes[rung.played] for rung in rungs),
            sum(finishes[rung.won] for rung in rungs),
            listed(names) if names else "",
        )

    @property
    def sentence(self) -> str:
        won = f"Won {self.won} of {in_figures(self.played, 'game')}."
        return f"{won} Highest beaten: {self.highest}." if self.highest else won


def families_in(lessons: list[Lesson]) -> Iterator[ThemeFamily]:
    ids = (id for lesson in lessons for id in lesson.calling("puzzles"))
    return (ThemeFamily(id, game, theme) for id in ids for game in GAMES for theme in THEMES)


def rungs_in(lessons: list[Lesson]) -> Iterator[Rung]:
    """The weakest characters come first."""
    ids = [id for lesson in lessons for id in lesson.calling("ladder")]
    return (Rung(id, game, character) for character in LADDER for id in ids for game in GAMES)


def beaten_by(tallies: Iterable[Tally], rungs: Iterable[Rung]) -> str:
    """How many pupils have beaten each character, at any whist. Empty if nobody has won."""
    done = [tally.done for tally in tallies]
    wins: dict[str, set[str]] = {}
    for rung in rungs:
        wins.setdefault(rung.character.name, set()).add(rung.won)
    pupils = {name: sum(not one.isdisjoint(ids) for one in done) for name, ids in wins.items()}
    return ", ".join(f"{name} by {count}" for name, count in pupils.items() if count)
