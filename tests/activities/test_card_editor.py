"""A pupil's deal and a teacher's puzzle are laid out in the same way."""

import pytest

from tests.table.screen import Screen
from whist_core.games.knockout.puzzles.layout import Layout
from whist_core.games.knockout.puzzles.maker import PuzzleMaker
from whist_core.widgets import own_deal


def puzzle(kind):
    return Screen(PuzzleMaker(Layout(), lambda layout: [])).press("Question", kind)


@pytest.fixture(params=["deal", "puzzle"])
def screen(request):
    """Three empty hands, of which the first is chosen."""
    if request.param == "deal":
        return Screen(own_deal()).press("Make a deal")
    return puzzle("play-out").press("Players", "3")


def shown(screen):
    piles = (part for part in screen.parts("Button") if part["key"].startswith("pile-"))
    return [" ".join(card["id"] for card in pile["cards"]) for pile in piles]


def captions(screen):
    return {face["key"]: face["caption"] for face in screen.parts("Face") if face["picked"]}


def test_a_tapped_card_moves_to_the_chosen_hand_and_from_there_back_to_the_pack(screen):
    screen.press("typed-0", "ace of hearts, 4C").press("pile-1").press("AH").press("2S")
    assert shown(screen) == ["4C", "2S AH", ""]
    assert captions(screen)["AH"] == captions(screen)["2S"] != captions(screen)["4C"]
    assert shown(screen.press("AH")) == ["4C", "2S", ""]


def test_words_that_cannot_be_read_are_named_and_no_tap_writes_over_them(screen):
    screen.press("typed-0", "AH,1D")
    assert screen.tone == "plain" and 'hand, "1D" cannot be read' in screen.status
    assert shown(screen) == ["AH", "", ""] and not screen.offers("2S")
    screen.press("pile-1").press("AH").press("pile-0")
    assert "AH,1D" in (field["value"] for field in screen.parts("Field"))


def test_a_hand_comes_back_with_its_seat_less_any_card_that_was_dealt_meanwhile(screen):
    screen.press("pile-2").press("AH").press("KH").press("Players", "2").press("AH")
    assert shown(screen.press("Players", "3")) == ["", "AH", "KH"]


def test_words_typed_for_one_hand_cannot_arrive_late_in_another(screen):
    late = {"key": "typed-0", "value": "AH", "turn": screen.scene["turn"]}
    screen.press("pile-1").send(late)
    assert shown(screen)[1] == ""


def test_a_trick_keeps_the_order_of_play():
    screen = puzzle("who-wins").press("2C").press("AH").press("5S")
    assert shown(screen) == ["2C AH 5S"]
    assert captions(screen) == {"2C": "1st", "AH": "2nd", "5S": "3rd"}
