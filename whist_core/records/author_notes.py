"""An author's title and notes for a deal that is being made or changed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from whist_core.records.goals import Goal, has_answer, parse_goal
from whist_core.records.record import Chapter, Note, Record, could_come, positions_before
from whist_core.rules.cards import Card
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card

Place = tuple[int, Card | int]
"""A chapter's index, and what a note in it is about."""


@dataclass
class Words:
    """What an author has typed. It is kept apart from the cards, so an undo loses none of it."""

    title: str = ""
    intro: str = ""
    notes: dict[Place, Note] = field(default_factory=dict)

    def on(self, deal: Record) -> Record:
        """The deal with this title, intro and notes. A note replaces any on the same move."""
        chapters = []
        for index, chapter in enumerate(deal.chapters):
            kept = [note for note in chapter.notes if (index, note.about) not in self.notes]
            new = [note for at, note in self._written() if at[0] == index and _fits(at, deal)]
            notes = _with_answerable_goals([*kept, *new], chapter)
            chapters.append(replace(chapter, notes=notes))
        title, intro = self.title.strip() or None, self.intro.strip()
        return replace(deal, chapters=tuple(chapters), title=title, intro=intro)

    def left_out(self, deal: Record) -> list[Note]:
        """The notes on a move that this deal can no longer have."""
        return [note for place, note in self._written() if not _fits(place, deal)]

    def _written(self) -> list[tuple[Place, Note]]:
        return [(place, note) for place, note in self.notes.items() if note.ask or note.say]

    def as_json(self) -> dict[str, Any]:
        """`goals` has an entry for each note, and is left out where no note has a goal."""
        written = self._written()
        notes = [
            [chapter, str(on) if isinstance(on, Card) else on, note.ask, note.say]
            for (chapter, on), note in written
        ]
        goals = [note.goal and note.goal.value for _, note in written]
        words = {"title": self.title, "intro": self.intro, "notes": notes}
        return words | {"goals": goals} if any(goals) else words

    @classmethod
    def from_json(cls, data: object) -> Words:
        match data:
            case {"title": str(title), "intro": str(intro), "notes": list(notes), **rest}:
                goals = rest.get("goals", [None] * len(notes))
                if isinstance(goals, list) and len(goals) == len(notes):
                    return cls(title, intro, dict(map(_note_from_json, notes, goals)))
        raise WhistError("These are not a deal's words.")


def _with_answerable_goals(notes: list[Note], chapter: Chapter) -> tuple[Note, ...]:
    """The notes, without any goal that has lost its question or no longer has an answer."""
    before = positions_before(chapter.round)

    def stands(note: Note, goal: Goal) -> bool:
        return bool(note.ask) and (note.about not in before or has_answer(goal, before[note.about]))

    return tuple(n if n.goal and stands(n, n.goal) else replace(n, goal=None) for n in notes)


def _note_from_json(data: object, goal: object) -> tuple[Place, Note]:
    match data:
        case [int(chapter), int() | str() as move, str(ask), str(say)]:
            on = parse_card(move) if isinstance(move, str) else move
            return (chapter, on), Note(on, ask, say, parse_goal(str(goal)) if goal else None)
    raise WhistError("This is not a note.")


def _fits(place: Place, deal: Record) -> bool:
    index, on = place
    return index in range(len(deal.chapters)) and could_come(on, deal.chapters[index].round)
