"""How each seat looks. It goes only by what the felt already shows, so it gives nothing away."""

from whist_core.display.characters import Mood
from whist_core.table.scene import Felt, Seat, Status


def set_moods(felt: Felt, status: Status) -> None:
    """Give every seat its mood, and a dog the dog's face."""
    is_won = any("winner" in seat.badges for seat in felt.seats)
    for place, seat in enumerate(felt.seats):
        seat.mood = _mood(seat, status, is_near=place == 0, is_won=is_won)
        if "dog" in seat.badges:
            seat.avatar = "dog"


def _mood(seat: Seat, status: Status, *, is_near: bool, is_won: bool) -> Mood:
    if "out" in seat.badges:
        return "sad"
    if is_won:
        return "cheering" if "winner" in seat.badges else "calm"
    if is_near and status.tone == "wrong":
        return "puzzled"
    if seat.wins:
        return "glad"
    ends_with_no_trick = seat.tricks == 0 and not (seat.hand or seat.backs)
    return "glad" if is_near and status.tone == "right" and not ends_with_no_trick else "calm"
