"""Reading a deal file, by playing it through the engine."""

import unicodedata
from dataclasses import replace
from typing import Any

from whist_core.records import reading_hands
from whist_core.records.reading_tricks import played
from whist_core.records.record import FORMAT, Chapter, Note, Record
from whist_core.records.toml_fields import Fields, at, load
from whist_core.rules.cards import KNOCK, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.knockout.deal import Deal, check_table_size
from whist_core.rules.knockout.house import Rules
from whist_core.rules.knockout.outcome import Outcome, settle
from whist_core.rules.knockout.round import Round
from whist_core.rules.names import parse_name
from whist_core.rules.notation import parse_card, parse_hand, parse_trumps, quoted
from whist_core.rules.wording import counted, does, listed, whose

Names = tuple[str, ...]

LONGEST_NAME = 100
_FILE_KEYS = ("format", "title", "intro", "players", "dogs_life", "had_dogs_life", "rounds")
_ROUND_KEYS = ("intro", "dealer", "caller", "trumps", "turned", "hands", "tricks", "notes")
_NOTE_KEYS = ("card", "knock", "ask", "say")
_HOMES = (
    dict.fromkeys(_NOTE_KEYS, "in a note, under [[rounds.notes]]")
    | dict.fromkeys(_ROUND_KEYS, "under [[rounds]], before any of that round's notes")
    | dict.fromkeys(_FILE_KEYS, "at the top of the file, before the first [[rounds]]")
    | {"notes": "in a round: start each note with [[rounds.notes]]"}
)


def read_deal(source: bytes | str) -> Record:
    """The deal in a file's contents. A wrong one raises WhistError, with the place and cause."""
    return read_table(load(source))


def read_table(table: dict[str, Any]) -> Record:
    """The deal in a table with the keys of a deal file."""
    top = Fields(table)
    if (format_ := top.number("format", FORMAT)) > FORMAT:
        raise WhistError(
            f"This file is in format {format_}, which needs a newer release of the tutorial. "
            f"This release reads format {FORMAT}."
        )
    top.allow(_FILE_KEYS, _HOMES)
    names = _players(top)
    with at("had_dogs_life"):
        had_life = frozenset(_seat(name, names) for name in top.texts("had_dogs_life") if name)
    rules = Rules(top.text("dogs_life", Rules().dogs_life)[:40])
    record = Record(names, (), rules, top.text("title") or None, top.text("intro"), had_life)
    for number, round_ in enumerate(top.tables("rounds", "[[rounds]]"), start=1):
        with at(f"Round {number}"):
            record = _with_round(record, Fields(round_))
    if not record.chapters:
        raise WhistError("This file has no rounds. Each starts with a line of its own: [[rounds]]")
    return record


def _players(top: Fields) -> Names:
    example = 'players = ["Fox", "Owl", "Hare"]'
    top.need("players", example)
    names = tuple(parse_name(" ".join(name.split())) for name in top.texts("players"))
    if len(names) == 1:
        raise WhistError(f"Name two players or more, each in their own quotes: {example}")
    check_table_size(len(names))
    for seat, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_NAME:
            raise WhistError(f"Player {seat + 1} needs a name, of up to {LONGEST_NAME} letters.")
        if _seat(name, names) != seat:
            raise WhistError(f"Two players have the same name, {quoted(name)}.")
    return names


def _seat(name: str, names: Names) -> int:
    typed, *known = (unicodedata.normalize("NFKC", n).casefold().split() for n in (name, *names))
    if typed not in known:
        raise WhistError(f"{quoted(name)} is not one of the players: {listed(names, 'or')}.")
    return known.index(typed)


def _with_round(record: Record, fields: Fields) -> Record:
    fields.allow(_ROUND_KEYS, _HOMES)
    names, chapters, before = record.players, record.chapters, None
    hands = _hands(fields, names)
    with at("dealer"):
        dealer = _seat(fields.text("dealer"), names) if "dealer" in fields else None
    if chapters:
        before = reading_hands.after_the_cut(_finished(chapters[-1], names), hands, names)
        chapters = (*chapters[:-1], replace(chapters[-1], outcome=before))
        deal = reading_hands.next_deal(before, hands, names)
        reading_hands.check_dealer(deal.dealer if dealer is None else dealer, deal, names)
    else:
        fields.need("dealer", f'dealer = "{names[-1]}"')
        deal = reading_hands.first_deal(
            hands, dealer or 0, record.had_dogs_life, record.rules, names
        )
    if "turned" in fields:
        with at("turned"):
            deal = replace(deal, turned=parse_card(fields.text("turned")))
    deal.check(names)
    round_ = _start(fields, deal, before, names)
    unnamed = "caller" not in fields and len(reading_hands.possible_callers(deal, before)) > 1
    round_ = played(round_, fields.cards("tricks"), names)
    outcome = settle(round_, record.rules) if round_.to_act is None else None
    notes = _notes(fields, round_)
    chapter = Chapter(round_, outcome, fields.text("intro"), notes, round_.calling and unnamed)
    return replace(record, chapters=(*chapters, chapter))


