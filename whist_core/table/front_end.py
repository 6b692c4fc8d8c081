"""The code that draws a scene, as two JS modules and one style sheet, for any host to deliver.

The modules are bundles, which .ci/bundle.cjs makes from static/table.js and static/device.js.
"""

import json
from pathlib import Path

from whist_core.display.cards import card_svg
from whist_core.rules.cards import PACK

STATIC = Path(__file__).with_name("static")


def script() -> str:
    """It exports `connectTable`, and imports "./device.js"."""
    pictures = json.dumps({str(card): card_svg(card) for card in PACK})
    return f"const CARD_PICTURES = {pictures};\n{_joined('table.bundle.js')}"


def device_script() -> str:
    """The part that every page needs, with or without a table."""
    return _joined("device.bundle.js")


def style_sheet() -> str:
    return _joined("table.css", "felt.css", "marks.css", "fit.css", "deals.css")


def _joined(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


# What a page loads, by the name that it asks for.
FILES = {"device.js": device_script, "table.js": script, "table.css": style_sheet}
