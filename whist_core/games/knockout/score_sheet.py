"""What is shown between rounds: the score sheet, the cuts and the players' places."""

from collections.abc import Sequence

from whist_core.games.knockout.rules.game import FIRST_HAND, Game
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.rules.wording import ordinal, placing
from whist_core.table.scene import Cards, Face, Sheet


def score_sheet(game: Game) -> Sheet:
    blanks = [""] * (FIRST_HAND - len(game.outcomes))
    return Sheet(
        "Tricks won in each round",
        ["Round", *map(str, range(1, FIRST_HAND + 1))],
        [
            [name, *(_score(outcome, seat) for outcome in game.outcomes), *blanks]
            for seat, name in enumerate(game.players)
        ],
    )


def cuts(outcome: Outcome, names: Sequence[str]) -> list[Cards]:
    return [
        Cards(
            "Level, so they cut again" if again else purpose,
            [Face(card, caption=names[seat]) for seat, card in draw],
        )
        for purpose, cut in [
            ("The cut for the dog's life", outcome.dog_cut),
            ("The cut to call trumps", outcome.call_cut),
        ]
        for again, draw in enumerate(cut)
    ]


def places(game: Game) -> dict[int, str]:
    """The places settled so far, by seat. Those who go out together share one: "joint 3rd"."""
    settled = {} if game.winner is None else {game.winner: ordinal(1)}
    left = len(game.players)
    for outcome in game.outcomes:
        out = outcome.knocked_out
        left -= len(out)
        for seat in out:
            settled[seat] = placing(left + 1, is_shared=len(out) > 1)
    return settled


def _score(outcome: Outcome, seat: int) -> str:
    if seat in outcome.survivors:
        return str(outcome.round.tricks_won[seat])
    return "dog" if seat in outcome.new_dogs else "out" if seat in outcome.knocked_out else ""
