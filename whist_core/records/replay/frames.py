"""A recorded deal as a list of frames to step through: each is a position with its explanation."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from whist_core.records.goals import Goal
from whist_core.records.record import Record, goal_of
from whist_core.records.replay.narration import tell_deal, tell_outcome, tell_turn
from whist_core.rules.round import AnyRound


@dataclass(frozen=True)
class Frame:
    """`said` is the narration, and `note` is what the author wrote.

    An "ask" repeats the position before a move, with any `goal` that its question has. An "end"
    shows what the round settled.
    """

    kind: Literal["deal", "move", "trick", "ask", "end"]
    chapter: int
    round: AnyRound
    said: str
    note: str = ""
    goal: Goal | None = None


def frames_of(record: Record) -> list[Frame]:
    return [frame for number in range(len(record.chapters)) for frame in _frames(record, number)]


def next_caller(record: Record, number: int) -> int | None:
    """Who calls after this chapter, where the record goes on to show it."""
    later = record.chapters[number + 1 :]
    return later[0].caller if later else None


def _frames(record: Record, number: int) -> Iterator[Frame]:
    chapter, names = record.chapters[number], record.players
    history = chapter.round.history()
    intro = " ".join([record.intro if number == 0 else "", chapter.intro]).strip()
    dealt = tell_deal(history[0], names, chapter.caller_unknown)
    yield Frame("deal", number, history[0], dealt, intro)
    for before, after in pairwise(history):
        notes = chapter.notes_on(after)
        if ask := " ".join(note.ask for note in notes if note.ask):
            yield Frame("ask", number, before, "", ask, goal_of(notes))
        say = " ".join(note.say for note in notes if note.say)
        won = len(after.tricks) > len(before.tricks)
        yield Frame("trick" if won else "move", number, after, tell_turn(before, after, names), say)
    if chapter.outcome:
        lines = tell_outcome(chapter.outcome, names, next_caller(record, number))
        yield Frame("end", number, chapter.round, "\n".join(lines))
