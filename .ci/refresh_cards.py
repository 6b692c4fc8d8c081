"""Writes the pictures that the table draws its cards with. Run .ci/bundle.cjs afterwards."""

import json

from whist_core.display.cards import card_symbols
from whist_core.table.front_end import STATIC

pictures = json.dumps(card_symbols())
(STATIC / "card-pictures.json").write_text(f"{pictures}\n", encoding="utf-8", newline="\n")
