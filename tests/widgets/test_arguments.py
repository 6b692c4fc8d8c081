"""What a teacher is told about a slip in one of the public calls."""

import inspect
import os
import subprocess
import sys

import pytest

from tests.browser.servers import ROOT
from tests.table.screen import Screen
from whist_core import Card, Suit, WhistError, widgets
from whist_core.course.cell_code import TABLE_CALLS
from whist_core.widgets.game_calls import InAnyGame

ASKED = {"id": "mine", "prompt": "Try it."}
GOOD = {
    "ask_classic": ASKED | {"ask": "partner"},
    "ask_german": ASKED | {"ask": "winner", "early": [6, 7], "tricks": [7, 6]},
    "try_maxim": ASKED | {"maxim": "long-suit", "hand": "AH 2H 3C", "trumps": "clubs"},
    "call_trumps": ASKED | {"hand": "AH KH 2S"},
    "cards_left": ASKED | {"trick": "7H JH 2H"},
    "check_rule": ASKED | {"rule": "beats", "function": max},
    "enter_players": ASKED | {"entrants": ["random"]},
    "find_chance": ASKED | {"of": "no-trump"},
    "find_highest": ASKED | {"hand": "AH 2H"},
    "find_suit": ASKED | {"hand": "AH 2S", "suit": "hearts"},
    "ladder": {"id": "mine"},
    "own_deal": {},
    "pick_cards": ASKED | {"trick": "7H", "hand": "4H AS"},
    "play_card": ASKED | {"trick": "7H", "hand": "4H AS"},
    "play_out": ASKED | {"hands": ["KS 9S", "QS 8S"]},
    "play_own_rules": ASKED
    | {"playable": max, "trick_winner": max, "new_dogs": max, "knocked_out": max},
    "play_safe": ASKED | {"trick": "7H", "hand": "8H 2H"},
    "play_with_friends": {},
    "real_cards": {},
    "practice": {"id": "mine"},
    "puzzles": {"id": "mine", "folder": ROOT / "lessons" / "puzzles"},
    "round_ends": ASKED | {"ask": "out", "tricks": [2, 0, 1]},
    "short_hand": {"prompt": "Try it."},
    "try_tip": ASKED | {"tip": "ranks"},
    "who_leads": ASKED | {"trick": "7H JH"},
    "who_wins": ASKED | {"trick": "7H JH"},
    "whole_game": {"id": "mine"},
    "worked_deals": {"id": "mine"},
    "worked_trick": {"title": "Watch", "hands": ["9H", "6H"], "plays": "9H 6H"},
}
SLIPS = [None, "", "3", "Fox", "knock", "AH", -1, 0, 1, 14, 2.5, True, [], [1], ["AH"], {"a": 1}]
SLIPS += [["", "AH", "2H"], [-1, 3], [None, None], {"AH": "Look."}]


def call(name, **changes):
    return getattr(widgets, name)(**GOOD[name] | changes)


def refusal(name, **changes):
    with pytest.raises(WhistError) as refused:
        call(name, **changes)
    return str(refused.value)


@pytest.mark.parametrize("name", sorted(TABLE_CALLS))
def test_any_slip_in_any_argument_gives_a_table_or_a_refusal(name):
    Screen(call(name))
    words = set(inspect.signature(getattr(widgets, name)).parameters)
    for word in words - {"around"} | (
        set(InAnyGame.__annotations__) if "around" in words else set()
    ):
        for slip in SLIPS:
            try:
                activity = call(name, **{word: slip})
            except WhistError as error:
                assert "seat " not in str(error).lower(), (word, slip)
            else:
                assert isinstance(Screen(activity).scene["prompt"], str), (word, slip)


@pytest.mark.parametrize("name", sorted(TABLE_CALLS))
def test_an_unknown_or_missing_argument_is_laid_at_the_call_that_was_made(name):
    assert refusal(name, colour="red").startswith(f"{name} has no argument called colour. ")
    optional = {"suit", "early", "folder", "trick" if "hand" in GOOD[name] else ""}
    optional |= {"tricks"} if name == "ask_german" else set()
    for word in GOOD[name].keys() - optional:
        with pytest.raises(WhistError, match=f"^{name} is missing its {word}. Write it as {name}"):
            getattr(widgets, name)(**{k: v for k, v in GOOD[name].items() if k != word})


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("play_card", {"trump": "S"}, "no argument called trump. Did you mean trumps?"),
        ("who_wins", {"players": "3"}, "In who_wins, players should be a whole number, not '3'."),
        ("play_out", {"hands": "KS 9S"}, "hands should be a list in square brackets"),
        ("play_out", {"win": 0}, "win must be from 1 to 2 with these hands, not 0."),
        ("pick_cards", {"hand": "7H AS"}, "(7♥) is dealt twice: to you and to Fox."),
        ("who_wins", {"trick": "7H 7H 2H"}, "(7♥) is dealt twice: to Fox and to Owl."),
        ("play_out", {"hands": ["KS", "QS 8S", "2S 3S"]}, "you have one card where"),
        ("play_out", {"hands": ["KS", "", "2S"], "leader": "Fox"}, "Fox has no cards"),
        ("worked_trick", {"plays": "9H 5H"}, "Fox played 5♥ but does not hold the five of hearts."),
        ("worked_trick", {"plays": "9H 6H 2H"}, "The round is over before 2H is played."),
        ("who_wins", {"players": 7, "trick": "♥2345678", "size": 8}, "too small for 7 hands"),
    ],
)
def test_a_refusal_says_what_to_change(name, changes, said):
    assert said in refusal(name, **changes)


def test_cards_given_with_no_name_are_shown_where_they_go():
    with pytest.raises(WhistError, match=r"Write it as find_highest\(id, prompt, hand=\.\.\.\)"):
        widgets.find_highest("mine", "Try it.", "AH 2H")


def test_lists_cards_and_suits_do_as_well_as_text():
    typed = call("pick_cards", trick="7H 8H", hand="4H AS", trumps="clubs", dogs="Fox")
    hand = (card for card in [Card(4, Suit.HEARTS), "AS"])
    given = call("pick_cards", trick=["7H", "8H"], hand=hand, trumps=Suit.CLUBS, dogs=["Fox"])
    assert repr(given) == repr(typed)


def test_a_notebook_shows_the_refusal_first_and_then_only_the_teachers_own_line(tmp_path):
    cell = 'from whist_core.widgets import who_wins\nwho_wins("a", "Who?", trick="7H 1H")'
    ran = subprocess.run(
        [sys.executable, "-m", "IPython", f"--ipython-dir={tmp_path}", "-c", cell],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )
    first, place = ran.stdout.strip().splitlines()
    assert 'WhistError: "1H" cannot be read as cards.' in first
    assert place == '  Line 2: who_wins("a", "Who?", trick="7H 1H")'


def test_one_entrant_needs_no_list():
    assert repr(call("enter_players", entrants="random")) == repr(call("enter_players"))
