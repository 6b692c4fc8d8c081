"""What may be chosen before a game, wherever it is played."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from whist_core.activities.game_scenes import OPPONENTS, AnyScenes, Chosen, SetOption
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.rules.registry import GAMES, main_whist
from whist_core.strategy import player
from whist_core.table.scene import Block, Choice, Row

T = TypeVar("T")

FIRST_TWO = ("partners", "rivals")


def scenes_of(chosen: Chosen) -> AnyScenes:
    """Where no game is chosen, it is the first that is offered."""
    return AnyScenes.of(chosen.get("game", main_whist().id))


def usual_choices() -> dict[str, str]:
    return scenes_of({}).usual


def new_game(
    chosen: Chosen, names: Sequence[str], seed: int | None, dealer: int | None = None
) -> AnyGame:
    scenes = scenes_of(chosen)
    return scenes.whist.game.started(names, seed, {**scenes.usual, **chosen}, dealer)


def in_seats(arrivals: Sequence[T], chosen: Chosen) -> list[T]:
    """Seats people in order of arrival, but with the first two opposite if they are partners."""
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


def described(chosen: Chosen, computers: str = "opponents") -> str:
    """`computers` is the word for them, or empty where none will play."""
    opponents = [f"{chosen['opponents']} {computers}"] if computers else []
    return f"{', '.join(scenes_of(chosen).summary(chosen, opponents))}."


def game_choice(chosen: Chosen, choose: SetOption, people: int = 0) -> Choice:
    """Offers the games that have a seat for all these people."""
    games = [id for id, whist in GAMES.items() if max(whist.seats) >= people]
    return _choice("game", "Game", games, scenes_of(chosen).whist.id, choose)


def option_blocks(
    chosen: Chosen,
    choose: SetOption,
    computers: str = "Opponents",
    people: int = 0,
    counts_robots: bool = False,
) -> list[Block]:
    """Offers tables with a seat for all these people. With none, nobody chooses a partner.

    `computers` labels the choice of their level, and is empty where there is no such choice.
    With `counts_robots`, the table's size is asked as the number of robots who join the people.
    """
    scenes = scenes_of(chosen)
    level = _choice("opponents", computers, OPPONENTS, chosen["opponents"], choose)
    blocks: list[Block] = [level] if computers else []
    if sizes := [size for size in scenes.options.get("players", ()) if int(size) >= people]:
        players = _choice("players", "Players", sizes, str(scenes.size(chosen)), choose)
        if counts_robots:
            players.label = "Robots"
            players.options = {size: str(int(size) - people) for size in sizes}
        blocks = [Row([players, *blocks])]
    if scenes.has_partners and people:
        pair = chosen.get("first_two", "partners")
        blocks.append(_choice("first_two", "The first two people are", FIRST_TWO, pair, choose))
    return blocks + scenes.house_rule_blocks({**scenes.usual, **chosen}, choose)


def _choice(key: str, label: str, values: Iterable[str], value: str, choose: SetOption) -> Choice:
    labels = {each: each.capitalize() for each in values}
    return Choice(key, label, labels, value, partial(choose, key))
