"""A lesson's call as a widget."""

from unittest.mock import Mock

import IPython
import pytest
from ipywidgets import HBox, Widget, interactive
from ipywidgets.widgets.widget import _instances as open_widgets

from tests.widgets.page import Page
from tests.widgets.test_arguments import call
from whist_core.course.cell_code import TABLE_CALLS
from whist_core.rules.notation import parse_hand
from whist_core.table.activity import Activity
from whist_core.widgets import carrier, pick_cards, who_wins


@pytest.fixture
def kernel(monkeypatch):
    monkeypatch.setattr(IPython, "get_ipython", Mock)


def ace():
    return who_wins("ace", "Who wins?", trick="KH AH 2H")


def test_with_no_kernel_a_call_gives_the_plain_activity():
    assert isinstance(ace(), Activity)
    assert not hasattr(ace(), "observe")


@pytest.mark.parametrize("name", sorted(TABLE_CALLS))
def test_in_a_kernel_every_call_goes_in_a_box_and_reads_as_its_activity(kernel, name):
    (widget,) = HBox([call(name)]).children
    assert Page(widget).scene["prompt"]
    assert (widget.solved, widget.value) == (False, None)
    assert widget._repr_mimebundle_()["text/plain"] == repr(widget) == repr(widget.activity)


def test_solved_and_the_last_answer_can_be_observed(kernel):
    question, seen = ace(), []
    question.observe(lambda change: seen.append((change.new, question.value)), "solved")
    shown = interactive(lambda answer: answer, answer=question)
    page = Page(question).press("Fox")
    assert (shown.result, seen) == ("Fox", [])
    page.press("Owl").press("Do it again")
    assert seen == [(True, "Owl"), (False, "Owl")]


def test_an_answer_of_several_cards_is_a_tuple_once_it_is_handed_in(kernel):
    question = pick_cards("low", "Which?", trick="7H", hand="4H 9H AS")
    page = Page(question).press("4H").press("9H")
    assert question.value is None
    page.press("Check")
    assert set(question.value) == set(parse_hand("4H 9H"))


@pytest.mark.parametrize("name", ["play_card", "play_out", "play_safe", "short_hand", "try_maxim"])
def test_the_last_answer_is_the_card_played_where_cards_are_played(kernel, name):
    page = Page(widget := call(name)).wait()
    key = next(face["key"] for face in page.parts("Face") if face["live"])
    page.press(key)
    assert (widget.value,) == parse_hand(key)


def test_a_page_can_set_no_trait(kernel):
    question = ace()
    page, first = Page(question), question.first_scene
    page.post(method="update", state={"solved": True, "value": "Owl", "first_scene": {}})
    assert (question.solved, question.value, question.first_scene) == (False, None, first)


def test_tables_share_their_code_and_on_a_pupils_page_their_layout(kernel, monkeypatch):
    assert ace().code is ace().code
    assert ace().layout is not ace().layout
    monkeypatch.setattr(carrier, "_IS_PUPILS_PAGE", True)
    assert ace().layout is ace().layout


def test_an_output_has_a_still_picture_except_on_a_pupils_page(kernel, monkeypatch):
    assert "Who wins?" in ace()._repr_mimebundle_()["image/svg+xml"]
    monkeypatch.setattr(carrier, "_IS_PUPILS_PAGE", True)
    assert "image/svg+xml" not in ace()._repr_mimebundle_()


def test_a_notebook_that_has_closed_its_widgets_can_show_tables_again(kernel):
    ace()
    Widget.close_all()
    assert ace().code.model_id in open_widgets
