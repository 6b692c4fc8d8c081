"""The files that a host delivers."""

import json

from tests.browser.tables import TICK
from whist_core.display.cards import card_symbols
from whist_core.table.front_end import FILES, STATIC


def test_the_table_has_the_same_cards_as_paper():
    pictures = json.loads((STATIC / "card-pictures.json").read_bytes())
    assert pictures == card_symbols(), "Run .ci/refresh_cards.py."


def test_browser_tests_can_find_the_timer_whose_pauses_they_skip():
    """If they could not, they would all still pass, but slowly and with races."""
    assert FILES["table.js"].read_text(encoding="utf-8").count(TICK) == 1
