"""The things that lessons 1 to 5 make from widgets work, and their prose is true of them."""

import nbformat
import pytest

from whist_core import KNOCK
from whist_core.course.cell_code import run_cell
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.rules.notation import spaced
from whist_core.strategy import player


def inside(number):
    """The names that a lesson's notebook-only cells make."""
    (path,) = LESSONS.glob(f"0{number}-*.ipynb")
    names = {"display": print}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code" and "lab-only" in cell.metadata.get("tags", ()):
            run_cell(cell.source, names)
    return names


def test_no_host_but_jupyter_meets_a_widget_of_its_own():
    sources = [cell.source for one in lessons_in(LESSONS) for cell in one.cells if cell.is_code]
    assert not [source for source in sources if "ipywidgets" in source or "Table(" in source]


@pytest.mark.parametrize(("card", "winner"), [("10H", "Owl"), ("4H", "Owl")])
def test_only_the_king_wins_in_what_if(card, winner, capsys):
    hand = inside(1)["what_if"].widget.children[0]
    assert "The winner: You" in capsys.readouterr().out
    hand.value = card
    assert f"The winner: {winner}" in capsys.readouterr().out


def test_the_cards_allowed_lift_with_each_lead():
    names = inside(2)
    for lead, allowed in {"7H": "JH 4H", "7S": "AS", "7C": "AS JH 4H 9D", None: ""}.items():
        names["lead"].value = lead
        assert spaced(names["yours"].value) == allowed


def test_the_turned_card_changes_the_winner_but_never_to_the_two():
    machine = inside(3)["show_trick"].widget
    for turned, winner in {"3H": 0, "3S": 3, "3C": 2, "3D": 0}.items():
        machine.children[0].value = turned
        assert machine.result.winner == winner


def test_steady_wins_no_trick_in_your_seat_and_the_warning_follows_the_play():
    names = inside(4)
    table, warning = names["table"], names["warning"]
    assert names["game"].rounds[0].tricks_won[0] == 0
    assert all(name in warning.value for name in table.value.players)
    for _ in range(4):
        table.value = table.value.play(table.value.legal_moves()[0])
    winner = table.value.players[table.value.round.tricks[0].winner]
    assert [name for name in table.value.players if name not in warning.value] == [winner]


def test_it_is_possible_to_do_better_than_steady_with_those_cards():
    def wins_a_trick(position):
        while position.to_act:
            position = position.play(player("steady")(position.view(position.to_act)))
        if position.tricks_won[0] or position.to_act is None:
            return bool(position.tricks_won[0])
        return any(wins_a_trick(position.play(move)) for move in position.legal_moves())

    assert wins_a_trick(inside(4)["start"].round)


def test_the_dog_is_dealt_the_card_chosen_and_the_king_needs_a_knock():
    names = inside(5)

    def comes_back(card, knocks):
        names["choice"].value = None
        names["choice"].value = card
        position = names["table"].value
        while (seat := position.to_act) is not None:
            moves = position.legal_moves()
            mine = KNOCK if knocks and KNOCK in moves else card
            position = position.play(player("steady")(position.view(seat)) if seat else mine)
        return bool(position.tricks_won[0])

    tries = [(card, knocks) for card in ("KH", "3H", "2S", "AD") for knocks in (False, True)]
    assert [one for one in tries if comes_back(*one)] == [("KH", True), ("2S", False), ("2S", True)]
