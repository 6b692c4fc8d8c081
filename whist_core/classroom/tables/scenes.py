"""A shared table as one person sees it, or as someone who watches does."""

from dataclasses import replace

from whist_core.activities.game.options import described, scenes_of
from whist_core.activities.game.seat_scene import names_as_read, scene_for
from whist_core.classroom.live.roster import Roster, Who
from whist_core.classroom.tables.live_table import LiveTable
from whist_core.classroom.tables.table import Match, Table
from whist_core.rules.names import Name
from whist_core.rules.wording import listed
from whist_core.table.felt import Choose, badges, empty_felt
from whist_core.table.scene import Scene, Status, Text, Tick

AWAY = {"away": "away"}


def names_in(match: Match, roster: Roster) -> list[Name]:
    return list(map(roster.public_name, match.seats, match.names))


def people_at(table: Table, roster: Roster) -> dict[Who, Name]:
    return {member.who: roster.public_name(member.who, member.animal) for member in table.members}


def stage_of(table: Table) -> str:
    game = scenes_of(table.chosen).whist.id.capitalize()
    if not table.members:
        return f"{game}, empty"
    if not table.match:
        return f"{game}, not started"
    stage = f"round {table.match.paced.round_number}" if table.in_play else "between games"
    return f"{game}, {stage}"


def waiting_scene(live: LiveTable, roster: Roster, who: Who | None = None) -> Scene:
    """Before the first deal, with robots in the seats that nobody has taken."""
    table = live.table
    sitters = table.next_seats
    near = sitters.index(who) if who is not None and who in sitters else None
    names = names_as_read(list(map(roster.public_name, sitters, table.next_names)), near)
    felt = empty_felt(names)
    for seat, sitter in zip(felt.seats, sitters, strict=True):
        seat.badges |= AWAY if sitter in live.away else {}
    felt.seats = felt.seats[near or 0 :] + felt.seats[: near or 0]
    above = [Text(described(table.chosen, "robots" if table.has_free_seat else ""))]
    if scenes_of(table.chosen).has_partners:
        if near is None:
            above.append(Text(f"{listed(names[::2])} play against {listed(names[1::2])}."))
        else:
            felt.seats[len(names) // 2].badges |= badges(partner=True)
    return Scene(table.label, felt, above=above)


def game_scene(
    live: LiveTable,
    match: Match,
    roster: Roster,
    seat: int | None = None,
    choose: Choose | None = None,
    refusal: Status | None = None,
) -> Scene:
    paced, active, names = match.paced, live.active, names_in(match, roster)
    scene = scene_for(paced, names, seat, choose, refusal)
    assert scene.felt
    if seat is None and paced.pause != "round":
        game = replace(paced.game, players=tuple(names))
        scene.above = paced.scenes.standings(game, paced.round_number)
    for number, sitter in enumerate(match.seats):
        if sitter is not None and sitter not in active and paced.is_in(number):
            scene.felt.seats[number - (seat or 0)].badges |= AWAY
    if paced.pause != "round" and (seat is None or paced.to_act != seat):
        scene.tick = Tick(None)
    return scene


def public_scene(live: LiveTable, roster: Roster) -> Scene | None:
    """With every hand hidden, or None once the table has closed."""
    if live.is_closed:
        return None
    if not (match := live.table.match):
        return waiting_scene(live, roster)
    scene = game_scene(live, match, roster)
    if not match.paced.over:
        scene.prompt = live.table.label
    if match.paced.pause == "round":
        # Nobody can scroll a projector, so the score comes first. A cut is too long to show or
        # tell there, and the seats' badges say what came of it.
        *cuts, sheet = scene.spare
        scene.above, scene.spare = [sheet], []
        scene.status = Status() if cuts else scene.status
    return scene
