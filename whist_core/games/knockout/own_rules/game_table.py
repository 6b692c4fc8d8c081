"""The table at which a student plays a game on their own rules."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from whist_core.activities.round_in_play import (
    SECONDS_PER_CARD,
    SECONDS_TO_READ_A_TRICK,
    playing_felt,
)
from whist_core.display.charts import IN_BROWSER
from whist_core.games.knockout.own_rules.check_table import evidence
from whist_core.games.knockout.own_rules.game import OwnGame
from whist_core.games.knockout.own_rules.marking import Rule
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Card, Move, Suit
from whist_core.rules.wording import does, in_figures, joined, listed, sentence, the, whom
from whist_core.strategy.players.steady import steady
from whist_core.table.activity import Activity
from whist_core.table.felt import badges, empty_felt, other_moves, scores_felt
from whist_core.table.scene import Action, Block, Button, Fold, Row, Scene, Status, Text, Tick
from whist_core.teaching.position import PUPIL

# The site offers to run any code that has been changed.
RERUN = "Changed a function in JupyterLab? Run this cell again, or the game keeps the old one."


class OwnRulesTable(Activity):
    """The student's code runs only in a tick, so no tap waits for it.

    A game that is played to its end with no disagreement finishes the exercise.
    """

    def __init__(self, id: str, prompt: str, functions: Mapping[str, Rule]) -> None:
        super().__init__(id)
        self.prompt, self.functions = prompt, functions
        self.game = OwnGame(functions, seed=0)
        self.started = False
        self.status = Status("Your functions will be the referee, even where they are wrong.")
        self.turn: View | None = None
        self.winning: Card | None = None
        self.left: tuple[list[int], list[int]] | None = None
        self.tick: Tick | None = None
        self.told = 0

    def __repr__(self) -> str:
        return f"{self.id}: {self.prompt} (a game on {listed(self.functions)})"

    def start(self) -> None:
        self.game = OwnGame(self.functions, secrets.randbelow(10**9))
        self.started, self.told = True, 0
        self.effect("reveal-status")
        self._begin_round()

    def next_round(self) -> None:
        assert self.left
        self.game.deal_next(*self.left)
        self._begin_round()

    def _begin_round(self) -> None:
        self.turn = self.winning = self.left = None
        self._say(f"Round {self.game.number}.", self.next_turn, SECONDS_PER_CARD)

    def next_turn(self) -> None:
        self.winning = None
        if self.game.round.to_act is None:
            self._end_round()
        elif (turn := self.game.turn()).seat == PUPIL:
            self.turn = turn
            self._say("Call trumps." if turn.calling else "It is your turn.")
        else:
            self._play(turn.seat, steady(turn))

    def choose(self, move: Move) -> None:
        assert self.turn
        if move in self.turn.legal_moves():
            self._play(PUPIL, move)
        elif self.turn.calling or not isinstance(move, Card):
            why = "Call trumps first." if self.turn.calling else "A dog cannot knock now."
            self.status = Status(why, "wrong", chosen=[str(move)])
        else:
            rule = "Your playable" if self.game.obeys("playable") else "The real rule"
            why = f"{rule} does not allow {the([move])}."
            self.status = Status(why, "wrong", chosen=[str(move)])

    def _play(self, seat: int, move: Move) -> None:
        self.turn = None
        self.game.play(move)
        name = self.game.names[seat]
        if isinstance(move, Card):
            did = f"{does(name, 'play')} {the([move])}"
        else:
            did = f"{does(name, 'call')} {move}" if isinstance(move, Suit) else does(name, "knock")
        then = self.end_trick if self.game.round.to_act is None else self.next_turn
        self._say(f"{sentence(did)}.", then, SECONDS_PER_CARD)

    def end_trick(self) -> None:
        self.winning = self.game.award_trick()
        winner = self.game.names[self.game.round.tricks[-1].winner]
        said = sentence(f"{does(winner, 'win')} the trick with {the([self.winning])}.")
        self._say(said, self.next_turn, SECONDS_TO_READ_A_TRICK)

    def _end_round(self) -> None:
        game, names = self.game, self.game.names
        full, dogs = self.left = game.settle()
        out = [names[seat] for seat in game.round.deal.seats if seat not in full + dogs]
        said = [f"{does(out, 'are')} out."] if out else []
        said += [f"{does([names[dog] for dog in dogs], 'get')} a dog's life."] if dogs else []
        if game.goes_on(full, dogs):
            self._say(joined(said) or "Everyone stays in.")
            return
        left = [names[seat] for seat in sorted(full + dogs)]
        if len(left) == 1:
            said.append(f"{does(left, 'win')} the game!")
        else:
            said.append(f"your rules leave {whom(*left)} in, so the game ends with no winner.")
        if game.wrong:
            self._say(joined(said))
        else:
            self.status = Status(f"{joined(said)}\nYour rules were right every time.", "right")
            self.tick = None
            self.effect("reveal-status")
            self.record_finish()

    def _say(self, text: str, then: Action | None = None, seconds: float = 0) -> None:
        """With any disagreement that is new, and then with time to read it."""
        news, self.told = self.game.wrong[self.told :], len(self.game.wrong)
        lines = [
            answer.complaint + (" The real rule takes its place." if answer.trouble else "")
            for answer in news
        ]
        self.status = Status("\n".join([text, *lines]), "wrong" if news else "plain")
        if news:
            self.effect("reveal-status")
        self.tick = then and Tick(then, SECONDS_TO_READ_A_TRICK if news else seconds)

    def scene(self) -> Scene:
        rerun: list[Block] = [] if IN_BROWSER else [Text(RERUN, "quiet")]
        if not self.started:
            deal = Button("go", "Deal", self.start, "primary", once=True)
            felt = empty_felt(self.game.names)
            return Scene(self.prompt, felt, self.status, above=rerun, answers=[Row([deal])])
        scene = self._round_end(*self.left) if self.left else self._in_play()
        return replace(scene, below=rerun + self._disagreements() if self.game.wrong else [])

    def _in_play(self) -> Scene:
        view, choose = self.game.round.view(PUPIL), self.choose if self.turn else None
        felt = playing_felt(view, self.game.names, bool(self.winning), choose, refused=False)
        if view.to_act == PUPIL and not choose:
            felt.turn = ""
        for seat in felt.seats:
            seat.wins = bool(seat.played and seat.played.card == self.winning)
        moves = other_moves(view, choose)
        return Scene(
            self.prompt,
            felt,
            self.status,
            answers=[Row(moves)] if moves else [],
            tick=self.tick,
            aside=[Button("again", "New game", self.start, "quiet", once=True)],
        )

    def _round_end(self, full: list[int], dogs: list[int]) -> Scene:
        felt = scores_felt(self.game.round.view(PUPIL), self.game.names)
        left = full + dogs
        for number, seat in enumerate(felt.seats):
            won, dog = left == [number], number in dogs
            seat.badges = badges(winner=won, dog=dog, out=number not in left)
        if self.game.goes_on(full, dogs):
            go = Button("go", "Next round", self.next_round, "primary", once=True)
        else:
            go = Button("again", "New game", self.start, once=True)
            felt.info = "The game is over"
        solved = self.status.tone == "right"
        return Scene(self.prompt, felt, self.status, answers=[Row([go])], solved=solved)

    def _disagreements(self) -> list[Block]:
        """The first of each function's, which stays to be read after play has moved on."""
        firsts = {answer.case.rule: answer for answer in reversed(self.game.wrong)}
        blocks = [b for one in firsts.values() for b in (Text(one.complaint), *evidence(one))]
        title = f"{in_figures(len(self.game.wrong), 'disagreement')} with the real rules"
        return [Fold("disagreements", title, blocks)]
