"""A slip gets the same words at every table that runs a student's function, and in marking."""

import pytest

from whist_core import WhistError
from whist_core.course.student_code import Loaded
from whist_core.coursework import mark_rule
from whist_core.site.in_browser import Notebook
from whist_core.strategy import league, tournament
from whist_core.strategy.leagues.entrants import Source
from whist_core.widgets import find_chance

SLIPS = {
    "trumps = 1\n    return trump": "Nothing is called trump. Did you mean trumps?",
    "return Suit.HEARTS": "needs this line: from whist_core import Suit",
    "from whist_core import Card, Suit\n    return Card(2, Suit.CLUBS).rnak": (
        "has no attribute 'rnak'. Did you mean rank?"
    ),
    "return shrewd(*given)": "Nothing is called shrewd. Run the cell that defines it.",
    "return true": "Nothing is called true. Did you mean True?",
    "return random.choice(given)": "needs this line: import random",
    "import random\n    return random.choice([])": "IndexError: Cannot choose from an empty",
}


def code(body):
    return f"def slip(*given):\n    {body}\n"


def refusal(call, *arguments, **named):
    with pytest.raises(WhistError) as caught:
        call(*arguments, **named)
    return str(caught.value)


@pytest.mark.parametrize(("body", "said"), SLIPS.items())
def test_a_slip_is_explained_alike_in_each_lesson_and_in_a_cell(body, said):
    slip = Loaded([code(body)]).names["slip"]
    assert said in refusal(find_chance, "chance", "How likely?", of=slip)
    assert said in refusal(tournament, slip)
    assert said in mark_rule("beats", slip).text
    assert said in Notebook().run(1, f"{code(body)}slip()", [])["error"]


def test_a_league_explains_them_too_and_names_the_students_line_not_a_librarys():
    players = {body: Source(code(body), "slip") for body in SLIPS}
    forfeits = league(players | {"steady": "steady"}, games=8, progress=False).forfeits
    for body, said in SLIPS.items():
        assert said in forfeits[body]
        assert f"(In slip, line {code(body).count(chr(10))})" in forfeits[body]
