"""The house rule: who gets a dog's life."""

from dataclasses import dataclass

from whist_core.rules.errors import WhistError

DOGS_LIFE = {
    "shared": "The first time that anyone wins no trick, everyone with none gets a dog's life. "
    "After that round, nobody does.",
    "single": "Only the first player to win no trick gets a dog's life. "
    "If several are first together, they cut for it.",
    "each": "Every player gets a dog's life the first time that they win no trick.",
    "none": "Nobody gets a dog's life.",
}


@dataclass(frozen=True, slots=True)
class Rules:
    """`dogs_life` is "shared", "single", "each" or "none"."""

    dogs_life: str = "shared"

    def __post_init__(self) -> None:
        value = self.dogs_life.strip().casefold() if isinstance(self.dogs_life, str) else None
        if value not in DOGS_LIFE:
            raise WhistError(
                f"dogs_life must be shared, single, each or none, not {self.dogs_life!r}."
            )
        object.__setattr__(self, "dogs_life", value)


def first_lives(rules: Rules, players: int) -> frozenset[int]:
    """The seats with a claim to a dog's life when the game starts."""
    offered = rules.dogs_life == "single" or (rules.dogs_life != "none" and players > 2)
    return frozenset(range(players) if offered else ())


def lives_after(rules: Rules, lives: frozenset[int], trickless: frozenset[int]) -> frozenset[int]:
    """The claims that are left once these seats have won no trick."""
    return lives - trickless if rules.dogs_life == "each" or not trickless else frozenset()
