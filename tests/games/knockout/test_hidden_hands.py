from tests.table.screen import Screen
from whist_core.widgets import play_safe


def test_a_dog_that_knocks_again_in_the_last_trick_is_refused():
    table = {"trumps": "spades", "dogs": "You", "players": 2}
    screen = Screen(play_safe("dog", "Make sure of a trick.", hand="AS", trick="2H", **table))
    screen.press("Knock").press("Watch it").wait().press("Knock")
    assert screen.tone == "wrong"
    assert "cannot knock in the last trick" in screen.status
    assert [attempt["right"] for attempt in screen.attempts] == [True, False]
