"""The calls that lessons are written in, each of which draws a card table, and two widgets.

The names in `__all__` are public; the activities' own attributes are not.
"""

from typing import TYPE_CHECKING, Any

from whist_core.widgets.classic_and_german_calls import ask_classic, ask_german, try_maxim
from whist_core.widgets.game_calls import (
    call_trumps,
    cards_left,
    find_highest,
    find_suit,
    ladder,
    pick_cards,
    play_card,
    play_out,
    play_with_friends,
    real_cards,
    round_ends,
    short_hand,
    who_leads,
    who_wins,
    whole_game,
    worked_trick,
)
from whist_core.widgets.hosts import widget_class
from whist_core.widgets.own_rules_calls import check_rule, play_own_rules
from whist_core.widgets.study_calls import (
    enter_players,
    find_chance,
    own_deal,
    play_safe,
    practice,
    puzzles,
    try_tip,
    worked_deals,
)

if TYPE_CHECKING:
    from whist_core.widgets.hand_and_table import Hand, Table

WIDGET_CLASSES = ("Hand", "Table")

__all__ = [
    "Hand",
    "Table",
    "ask_classic",
    "ask_german",
    "call_trumps",
    "cards_left",
    "check_rule",
    "enter_players",
    "find_chance",
    "find_highest",
    "find_suit",
    "ladder",
    "own_deal",
    "pick_cards",
    "play_card",
    "play_out",
    "play_own_rules",
    "play_safe",
    "play_with_friends",
    "practice",
    "puzzles",
    "real_cards",
    "round_ends",
    "short_hand",
    "try_maxim",
    "try_tip",
    "who_leads",
    "who_wins",
    "whole_game",
    "worked_deals",
    "worked_trick",
]


def __getattr__(name: str) -> Any:
    """These two are ipywidgets, which is slow to import and which the site does not have."""
    if name in WIDGET_CLASSES:
        return widget_class(name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
