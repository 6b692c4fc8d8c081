"""A game on one device, as the progress record stores it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, reduce

from whist_core.activities.game.options import FIRST_TWO, described, in_seats, new_game, scenes_of
from whist_core.activities.game_scenes import Chosen
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame
from whist_core.rules.names import ROBOTS, TABLE_ANIMALS, YOU, Name, private_names
from whist_core.rules.registry import GAMES
from whist_core.strategy.players.characters import BY_ID
from whist_core.table.copies import Copies
from whist_core.table.scene import Button
from whist_core.teaching.deal_names import name_for
from whist_core.teaching.position import PUPIL, table_of

_PEOPLE = [str(count) for count in range(2, len(TABLE_ANIMALS) + 1)]


def names_for(chosen: Chosen) -> tuple[str, ...]:
    """By seat: the `people` who share the device and their robots, or a lone pupil's table.

    A `character` plays at the smallest table, with its twin if the pupil has a partner.
    """
    if "people" in chosen:
        return tuple(in_seats([*private_names(int(chosen["people"])), *ROBOTS], chosen))
    if "character" in chosen:
        rival = BY_ID[chosen["character"]]
        one, twin = Name(rival.name, rival.id), Name(rival.twin, rival.id)
        scenes = scenes_of(chosen)
        names = (YOU, one, ROBOTS[0], twin) if scenes.has_partners else (YOU, one, twin)
        return names[: scenes.whist.seats[0]]
    return table_of(scenes_of(chosen).size(chosen))


def _is_on_offer(chosen: Chosen) -> bool:
    scenes = scenes_of(chosen)
    options = scenes_of({}).options | scenes.options
    options |= {"people": _PEOPLE, "first_two": list(FIRST_TWO), "character": list(BY_ID)}
    is_known = all(chosen[key] in options[key] for key in chosen.keys() & options)
    return is_known and int(chosen.get("people", 1)) <= scenes.size(chosen)


@dataclass(frozen=True)
class SavedGame:
    """`typed` is the deal's name, if it was given one.

    A game has `ended_before` if the pupil has reached its end and taken a move back.
    """

    game: AnyGame
    chosen: Chosen
    typed: str = ""
    ended_before: bool = False

    @classmethod
    def from_json(cls, usual: Chosen, data: object) -> SavedGame | None:
        """None if it is damaged. The engine checks every move. `usual` has the choices to read."""
        match data:
            case {"seed": int(seed), "moves": list(moves), **rest} if rest.get("format", 1) == 1:
                if (id := str(rest.get("game", usual["game"]))) not in GAMES:
                    return None
                usual = {**scenes_of({"game": id}).usual, **usual}
                chosen = {key: str(rest.get(key, value)) for key, value in usual.items()}
                if _is_on_offer(chosen):
                    with suppress(WhistError):
                        dealt = new_game(chosen, names_for(chosen), seed)
                        game = reduce(type(dealt).play, moves, dealt)
                        typed = name_for(seed, rest.get("name"))
                        return cls(game, chosen, typed, rest.get("ended_before") is True)
        return None

    @property
    def name(self) -> str:
        """What to type for these cards. A seed that was written into a file may have no name."""
        return self.typed or name_for(self.game.seed, str(self.game.seed))

    @property
    def in_play(self) -> bool:
        """Whether the pupil, who leads first, has made a move and can still win."""
        game = self.game
        return bool(game.moves) and game.winner is None and PUPIL in game.round.deal.seats

    def steps(self) -> list[object]:
        return [self.chosen, self.game.seed, *self.game.moves]

    def as_json(self) -> dict[str, object]:
        moves = [str(move) for move in self.game.moves]
        optional = {"name": self.typed, "ended_before": self.ended_before}
        saved = {"format": 1, **self.chosen, "seed": self.game.seed, "moves": moves}
        return saved | {key: value for key, value in optional.items() if value}

    def tile(self) -> Button:
        """Tells it from another game, and shows no card."""
        label = ", ".join(scenes_of(self.chosen).how_far(self.game)).capitalize()
        return Button("game", label, None, detail=described(self.chosen, ""))


def copies_of_game(usual: Chosen, stored: Mapping[str, object]) -> Copies[SavedGame]:
    """A shelf's games in play; or if there are none, the one with the fewest moves."""
    copies = Copies("game", stored, partial(SavedGame.from_json, usual))
    in_play = [name for name, saved in copies.choices.items() if saved.in_play]
    copies.keep_only(in_play or list(copies.choices)[-1:])
    return copies
