"""Still pictures as SVG, put together from cards, words, rows, columns and panels.

Notebook viewers may paste an SVG into their page and clean it. So a picture has no ids, links or
style sheet, and its words lie on its own background, which suits a light page and a dark one.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from unicodedata import east_asian_width

from whist_core.display.cards import INKS, SMALL_CARD, back_svg, card_svg
from whist_core.rules.cards import Card

# As in table/static/tokens.css.
INK, SOFT, LINE, PAPER = "#26233a", "#565270", "#e6d9b8", "#fff"
FELT, DARK_FELT, PALE_FELT, GOLD, WOOD = "#14714b", "#0b4630", "#dcf2e3", "#ffc933", "#8a5429"
RIGHT, WRONG, LIT, THREAD = "#12823c", "#c4122f", "#5fd4ff", "#ffb3e6"
CARD_SHAPE = 1.4

# Letters' widths in Arial, as shares of the type size. There is no font here to measure.
_WIDTHS = (
    dict.fromkeys("ijl'’|", 0.23)
    | dict.fromkeys(" ftI.,:;!/()[]-r", 0.3)
    | dict.fromkeys("cksvxyzJ", 0.5)
    | dict.fromkeys("ABCDEFGHKNOPQRSTUVXYZw♠♥♦♣", 0.72)
    | dict.fromkeys("mMW%@…★←→", 0.92)
)
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Drawing:
    """SVG elements that fill a box, whose top left corner is at the origin."""

    width: float = 0
    height: float = 0
    body: str = ""

    def at(self, x: float, y: float) -> str:
        """Its elements, moved."""
        move = f"{x:.0f} {y:.0f}"
        if move == "0 0" or not self.body:
            return self.body
        return f'<g transform="translate({move})">{self.body}</g>'

    def svg(self, description: str) -> str:
        """A whole picture. The description is for those who cannot see it."""
        width, height = round(self.width), round(self.height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="Arial,Helvetica,sans-serif" role="img">'
            f"<title>{_escaped(description)}</title>{self.body}</svg>"
        )


def card(face: Card, width: float = 60) -> Drawing:
    return inlined(card_svg(face, small=width < SMALL_CARD), width, width * CARD_SHAPE)


def back(width: float = 60) -> Drawing:
    return inlined(back_svg(), width, width * CARD_SHAPE)


def inlined(svg: str, width: float, height: float) -> Drawing:
    """A whole SVG picture, at this size."""
    size = f'<svg width="{width:g}" height="{height:g}"'
    return Drawing(width, height, svg.replace("<svg", size, 1))


def box(
    width: float, height: float, fill: str, edge: str = "", radius: float = 0, line: float = 1
) -> Drawing:
    """A rectangle. Its `edge` is a colour, drawn `line` thick inside it."""
    inset = line if edge else 0
    stroke = f' x="{line / 2:g}" y="{line / 2:g}" stroke="{edge}" stroke-width="{line:g}"'
    size = f'width="{width - inset:.0f}" height="{height - inset:.0f}" rx="{radius:g}"'
    return Drawing(width, height, f'<rect {size} fill="{fill}"{stroke if edge else ""}/>')


def words(
    text: str, size: float = 15, ink: str = INK, *, bold: bool = False, centred: bool = False
) -> Drawing:
    """One line. In dark ink, the signs of the red suits are red."""
    if not text:
        return Drawing()
    width, shown = _width(text, size, bold), _escaped(text)
    if ink in (INK, SOFT):
        shown = re.sub("[♥♦]", rf'<tspan fill="{INKS["red"]}">\g<0></tspan>', shown)
    look = f'font-size="{size:g}" fill="{ink}"' + ' font-weight="700"' * bold
    look += f' x="{width / 2:.0f}" text-anchor="middle"' * centred
    # So that it keeps to its box where the reader has a wider font than Arial.
    look += f' textLength="{width:.0f}" lengthAdjust="spacingAndGlyphs"' * (len(text) > 1)
    return Drawing(width, size * 1.3, f'<text y="{size:g}" {look}>{shown}</text>')


def paragraph(
    text: str, width: float, size: float = 15, ink: str = INK, *, bold: bool = False
) -> Drawing:
    lines = (line for part in text.splitlines() for line in _lines(part, width, size, bold))
    return column((words(line, size, ink, bold=bold) for line in lines), gap=1, align=0)


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def row(parts: Iterable[Drawing], gap: float = 6, align: float = 0.5) -> Drawing:
    """Side by side. `align` is 0 for their tops, 0.5 for their middles and 1 for their feet."""
    drawn = [part for part in parts if part.width]
    height, x, body = max((part.height for part in drawn), default=0), 0.0, []
    for part in drawn:
        body.append(part.at(x, (height - part.height) * align))
        x += part.width + gap
    return Drawing(max(x - gap, 0), height, "".join(body))


def column(parts: Iterable[Drawing], gap: float = 6, align: float = 0.5) -> Drawing:
    """One under another. `align` is 0 for the left, 0.5 for the middle and 1 for the right."""
    drawn = [part for part in parts if part.height]
    width, y, body = max((part.width for part in drawn), default=0), 0.0, []
    for part in drawn:
        body.append(part.at((width - part.width) * align, y))
        y += part.height + gap
    return Drawing(width, max(y - gap, 0), "".join(body))


def wrapped(parts: Iterable[Drawing], width: float, gap: float = 6, align: float = 0.5) -> Drawing:
    """In as many rows as it takes to keep within this width."""
    rows: list[list[Drawing]] = [[]]
    for part in parts:
        if sum(each.width + gap for each in rows[-1]) + part.width > width:
            rows.append([])
        rows[-1].append(part)
    return column((row(each, gap, align=0) for each in rows), gap, align)


def widened(part: Drawing, width: float, align: float = 0.5) -> Drawing:
    width = max(width, part.width)
    return Drawing(width, part.height, part.at((width - part.width) * align, 0))


def panel(
    part: Drawing,
    fill: str = PAPER,
    edge: str = LINE,
    pad: tuple[float, float] = (16, 14),
    radius: float = 14,
    line: float = 1,
) -> Drawing:
    """On a background, which reaches `pad` beyond it across and down."""
    behind = box(part.width + 2 * pad[0], part.height + 2 * pad[1], fill, edge, radius, line)
    return Drawing(behind.width, behind.height, behind.body + part.at(*pad))


def tag(text: str, fill: str = PAPER, ink: str = INK, size: float = 11) -> Drawing:
    label = words(text, size, ink, bold=True, centred=True)
    return panel(label, fill, "", (size / 2, 1), radius=size * 0.7) if text else Drawing()


def _width(text: str, size: float, bold: bool) -> float:
    shares = (_WIDTHS.get(each, 1.2 if east_asian_width(each) == "W" else 0.56) for each in text)
    # In whole hundredths, since versions of Python differ in how they add up fractions.
    return sum(round(100 * share) for share in shares) * size * (1.09 if bold else 1.01) / 100


def _lines(text: str, width: float, size: float, bold: bool) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and _width(f"{line} {word}", size, bold) > width:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text), quote=False)
