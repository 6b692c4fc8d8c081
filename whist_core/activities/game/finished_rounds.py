"""What of a game can be opened or saved: only finished rounds, so no hand in play is given away."""

import re
from dataclasses import replace

from whist_core.records import Record
from whist_core.teaching.progress import SavedGame


def finished_rounds(saved: SavedGame) -> Record:
    record = Record.of_game(saved.game, f"Game {saved.name}".strip())
    return replace(record, chapters=record.chapters[: len(saved.game.outcomes)])


def file_name(saved: SavedGame) -> str:
    """A deal's name that is not safe in a file's gives way to the seed, which deals the same."""
    name = saved.name.replace(" ", "")
    safe = name if re.fullmatch(r"[\w-]+", name) else saved.game.seed
    return f"whist-game-{safe}.toml"
