"""Draw the art on contact sheets, to be judged by eye. Needs the test extra and Chromium.

With --unnamed, the court cards or the moods are shuffled and numbered, with no index or label,
for somebody to name from the picture alone. The answers go in a second file.
"""

import argparse
import random
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.chromium import launch
from whist_core.display.cards import SMALL_CARD, back_svg, card_svg
from whist_core.display.characters import CHARACTERS, Mood, character_svg
from whist_core.display.drawing import FELT
from whist_core.rules.cards import PACK

WIDTHS = (120, 48, 32)
FOUR_COLOURS = "--whist-hearts:#d01800;--whist-diamonds:#2408aa;--whist-clubs:#007a5e"
STYLE = f"""<style>
body {{ margin: 0; background: {FELT}; color: #fff; font: 14px sans-serif; }}
section {{ display: flex; flex-wrap: wrap; gap: 6px; padding: 10px; }}
figure {{ margin: 0; text-align: center; }}
svg {{ display: block; }}
</style>"""
COVERED_INDEXES = '<path fill="#fff" d="M5 7h25v35H5zM90 126h25v35H90z"/></svg>'


def section(pictures: Iterable[tuple[str, str]], width: int, style: str = "") -> str:
    figures = (f'<figure style="width:{width}px">{svg}{label}</figure>' for label, svg in pictures)
    return f'<section style="{style}">{"".join(figures)}</section>'


def card_sheets() -> dict[str, str]:
    def pack(width: int, mono: bool) -> list[tuple[str, str]]:
        faces = [card_svg(card, small=width < SMALL_CARD, mono=mono) for card in PACK]
        return [("", svg) for svg in (*faces, back_svg(mono=mono))]

    inks = {"two-colours": "", "four-colours": FOUR_COLOURS, "mono": "background:#fff"}
    return {
        f"cards-{name}": "".join(section(pack(w, name == "mono"), w, style) for w in WIDTHS)
        for name, style in inks.items()
    }


def faces() -> list[tuple[str, str]]:
    moods = get_args(Mood)
    return [(f"{id} {mood}", character_svg(id, mood)) for mood in moods for id in CHARACTERS]


def character_sheets() -> dict[str, str]:
    bare = [("", svg) for _, svg in faces()]
    sheet = "".join(section(faces() if w == max(WIDTHS) else bare, w) for w in WIDTHS)
    grey = f'<div style="filter:grayscale(1)">{sheet}</div>'
    return {"characters": sheet, "characters-mono": grey}


def unnamed_sheet(kind: str) -> tuple[str, str]:
    """The sheet, and its key."""
    if kind == "cards":
        courts = [card for card in PACK if 11 <= card.rank <= 13]
        named = [(card.name, card_svg(card).replace("</svg>", COVERED_INDEXES)) for card in courts]
    else:
        named = faces()
    random.shuffle(named)
    numbered = [(str(number), svg) for number, (_, svg) in enumerate(named, start=1)]
    key = "".join(f"{number} {name}\n" for number, (name, _) in enumerate(named, start=1))
    return "".join(section(numbered, width) for width in WIDTHS[:2]), key


def main() -> None:
    named_sheets = {"cards": card_sheets, "characters": character_sheets}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("kind", nargs="?", choices=named_sheets)
    parser.add_argument("--unnamed", action="store_true")
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    sheets = {}
    for kind in [asked.kind] if asked.kind else named_sheets:
        if asked.unnamed:
            sheets[f"unnamed-{kind}"], key = unnamed_sheet(kind)
            (asked.out / f"unnamed-{kind}-key.txt").write_text(key, encoding="utf-8")
        else:
            sheets |= named_sheets[kind]()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, sheet in sheets.items():
            across = len(CHARACTERS) if "characters" in name else 13
            page.set_viewport_size({"width": across * (max(WIDTHS) + 6) + 20, "height": 100})
            page.set_content(STYLE + sheet)
            page.screenshot(path=asked.out / f"{name}.png", full_page=True)
            print(asked.out / f"{name}.png")


if __name__ == "__main__":
    main()
