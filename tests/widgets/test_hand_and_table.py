import gc
import weakref

import pytest
from ipywidgets import HBox, IntSlider, VBox, interactive, interactive_output, link
from ipywidgets.widgets.widget import _instances as open_widgets

from tests.table.screen import Screen
from tests.widgets.page import Page
from whist_core import Game, WhistError
from whist_core.display.drawing import GOLD
from whist_core.rules.notation import parse_card, parse_hand
from whist_core.rules.registry import GAMES
from whist_core.strategy.players import watchdog
from whist_core.widgets import Hand, Table, whole_game

GAME = Game.new(4, seed=7)


def first_move(view):
    return view.legal_moves()[0]


def play_on(page, table, seat):
    for _ in range(2000):
        if page.wait().offers("Next round"):
            page.press("Next round")
        elif table.value.to_act == seat:
            page.press(str(table.value.legal_moves()[0]))
        else:
            return


def test_a_tap_chooses_one_card_and_a_second_puts_it_back():
    hand = Hand("AS KH 7H")
    shown = interactive(lambda card: card and card.name, card=hand)
    page = Page(hand).press("AS").press("KH")
    assert (shown.result, page.picked()) == ("king of hearts", ["KH"])
    page.press("KH")
    assert (hand.value, page.picked()) == (None, [])


def test_several_cards_are_a_tuple_and_lose_any_that_leaves_the_hand():
    hand = Hand("AS KH 7H", multiple=True)
    assert hand.value == ()
    page = Page(hand).press("7H").press("AS")
    assert hand.value == parse_hand("AS 7H")
    hand.cards = "7H 2C"
    assert (hand.value, page.picked()) == (parse_hand("7H"), ["7H"])
    assert page.offers("2C")


def test_linked_hands_follow_each_other_and_outlast_a_reload():
    left, right = Hand("AS KH"), Hand("KH AS", value="AS")
    link((left, "value"), (right, "value"))
    pages = Page(left), Page(right)
    pages[1].press("KH")
    assert [page.picked() for page in pages] == [["KH"], ["KH"]]
    assert Page(right).picked() == ["KH"]
    assert left.value == right.value == parse_card("KH")


@pytest.mark.parametrize("whole", [True, False], ids=["game", "round"])
@pytest.mark.parametrize("whist", ["knockout", "classic", "german"])
def test_any_whist_is_played_to_its_end_by_taps(whist, whole):
    game = GAMES[whist].game.started(GAMES[whist].seats[0], seed=3)
    table, seen = Table(game if whole else game.round, seat=1, opponents=first_move), []
    table.observe(lambda change: seen.append(change.new), "value")
    play_on(Page(table), table, 1)
    expected = game if whole else game.round
    for position in seen:
        expected = expected.play(expected.legal_moves()[0])
        assert position == expected
    assert expected.to_act is None


def test_setting_the_position_redraws_and_shows_no_other_hand():
    table = Table(GAME)
    page = Page(table)
    table.value = other = Game.new(3, seed=8)
    faces = {face["key"] for face in page.parts("Face")}
    assert faces == {str(card) for card in (*other.hands[0], other.view(0).turned)}


def test_two_people_play_at_linked_tables_and_both_see_the_trick():
    tables = [Table(Game.new(2, seed=1), seat, None) for seat in (0, 1)]
    link((tables[0], "value"), (tables[1], "value"))
    pages = [Page(table) for table in tables]
    assert not pages[1].scene["tick"]
    for page in pages:
        page.press(str(tables[0].value.legal_moves()[0]))
    assert all(seat["played"] for page in pages for seat in page.parts("Seat"))


@pytest.mark.parametrize("own", [[None], []], ids=["every seat", "the other seats"])
def test_each_seat_may_have_its_own_player(own):
    asked = []

    def known_as(name):
        return lambda view: asked.append((name, view.seat)) or first_move(view)

    table = Table(GAME, opponents=[*own, *map(known_as, "abc")])
    Page(table).press(str(GAME.hands[0][0])).press("tick").press("tick").press("tick")
    assert asked == [("a", 1), ("b", 2), ("c", 3)]


def never_returns(view):
    while True:
        pass


FAULTS = [
    (lambda view: 1 / 0, "raised ZeroDivisionError: division by zero."),
    (lambda view: None, "returned None, which is not one of view.legal_moves()."),
    (lambda view: view.trick[0].move, "but does not hold the"),
    (never_returns, "took more than 0.05 seconds."),
]


