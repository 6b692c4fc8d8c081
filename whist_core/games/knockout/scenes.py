"""Knockout Whist at a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from whist_core.activities.game_scenes import GOOD_GAME, Chosen, GameScenes, SetOption
from whist_core.games.knockout.coach.praise import praise
from whist_core.games.knockout.narration import tell_who_stays
from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules, first_lives
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.score_sheet import cuts, places, score_sheet
from whist_core.games.knockout.search.certainties import life_to_be_had
from whist_core.rules.wording import counted
from whist_core.table.felt import badges, numbered, scores_felt
from whist_core.table.scene import Block, Choice, Ending, Felt, Scene, Status, Text

_DOGS_IN_BRIEF = {
    "shared": "shared dog's life",
    "single": "one dog's life",
    "each": "a dog's life each",
    "none": "no dog's life",
}


class KnockoutScenes(GameScenes[Game, Round, View, Outcome]):
    house_rules = {"dogs_life": tuple(DOGS_LIFE)}  # noqa: RUF012
    places = staticmethod(places)
    score_sheet = staticmethod(score_sheet)

    def summary(self, chosen: Chosen, opponents: Sequence[str]) -> list[str]:
        return [f"{self.size(chosen)} players", *opponents, _DOGS_IN_BRIEF[_rule_in_force(chosen)]]

    def house_rule_blocks(self, chosen: Chosen, choose: SetOption) -> list[Block]:
        rule, labels = chosen["dogs_life"], {rule: rule.capitalize() for rule in DOGS_LIFE}
        for_two = _rule_in_force(chosen) != rule
        return [
            Choice("dogs_life", "Dog's life", labels, rule, partial(choose, "dogs_life")),
            Text("With two players, nobody gets one." if for_two else DOGS_LIFE[rule], "quiet"),
        ]

    def headings(self, game: Game, number: int, seat: int | None) -> tuple[str, str]:
        return "Win a trick to stay in.", f"Round {number}"

    def praise(self, game: Game, seat: int) -> str:
        return praise([outcome.round for outcome in game.outcomes], seat)

    def verdict(self, round_: Round, seat: int) -> Status:
        if won := round_.tricks_won[seat]:
            return Status(f"You won {counted(won, 'trick')}, so you stay in!", "right")
        if life_to_be_had(round_.view(seat)):
            return Status("You won no tricks, but there is still a dog's life to be had.")
        return Status("You won no tricks this time. You need one to stay in.")

    def end_felt(
        self, outcome: Outcome, names: Sequence[str], near: int, caller: int | None
    ) -> Felt:
        """Who is out or a dog, and who calls and deals next."""
        felt, goes_on = scores_felt(outcome.round.view(near), names), outcome.winner is None
        for number, seat in numbered(felt, near):
            seat.badges = badges(
                winner=number == outcome.winner,
                out=number in outcome.knocked_out or seat.tricks is None,
                dog=number in outcome.new_dogs,
                calls=goes_on and (number == caller or outcome.callers == (number,)),
                deals=goes_on and number == outcome.next_dealer,
            )
        return felt

    def round_end(self, game: Game, outcome: Outcome, seat: int | None) -> Scene:
        """With the cuts, and the places once the reader has one. Going out is an ending too."""
        scene, settled = super().round_end(game, outcome, seat), places(game)
        scene.spare, goes_on = cuts(outcome, game.players), outcome.winner is None
        if seat is not None and seat in settled:
            scene.prompt = f"You came {settled[seat]}!"
            if goes_on:
                scene.status.text = "\n".join(tell_who_stays(outcome, game.players))
            if goes_on and scene.felt and seat in outcome.knocked_out:
                scene.prompt, scene.felt.info = GOOD_GAME, ""
                scene.felt.ending = Ending("out", f"You came {settled[seat]}", [0])
        if scene.felt and scene.felt.ending:
            scene.spare = cuts(replace(outcome, call_cut=()), game.players)
        if not goes_on:
            scene.status.text = scene.status.text.splitlines()[-1]
        if scene.felt and (seat in settled or not goes_on):
            for number, place in settled.items():
                scene.felt.seats[number - (seat or 0)].badges["place"] = place
        return scene


def _rule_in_force(chosen: Chosen) -> str:
    rule = chosen["dogs_life"]
    return rule if first_lives(Rules(rule), int(chosen["players"])) else "none"
