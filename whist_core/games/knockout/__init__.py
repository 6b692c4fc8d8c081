"""Knockout Whist."""

from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.game import Game
from whist_core.rules.registry import Whist, register

register(Whist("knockout", "Knockout Whist", Game, SEATS, __name__))
