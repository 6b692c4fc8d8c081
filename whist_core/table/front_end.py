"""The code that draws a scene, as one JS module and one style sheet, for any host to deliver.

The module exports `connectTable`, which static/table.js describes.
"""

import json
from pathlib import Path

from whist_core.display.cards import card_svg
from whist_core.rules.cards import PACK

STATIC = Path(__file__).with_name("static")
# They share one scope, so each comes after those that it uses as it loads.
_DEVICE = ("progress.js", "taps.js", "preferences.js", "voice.js", "sounds.js", "icons.js")
_TABLE = (
    *("address.js", "record.js", "dom.js", "felt.js", "blocks.js", "fields.js", "settings.js"),
    *("spoken.js", "layout.js", "motion.js", "focus.js", "table.js"),
)


def script() -> str:
    pictures = json.dumps({str(card): card_svg(card) for card in PACK})
    return f"const CARD_PICTURES = {pictures};\n{_joined(*_DEVICE, *_TABLE)}"


def device_script() -> str:
    """The part that every page needs, with or without a table, as a classic script."""
    return _joined(*_DEVICE)


def style_sheet() -> str:
    return _joined("table.css", "felt.css", "marks.css", "fit.css", "deals.css")


def _joined(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


# What a page loads, by the name that it asks for.
FILES = {"device.js": device_script, "table.js": script, "table.css": style_sheet}