def _hands(fields: Fields, names: Names) -> reading_hands.Hands:
    fields.need("hands", 'hands = ["AH 7H", "2S 9D", "KH QC"]')
    typed, hands = fields.cards("hands"), []
    if len(typed) != len(names):
        raise WhistError(
            f"There are {counted(len(names), 'player')} but {counted(len(typed), 'hand')}. "
            'Give each hand its own quotes, with "" for a seat that is out.'
        )
    for name, cards in zip(names, typed, strict=True):
        with at(f"{whose(name)} hand"):
            hands.append(parse_hand(cards))
    return tuple(hands)


def _finished(chapter: Chapter, names: Names) -> Outcome:
    if chapter.round.calling:
        raise WhistError('The round before has no "trumps". Only the last may await the call.')
    if chapter.outcome is None:
        left = counted(chapter.round.deal.size - len(chapter.round.tricks), "trick")
        raise WhistError(f"The round before is not finished: it has {left} still to play.")
    if (winner := chapter.outcome.winner) is not None:
        raise WhistError(f"The game is over: {names[winner]} won it in the round before.")
    return chapter.outcome


def _start(fields: Fields, deal: Deal, before: Outcome | None, names: Names) -> Round:
    """The round once trumps are known, or awaiting the call if the file stops there."""
    callers = reading_hands.possible_callers(deal, before)
    with at("caller"):
        caller = _seat(fields.text("caller"), names) if "caller" in fields else None
    if caller is not None and caller not in callers:
        who = listed((names[seat] for seat in callers), "or")
        raise WhistError(f"{names[caller]} cannot call. That takes the most tricks: {who}.")
    if deal.turned and (before or caller is not None):
        raise WhistError("A card is turned only in a game's first round. Later, trumps are called.")
    if deal.turned or any(map(any, fields.cards("tricks"))):
        fields.need("trumps", f'trumps = "{deal.turned.suit if deal.turned else Suit.SPADES}"')
    if "trumps" not in fields:
        return Round.start(replace(deal, caller=callers[0] if caller is None else caller))
    with at("trumps"):
        trumps = parse_trumps(fields.text("trumps"))
    if deal.turned and deal.turned.suit is not trumps:
        raise WhistError(
            f"The {deal.turned.label} is turned up, so trumps are {deal.turned.suit}, "
            f"not {trumps or 'none'}."
        )
    if trumps is None and caller is not None:
        raise WhistError(f'{does(names[caller], "call")} a suit, so trumps cannot be "none".')
    if trumps and before and len(callers) == 1:
        caller = callers[0]
    return Round.start(replace(deal, caller=caller), trumps)


def _notes(fields: Fields, round_: Round) -> tuple[Note, ...]:
    notes = []
    for number, table in enumerate(fields.tables("notes", "[[rounds.notes]]"), start=1):
        with at(f"note {number}"):
            notes.append(_note(Fields(table), round_))
    return tuple(notes)


def _note(fields: Fields, round_: Round) -> Note:
    """A file may stop at any card, so a note may be about a move that is still to come."""
    fields.allow(_NOTE_KEYS, _HOMES)
    ask, say = fields.text("ask"), fields.text("say")
    if ("card" in fields) == ("knock" in fields):
        raise WhistError('A note is about one move. Give either card = "2S" or knock = 1.')
    if not ask and not say:
        raise WhistError('A note needs some words, in "ask" or "say".')
    if "card" in fields:
        card = parse_card(fields.text("card"))
        if not any(card in hand for hand in round_.deal.hands):
            raise WhistError(f"Nobody is dealt the {card.name} ({card.label}) in this round.")
        return Note(card, ask, say)
    knock, knocks = fields.number("knock"), round_.moves.count(KNOCK)
    if knock > knocks and not any(round_.hands[dog] for dog in round_.dogs):
        raise WhistError(f"There is no knock {knock}: this round has {counted(knocks, 'knock')}.")
    return Note(knock, ask, say)
