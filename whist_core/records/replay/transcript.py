"""A whole record, told in words or summed up as data."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from whist_core.records.files.deal_file import DealFile
from whist_core.records.record import Chapter, Record
from whist_core.records.replay.frames import next_caller
from whist_core.records.replay.narration import tell_deal, tell_outcome, tell_turn, winners_of
from whist_core.rules.names import Names
from whist_core.rules.wording import labels, listed, whose


def result(record: Record) -> dict[str, Any]:
    """What `whist replay --json` prints.

    German Whist's "tricks_won" include those that do not count. "new_dogs" and "knocked_out" are in
    seat order, and empty in an unfinished round. Those still to cut for a dog's life are in
    neither.
    """
    last = record.chapters[-1].outcome
    return {
        "title": record.title,
        "players": list(record.players),
        "rounds": [_round_result(chapter, record.players) for chapter in record.chapters],
        "winner": winners_of(last, record.players) if last else None,
    }


def _round_result(chapter: Chapter, names: Names) -> dict[str, Any]:
    round_ = chapter.round
    own = DealFile.of(round_.game).changes(chapter.outcome) if chapter.outcome else {}
    changes = {"new_dogs": (), "knocked_out": (), **own}
    return {
        "dealer": names[round_.deal.dealer],
        "trumps": chapter.trumps,
        "trick_winners": [names[trick.winner] for trick in round_.tricks],
        "tricks_won": list(round_.tricks_won),
        **{key: [names[seat] for seat in seats] for key, seats in changes.items()},
    }


def told(record: Record) -> Iterator[str]:
    """The lines that `whist replay` prints."""
    names = record.players
    yield from filter(None, [record.title, record.intro])
    yield f"Players, clockwise: {listed(names)}."
    for index, chapter in enumerate(record.chapters):
        yield f"\nRound {index + 1}"
        yield from _dealt(chapter, names)
        yield from _tricks(chapter, names)
        yield ""
        if chapter.outcome:
            won, seats = chapter.round.tricks_won, chapter.round.deal.seats
            yield f"Tricks won: {', '.join(f'{names[seat]} {won[seat]}' for seat in seats)}."
            yield from tell_outcome(chapter.outcome, names, next_caller(record, index))
        elif chapter.round.calling:
            yield "The file stops here, before the call."
        else:
            yield f"The file stops here, at {whose(names[chapter.round.to_act or 0])} turn."


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", text)


def _dealt(chapter: Chapter, names: Names) -> Iterator[str]:
    if chapter.intro:
        yield chapter.intro
    start = chapter.round.as_dealt()
    yield tell_deal(start, names, chapter.caller_unknown)
    for name, hand in zip(names, start.hands, strict=True):
        yield f"  {name}: {labels(hand) or 'out'}"
    if start.stock:
        yield f"  The stock, from the top: {labels(start.stock)}"


def _tricks(chapter: Chapter, names: Names) -> Iterator[str]:
    for before, after in pairwise(chapter.round.history()):
        if before.calling:
            yield tell_turn(before, after, names)
            continue
        if not before.trick:
            yield f"\nTrick {len(before.tricks) + 1}"
        notes = chapter.notes_on(after)
        yield from (f"  Question: {note.ask}" for note in notes if note.ask)
        yield f"  {tell_turn(before, after, names)}"
        yield from (f"  Note: {note.say}" for note in notes if note.say)
