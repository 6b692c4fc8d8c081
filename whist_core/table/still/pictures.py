"""The picture of each thing that draws itself in a notebook."""

from collections.abc import Sequence
from functools import singledispatch

from whist_core.display.drawing import PAPER, Drawing, card, row, words, wrapped
from whist_core.display.results import hint_svg, rates_svg, solution_svg
from whist_core.display.standings import standings_svg
from whist_core.rules.cards import KNOCK, Card, HeldCards
from whist_core.rules.game import AnyGame
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Plays, Trick, TrickSoFar, cards_in
from whist_core.rules.view import AnyView
from whist_core.rules.wording import listed
from whist_core.strategy.coach.reasons import Hint
from whist_core.strategy.leagues.standings import League
from whist_core.strategy.players.tournament import Result
from whist_core.strategy.search.solver import Solution
from whist_core.table.felt import badges, numbered, scores_felt, table_felt
from whist_core.table.scene import Face, Felt, Seat
from whist_core.table.still.felt import WIDTH, draw_felt, draw_play, on_felt


@singledispatch
def picture(thing: object) -> str:
    raise NotImplementedError(f"No picture is registered for {type(thing).__name__}.")


picture.register(Hint, hint_svg)
picture.register(League, standings_svg)
picture.register(Solution, solution_svg)


@picture.register
def _result(result: Result) -> str:
    return rates_svg(repr(result), [("", result.rate, result.interval)], 1 / result.seats)


@picture.register
def _card(face: Card) -> str:
    return card(face).svg(face.name)


@picture.register
def _hand(hand: HeldCards) -> str:
    if not hand:
        return _nothing("No cards")
    cards = wrapped((card(each, 60 if len(hand) <= 8 else 44) for each in hand), WIDTH + 40, 3)
    return on_felt(cards).svg(listed(each.name for each in hand))


@picture.register
def _trick(trick: Trick) -> str:
    return _plays(trick.plays, trick.winner).svg(repr(trick).strip("<>"))


@picture.register
def _trick_so_far(plays: TrickSoFar) -> str:
    if not plays:
        return _nothing("Nobody has led yet")
    return _plays(plays).svg(listed(f"seat {seat}: {move}" for seat, move in plays))


@picture.register
def _view(view: AnyView) -> str:
    return draw_felt(_in_play(view, _seat_names(view))).svg(view.in_words())


@picture.register
def _round(round_: AnyRound) -> str:
    view = round_.view(0)
    return draw_felt(_in_play(view, _seat_names(view), round_)).svg(round_.in_words())


@picture.register
def _game(game: AnyGame) -> str:
    if game.winner is None:
        felt = _in_play(game.view(0), game.players, game.round)
    else:
        felt = scores_felt(game.view(0), game.players)
        felt.info = "The game is over"
        for number, seat in numbered(felt, 0):
            seat.tricks = None if seat.tricks is None else game.round.won_by([number])
            seat.badges |= badges(winner=game.winner in game.round.side(number))
    felt.info = f"{GAMES[game.kind.game].title}, {game.standing()}\n{felt.info}"
    return draw_felt(felt).svg(game.in_words())


def _in_play(view: AnyView, names: Sequence[str], opened: AnyRound | None = None) -> Felt:
    """Once a round is over, its last trick stays on the table."""
    return table_felt(view, names, last_trick=view.to_act is None, opened=opened)


def _seat_names(view: AnyView) -> list[str]:
    return [f"Seat {seat}" for seat in range(len(view.hand_sizes))]


def _plays(plays: Plays, winner: int | None = None) -> Drawing:
    seats = [
        Seat(
            f"Seat {seat}",
            played=Face(move) if isinstance(move, Card) else None,
            knocked=move is KNOCK,
            led=move in cards_in(plays)[:1],
            wins=seat == winner,
        )
        for seat, move in plays
    ]
    return on_felt(row(map(draw_play, seats), 14), pad=20)


def _nothing(text: str) -> str:
    return on_felt(words(text, 14, PAPER)).svg(text)
