"""The felt as a still picture, laid out as static/felt.js lays out the live one."""

from collections.abc import Sequence
from math import cos, sin, tau

from whist_core.display.characters import draw_character
from whist_core.display.drawing import (
    CARD_SHAPE,
    DARK_FELT,
    FELT,
    GOLD,
    INK,
    LIT,
    PALE_FELT,
    PAPER,
    SOFT,
    WOOD,
    Drawing,
    back,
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
from whist_core.rules.wording import in_figures
from whist_core.table.moods import set_moods
from whist_core.table.scene import Ending, Face, Felt, Seat, Status, Stock

WIDTH = 580

_INSIDE, _SIDE = WIDTH - 28, 150
_HELD, _PLAYED, _SMALL = 56, 46, 32
_PILE = 18
_BLUE = "#2b5cb8"
_BADGES = dict.fromkeys(["dog", "winner", "place"], (GOLD, INK)) | {
    "partner": (LIT, INK),
    "out": (SOFT, PAPER),
}
# By the number of seats, how far the trick's cards lie from its middle: across, and down.
_REACH = {2: (0, 50), 3: (76, 30), 4: (72, 50), 5: (84, 84), 6: (84, 98), 7: (92, 124)}


def draw_felt(felt: Felt, status: Status | None = None) -> Drawing:
    set_moods(felt, status or Status())
    table = _ending(felt.ending, felt.seats) if felt.ending else _table(felt)
    return on_felt(widened(table, _INSIDE))


def _table(felt: Felt) -> Drawing:
    near, *others = felt.seats
    each_side = len(felt.seats) // 3
    left, right = others[:each_side], others[len(others) - each_side :]
    far = others[each_side : len(others) - each_side]

    def seats(these: Sequence[Seat], width: float) -> list[Drawing]:
        return [_seat(seat, felt, width, _SMALL) for seat in these]

    west = column([*seats(left[::-1], _SIDE), _stock(felt.stock)], 12)
    centre = _trick(felt.seats) if others and not felt.scores else Drawing()
    east = column(seats(right, _SIDE), 12)
    middle = [widened(west, _SIDE), widened(centre, _INSIDE - 2 * _SIDE), widened(east, _SIDE)]
    held = max(39, min(_HELD, _INSIDE // max(len(near.hand), 1) - 3))
    parts = [
        _bar(felt),
        row(seats(far, _INSIDE / max(len(far), 1) - 20), 30, align=0),
        row(middle, 0),
        _seat(near, felt, _INSIDE, held),
    ]
    return column(parts, 8)


def _ending(ending: Ending, seats: Sequence[Seat]) -> Drawing:
    """The seats that it is about are large, and the others stand below."""
    large = (_plate(seats[place], 80) for place in ending.seats)
    others = (_plate(seat) for place, seat in enumerate(seats) if place not in ending.seats)
    parts = [
        paragraph(ending.title, _INSIDE, 28, PAPER, bold=True),
        row(large, 14),
        words("★" * ending.stars, 28, GOLD),
        paragraph(ending.next_star, _INSIDE, 14, PAPER),
        wrapped(others, _INSIDE, 10),
    ]
    return column(parts, 10)


def on_felt(part: Drawing, pad: float = 14) -> Drawing:
    return panel(part, FELT, WOOD, (pad, 14), radius=16, line=5)


def draw_face(face: Face, width: float, ink: str = PAPER) -> Drawing:
    note = face.caption or (face.part if face.part in ("new", "played", "better") else "")
    drawn = card(face.card, width)
    if face.picked:
        drawn = panel(drawn, GOLD, "", (3, 3), radius=8)
    return column([drawn, words(note, 12, ink, centred=True)], 2)


def draw_play(seat: Seat) -> Drawing:
    """A seat's place in a trick: its card, its knock or a space, over its name."""
    height = _PLAYED * CARD_SHAPE
    spot = box(_PLAYED, height, "none", PALE_FELT, 6)
    if seat.played:
        spot = card(seat.played.card, _PLAYED)
    elif seat.knocked:
        knock = widened(words("knock", 12, PAPER, bold=True, centred=True), _PLAYED)
        spot = panel(knock, WOOD, PAPER, (0, (height - knock.height) / 2), radius=6)
    body = spot.at(0, 8)
    if seat.wins:
        body = box(_PLAYED + 6, height + 6, GOLD, radius=8).at(-3, 5) + body
    if seat.led:
        body += widened(tag("led", DARK_FELT, PAPER, 10), _PLAYED).at(0, -3)
    if seat.played or seat.knocked:
        name = "★ " * seat.wins + shortened(seat.name, 9)
        by = words(name, 12, GOLD if seat.wins else PAPER, bold=seat.wins, centred=True)
        body += by.at((_PLAYED - by.width) / 2, height + 11)
    return Drawing(_PLAYED, height + 27, body)


def _trick(seats: Sequence[Seat]) -> Drawing:
    across, down = _REACH[len(seats)]
    turns = [tau * place / len(seats) for place in range(len(seats))]
    top, body = min(down * cos(turn) for turn in turns), ""
    for seat, turn in zip(seats, turns, strict=True):
        if "out" not in seat.badges:
            # Rounded first, so that the last digit of a sine cannot move a card by a pixel.
            x, y = round(across * (1 - sin(turn)), 3), round(down * cos(turn) - top, 3)
            body += draw_play(seat).at(x, y)
    return Drawing(2 * across + _PLAYED, round(down - top + _PLAYED * CARD_SHAPE + 27), body)


def _bar(felt: Felt) -> Drawing:
    parts = []
    if felt.turned:
        parts += [card(felt.turned.card, 28), words("turned up", 12, PAPER)]
    if felt.trumps:
        parts.append(tag(f"Trumps: {felt.trumps.symbol} {felt.trumps}", size=14))
    info = column((words(line, 13, PAPER) for line in felt.info.splitlines()), 0, align=1)
    start = row(parts, 8)
    return row([start, widened(info, _INSIDE - start.width, align=1)], 0)


def _seat(seat: Seat, felt: Felt, width: float, card_width: float) -> Drawing:
    plate = _plate(seat)
    if felt.scores and seat.stages:
        stages = (
            row([words(f"Stage {number}: {won}", 13, PAPER), _backs(won)])
            for number, won in enumerate(seat.stages, start=1)
        )
        return column([plate, column(stages, 3, align=0)])
    if felt.scores:
        return column([plate, wrapped([_plain_back()] * (seat.tricks or 0), width, 3)])
    hand = wrapped((draw_face(face, card_width) for face in seat.hand), width, 3)
    return column([plate, hand, _backs(seat.backs)])


def _plate(seat: Seat, face_size: float = 40) -> Drawing:
    face = draw_character(seat.avatar, seat.mood, face_size) if seat.avatar else Drawing()
    lines = [words(shortened(seat.name, 12), 14, PAPER, bold=True)]
    if seat.tricks is not None:
        lines.append(words(in_figures(seat.tricks, "trick"), 12, GOLD))
    who = row([face, column(lines, 0, align=0)], 5)
    plate = panel(who, DARK_FELT, GOLD if seat.active else "", (8, 3), radius=14, line=2)
    badges = (tag(label, *_BADGES.get(id, (PAPER, INK))) for id, label in seat.badges.items())
    return column([row(badges, 2), plate], 1)


def _plain_back() -> Drawing:
    """With no pattern, which would be most of the bytes of a picture that has dozens."""
    return box(_PILE, _PILE * CARD_SHAPE, _BLUE, PAPER, radius=3)


def _backs(count: int) -> Drawing:
    return row([*[_plain_back()] * (count - 1), back(_PILE)], -_PILE / 2) if count else Drawing()


def _stock(stock: Stock | None) -> Drawing:
    if stock is None:
        return Drawing()
    top = card(stock.top.card, _PLAYED)
    pile = Drawing(top.width + 5, top.height + 5, back(_PLAYED).at(5, 5) + top.body)
    under = card(stock.under.card, _SMALL) if stock.under else Drawing()
    count = words(f"Stock: {stock.count}", 13, PAPER, bold=True, centred=True)
    return column([row([pile, under], 4, align=1), count])
