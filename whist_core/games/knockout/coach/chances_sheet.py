"""The coach's chances for each move, laid out as a sheet."""

from whist_core.games.knockout.coach.odds import odds
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import life_to_be_had
from whist_core.rules.cards import Card, Move
from whist_core.table.scene import Block, Meter, Sheet, Text


def chances_sheet(view: View) -> list[Block]:
    """A seat with a trick is sure to stay in, so it is shown its chance of one more."""
    moves = odds(view)
    praise = "good" if sum(move.best for move in moves) > 1 else "best"
    star = f"★\N{NO-BREAK SPACE}{praise}"
    rows: list[list[str | Block]] = [
        [_label(m.move), in_tenths(m.another), star if m.best else ""] for m in moves
    ]
    trick = "another trick" if view.tricks_won[view.seat] else "a trick"
    head = ["Move", f"Chance of {trick}", "Coach"]
    return [Sheet("The coach's guess for this round", head, rows), Text(_stake(view))]


def in_tenths(chance: float) -> Meter:
    """Only what is certain has an empty bar or a full one."""
    tenths = round(10 * chance)
    if tenths == 0 < chance:
        return Meter("under 1 in 10", 1, 10)
    if tenths == 10 and chance < 1:
        return Meter("over 9 in 10", 9, 10)
    return Meter(f"{tenths} in 10", tenths, 10)


def _stake(view: View) -> str:
    if view.tricks_won[view.seat]:
        return "You have a trick, so you stay in."
    if life_to_be_had(view):
        return "With no trick, you may get a dog's life."
    return "With no trick, you are out."


def _label(move: Move) -> str:
    return move.label if isinstance(move, Card) else move.capitalize()
