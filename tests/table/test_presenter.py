import pytest

from tests.table.screen import Screen
from whist_core.widgets import pick_cards, play_out, short_hand, who_wins

RIGHT = {
    "id": "a",
    "at": 1,
    "right": True,
    "first": True,
    "mistake": None,
    "tests": [],
    "kind": "answer",
}
DONE = {"format": 1, "attempts": {"ace": [RIGHT]}}


def ace():
    return who_wins("ace", "Who wins?", trick="KH AH 2H")


def test_a_wrong_answer_is_a_first_try_and_the_right_one_after_it_is_not():
    attempts = Screen(ace()).press("Fox").press("Owl").attempts
    assert [(each["right"], each["first"], each["mistake"]) for each in attempts] == [
        (False, True, "ace-low"),
        (True, False, None),
    ]


def test_an_exercise_tried_on_an_earlier_visit_has_no_second_first_try():
    assert Screen(ace(), DONE).press("Owl").attempts[0]["first"] is False


def test_show_me_comes_after_two_misses_and_records_nothing():
    screen = Screen(ace()).press("Fox")
    assert not screen.offers("Show me")
    assert screen.press("You").press("Show me").status.endswith("Now tap Owl.")
    assert len(screen.attempts) == 2


def test_show_me_guides_a_round_to_its_goal():
    screen = Screen(play_out("p", "", hands=["KS AH", "2S 5D"], trumps="spades", win=2))
    for _ in range(2):
        screen.press("AH").wait().press("KS").wait().press("Try again")
    assert screen.press("Show me").status.endswith("Now play the K♠.")


@pytest.mark.parametrize(("line", "right"), [("KS AH", True), ("AH KS", False)])
def test_a_round_to_play_out_counts_at_the_pupils_last_card_and_only_once(line, right):
    screen = Screen(play_out("p", "", hands=["KS AH", "2S 5D"], trumps="spades", win=2))
    for card in line.split():
        screen.wait().press(card)
    assert [attempt["right"] for attempt in screen.attempts] == [right]
    assert screen.wait().tone == ("right" if right else "wrong")
    assert len(screen.attempts) == 1


def test_a_round_to_play_out_counts_as_soon_as_its_goal_is_reached():
    screen = Screen(play_out("p", "", hands=["KS 2H", "2S 5D"], trumps="spades"))
    assert [attempt["right"] for attempt in screen.press("KS").press("tick").attempts] == [True]


def test_a_table_opened_for_another_pupil_keeps_nothing_of_the_last():
    screen = Screen(ace()).press("Fox").press("You")
    last_pupils = screen.scene["turn"]
    screen.send({"query": "", "progress": None})
    assert (screen.tone, screen.offers("Show me")) == ("plain", None)
    screen.send({"key": screen.offers("Owl"), "turn": last_pupils})
    assert [each["first"] for each in screen.press("Owl").attempts[2:]] == [True]


def test_checking_nothing_is_not_a_miss():
    screen = Screen(pick_cards("p", "", trick="7H", hand="4H AS")).press("Check")
    assert (screen.attempts, screen.tone) == ([], "plain")


def test_the_winner_is_not_marked_until_it_has_been_found():
    screen = Screen(ace())
    assert not any(seat["wins"] for seat in screen.parts("Seat"))
    assert [seat["name"] for seat in screen.press("Owl").parts("Seat") if seat["wins"]] == ["Owl"]


def test_a_click_sent_twice_counts_once():
    screen = Screen(ace())
    click = {"key": screen.offers("Fox"), "turn": 0}
    for _ in range(2):
        screen.send(click)
    assert len(screen.attempts) == 1


def test_a_click_while_others_play_does_nothing():
    screen = Screen(short_hand(prompt=""))
    first, second, _ = screen.activity.round.hands[0]
    screen.press(str(first))
    screen.send({"key": str(second), "turn": screen.scene["turn"]})
    assert screen.activity.round.moves == (first,)


@pytest.mark.parametrize("message", [{}, {"key": ["Fox"], "turn": 0}, {"key": "nope", "turn": 0}])
def test_a_message_that_no_page_would_send_is_answered_and_changes_nothing(message):
    screen = Screen(ace())
    screen.send(message)
    assert (screen.scene["turn"], len(screen.replies), screen.replies[-1]["error"]) == (0, 2, None)


def test_an_error_in_a_callback_reaches_the_page_and_the_log(monkeypatch, caplog):
    screen = Screen(ace())
    monkeypatch.setattr(screen.activity, "check", lambda: 1 / 0)
    reply = screen.presenter.receive({"number": 7, "key": screen.offers("Fox"), "turn": 0})
    assert (reply["number"], reply["error"]) == (7, "ZeroDivisionError: division by zero")
    assert "1 / 0" in caplog.text
