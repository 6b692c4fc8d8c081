"""A game between several people, as one of them sees it, or as anyone may."""

from collections.abc import Sequence
from dataclasses import replace

from whist_core.activities.game.paced import Paced
from whist_core.activities.rooms import ROOMS
from whist_core.activities.round_in_play import playing_felt, trick_before
from whist_core.records.narration import tell_latest
from whist_core.rules.names import YOU
from whist_core.table.felt import Choose, other_moves
from whist_core.table.scene import Row, Scene, Status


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
    room = ROOMS[game.round.game]
    if paced.pause == "round":
        scene = room.round_end(game, seat)
        scene.spare = [*scene.spare, room.score_sheet(game)]
        return scene
    round_, lying = paced.round, paced.pause == "trick"
    view = round_.view(seat) if seat is not None else round_.view(0).without_hand()
    choose = choose if seat is not None and paced.to_act == seat else None
    felt = playing_felt(view, game.players, lying, choose, refused=bool(refusal))
    prompt, line = room.headings(game, paced.round_number, seat)
    felt.info = f"{line}\n{felt.info}".strip()
    if seat is None:
        felt.seats[0].room = 0
        for each in felt.seats:
            each.badges.pop("partner", None)
    moves = other_moves(view, choose) if seat is not None else []
    return Scene(
        prompt,
        felt,
        refusal or Status(tell_latest(round_, game.players)),
        answers=[Row(moves)] if moves else [],
        spare=trick_before(view, game.players, lying),
    )
