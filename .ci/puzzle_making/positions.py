"""Turns near the ends of games that the engine plays."""

from collections.abc import Generator, Iterator
from random import Random

from whist_core.games.german.rules import GermanRound
from whist_core.rules.cards import PACK, Move
from whist_core.rules.chance import chance, pick, shuffled
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyRound
from whist_core.strategy import player
from whist_core.teaching.puzzles.entry import MOST_CARDS, MOST_STOCK

RANDOM_SHARE = 0.2
WHOLE_GERMAN_GAMES = 0.1
KNOCKOUT_TABLES = (2, 3, 3, 4, 4)
_STEADY = player("steady", 0)


def turns(game: str, seed: int) -> Iterator[tuple[AnyRound, Move]]:
    """Each choice that is small enough for a puzzle, with what the steady player would do."""
    rng = chance("puzzles", game, seed)
    if game == "knockout":
        whole = GAMES[game].game.started(pick(KNOCKOUT_TABLES, rng), seed)
        while whole.to_act is not None:
            whole = whole.play((yield from _moved(whole.round, rng)))
        return
    if game == "german" and rng.random() > WHOLE_GERMAN_GAMES:
        # A short deal reaches the end of its stock while the hands are still small.
        round_: AnyRound = GermanRound.dealt(shuffled(PACK, rng), 1, pick(range(2, 7), rng))
    else:
        round_ = GAMES[game].game.started(GAMES[game].seats[0], seed).round
    while round_.to_act is not None:
        round_ = round_.play((yield from _moved(round_, rng)))


def _moved(round_: AnyRound, rng: Random) -> Generator[tuple[AnyRound, Move], None, Move]:
    """Yields this turn if it could be a puzzle, and returns the move that is made."""
    moves = round_.legal_moves()
    if len(moves) == 1:
        return moves[0]
    assert round_.to_act is not None
    steady = _STEADY(round_.view(round_.to_act))
    is_small = max(map(len, round_.hands)) <= MOST_CARDS and len(round_.stock) <= MOST_STOCK
    if is_small and not round_.calling and (round_.trick or sum(map(bool, round_.hands)) > 1):
        yield round_, steady
    return pick(moves, rng) if rng.random() < RANDOM_SHARE else steady
