"""What a reader sees in a still picture."""

from xml.etree import ElementTree

from whist_core import PACK
from whist_core.display.cards import card_svg

SVG = "{http://www.w3.org/2000/svg}"


def _contents(picture):
    return b"".join(map(ElementTree.tostring, picture))


_CARDS = {_contents(ElementTree.fromstring(card_svg(card))): card for card in PACK}


def cards_shown(svg):
    return [_CARDS[_contents(card)] for card in ElementTree.fromstring(svg).findall(f".//{SVG}svg")]


def words_shown(svg):
    parts = ElementTree.fromstring(svg).iter()
    return " ".join("".join(e.itertext()) for e in parts if e.tag in (f"{SVG}title", f"{SVG}text"))