@pytest.mark.parametrize(("opponent", "said"), FAULTS)
@pytest.mark.parametrize("where", ["round", "game", "whole_game"])
def test_a_player_that_goes_wrong_stops_play_until_replaced(where, opponent, said, monkeypatch):
    monkeypatch.setattr(watchdog, "MOVE_SECONDS", 0.05)
    if where == "whole_game":
        page = Screen(whole_game("", opponents=opponent), query="?code=7&play=now")
    else:
        page = Page(Table(GAME if where == "game" else GAME.round, opponents=opponent))
    page.press(next(face["key"] for face in page.parts("Face") if face["live"])).wait()
    first, second = (seat["name"] for seat in page.parts("Seat")[1:3])
    assert page.status.startswith(f"{first}'s player")
    assert said in page.status
    page.press("Let a steady player take over").wait()
    assert page.status.startswith(f"{second}'s player")


def test_a_game_against_a_function_is_saved_apart_and_carries_on_against_its_next_version():
    page = Screen(whole_game("mine", opponents=lambda view: 1 / 0), query="?code=7&play=now")
    page.press(next(face["key"] for face in page.parts("Face") if face["live"])).wait()
    assert Screen(whole_game("usual"), page.record()).offers("Deal the cards")
    mended = Screen(whole_game("mine", opponents=first_move), page.record()).wait()
    (before,), (after,) = page.kept("own-knockout:"), mended.kept("own-knockout:")
    assert after["moves"][:1] == before["moves"]
    assert len(after["moves"]) >= 4


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: Hand("AS 1H"), '"1H" cannot be read as cards.'),
        (lambda: Hand("AS AS"), "is in this hand twice."),
        (lambda: Hand("AS", value="KH"), "The K♥ cannot be chosen"),
        (lambda: setattr(Hand("AS"), "value", "KH"), "The K♥ cannot be chosen"),
        (lambda: Hand("AS", multi=True), "Did you mean multiple?"),
        (lambda: Hand("AS", multiple="no"), "multiple should be True or False"),
        (lambda: Hand("AS", layout="wide"), "A layout is"),
        (lambda: Table(), "Table is missing its value."),
        (lambda: Table("AS"), "A Table shows a round or a game"),
        (lambda: setattr(Table(GAME), "value", None), "A Table shows a round or a game"),
        (lambda: Table(GAME, seat=4), "from 0 to 3, not 4."),
        (lambda: Table(GAME, opponents="clever"), "no computer player called 'clever'"),
        (lambda: Table(GAME, opponents=3), "An opponent is a function"),
        (lambda: Table(GAME, opponents=["steady"]), "which is 3, not 1."),
    ],
)
def test_a_bad_argument_is_refused_in_words(make, said):
    with pytest.raises(WhistError) as refusal:
        make()
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("redraws", "draw", "control"),
    [
        (1000, lambda: Hand("AS KH"), interactive),
        (20, lambda: VBox([HBox([Hand("AS"), Table(GAME)])]), interactive),
        (20, lambda: Table(GAME), lambda draw, n: interactive_output(draw, {"n": n})),
    ],
    ids=["hand", "boxes", "interactive_output"],
)
def test_redraws_leave_no_widgets_or_memory_behind(redraws, draw, control):
    slider, alive = IntSlider(max=redraws), weakref.WeakSet()
    control(lambda n: alive.add(made := draw()) or made, n=slider)
    slider.value = 1
    gc.collect()
    widgets, objects = len(open_widgets), len(gc.get_objects())
    for slider.value in range(2, redraws + 1):
        pass
    gc.collect()
    assert (len(open_widgets), len(alive)) == (widgets, 1)
    assert len(gc.get_objects()) - objects < 500


def test_a_redraw_spares_what_the_notebook_still_uses():
    slider, shelf, made = IntSlider(), HBox(), []
    interactive(lambda n: made.append(Hand("AS KH")), n=slider)
    shelf.children = [made[0]]
    slider.value = 1
    made[1]._repr_mimebundle_()
    slider.value = 2
    slider.value = 3
    assert [hand.comm is not None for hand in made] == [True, True, False, True]
    HBox([made[2]])
    Page(made[2]).press("KH")
    assert made[2].value == parse_card("KH")


def test_a_rounds_seats_are_named_as_at_a_lessons_table():
    seats = Table(Game.new(3, seed=7).round).activity.scene().felt.seats
    assert [seat.name for seat in seats] == ["You", "Fox", "Owl"]


def test_a_hands_still_picture_marks_each_chosen_card():
    hand = Hand("AS KH 7H", multiple=True, value="AS 7H")
    marked = hand._repr_mimebundle_()["image/svg+xml"]
    unmarked = Hand("AS KH 7H", multiple=True)._repr_mimebundle_()["image/svg+xml"]
    assert marked.count(GOLD) - unmarked.count(GOLD) == 2
