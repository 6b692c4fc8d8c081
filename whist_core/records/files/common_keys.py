"""The keys that the deal files of every game have."""

import unicodedata

from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.toml_fields import Fields, at
from whist_core.records.goals import has_answer, parse_goal
from whist_core.records.record import Note, Record, could_come, positions_before
from whist_core.records.replay.narration import winners_of
from whist_core.rules.cards import KNOCK, Card, Hand, Move
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import Names, parse_name
from whist_core.rules.notation import parse_card, parse_hand, parse_plays, quoted
from whist_core.rules.registry import GAMES, Whist
from whist_core.rules.round import AnyDeal, AnyRound
from whist_core.rules.wording import counted, listed, whose

LONGEST_NAME = 100
FILE_KEYS = ("format", "game", "title", "intro", "players", "rounds")
ROUND_KEYS = ("intro", "dealer", "trumps", "turned", "hands", "tricks", "notes")
_NOTE_KEYS = ("card", "knock", "ask", "goal", "say")
_AT_THE_TOP = "at the top of the file, before the first [[rounds]]"
_IN_A_ROUND = "under [[rounds]], before any of that round's notes"


def homes() -> dict[str, str]:
    """Where each key of any game belongs, for the message about one that is out of place."""
    places = dict.fromkeys(_NOTE_KEYS, "in a note, under [[rounds.notes]]")
    for game in GAMES:
        part = DealFile.of(game)
        for keys, place in (part.file_keys, _AT_THE_TOP), (part.round_keys, _IN_A_ROUND):
            places |= dict.fromkeys(keys, f"{place}, and only {part.only.format(id=game)}")
    places |= dict.fromkeys(ROUND_KEYS, _IN_A_ROUND) | dict.fromkeys(FILE_KEYS, _AT_THE_TOP)
    return places | {"notes": "in a round: start each note with [[rounds.notes]]"}


def players(top: Fields, whist: Whist) -> tuple[str, ...]:
    example = 'players = ["Fox", "Owl", "Hare"]'
    top.need("players", example)
    names = tuple(parse_name(" ".join(name.split())) for name in top.texts("players"))
    if len(names) == 1:
        raise WhistError(f"Name two players or more, each in their own quotes: {example}")
    whist.check_table_size(len(names))
    for seat, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_NAME:
            raise WhistError(f"Player {seat + 1} needs a name, of up to {LONGEST_NAME} letters.")
        if seat_named(name, names) != seat:
            raise WhistError(f"Two players have the same name, {quoted(name)}.")
    return names


def seat_named(name: str, names: Names) -> int:
    typed, *known = (unicodedata.normalize("NFKC", n).casefold().split() for n in (name, *names))
    if typed not in known:
        raise WhistError(f"{quoted(name)} is not one of the players: {listed(names, 'or')}.")
    return known.index(typed)


def seat_in(fields: Fields, key: str, names: Names) -> int | None:
    with at(key):
        return seat_named(fields.text(key), names) if key in fields else None


def check_dealer(dealer: int | None, deal: AnyDeal, names: Names) -> None:
    if dealer is not None and dealer != deal.dealer:
        raise WhistError(
            f"The deal passes to the left, so it is {whose(names[deal.dealer])} turn to deal, "
            f"not {whose(names[dealer])}."
        )


def turned(fields: Fields) -> Card | None:
    with at("turned"):
        return parse_card(fields.text("turned")) if "turned" in fields else None


def hands(fields: Fields, names: Names) -> tuple[Hand, ...]:
    fields.need("hands", 'hands = ["AH 7H", "2S 9D", "KH QC"]')
    typed, held = fields.cards("hands"), []
    if len(typed) != len(names):
        raise WhistError(
            f"There are {counted(len(names), 'player')} but {counted(len(typed), 'hand')}. "
            'Give each hand its own quotes, with "" for a seat that is out.'
        )
    for name, cards in zip(names, typed, strict=True):
        with at(f"{whose(name)} hand"):
            held.append(parse_hand(cards))
    return tuple(held)


