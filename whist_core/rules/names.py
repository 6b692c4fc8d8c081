"""The players that the tutorial knows: the reader and the animals."""

from __future__ import annotations

from collections.abc import Sequence

from whist_core.rules.errors import WhistError

Names = Sequence[str]
"""What the players at a table are called, by seat."""


class Name(str):
    """A player's name, with the id of their picture. String methods return a plain str."""

    avatar: str

    def __new__(cls, text: str, avatar: str) -> Name:
        name = super().__new__(cls, text)
        name.avatar = avatar
        return name

    def __reduce__(self) -> tuple[type[Name], tuple[str, str]]:
        return Name, (str(self), self.avatar)


YOU = Name("You", "you")
ANIMALS = (
    Name("Fox", "fox"),
    Name("Owl", "owl"),
    Name("Hare", "hare"),
    Name("Badger", "badger"),
    Name("Otter", "otter"),
    Name("Wren", "wren"),
)
DEFAULT_NAMES = (*ANIMALS, Name("Mole", "mole"))
"""One for each seat of the largest table, where nobody has been named."""

TABLE_ANIMALS = (*ANIMALS, Name("Frog", "frog"))
"""Enough for a table of seven people."""
ROBOTS = tuple(Name(name, "robot") for name in ("Bolt", "Cog", "Dot", "Gizmo", "Pixel", "Zip"))
"""The computer players, where some of the animals are people."""

_FIRST_PRIVATE = 0xE000
_KNOWN: dict[str, Name] = {name: name for name in (YOU, *DEFAULT_NAMES)}
_ANIMAL_AVATARS = tuple(dict.fromkeys(name.avatar for name in (*DEFAULT_NAMES, *TABLE_ANIMALS)))


def private_names(count: int) -> tuple[Name, ...]:
    """Stand-ins for the names typed into a `Names` block, which never leave the browser.

    Each is one private-use character, which table/static/private-names.js swaps for the name.
    """
    animals = enumerate(TABLE_ANIMALS[:count])
    return tuple(Name(chr(_FIRST_PRIVATE + place), animal.avatar) for place, animal in animals)


def with_animals(text: str) -> str:
    """Text for anywhere but a live table, with an animal for each of the `private_names`."""
    return text.translate(dict(enumerate(TABLE_ANIMALS, _FIRST_PRIVATE)))


def parse_name(text: str) -> str:
    """A name that somebody typed. "You" is the reader, and "Fox" is the fox."""
    return _KNOWN.get(text, text)


def parse_names(names: Sequence[str]) -> tuple[str, ...]:
    """The players at one table, each with a name of their own."""
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise WhistError("Every player needs a name.")
    if len({name.strip().casefold() for name in names}) < len(names):
        raise WhistError("Two players have the same name.")
    return tuple(map(parse_name, names))


def avatar_of(name: str) -> str | None:
    """The id of a player's picture, such as "you" or "fox", or None for any other player."""
    return name.avatar if isinstance(name, Name) else None


def avatars_for(names: Names) -> list[str]:
    """A picture for everyone at a table. A player who has none is lent an animal that is free.

    That is the animal they are named after, if there is one. Who gets which does not depend on
    the order of the seats, so turning the table changes no face.
    """
    own = list(map(avatar_of, names))
    free = [animal for animal in _ANIMAL_AVATARS if animal not in own]
    without = {name for name in names if not avatar_of(name)}
    lent = {}
    for name in sorted(without, key=lambda name: (name.lower() not in free, name)):
        lent[name] = name.lower() if name.lower() in free else free[0]
        free.remove(lent[name])
    return [avatar or lent[name] for name, avatar in zip(names, own, strict=True)]


def is_you(name: str) -> bool:
    """Whether this is the reader, who is spoken to in the second person."""
    return avatar_of(name) == YOU.avatar
