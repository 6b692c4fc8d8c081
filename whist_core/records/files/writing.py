"""Writing a deal file that a person can read and change."""

from typing import Any

import tomli_w

from whist_core.records.files.deal_file import DealFile
from whist_core.records.record import DEFAULT_GAME, Chapter, Note, Record
from whist_core.rules.cards import Card
from whist_core.rules.notation import spaced


def write_deal(record: Record) -> str:
    """The text of a deal file, to be saved as UTF-8."""
    # tomli-w would fold short rounds into one line each, so the headings are written here.
    table = write_table(record)
    rounds = table.pop("rounds")
    parts = [tomli_w.dumps(table)]
    for round_ in rounds:
        notes = round_.pop("notes", [])
        parts.append(f"[[rounds]]\n{tomli_w.dumps(round_)}")
        parts += [f"[[rounds.notes]]\n{tomli_w.dumps(note)}" for note in notes]
    return "\n".join(parts)


def write_table(record: Record) -> dict[str, Any]:
    """The record as a table with the keys of a deal file."""
    return _filled(
        format=_oldest_format(record),
        game=None if record.game == DEFAULT_GAME else record.game,
        title=record.title,
        intro=record.intro,
        players=list(record.players),
        **DealFile.of(record.game).write_keys(record),
        rounds=[_round(chapter, record.players) for chapter in record.chapters],
    )


def _oldest_format(record: Record) -> int:
    """So that earlier releases can open whatever needs nothing new."""
    if any(note.goal for chapter in record.chapters for note in chapter.notes):
        return 3
    return 1 if record.game == DEFAULT_GAME else 2


def _round(chapter: Chapter, names: tuple[str, ...]) -> dict[str, Any]:
    round_, deal = chapter.round, chapter.round.deal
    start = round_.as_dealt()
    turned = None if start.stock else start.view(0).turned
    tricks = [*(trick.plays for trick in round_.tricks), round_.trick]
    return _filled(
        intro=chapter.intro,
        dealer=names[deal.dealer],
        caller=None if chapter.caller is None else names[chapter.caller],
        trumps=chapter.trumps,
        turned=turned and str(turned),
        hands=[spaced(hand) for hand in deal.hands],
        stock=spaced(start.stock),
        tricks=[spaced(move for _, move in plays) for plays in tricks if plays],
        notes=[_note(note) for note in chapter.notes],
    )


def _note(note: Note) -> dict[str, Any]:
    about = {"card": str(note.about)} if isinstance(note.about, Card) else {"knock": note.about}
    return _filled(**about, ask=note.ask, goal=note.goal and note.goal.value, say=note.say)


def _filled(**fields: object) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
