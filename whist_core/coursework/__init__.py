"""The teacher's notebook: reading hand-ins, marking lesson 14 and holding lesson 11's league."""

from whist_core.coursework.hand_ins import read_hand_ins
from whist_core.coursework.panels import ClassLeague, Marking

__all__ = ["ClassLeague", "Marking", "read_hand_ins"]
