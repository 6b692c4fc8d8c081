"""The files that a host delivers."""

import json

from whist_core.display.cards import card_svg
from whist_core.rules.cards import PACK
from whist_core.table.front_end import STATIC


def test_the_table_has_the_same_cards_as_paper():
    pictures = json.loads((STATIC / "card-pictures.json").read_bytes())
    assert pictures == {str(card): card_svg(card) for card in PACK}, "Run .ci/refresh_cards.py."
