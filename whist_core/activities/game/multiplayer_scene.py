"""A game between several people, as one of them sees it, or as anyone may."""

from collections.abc import Sequence
from dataclasses import replace

from whist_core.activities.game.paced import Paced
from whist_core.activities.round_in_play import playing_felt, trick_before
from whist_core.activities.scenes_by_game import SCENES
from whist_core.games.two_sided.narration import side_names
from whist_core.games.two_sided.rules import SidedGame, SidedRound
from whist_core.records.replay.narration import tell_latest
from whist_core.rules.names import YOU
from whist_core.rules.wording import listed
from whist_core.table.felt import Choose, other_moves
from whist_core.table.scene import Felt, Row, Scene, Sheet, Status


def names_for(names: Sequence[str], seat: int | None) -> tuple[str, ...]:
    """The names as this seat reads them."""
    return tuple(YOU if number == seat else name for number, name in enumerate(names))


def scene_for(
    paced: Paced,
    names: Sequence[str],
    seat: int | None = None,
    choose: Choose | None = None,
    refusal: Status | None = None,
) -> Scene:
    """With no `seat`, it holds only what the whole table can see. It has no tick."""
    game = replace(paced.game, players=names_for(names, seat))
    scenes = SCENES[game.round.game]
    if paced.pause == "round":
        scene = scenes.round_end(game, seat)
        scene.spare = [*scene.spare, scenes.score_sheet(game)]
        if seat is None and scene.felt:
            _drop_partner_badge(scene.felt)
        return scene
    round_, lying = paced.round, paced.pause == "trick"
    view = round_.view(seat) if seat is not None else round_.view(0).without_hand()
    choose = choose if seat is not None and paced.to_act == seat else None
    felt = playing_felt(view, game.players, lying, choose, refused=bool(refusal))
    prompt, line = scenes.headings(game, paced.round_number, seat)
    felt.info = f"{line}\n{felt.info}".strip()
    if seat is None:
        felt.seats[0].slots = 0
        _drop_partner_badge(felt)
    moves = other_moves(view, choose) if seat is not None else []
    return Scene(
        prompt,
        felt,
        refusal or Status(tell_latest(round_, game.players)),
        answers=[Row(moves)] if moves else [],
        spare=trick_before(view, game.players, lying),
    )


def sides_so_far(paced: Paced, names: Sequence[str]) -> list[Sheet]:
    """For those who watch a round between two sides: who is on each, and how they stand."""
    game, round_, number = paced.game, paced.round, paced.round_number
    if not (isinstance(game, SidedGame) and isinstance(round_, SidedRound)):
        return []
    sides = [listed(side_names(round_, side, names)) for side in (0, 1)]
    tricks = map(str, round_.side_tricks)
    if not SCENES[round_.game].has_partners:
        return [Sheet("Score", ["Player", "Tricks that count"], [*zip(sides, tricks, strict=True)])]
    points = map(str, game.outcomes[number - 2].score if number > 1 else (0, 0))
    return [
        Sheet("Score", ["Side", "Points", "Tricks"], [*zip(sides, points, tricks, strict=True)])
    ]


def _drop_partner_badge(felt: Felt) -> None:
    """It means the reader's partner, and someone who watches has none."""
    for seat in felt.seats:
        seat.badges.pop("partner", None)
