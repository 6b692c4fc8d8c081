"""The table once a round is over: who stays in, and who has come where."""

from whist_core.games.knockout.narration import tell_outcome, tell_who_stays
from whist_core.games.knockout.play.places import places
from whist_core.games.knockout.play.score_sheet import cuts
from whist_core.games.knockout.rules.game import Game
from whist_core.rules.wording import does, sentence
from whist_core.table.felt import outcome_felt
from whist_core.table.scene import Scene, Status


def round_end(game: Game, seat: int | None) -> Scene:
    """The latest round to finish, for one seat or for those who watch."""
    outcome, names, settled = game.outcomes[-1], game.players, places(game)
    goes_on, near = outcome.winner is None, seat or 0
    caller = game.round.deal.caller if goes_on else None
    prompt, told = f"End of round {len(game.outcomes)}", tell_outcome(outcome, names, caller)
    felt = outcome_felt(outcome, names, near, caller)
    if outcome.winner is not None:
        prompt, felt.info = sentence(f"{does(names[outcome.winner], 'win')}!"), "The game is over"
    if seat is not None and seat in settled:
        prompt = f"You came {settled[seat]}!"
        told = tell_who_stays(outcome, names) if goes_on else told
    if seat in settled or not goes_on:
        for number, place in settled.items():
            felt.seats[number - near].badges["place"] = place
    has_won = not goes_on and outcome.winner == seat
    status = Status("\n".join(told), "right" if has_won else "plain")
    return Scene(prompt, felt, status, spare=cuts(outcome, names))
