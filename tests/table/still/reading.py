"""What a reader sees in a still picture."""

from xml.etree import ElementTree

from whist_core import PACK
from whist_core.display.cards import card_svg

SVG = "{http://www.w3.org/2000/svg}"


def _contents(picture):
    return b"".join(map(ElementTree.tostring, picture))


_CARDS = {
    _contents(ElementTree.fromstring(card_svg(card, small=small))): card
    for card in PACK
    for small in (False, True)
}


def cards_shown(svg):
    pictures = map(_contents, ElementTree.fromstring(svg).findall(f".//{SVG}svg"))
    return [_CARDS[picture] for picture in pictures if picture in _CARDS]


def words_shown(svg):
    parts = ElementTree.fromstring(svg).iter()
    return " ".join("".join(e.itertext()) for e in parts if e.tag in (f"{SVG}title", f"{SVG}text"))
