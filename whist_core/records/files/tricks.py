"""A file's tricks, played through the engine."""

from whist_core.records.files.toml_fields import at
from whist_core.rules.cards import KNOCK
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import Names
from whist_core.rules.notation import parse_plays
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import counted


def played(round_: AnyRound, tricks: list[list[str]], names: Names) -> AnyRound:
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
        try:
            round_ = round_.play(move)
        except IllegalMove as error:
            said = f"{names[seat]} {error.fault}."
            if KNOCK in round_.legal_moves():
                said += ' Write "knock" where a dog keeps its card.'
            raise WhistError(said) from None
    return round_
