"""A game in play, as one seat sees it, or as someone who watches does."""

from collections.abc import Sequence
from dataclasses import replace

from whist_core.activities.game.paced import Paced
from whist_core.activities.round_in_play import playing_felt, trick_before
from whist_core.records import Record
from whist_core.records.replay.narration import tell_latest
from whist_core.rules.game import AnyGame
from whist_core.rules.names import YOU
from whist_core.table.felt import Choose, other_moves
from whist_core.table.scene import Felt, Row, Scene, Status


def names_as_read(names: Sequence[str], seat: int | None) -> tuple[str, ...]:
    """The names as this seat reads them."""
    return tuple(YOU if number == seat else name for number, name in enumerate(names))


def scene_for(
    paced: Paced,
    names: Sequence[str],
    seat: int | None = None,
    choose: Choose | None = None,
    status: Status | None = None,
) -> Scene:
    """With no `seat`, it holds only what the whole table can see. It has no tick.

    A `status` takes the place of the account of the latest move.
    """
    game = replace(paced.game, players=names_as_read(names, seat))
    scenes = paced.scenes
    if paced.pause == "round":
        scene = scenes.round_end(game, game.outcomes[-1], seat)
        scene.spare = [*scene.spare, scenes.score_sheet(game)]
        if seat is None and scene.felt:
            _drop_partner_badge(scene.felt)
        return scene
    round_, lying = paced.round, paced.pause == "trick"
    view = round_.view(seat) if seat is not None else round_.view(0).without_hand()
    choose = choose if seat is not None and paced.to_act == seat else None
    refused = bool(status and status.tone == "wrong")
    felt = playing_felt(view, game.players, lying, choose, refused=refused)
    prompt, line = scenes.headings(game, paced.round_number, seat)
    felt.info = f"{line}\n{felt.info}".strip()
    if seat is None:
        felt.seats[0].slots = 0
        _drop_partner_badge(felt)
    elif not paced.is_in(seat):
        prompt = f"You came {scenes.places(game)[seat]}. Who will win?"
    moves = other_moves(view, choose) if seat is not None else []
    return Scene(
        prompt,
        felt,
        status or Status(tell_latest(round_, game.players)),
        answers=[Row(moves)] if moves else [],
        spare=trick_before(view, game.players, lying),
    )


def finished_rounds(game: AnyGame, title: str) -> Record:
    """What of a game may be opened or saved, so that no hand in play is given away."""
    record = Record.of_game(game, title)
    return replace(record, chapters=record.chapters[: len(game.outcomes)])


def _drop_partner_badge(felt: Felt) -> None:
    """It means the reader's partner, and someone who watches has none."""
    for seat in felt.seats:
        seat.badges.pop("partner", None)
