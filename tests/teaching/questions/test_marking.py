import pytest

from tests.teaching.claims import NAMES
from whist_core import WhistError
from whist_core.games.knockout.position import after_round, in_trick, open_round
from whist_core.games.knockout.questions import WhoDeals, WhoIsADog, WhoIsOut, WhoLeadsTheRound
from whist_core.rules.notation import parse_plays
from whist_core.teaching.questions.answers import NOBODY, Somebody
from whist_core.teaching.questions.hand_questions import FindHighest
from whist_core.teaching.questions.move_questions import Allowed, MakeMove
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.trick_questions import CardsLeft, WhoLeadsNext, WhoWins


def cards(text):
    return frozenset(parse_plays(text))


def names(*who):
    return frozenset(NOBODY if name == "Nobody" else Somebody(NAMES.index(name)) for name in who)


def test_a_thrown_ace_is_explained_from_the_cards_and_names_its_mistake():
    mark = WhoWins(in_trick("5H AC 8H"), "").mark(names("Owl"))
    assert mark.text == "The A♣ is higher, but hearts were led, so a club cannot win."
    assert (mark.right, mark.mistake) == (False, "highest-card-wins")


def test_a_card_that_only_outranks_the_winning_trump_is_not_called_higher():
    mark = WhoWins(in_trick("KC 5H 4D", trumps="diamonds"), "").mark(names("Owl"))
    assert mark.text == "Clubs were led and hearts are not trumps, so the 5♥ cannot win."


def test_a_tie_for_highest_does_not_expose_the_belief_that_the_highest_card_wins():
    tied = WhoWins(in_trick("5C QS QC"), "")
    assert "highest-card-wins" not in tied.exposes()
    assert tied.mark(names("Owl")).mistake == "highest-card-wins"
    assert "highest-card-wins" in WhoWins(in_trick("5C KS QC"), "").exposes()


def test_where_two_mistakes_fit_neither_is_named():
    question = WhoLeadsNext(in_trick("KH AH 2H"), "")
    assert {"ace-low", "leader-leads-again"} <= set(question.exposes())
    mark = question.mark(names("Fox"))
    assert mark.mistake is None
    assert "The K♥ loses to a higher heart, the A♥." in mark.text


def test_every_card_that_wins_is_accepted():
    question = MakeMove(in_trick("9C 10C", "AC JC 2C"), "", "win")
    assert question.answers() == {cards("AC"), cards("JC")}


def test_the_cheapest_win_keeps_trumps_and_high_cards():
    question = MakeMove(in_trick("9C 10C", "AH 2H KD", trumps="hearts"), "", "win-cheaply")
    assert question.answers() == {cards("2H")}


def test_a_card_left_out_is_named():
    mark = Allowed(in_trick("10C", "KC 3C 7D"), "").mark(cards("KC"))
    assert (mark.text[:22], mark.mistake) == ("The 3♣ is allowed too.", "must-beat")


def test_a_dog_may_pick_its_card_and_the_knock():
    assert Allowed(in_trick("AH", "2C", dogs="You"), "").answers() == {cards("2C knock")}


def test_the_lead_passes_left_from_a_winning_dog():
    assert WhoLeadsNext(in_trick("2H AH 3H 4H", dogs="Owl"), "").answers() == {names("Hare")}


@pytest.mark.parametrize(
    ("kind", "table", "answer"),
    [
        (WhoIsOut, {}, ["Fox"]),
        (WhoIsOut, {"dogs_life": "shared"}, ["Nobody"]),
        (WhoIsADog, {"dogs_life": "shared"}, ["Fox"]),
        (WhoIsADog, {"dogs_life": "shared", "had_dogs_life": "Owl"}, ["Nobody"]),
        (WhoIsADog, {"dogs_life": "each", "had_dogs_life": "Owl"}, ["Fox"]),
        (WhoDeals, {"dealer": "You"}, ["Fox"]),
        (WhoLeadsTheRound, {"dealer": "Owl"}, ["Owl"]),
    ],
)
def test_the_engine_settles_a_round_where_fox_won_nothing(kind, table, answer):
    assert kind(after_round([3, 0, 2], **table), "").answers() == {names(*answer)}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: in_trick("AH 2H", "AH 3C"), "dealt twice"),
        (lambda: in_trick("AH 2H", leader="Badger"), "Badger is not at this table"),
        (lambda: in_trick("AH 2H", players=4), "does not fit"),
        (lambda: in_trick("AH 2H", trumps="clubs", turned="3D"), "trumps cannot be clubs"),
        (lambda: MakeMove(in_trick("AH", "2H 3H"), "Win", "win"), "no right answer"),
        (lambda: MakeMove(in_trick("2H", "AH", players=3), "", "win"), "last player"),
        (lambda: MakeMove(in_trick("2H", "AH"), "", "lose"), "goal must be"),
        (lambda: FindHighest(in_trick(hand="2H AS"), ""), "cards of one suit"),
        (lambda: CardsLeft(in_trick("2H 3H knock"), ""), "must play a card"),
        (lambda: WhoLeadsNext(in_trick("2H 3H", size=1), ""), "no right answer"),
        (lambda: WhoLeadsTheRound(after_round([1, 0]), ""), "no next round"),
        (lambda: WhoIsOut(after_round([3, 0, 0], dogs_life="single"), ""), "who wins the cut"),
        (lambda: after_round([5, 5]), "1 to 7 tricks"),
        (lambda: Puzzle(open_round(["2H 3H", "AH KH"], {}), 1), "can stop you"),
    ],
)
def test_an_exercise_that_cannot_work_tells_its_author_why(attempt, cause):
    with pytest.raises(WhistError, match=cause):
        attempt()
