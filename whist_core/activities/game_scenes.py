"""All that differs between the games at a table. A game's own are in its `scenes` module."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from whist_core.activities.review.chances_sheet import chances_sheet
from whist_core.records.replay.narration import side_names, tell_outcome, who_won
from whist_core.rules.game import AnyGame, AnyOutcome
from whist_core.rules.round import AnyRound
from whist_core.rules.view import AnyView
from whist_core.rules.wording import does, in_figures, sentence
from whist_core.strategy.coach.judge import Judge
from whist_core.table.felt import GameFelt, ViewT, badges, numbered, scores_felt
from whist_core.table.scene import Block, Ending, Felt, Scene, Sheet, Status

GameT = TypeVar("GameT", bound=AnyGame)
RoundT = TypeVar("RoundT", bound=AnyRound)
OutcomeT = TypeVar("OutcomeT", bound=AnyOutcome)

Chosen = Mapping[str, str]
"""The value of each option, by its key."""
SetOption = Callable[[str, str], object]
"""Given an option's key and value."""

OPPONENTS = {"easy": "random", "medium": "steady", "hard": "expert"}
GOOD_GAME = "Good game!"


class GameScenes(GameFelt[ViewT], Generic[GameT, RoundT, ViewT, OutcomeT]):
    """The defaults suit a whist that is won on tricks, with no house rules.

    `house_rules` has the values of each, the usual one first. Partners sit opposite each other.
    """

    house_rules: ClassVar[Mapping[str, Sequence[str]]] = {}
    has_partners: ClassVar[bool] = False
    has_rounds: ClassVar[bool] = True

    @property
    def has_judge(self) -> bool:
        """Whether the game's coach can weigh moves, and so offers Chances and a review."""
        return Judge.exists_for(self.whist.id)

    @property
    def chances(self) -> Callable[[ViewT], list[Block]] | None:
        return chances_sheet if self.has_judge else None

    @property
    def options(self) -> dict[str, list[str]]:
        """What may be chosen before a game, and the values of each."""
        sizes = {"players": list(map(str, self.whist.seats))} if self.whist.seats[1:] else {}
        rules = {key: list(values) for key, values in self.house_rules.items()}
        return sizes | {"opponents": list(OPPONENTS)} | rules

    @property
    def usual(self) -> dict[str, str]:
        rules = {key: values[0] for key, values in self.house_rules.items()}
        return {"players": "4", "opponents": "easy"} | rules

    def size(self, chosen: Chosen) -> int:
        """The number of players nearest to the one chosen that this game allows."""
        return min(self.whist.seats, key=lambda size: abs(size - int(chosen["players"])))

    def summary(self, chosen: Chosen, opponents: Sequence[str]) -> list[str]:
        """The choices as phrases. `opponents` is one such phrase, or none."""
        return [self.whist.title, *opponents]

    def house_rule_blocks(self, chosen: Chosen, choose: SetOption) -> list[Block]:
        return []

    def how_far(self, game: GameT) -> list[str]:
        """Such as "round 2" and "trick 5"."""
        trick = f"trick {len(game.round.tricks) + 1}"
        return [f"round {game.round_number}", trick] if self.has_rounds else [trick]

    def headings(self, game: GameT, number: int, seat: int | None) -> tuple[str, str]:
        """During the round with this number: the prompt, and a line for the felt."""
        return "Win as many tricks as you can.", f"Round {number}"

    def standings(self, game: GameT, number: int) -> list[Sheet]:
        """The score during the round with this number, for those who watch."""
        return []

    def places(self, game: GameT) -> dict[int, str]:
        """The places settled so far, such as "2nd", by seat, in a game that gives places."""
        return {}

    def praise(self, game: GameT, seat: int) -> str:
        """For a pupil whose game has ended."""
        return ""

    def verdict(self, round_: RoundT, seat: int) -> Status:
        """On a finished round that is no part of a game."""
        ours, tricks = round_.won_by(round_.side(seat)), round_.won_by(round_.deal.seats)
        said = f"{who_won(round_, seat)} {in_figures(ours, 'trick')} out of {tricks}"
        return Status(f"{said}!", "right") if 2 * ours > tricks else Status(f"{said}.")

    def end_felt(
        self, outcome: OutcomeT, names: Sequence[str], near: int, caller: int | None
    ) -> Felt:
        """What a round has settled: the tricks that count, and who has won."""
        felt = scores_felt(outcome.round.view(near), names)
        for number, seat in numbered(felt, near):
            seat.tricks = outcome.round.won_by([number])
            if outcome.winner in outcome.round.side(number):
                seat.badges = badges(winner=True)
        return felt

    def round_end(self, game: GameT, outcome: OutcomeT, seat: int | None) -> Scene:
        """For one seat or for those who watch, on the game's latest outcome."""
        names, caller = game.players, game.to_act if game.round.calling else None
        prompt = f"End of round {len(game.outcomes)}"
        felt = self.end_felt(outcome, names, seat or 0, caller)
        status = Status("\n".join(tell_outcome(outcome, names, caller)))
        if outcome.winner is not None:
            side = outcome.round.side(outcome.winner)
            winners = side_names(outcome.round, outcome.winner, names)
            prompt, felt.info = GOOD_GAME, "The game is over"
            felt.ending = Ending(
                "won" if seat is None or seat in side else "lost",
                sentence(f"{does(winners, 'win')}!"),
                sorted((number - (seat or 0)) % len(names) for number in side),
            )
        return Scene(prompt, felt, status)

    def score_sheet(self, game: GameT) -> Sheet:
        won = (outcome.round.tricks_won for outcome in game.outcomes)
        rows = [[str(number), *map(str, tricks)] for number, tricks in enumerate(won, start=1)]
        return Sheet("Tricks won", ["Round", *game.players], rows)


AnyScenes = GameScenes[AnyGame, AnyRound, AnyView, AnyOutcome]
"""`AnyScenes.of(id)` gives a game's scenes to code that serves every game."""
