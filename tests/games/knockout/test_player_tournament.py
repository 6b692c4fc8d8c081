import sys
from contextlib import suppress
from itertools import count

import pytest

from tests.table.screen import Screen
from whist_core import WhistError
from whist_core.games.knockout.chances.simulation import BATCH_SECONDS
from whist_core.strategy import tournament
from whist_core.strategy.players import watchdog
from whist_core.widgets import enter_players


def first(view):
    return view.legal_moves()[0]


def greedy(view):
    return max(view.hand)


def unlucky(view):
    return view.hand[99]


def forgetful(view):
    view.legal_moves()


def interrupted(view):
    raise KeyboardInterrupt


def endless(view):
    while view.hand:
        pass


def spinning(view):
    while True: pass  # noqa: E701  # fmt: skip


def searching(view):
    while any(card.rank for card in view.unseen):
        view.legal_moves()


def stubborn(view):
    while True:
        with suppress(Exception):
            endless(view)


def entered(*entrants, **options):
    return Screen(enter_players("contest", "Who wins?", entrants=entrants, **options))


def test_opening_a_tournament_plays_no_card():
    views = []
    screen = entered(views.append)
    assert not views
    assert not screen.scene["tick"]
    assert screen.offers("Start")


def test_the_result_is_that_of_the_same_tournament_in_python():
    screen = entered(first, "steady", games=80).press("Start").wait()
    assert screen.status.splitlines()[:2] == [
        f"first won {tournament(first, games=80).rate:.1%}, and loses to steady.",
        "steady won 25.0%, and cannot be told apart from steady.",
    ]
    assert "95% interval" in screen.parts("Picture")[0]["alt"]
    assert [attempt["right"] for attempt in screen.attempts] == [True]


@pytest.fixture
def moves_a_batch(monkeypatch):
    """Sets the batch's clock to go by moves, so that a busy machine changes nothing."""

    def set_(moves):
        clock = count(step=BATCH_SECONDS / (moves + 0.5))
        monkeypatch.setattr(
            "whist_core.games.knockout.player_tournament.perf_counter", clock.__next__
        )

    return set_


def test_a_tournament_can_be_stopped_and_carried_on(moves_a_batch):
    moves_a_batch(500)
    screen = entered(first, games=100_000).press("Start").press("tick").press("Stop")
    played = screen.parts("Meter")[0]["value"]
    assert f"After {played} games" in screen.parts("Picture")[0]["alt"]
    assert not screen.scene["tick"]
    assert screen.press("Carry on").press("tick").parts("Meter")[0]["value"] > played


def test_stop_does_not_wait_for_a_slow_player_to_finish_its_deal(moves_a_batch):
    moves_a_batch(1)
    views = []
    screen = entered(lambda view: views.append(view) or first(view)).press("Start").press("tick")
    assert len(views) == 1
    assert screen.press("Stop").offers("Start")


@pytest.mark.parametrize("broken", [greedy, unlucky, forgetful, interrupted])
def test_a_player_that_goes_wrong_finishes_nothing(broken):
    screen = entered(first, broken).press("Start").wait()
    assert screen.tone == "wrong"
    assert not screen.attempts


@pytest.mark.parametrize(
    ("player", "marks"), [(greedy, [True]), (first, [True]), (interrupted, [])]
)
def test_a_bug_hunt_is_finished_by_seeing_the_bug_or_by_mending_it(player, marks):
    screen = Screen(enter_players("bug", "Why?", entrants=player, games=4, find_bug=True))
    assert [attempt["right"] for attempt in screen.press("Start").wait().attempts] == marks
    assert ("Here is the bug" in screen.status) == (player is greedy)


def test_a_fault_in_the_other_seats_is_not_blamed_on_the_entrant():
    assert entered(first, against=unlucky).press("Start").wait().status.startswith("unlucky stop")


@pytest.mark.parametrize("player", [endless, spinning, searching, stubborn])
def test_a_player_that_never_returns_is_stopped_at_its_loop(player, monkeypatch):
    monkeypatch.setattr(watchdog, "MOVE_SECONDS", 0.02)
    tracer, screen = sys.gettrace(), entered(player).press("Start").wait()
    assert "took more than 0.02 seconds. Does a loop never end?" in screen.status
    assert f"{player.__name__}, line" in screen.sent
    assert "on_step" not in screen.sent
    assert not screen.attempts
    assert sys.gettrace() is tracer


