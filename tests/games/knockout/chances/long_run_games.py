"""Plays the games behind the counts that ship with lessons 8 and 10.

`python -m tests.games.knockout.chances.long_run_games` rewrites long_runs.json.
"""

import json
from collections.abc import Iterable

from whist_core.games.knockout.chances.experiments import EXPERIMENTS
from whist_core.games.knockout.chances.long_runs import FILE, GAMES
from whist_core.games.knockout.chances.trials import PLACES, USUAL_TABLE, steady_game
from whist_core.games.knockout.rules.game import FIRST_HAND, Game
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Move, Suit, of_suit
from whist_core.rules.trick import cards_in, winning
from whist_core.strategy.players.steady import Player, steady
from whist_core.teaching.intervals import Counts, Seen, add

FIRST_GAMES = 30
"""The counts are also kept as they stood after this many, for a test to make again exactly."""


def calls(players: str, seed: int) -> Seen:
    """Round 2 played three times over, where three ways to call give three different suits."""
    for round_ in steady_game(int(players), seed).rounds[1:2]:
        start, caller = Round.start(round_.deal), round_.deal.caller
        assert caller is not None
        hand = start.hands[caller]
        lengths = {suit: len(of_suit(hand, suit)) for suit in Suit}
        ways = {
            "most": max(Suit, key=lengths.__getitem__),
            "highest": max(hand).suit,
            "fewest": min(Suit, key=lengths.__getitem__),
        }
        if lengths[ways["most"]] > lengths[ways["highest"]] > lengths[ways["fewest"]]:
            for way, suit in ways.items():
                for trick in _played(start.play(suit), start.deal.size).tricks:
                    yield way, trick.winner == caller


def ranks(players: str, seed: int) -> Seen:
    first = steady_game(int(players), seed).rounds[0]
    for plays, winner in first.tricks:
        for (seat, _), card in zip(plays, cards_in(plays), strict=True):
            yield f"{'trump' if card.suit is first.trumps else 'plain'} {card.rank}", seat == winner


def trumping(players: str, seed: int) -> Seen:
    """Round 1 played twice: by steady, which leads its trumps, and by players who save them."""
    start = Game.new(int(players), seed).round
    for habit, player in {"lead": steady, "save": _saver}.items():
        for number, trick in enumerate(_played(start, FIRST_HAND, player).tricks, start=1):
            led, *rest = (card.suit is start.trumps for card in cards_in(trick.plays))
            yield f"{habit} {number}", not led and any(rest)


def places(players: str, seed: int) -> Seen:
    first = steady_game(int(players), seed).rounds[0]
    for plays, winner in first.tricks:
        for place, play in enumerate(plays):
            ahead = winning(plays[: place + 1], first.trumps) == play
            yield f"wins {PLACES[place]}", play.seat == winner
            yield f"beaten {PLACES[place]}", ahead and play.seat != winner


def _saver(view: View) -> Move:
    plain = [card for card in view.hand if card.suit is not view.trumps]
    return max(plain) if plain and view.led is None else steady(view)


def _played(round_: Round, tricks: int, player: Player = steady) -> Round:
    while round_.to_act is not None and len(round_.tricks) < tricks:
        round_ = round_.play(player(round_.view(round_.to_act)))
    return round_


RUNS = {trial: [str(USUAL_TABLE)] for trial in (calls, ranks, trumping, places)} | {
    each.trial: list(each.options) for each in EXPERIMENTS.values() if each.has_long_run
}


def play(seeds: Iterable[int]) -> dict[str, Counts]:
    runs: dict[str, Counts] = {}
    for seed in seeds:
        for trial, settings in RUNS.items():
            for setting in settings:
                add(runs.setdefault(f"{trial.__name__} {setting}", {}), trial(setting, seed))
    return runs


if __name__ == "__main__":
    parts = {"first": play(range(FIRST_GAMES)), "all": play(range(GAMES))}
    # A line for each run keeps a change readable.
    text = json.dumps(parts).replace("}, ", "},\n")
    FILE.write_text(text + "\n", encoding="utf-8")