def check_goes_on(record: Record) -> None:
    """Refuse another round unless the last is finished and nobody has won."""
    chapter = record.chapters[-1]
    if chapter.round.calling:
        raise WhistError('The round before has no "trumps". Only the last may await the call.')
    if chapter.outcome is None:
        left = counted(chapter.round.deal.size - len(chapter.round.tricks), "trick")
        raise WhistError(f"The round before is not finished: it has {left} still to play.")
    if winners := winners_of(chapter.outcome, record.players):
        raise WhistError(f"The game is over: {winners} won it in the round before.")


def played(round_: AnyRound, fields: Fields, names: Names) -> AnyRound:
    """The position after the file's tricks."""
    tricks = fields.cards("tricks")
    while tricks and not "".join(tricks[-1]).strip():
        tricks.pop()
    for number, trick in enumerate(tricks, start=1):
        with at(f"trick {number}"):
            if round_.to_act is None:
                raise WhistError(f"The round has only {counted(round_.deal.size, 'trick')}.")
            round_ = _with_trick(round_, trick, names)
            if len(round_.tricks) < number < len(tricks):
                raise WhistError(
                    f"{names[round_.to_act or 0]} has not played. Each trick goes in one pair of "
                    "quotes, and only the last may be unfinished."
                )
    return round_


def _with_trick(round_: AnyRound, trick: list[str], names: Names) -> AnyRound:
    finished = len(round_.tricks)
    for move in parse_plays(trick):
        seat = round_.to_act
        if seat is None or len(round_.tricks) > finished:
            extra = "a knock" if move is KNOCK else f"the {move.label}"
            raise WhistError(f"Everyone has had a turn, so {extra} is one too many.")
        round_ = with_move(round_, move, names[seat])
    return round_


def with_move(round_: AnyRound, move: Move, name: str) -> AnyRound:
    """An illegal move is refused in words about the player so named."""
    try:
        return round_.play(move)
    except IllegalMove as error:
        said = f"{name} {error.fault}."
        if KNOCK in round_.legal_moves():
            said += ' Write "knock" where a dog keeps its card.'
        raise WhistError(said) from None


def notes(fields: Fields, round_: AnyRound) -> tuple[Note, ...]:
    read, tables = [], fields.tables("notes", "[[rounds.notes]]")
    before = positions_before(round_) if tables else {}
    for number, table in enumerate(tables, start=1):
        with at(f"note {number}"):
            note = _note(Fields(table), round_)
            if note.goal and note.about in before and not has_answer(note.goal, before[note.about]):
                raise WhistError(f'The goal "{note.goal}" does not fit any move at this turn.')
            read.append(note)
    return tuple(read)


def _note(fields: Fields, round_: AnyRound) -> Note:
    """A file may stop at any card, so a note may be about a move that is still to come."""
    fields.allow(_NOTE_KEYS, homes)
    ask, say = fields.text("ask"), fields.text("say")
    if ("card" in fields) == ("knock" in fields):
        raise WhistError('A note is about one move. Give either card = "2S" or knock = 1.')
    if not ask and not say:
        raise WhistError('A note needs some words, in "ask" or "say".')
    goal = parse_goal(fields.text("goal")) if fields.text("goal") else None
    if goal and not ask:
        raise WhistError('A "goal" needs a question, in "ask".')
    if "card" in fields:
        card = parse_card(fields.text("card"))
        if not could_come(card, round_):
            raise WhistError(f"Nobody is dealt the {card.name} ({card.label}) in this round.")
        return Note(card, ask, say, goal)
    knock, knocks = fields.number("knock"), round_.moves.count(KNOCK)
    if not could_come(knock, round_):
        raise WhistError(f"There is no knock {knock}: this round has {counted(knocks, 'knock')}.")
    return Note(knock, ask, say, goal)
