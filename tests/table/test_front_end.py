"""The files that a host delivers."""

import json

from whist_core.display.cards import card_symbols
from whist_core.table.front_end import STATIC


def test_the_table_has_the_same_cards_as_paper():
    pictures = json.loads((STATIC / "card-pictures.json").read_bytes())
    assert pictures == card_symbols(), "Run .ci/refresh_cards.py."
