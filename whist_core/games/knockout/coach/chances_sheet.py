"""The coach's chances for each move, laid out as a sheet."""

from whist_core.games.knockout.coach.odds import odds, percent
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import life_to_be_had
from whist_core.rules.cards import Card, Move
from whist_core.table.scene import Block, Sheet, Text


def chances_sheet(view: View) -> list[Block]:
    moves = odds(view)
    praise = "good" if sum(move.best for move in moves) > 1 else "best"
    star = f"★\N{NO-BREAK SPACE}{praise}"
    rows = [
        [_label(m.move), percent(m.chance), f"{m.tricks:.1f}", star if m.best else ""]
        for m in moves
    ]
    head = ["Move", "Any trick", "How many", "Coach"]
    return [Sheet("The coach's guess for this round", head, rows), Text(_stake(view))]


def _stake(view: View) -> str:
    if view.tricks_won[view.seat]:
        return "You have a trick, so you stay in."
    if life_to_be_had(view):
        return "With no trick, you may get a dog's life."
    return "With no trick, you are out."


def _label(move: Move) -> str:
    return move.label if isinstance(move, Card) else move.capitalize()
