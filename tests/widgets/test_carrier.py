from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances as widgets

from whist_core.widgets import who_wins

VIEW = "application/vnd.jupyter.widget-view+json"


def ace():
    return who_wins("ace", "Who wins?", trick="KH AH 2H")


def table_of(activity):
    return widgets[activity._repr_mimebundle_()[VIEW]["model_id"]]


def test_an_activity_shown_twice_has_one_table_and_all_tables_share_their_code():
    first, second = ace(), ace()
    assert table_of(first) is table_of(first)
    assert table_of(first) is not table_of(second)
    assert table_of(first).code is table_of(second).code


def test_a_notebook_that_has_closed_its_widgets_can_show_tables_again():
    table_of(activity := ace())
    Widget.close_all()
    assert table_of(activity).code.model_id in widgets
