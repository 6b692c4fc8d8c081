"""The teacher's notebook: reading hand-ins, marking lesson 14 and holding lesson 11's league."""

from whist_core.coursework.hand_ins import read_hand_ins
from whist_core.coursework.panels import ClassLeague, Marking
from whist_core.games.knockout.own_rules.marking import mark_rule

__all__ = ["ClassLeague", "Marking", "mark_rule", "read_hand_ins"]
