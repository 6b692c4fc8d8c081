"""What may be chosen before a game, wherever it is played."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from whist_core.activities.scenes_by_game import SCENES, GameScenes
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules, first_lives
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.strategy import player
from whist_core.table.scene import Block, Choice, Row, Text

T = TypeVar("T")
Choose = Callable[[str, str], object]
"""Given an option's name and value."""

OPPONENTS = {"easy": "random", "medium": "steady", "hard": "expert"}
OPTIONS = {
    "players": {str(number): str(number) for number in SEATS},
    "opponents": {level: level.capitalize() for level in OPPONENTS},
    "dogs_life": {rule: rule.capitalize() for rule in DOGS_LIFE},
}
FIRST_TWO = {"partners": "Partners", "rivals": "Rivals"}
USUAL = {"players": "4", "opponents": "easy", "dogs_life": "shared"}
_DOGS_IN_BRIEF = {
    "shared": "shared dog's life",
    "single": "one dog's life",
    "each": "a dog's life each",
    "none": "no dog's life",
}


def scenes_of(chosen: Mapping[str, str]) -> GameScenes:
    return SCENES[chosen.get("game", Round.game)]


def in_seats(arrivals: Sequence[T], chosen: Mapping[str, str]) -> list[T]:
    """By seat, those who are given in order of arrival, with any robots last."""
    seated = list(arrivals[: scenes_of(chosen).size(chosen)])
    if scenes_of(chosen).has_partners and chosen.get("first_two") != "rivals":
        seated[1], seated[2] = seated[2], seated[1]
    return seated


def computer_move(game: AnyGame, level: str, people: Iterable[int]) -> Move:
    """For the seat to act. However easy the opponents, a person's partner never plays at random."""
    assert game.to_act is not None
    is_partner = not game.round.side(game.to_act).isdisjoint(people)
    name = "steady" if is_partner and level == "easy" else OPPONENTS[level]
    return player(name, game.seed)(game.view(game.to_act))


def described(chosen: Mapping[str, str], computers: str = "opponents") -> str:
    """`computers` is the word for them, or empty where none will play."""
    level, scenes = [f"{chosen['opponents']} {computers}"] if computers else [], scenes_of(chosen)
    if scenes.players:
        return f"{', '.join([scenes.title, *level])}."
    dogs = _DOGS_IN_BRIEF[_rule_in_force(chosen)]
    return f"{', '.join([f'{scenes.size(chosen)} players', *level, dogs])}."


def game_choice(chosen: Mapping[str, str], choose: Choose, fewest: int = 0) -> Choice:
    """No game for under `fewest` is offered."""
    games = {
        id: id.capitalize() for id, scenes in SCENES.items() if (scenes.players or fewest) >= fewest
    }
    return Choice("game", "Game", games, scenes_of(chosen).id, partial(choose, "game"))


def option_blocks(
    chosen: Mapping[str, str], choose: Choose, computers: str = "Opponents", fewest: int = 0
) -> list[Block]:
    """No table for under `fewest` people is offered. With none given, nobody chooses a partner."""

    def choice(key: str, label: str, options: Mapping[str, str]) -> Choice:
        return Choice(key, label, options, chosen[key], partial(choose, key))

    level = choice("opponents", computers, OPTIONS["opponents"])
    if scenes_of(chosen).has_partners and fewest:
        pair = partial(choose, "first_two")
        value = chosen.get("first_two", "partners")
        return [level, Choice("first_two", "The first two people are", FIRST_TWO, value, pair)]
    if scenes_of(chosen).players:
        return [level]
    sizes = {size: size for size in OPTIONS["players"] if int(size) >= fewest}
    rule = chosen["dogs_life"]
    for_two = _rule_in_force(chosen) != rule
    return [
        Row([choice("players", "Players", sizes), level]),
        choice("dogs_life", "Dog's life", OPTIONS["dogs_life"]),
        Text("With two players, nobody gets one." if for_two else DOGS_LIFE[rule], "quiet"),
    ]


def _rule_in_force(chosen: Mapping[str, str]) -> str:
    rule = chosen["dogs_life"]
    return rule if first_lives(Rules(rule), int(chosen["players"])) else "none"
