"""The coach's chances for each move, laid out as a sheet."""

from whist_core.rules.cards import Card, Move
from whist_core.rules.view import AnyView
from whist_core.strategy.coach.judge import Chance, Judge
from whist_core.table.scene import Block, Meter, Sheet, Text

MOST_ROWS = 7
"""With more moves than this, those with the same figures share a row, so that a phone has room."""
MOST_IN_A_ROW = 4
"""If the longest row has more moves than this, it goes last, as "Any other card"."""
STAR_LOOKS_AHEAD = "The star looks at the whole round."


def chances_sheet(view: AnyView) -> list[Block]:
    judge = Judge.of(view.game)
    moves, (caption, heading, note) = judge.chances(view), judge.stake(view)
    praise = "good" if sum(move.starred for move in moves) > 1 else "best"
    star = f"★\N{NO-BREAK SPACE}{praise}"
    rows: list[list[str | Block]] = [
        [label, in_tenths(move.chance), star if move.starred else ""]
        for label, move in _rows(moves)
    ]
    note = note or (STAR_LOOKS_AHEAD if _star_is_not_on_top(moves) else "")
    return [Sheet(caption, ["Move", heading, "Coach"], rows), *([Text(note)] if note else [])]


def in_tenths(chance: float) -> Meter:
    """Only what is certain has an empty bar or a full one."""
    tenths = round(10 * chance)
    if tenths == 0 < chance:
        return Meter("under 1 in 10", 1, 10)
    if tenths == 10 and chance < 1:
        return Meter("over 9 in 10", 9, 10)
    return Meter(f"{tenths} in 10", tenths, 10)


def _rows(moves: list[Chance]) -> list[tuple[str, Chance]]:
    """Each row's label, with one of its moves."""
    groups = _alike(moves) if len(moves) > MOST_ROWS else [[move] for move in moves]
    longest, rest = max(groups, key=len), []
    if len(longest) > MOST_IN_A_ROW:
        groups.remove(longest)
        rest = [("Any other card" if groups else "Any card", longest[0])]
    return [(" ".join(_label(each.move) for each in group), group[0]) for group in groups] + rest


def _alike(moves: list[Chance]) -> list[list[Chance]]:
    """The starred moves first, and then the likeliest."""
    rows: dict[tuple[str, bool], list[Chance]] = {}
    for move in moves:
        rows.setdefault((in_tenths(move.chance).label, move.starred), []).append(move)
    return sorted(rows.values(), key=lambda row: (not row[0].starred, -row[0].chance))


def _star_is_not_on_top(moves: list[Chance]) -> bool:
    """Whether a move with no star has a bar as long as that of a move with one."""
    least = min(in_tenths(move.chance).value for move in moves if move.starred)
    return any(in_tenths(move.chance).value >= least for move in moves if not move.starred)


def _label(move: Move) -> str:
    return move.label if isinstance(move, Card) else move.capitalize()
