"""A tournament to watch, for players that a pupil has written."""

import secrets
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from math import ceil
from time import perf_counter
from typing import Literal

from whist_core.display.charts import IN_BROWSER
from whist_core.display.win_rates import WinRates, win_rates
from whist_core.games.knockout.chances.simulation import BATCH_SECONDS
from whist_core.rules.cards import Card
from whist_core.rules.code_errors import own_lines
from whist_core.rules.errors import WhistError
from whist_core.rules.names import ANIMALS
from whist_core.rules.wording import listed
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import EntrantGames, PlayerError, ask
from whist_core.strategy.players.watchdog import Printed, supervised
from whist_core.table.activity import Activity
from whist_core.table.chart_blocks import figure
from whist_core.table.felt import table_felt
from whist_core.table.scene import Block, Button, Meter, Row, Scene, Status, Text, Tick

MOST_ENTRANTS = 5
REST_SECONDS = 0.02
# The site needs neither: it has no kernel, and offers to run any code that has been changed.
RERUN = "After you change a player, run its cell again, and then this one."
STUCK = "If Stop does nothing in JupyterLab, use the Kernel menu: Interrupt, or else Restart."


@dataclass(frozen=True)
class Terms:
    """Each entrant plays `games` games at a table of `players`. The others are all `against`."""

    against: Player | str
    players: int
    games: int


class Tournament(Activity):
    """Every entrant gets the same deals, and the first run's deals are the same for everyone.

    Playing them all finishes the exercise. With `find_bug`, so does seeing a player go wrong.
    """

    def __init__(
        self, id: str, prompt: str, entrants: Sequence[Player | str], terms: Terms, find_bug: bool
    ) -> None:
        super().__init__(id)
        self.prompt, self.terms, self.find_bug = prompt, terms, find_bug
        self.entrants = {_name(entrant): entrant for entrant in entrants}
        if not 1 <= len(entrants) <= MOST_ENTRANTS or len(self.entrants) < len(entrants):
            raise WhistError(f"Enter from 1 to {MOST_ENTRANTS} players, each with its own name.")
        self.line_up(seed=0)
        self.total = terms.players * ceil(terms.games / terms.players)

    def __repr__(self) -> str:
        field = f"{listed(self.entrants)} against {_name(self.terms.against)}"
        return f"{self.id}: {self.prompt} ({field}, {self.total:,} games)"

    def line_up(self, seed: int) -> None:
        self.matches = {
            name: EntrantGames(
                entrant, self.terms.against, self.terms.players, self.terms.games, seed
            )
            for name, entrant in self.entrants.items()
        }
        self.charted = 0
        self.running = False
        self.printed = Printed()
        self.rates: WinRates | None = None
        self.failure: tuple[str, PlayerError] | None = None

    @property
    def played(self) -> int:
        """The games that every entrant has finished."""
        return self.terms.players * min(match.deals_played for match in self.matches.values())

    def start(self) -> None:
        if self.failure or self.played == self.total:
            self.line_up(seed=secrets.randbelow(10**9))
        self.running = True

    def stop(self) -> None:
        self.running = False
        self.draw()
        if self.played == self.total:
            self.record_finish()

    def batch(self) -> None:
        try:
            self._play_until(perf_counter() + BATCH_SECONDS)
            if self.played == self.total:
                self.stop()
            elif self.running and self.played >= 3 * self.charted:
                self.draw()
        except KeyboardInterrupt:
            self.stop()

    def draw(self) -> None:
        if played := self.played:
            self.rates = win_rates(
                self.matches, _name(self.terms.against), played // self.terms.players
            )
            self.charted = played

    def _play_until(self, time: float) -> None:
        with redirect_stdout(self.printed), redirect_stderr(self.printed):
            while self.running and perf_counter() < time:
                name = min(self.matches, key=lambda name: self.matches[name].deals_played)
                match = self.matches[name]
                if match.deals_played == match.deals:
                    return
                self._move(
                    match, self.entrants[name] if match.entrants_turn else self.terms.against
                )

    def _move(self, match: EntrantGames, player: Player | str) -> None:
        try:
            match.step(ask if isinstance(player, str) else supervised)
        except PlayerError as error:
            self.failure, self.running = (_name(player), error), False
            if self._found_bug(error):
                self.record_finish()

    def _found_bug(self, error: PlayerError) -> bool:
        return self.find_bug and not isinstance(error.__cause__, KeyboardInterrupt)

    def scene(self) -> Scene:
        if self.failure:
            return self._failed(*self.failure)
        over = self.played == self.total
        label = "Play new deals" if over else "Carry on" if self.played else "Start"
        go = self._go(label, "plain" if over else "primary")
        answers: list[Block] = [Row([Button("go", "Stop", self.stop) if self.running else go])]
        if self.running or self.played:
            answers.append(
                Meter(f"{self.played:,} of {self.total:,} games", self.played, self.total)
            )
        below: list[Block] = [Text(STUCK, "quiet")] if self.running and not IN_BROWSER else []
        below += map(Text, self.rates.gains) if self.rates and not self.running else []
        below += figure(self.rates.chart) if self.rates else []
        return Scene(
            self.prompt,
            status=Status(self._finding()),
            answers=answers,
            below=[*below, *self._printout()],
            tick=Tick(self.batch, REST_SECONDS) if self.running else None,
        )

    def _go(self, label: str, style: Literal["plain", "primary"]) -> Button:
        """It takes Stop's place, so a tap on Stop that comes too late must not press it."""
        return Button("go", label, self.start, style, once=True)

    def _finding(self) -> str:
        if self.rates and not self.running:
            return self.rates.finding
        against, players = _name(self.terms.against), self.terms.players
        plays = f"{self.total:,} games against {against}, at a table of {players}"
        return f"Playing {plays}…" if self.running else f"{listed(self.entrants)}: {plays}."

    def _printout(self) -> list[Block]:
        lines = self.printed.last_lines()
        return [Text("The last lines printed:", "quiet"), Text(lines, "code")] if lines else []

    def _failed(self, name: str, error: PlayerError) -> Scene:
        view = error.view
        names: list[str] = list(ANIMALS[: self.terms.players - 1])
        names.insert(view.seat, "Player")
        moves = (m.label if isinstance(m, Card) else str(m) for m in view.legal_moves())
        below: list[Block] = [Text(f"Legal moves: {', '.join(moves)}")]
        if error.__cause__ and (lines := own_lines(error.__cause__)):
            below.append(Text("\n".join(lines), "code"))
        below += [*self._printout(), Row([self._go("Play new deals", "plain")])]
        stopped = f"{name} stopped here. {error}"
        status = Status(stopped if IN_BROWSER else f"{stopped}\n{RERUN}", "wrong")
        if self._found_bug(error):
            status = Status(f"Here is the bug.\n{stopped}")
        felt = table_felt(view, names)
        return Scene(self.prompt, felt, status, below=below, solved=self._found_bug(error))


def _name(player: Player | str) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", repr(player))[:40]
