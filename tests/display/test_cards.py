"""The pictures of the pack, read as SVG."""

import re
from xml.etree import ElementTree

import pytest

from whist_core.display import drawing
from whist_core.display.cards import SMALL_CARD, back_svg, card_svg
from whist_core.rules.cards import PACK, Suit
from whist_core.rules.notation import parse_card
from whist_core.table.front_end import STATIC

NUMBERS = [card for card in PACK if not 11 <= card.rank <= 13]
COURTS = [card for card in PACK if card not in NUMBERS]


def pips(element, turned=False):
    """Each as its middle and whether it is upside down. Only pips are scaled evenly."""
    transform = element.get("transform", "")
    if scale := re.fullmatch(r"scale\(([\d.]+)\)", transform):
        for place in re.findall(r"M(\d+) (\d+)", element.get("d")):
            x, y = (float(scale[1]) * int(each) for each in place)
            yield (120 - x, 168 - y, True) if turned else (x, y, False)
    for child in element:
        yield from pips(child, turned or "rotate(180" in transform)


def pips_between_the_indexes(card):
    return [pip for pip in pips(ElementTree.fromstring(card_svg(card))) if 30 < pip[0] < 90]


def test_a_card_has_as_many_pips_as_it_says_and_those_in_the_lower_half_are_upside_down():
    for card in NUMBERS:
        found = pips_between_the_indexes(card)
        assert len({(round(x), round(y)) for x, y, _ in found}) == card.rank % 13
        assert all(turned == (y > 86) for _, y, turned in found)


def test_a_corner_pip_is_too_small_to_be_counted_with_the_others():
    for card in NUMBERS:
        *others, corner, _ = map(float, re.findall(r"scale\(([\d.]+)\)", card_svg(card)))
        assert corner < 0.7 * max(others), card


def test_the_odd_pip_of_a_seven_is_in_the_upper_half():
    (odd,) = (y for x, y, _ in pips_between_the_indexes(parse_card("7D")) if abs(x - 60) < 2)
    assert odd < 70


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize("mono", [False, True])
def test_no_two_cards_look_alike_and_none_needs_a_font_an_id_or_a_style_sheet(small, mono):
    pictures = {card_svg(card, small=small, mono=mono) for card in PACK} | {back_svg(mono=mono)}
    assert len(pictures) == 53
    for picture in pictures:
        parts = list(ElementTree.fromstring(picture).iter())
        assert {part.tag.partition("}")[2] for part in parts} <= {
            "svg",
            "g",
            "rect",
            "circle",
            "path",
        }
        assert not any({"id", "class"} & set(part.attrib) for part in parts)


def test_paper_has_black_white_and_one_grey_and_only_red_suits_are_hollow():
    printed = back_svg(mono=True) + "".join(card_svg(card, mono=True) for card in PACK)
    assert set(re.findall(r"#\w+|var\(", printed)) == {"#000", "#fff", "#aaa"}
    for card in PACK:
        fills = set(re.findall(r'scale\([\d.]+\)" fill="(.*?)"', card_svg(card, mono=True)))
        assert fills == {"#fff" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "#000"}


def test_pictures_are_light_enough_to_store_in_notebooks():
    assert max(len(card_svg(card)) for card in NUMBERS) < 2150
    assert max(len(card_svg(card)) for card in COURTS) < 4500
    assert max(len(card_svg(card, small=True)) for card in PACK) < 620
    assert len(back_svg()) < 700


def test_a_narrow_card_is_its_index_alone_in_a_still():
    seven = parse_card("7H")
    counts = [
        len(list(pips(ElementTree.fromstring(drawing.card(seven, width).body))))
        for width in (SMALL_CARD - 1, SMALL_CARD)
    ]
    assert counts == [1, 7 + 2]


def test_stills_have_the_colours_of_the_table():
    tokens = dict(re.findall(r"--([\w-]+):\s*(#\w+)", (STATIC / "tokens.css").read_text("utf-8")))
    colours = {n: c for n, c in vars(drawing).items() if isinstance(c, str) and c.startswith("#")}
    assert len(colours) >= 9
    for name, colour in colours.items():
        assert tokens["soft-ink" if name == "SOFT" else name.lower().replace("_", "-")] == colour
