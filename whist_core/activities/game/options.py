"""What may be chosen before a game, wherever it is played."""

from collections.abc import Callable, Mapping
from functools import partial

from whist_core.rules.knockout.deal import SEATS
from whist_core.rules.knockout.house import DOGS_LIFE, Rules, first_lives
from whist_core.table.scene import Block, Choice, Row, Text

OPPONENTS = {"easy": "random", "medium": "steady", "hard": "expert"}
OPTIONS = {
    "players": {str(number): str(number) for number in SEATS},
    "opponents": {level: level.capitalize() for level in OPPONENTS},
    "dogs_life": {rule: rule.capitalize() for rule in DOGS_LIFE},
}
USUAL = {"players": "4", "opponents": "easy", "dogs_life": "shared"}
_DOGS_IN_BRIEF = {
    "shared": "shared dog's life",
    "single": "one dog's life",
    "each": "a dog's life each",
    "none": "no dog's life",
}


def described(chosen: Mapping[str, str], computers: str = "opponents") -> str:
    """`computers` is the word for them, or empty where none will play."""
    level = f"{chosen['opponents']} {computers}, " if computers else ""
    return f"{chosen['players']} players, {level}{_DOGS_IN_BRIEF[_rule_in_force(chosen)]}."


def option_blocks(
    chosen: Mapping[str, str],
    choose: Callable[[str, str], object],
    computers: str = "Opponents",
    fewest: int = 0,
) -> list[Block]:
    """`choose` is given an option's name and value. No table for under `fewest` is offered."""

    def choice(key: str, label: str, options: Mapping[str, str]) -> Choice:
        return Choice(key, label, options, chosen[key], partial(choose, key))

    sizes = {size: size for size in OPTIONS["players"] if int(size) >= fewest}
    rule, levels = chosen["dogs_life"], OPTIONS["opponents"]
    for_two = _rule_in_force(chosen) != rule
    return [
        Row([choice("players", "Players", sizes), choice("opponents", computers, levels)]),
        choice("dogs_life", "Dog's life", OPTIONS["dogs_life"]),
        Text("With two players, nobody gets one." if for_two else DOGS_LIFE[rule], "quiet"),
    ]


def _rule_in_force(chosen: Mapping[str, str]) -> str:
    rule = chosen["dogs_life"]
    return rule if first_lives(Rules(rule), int(chosen["players"])) else "none"
