"""Still pictures of what a hint, the solver and a tournament found."""

from collections.abc import Mapping, Sequence

from whist_core.display.drawing import (
    FELT,
    GOLD,
    INK,
    LINE,
    PALE_FELT,
    PAPER,
    SOFT,
    Drawing,
    box,
    card,
    column,
    panel,
    paragraph,
    row,
    shortened,
    tag,
    widened,
    words,
    wrapped,
)
from whist_core.rules.cards import Card, Move
from whist_core.rules.wording import in_figures, move_label
from whist_core.strategy.coach.reasons import Hint

Rate = tuple[str, float, tuple[float, float]]
"""A player's name, their share of the games, and its 95% interval."""

_BAR = 280


def hint_svg(hint: Hint) -> str:
    said = [
        words("Hint", 13, FELT, bold=True),
        paragraph(hint.nudge, 380, 14, SOFT),
        paragraph(hint.reason, 380, 16, bold=True),
    ]
    return panel(row([_move(hint.move), column(said, 4, align=0)], 16)).svg(hint.reason)


def solution_svg(tricks: Mapping[Move, int]) -> str:
    """Each move over the tricks that it makes sure of. The best are starred, if any is worse."""
    most, choice = max(tricks.values(), default=0), len(set(tricks.values())) > 1
    moves = []
    for move, sure in tricks.items():
        best = choice and sure == most
        total = tag("★ " * best + in_figures(sure, "trick"), GOLD if best else PALE_FELT, size=12)
        moves.append(column([_move(move), total]))
    title = "Tricks that each move makes sure of" if tricks else "There is no move left to make."
    drawn = column([words(title, bold=True), wrapped(moves, 600, 10, align=0)], 10, align=0)
    return panel(drawn).svg(f"{title}: {dict(tricks)}")


def rates_svg(title: str, rates: Sequence[Rate], even: float | None = None) -> str:
    """A bar for each player, with its interval. `even` is a fair share of the games."""
    names = [words(shortened(name, 24), 14, bold=True) for name, _, _ in rates]
    widest = max(name.width for name in names)
    lines = [
        row([widened(name, widest, 1), rate_bar(rate, ends, even), words(f"{rate:.1%}", 14)], 10)
        for name, (_, rate, ends) in zip(names, rates, strict=True)
    ]
    key = "Games won, out of 100%. Dark line: 95% interval."
    key += "" if even is None else " Gold mark: an even share."
    parts = [paragraph(title, 520, bold=True), *lines, paragraph(key, 520, 12, SOFT)]
    return panel(column(parts, 8, align=0)).svg(title)


def rate_bar(
    rate: float, interval: tuple[float, float], even: float | None, top: float = 1
) -> Drawing:
    """A share of the games and its interval, on a scale from 0 to `top`."""
    scale = _BAR / top
    low, high = (scale * end for end in interval)
    body = box(_BAR, 20, PAPER, LINE).body + box(scale * rate, 20, PALE_FELT).body
    if even is not None:
        body += box(3, 24, GOLD).at(scale * even - 1, -2)
    return Drawing(_BAR, 20, body + box(max(high - low, 2), 4, INK).at(low, 8))


def _move(move: Move) -> Drawing:
    if isinstance(move, Card):
        return card(move)
    label = words(move_label(move), bold=True, centred=True)
    return panel(label, PAPER, FELT, (12, 32), radius=7, line=2)
