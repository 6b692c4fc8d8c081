"""One player's games against a field, with each deal played from every seat."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from whist_core.rules.cards import Move
from whist_core.rules.chance import chance, checked_seed
from whist_core.rules.code_errors import function_error, wrong_return
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.game import AnyGame
from whist_core.rules.pictures import Pictured
from whist_core.rules.registry import main_whist
from whist_core.rules.view import AnyView
from whist_core.strategy.players import computer
from whist_core.strategy.players.confidence import interval
from whist_core.strategy.players.steady import Player

MOST_GAMES = 100_000

G = TypeVar("G", bound=AnyGame)


class PlayerError(WhistError):
    """A player raised an error or chose an illegal move, in the position `view`."""

    def __init__(self, reason: str, view: AnyView) -> None:
        super().__init__(reason)
        self.view = view


@dataclass(frozen=True, slots=True)
class Result(Pictured):
    """`interval` is the 95% interval for `rate`, the share of games won.

    `rows` has a dict for each game.
    """

    games: int
    wins: int
    interval: tuple[float, float]
    seats: int
    rows: list[dict[str, Any]] = field(hash=False)

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def __repr__(self) -> str:
        low, high = self.interval
        return (
            f"Won {self.wins:,} of {self.games:,} games: {self.rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})"
        )


def deal_seeds(seed: int, deals: int) -> list[int]:
    """The seed of each deal's games."""
    rng = chance(seed, "tournament")
    return [int(rng.random() * 2**53) for _ in range(deals)]


def ask(player: Player, view: AnyView) -> Move:
    """The player's move. Any error that it raises becomes a PlayerError."""
    try:
        return player(view)
    except (Exception, SystemExit) as error:
        raise PlayerError(f"The player {function_error(error)}", view) from error


class EntrantGames:
    """An entrant's games against the field, played a move at a time so that they can be stopped.

    Game `number` is deal `number // seats`, with the entrant in seat `number % seats`.
    """

    def __init__(
        self, player: Player | str, against: Player | str, seats: int, games: int, seed: int | None
    ) -> None:
        self._whist = main_whist()
        self._whist.check_table_size(seats)
        if not isinstance(games, int) or not 1 <= games <= MOST_GAMES:
            raise WhistError(f"A tournament has from 1 to {MOST_GAMES:,} games, not {games!r}.")
        seed = checked_seed(seed)
        self.seats, self.deals = seats, -(-games // seats)
        self._entrant, self._field = seated(player, seed), seated(against, seed)
        self._seeds = deal_seeds(seed, self.deals + 1)
        self._wins: set[int] = set()
        self._rounds: dict[int, int] = {}
        self._number, self._game = 0, self._whist.game.started(seats, self._seeds[0])

    @property
    def deals_played(self) -> int:
        return self._number // self.seats

    @property
    def entrants_turn(self) -> bool:
        return self._game.to_act == self._number % self.seats

    def step(self, ask: Callable[[Player, AnyView], Move] = ask) -> None:
        """Play one move. If that fails or is interrupted, the same move is still to be played."""
        number, seat = self._number, self._number % self.seats
        game = _moved(self._game, self._entrant if self.entrants_turn else self._field, ask)
        if game.winner == seat:
            self._wins.add(number)
        if game.winner is not None or not game.round.deal.hands[seat]:
            self._rounds[number] = len(game.outcomes)
            number += 1
            game = self._whist.game.started(self.seats, self._seeds[number // self.seats])
        self._number, self._game = number, game

    def wins(self, deals: int) -> list[int]:
        """For each of the first `deals`, from how many seats the entrant won it."""
        won = Counter(number // self.seats for number in self._wins)
        return [won[deal] for deal in range(deals)]

    def result(self, deals: int) -> Result:
        won = self.wins(deals)
        ends = interval(deals, self.seats, sum(won), sum(wins * wins for wins in won))
        rows = [self._row(number) for number in range(deals * self.seats)]
        return Result(len(rows), sum(won), ends, self.seats, rows)

    def _row(self, number: int) -> dict[str, Any]:
        deal, seat = divmod(number, self.seats)
        return {
            "game": number,
            "deal": deal,
            "seed": self._seeds[deal],
            "seat": seat,
            "won": number in self._wins,
            "rounds": self._rounds[number],
        }


def tournament(
    player: Player | str,
    against: Player | str = "steady",
    players: int = 4,
    games: int = 400,
    seed: int | None = 0,
) -> Result:
    """How often a player wins when `against` fills the other seats. Give functions or names.

    Each deal is played from every seat, so `games` is rounded up to a multiple of `players`.
    The same seed gives the same deals; None gives fresh ones.

    In the result's `rows`, "rounds" is how many the player took part in. A player that raises or
    makes an illegal move stops it with a WhistError, whose `view` is the position.
    """
    match = EntrantGames(player, against, players, games, seed)
    while match.deals_played < match.deals:
        match.step()
    return match.result(match.deals)


def play_out(game: G, players: Sequence[Player]) -> G:
    """The game once these players, by seat, have finished it."""
    while game.to_act is not None:
        game = _moved(game, players[game.to_act], ask)
    return game


def _moved(game: G, player: Player, ask: Callable[[Player, AnyView], Move]) -> G:
    assert game.to_act is not None
    view = game.view(game.to_act)
    move = ask(player, view)
    try:
        return game.play(move)
    except WhistError as error:
        raise PlayerError(f"The player {refusal(move, error)}", view) from None


def refusal(move: object, error: WhistError) -> str:
    """Why the game would not take this move, in words that follow "The player"."""
    if isinstance(error, IllegalMove):
        return f"chose {move}. {error}"
    return wrong_return(move, "one of view.legal_moves()")


def seated(player: Player | str, seed: int) -> Player:
    """The function for a player that is given as a function or a name."""
    if isinstance(player, str):
        return computer.player(player, seed)
    if not callable(player):
        raise WhistError(
            f'A player is a function from a view to a move, or a name such as "steady", '
            f"not {player!r:.80}."
        )
    return player
