"""The calls that lessons are written in. Each gives an activity, which draws a card table.

The names in `__all__` are public; the activities' own attributes are not.
"""

from typing import Any

from whist_core.table.activity import Activity
from whist_core.widgets.classic_and_german_calls import ask_classic, ask_german, try_maxim
from whist_core.widgets.game_calls import (
    call_trumps,
    cards_left,
    find_highest,
    find_suit,
    pick_cards,
    play_card,
    play_out,
    play_with_friends,
    round_ends,
    short_hand,
    who_leads,
    who_wins,
    whole_game,
    worked_trick,
)
from whist_core.widgets.study_calls import (
    enter_players,
    find_chance,
    own_deal,
    play_safe,
    practice,
    try_tip,
    worked_deals,
)

__all__ = [
    "ask_classic",
    "ask_german",
    "call_trumps",
    "cards_left",
    "enter_players",
    "find_chance",
    "find_highest",
    "find_suit",
    "own_deal",
    "pick_cards",
    "play_card",
    "play_out",
    "play_safe",
    "play_with_friends",
    "practice",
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


def _as_output(activity: Activity) -> dict[str, Any]:
    """Jupyter is imported only when a notebook asks, so lessons also run where there is none."""
    from whist_core.widgets.carrier import in_notebook

    return in_notebook(activity)


Activity.as_output = _as_output