def test_advice_for_a_dead_stop_button_is_on_the_table_before_the_first_move():
    assert "Interrupt" in entered(endless).press("Start").sent


def test_an_interrupted_player_is_shown_and_can_be_started_again():
    interrupts = [interrupted]
    screen = entered(lambda view: (interrupts.pop() if interrupts else first)(view), games=4)
    assert "was interrupted" in screen.press("Start").wait().status
    assert "raise KeyboardInterrupt" in screen.sent
    assert " won " in screen.press("Play new deals").wait().status


@pytest.mark.parametrize("player", [interrupted, first])
def test_a_tap_on_stop_that_arrives_after_the_end_does_not_start_another_run(player):
    screen = entered(player, games=4).press("Start")
    late = {"key": screen.offers("Stop"), "turn": screen.scene["turn"]}
    ended = screen.wait().sent
    screen.send(late)
    assert screen.sent == ended


def test_an_interrupt_outside_any_player_stops_the_run_and_loses_no_game(monkeypatch):
    screen = entered(first, games=8).press("Start")
    with monkeypatch.context() as patch:
        patch.setattr(
            "whist_core.games.knockout.player_tournament.ask", lambda _, view: interrupted(view)
        )
        assert not screen.wait().scene["tick"]
    assert f"won {tournament(first, games=8).rate:.1%}" in screen.press("Start").wait().status


def printout(screen):
    return [text["text"] for text in screen.parts("Text") if text["style"] == "code"][-1]


def test_what_a_player_prints_is_shown_up_to_the_move_that_failed(capsys):
    numbers = count(1)

    def chatty(view):
        print("move", number := next(numbers))
        return first(view) if number < 20 else print("<b>lost</b>", file=sys.stderr)

    screen = entered(chatty).press("Start").wait()
    assert printout(screen).splitlines() == [*(f"move {n}" for n in range(10, 21)), "<b>lost</b>"]
    print("afterwards")
    assert capsys.readouterr() == ("afterwards\n", "")


def test_a_flood_of_print_is_cut_to_its_end():
    screen = entered(lambda view: print("x" * 10**6, "end") or first(view), games=4)
    shown = printout(screen.press("Start").wait())
    assert shown.endswith("x end")
    assert len(shown) <= 2000


def test_an_illegal_card_gets_the_position_and_the_rule():
    screen = entered(first, greedy).press("Start").wait()
    view = screen.activity.failure[1].view
    near = screen.scene["felt"]["seats"][0]
    assert [face["card"]["id"] for face in near["hand"]] == [str(card) for card in view.hand]
    assert f"greedy stopped here. The player chose {max(view.hand)}." in screen.status
    assert f"must play a {view.led.singular}" in screen.status
    assert screen.tone == "wrong"


def test_an_error_gets_the_position_and_the_line_that_raised_it():
    screen = entered(unlucky).press("Start").wait()
    assert screen.scene["felt"]
    assert "raised IndexError" in screen.status
    assert "return view.hand[99]" in screen.sent


def test_a_missing_return_is_named():
    assert "Is a return missing?" in entered(forgetful).press("Start").wait().status


def test_a_name_is_drawn_as_it_is_written():
    def odd(view):
        return first(view)

    odd.__name__ = "$<b>^$"
    screen = entered(odd, games=4).press("Start").wait()
    assert "$&lt;b&gt;^$" in screen.activity.rates.chart.svg


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"entrants": []}, "from 1 to 5 players"),
        ({"entrants": [first, first]}, "its own name"),
        ({"entrants": [3]}, "each is a function"),
        ({"entrants": first, "games": 10**6}, "1 to 100,000 games"),
        ({"entrants": first, "players": 0}, "2 to 7 players"),
    ],
)
def test_a_bad_entry_is_refused_at_once(options, reason):
    with pytest.raises(WhistError, match=reason):
        enter_players("contest", "Who wins?", **options)
