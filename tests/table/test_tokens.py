"""One set of colours for every page and table."""

import re

import pytest

from whist_core.display.cards import INKS
from whist_core.table.front_end import FILES, STATIC

COLOUR = r"#[0-9a-f]{3,8}\b"
TOKENS = dict(re.findall(rf"--([\w-]+): ({COLOUR})", FILES["tokens.css"].read_text("utf-8")))
WRITTEN_ON = {
    "paper": "felt light-felt dark-felt blue right wrong plum rust ink",
    "ink": "gold pale-gold pale-felt pale-blue pale-wrong page paper",
    "soft-ink": "page paper pale-felt pale-gold",
    "felt": "page paper pale-felt pale-blue",
    "wrong": "page paper pale-wrong",
}


def luminance(name):
    digits = TOKENS[name][1:]
    channels = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * one for one in digits))
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*names):
    darker, lighter = sorted(map(luminance, names))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("ink", WRITTEN_ON)
def test_words_have_the_contrast_that_wcag_asks(ink):
    assert [under for under in WRITTEN_ON[ink].split() if contrast(ink, under) < 4.5] == []


def test_a_controls_border_can_be_seen():
    assert min(contrast("edge", "page"), contrast("edge", "paper")) >= 3


def test_no_other_style_sheet_of_a_page_has_a_colour_but_the_suits():
    sheets = set(STATIC.parents[1].glob("**/static/*.css")) - set(FILES.values())
    assert sheets
    own = {
        (sheet.name, colour)
        for sheet in sheets
        for colour in re.findall(COLOUR, sheet.read_text("utf-8"))
        if colour not in INKS.values()
    }
    assert own == set()
