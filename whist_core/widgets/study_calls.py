"""The calls that lessons 7 to 11 and the puzzles are written in."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from whist_core.activities.puzzles.menu import PuzzleMenu
from whist_core.games.knockout.chances.guess_and_try import GuessAndTry
from whist_core.games.knockout.chances.own_event import Event
from whist_core.games.knockout.chances.simulation import Simulation
from whist_core.games.knockout.editor.start_screen import DealEditor
from whist_core.games.knockout.hidden_hands import HiddenHands
from whist_core.games.knockout.player_tournament import Terms, Tournament
from whist_core.games.knockout.position import in_trick
from whist_core.games.knockout.practice.menu import PracticeMenu
from whist_core.games.knockout.puzzles.library import LibraryWithPuzzles
from whist_core.games.knockout.safe_play import SafePlay
from whist_core.rules.errors import WhistError
from whist_core.strategy.players.steady import Player
from whist_core.table.activity import Activity
from whist_core.teaching.position import Around, WrittenCards
from whist_core.widgets.arguments import checked


@checked
def worked_deals(id: str, *, folder: str | Path = "deals") -> Activity:
    """Choose one of the deal files in a folder, and step through it. `?deal=NAME` opens one.

    A deal that was shared as a link opens here too.
    """
    return LibraryWithPuzzles(id, str(folder))


@checked
def own_deal() -> Activity:
    """Make a deal, add notes and download it; or upload a deal file and step through it."""
    return DealEditor()


@checked
def practice(id: str) -> Activity:
    """Endless questions on each topic, and a mixed test. Finishing the test finishes `id`."""
    return PracticeMenu(id)


@checked
def puzzles(id: str, *, folder: str | Path = "puzzles") -> Activity:
    """Puzzles near the pupil's level, from the banks in a folder. Solving five finishes `id`."""
    return PuzzleMenu(id, Path(folder).resolve())


@checked
def try_tip(id: str, prompt: str, *, tip: str) -> Activity:
    """Guess, play, then see a chart: "calling", "ranks", "trumping" or "playing-last"."""
    return GuessAndTry(id, prompt, tip)


@checked
def play_safe(
    id: str,
    prompt: str,
    *,
    hand: WrittenCards,
    trick: WrittenCards = "",
    win: int = 1,
    **around: Unpack[Around],
) -> Activity:
    """In a round of two tricks, make sure of `win` however the hidden cards lie.

    At most three cards may be hidden.
    """
    around.setdefault("size", 2)
    if win not in (1, 2):
        raise WhistError(f"win must be 1 or 2, not {win!r}.")
    return HiddenHands(id, prompt, SafePlay(in_trick(trick, hand, **around), win))


@checked
def find_chance(id: str, prompt: str, *, of: Event | str) -> Activity:
    """Predict a chance, count it where that can be done, and simulate it.

    `of` is "no-trump", "ace-trumped", "no-trick", "dog-returns", "seats" or "house-rule".
    Or it is your own function, which is given a newly dealt `Game` and returns True or False.

    The first chart finishes `id`. The prompt is shown only at the starting setting (seven cards,
    four players, or reaching round 4), so leave the setting out of the prose round the cell.
    """
    return Simulation(id, prompt, of)


@checked
def enter_players(
    id: str,
    prompt: str,
    *,
    entrants: Sequence[Player | str] | Player | str,
    against: Player | str = "steady",
    players: int = 4,
    games: int = 400,
    find_bug: bool = False,
) -> Activity:
    """A tournament that starts at a button. Each of up to five entrants plays `games` games.

    Each is compared with the one before it. With `find_bug`, a player is meant to go wrong.

    Playing every game finishes `id`, and with `find_bug` so does seeing a player go wrong. A player
    that raises, makes an illegal move or takes 5 seconds is shown with the position.
    """
    if isinstance(entrants, str) or not isinstance(entrants, Sequence):
        entrants = [entrants]
    return Tournament(id, prompt, entrants, Terms(against, players, games), find_bug)
