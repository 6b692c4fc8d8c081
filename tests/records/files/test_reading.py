import pytest
import tomli_w

from whist_core import Suit, WhistError
from whist_core.records import read_deal, write_deal
from whist_core.records.replay.transcript import result, told

HARE_WINS_NONE = {
    "dealer": "Hare",
    "trumps": "hearts",
    "hands": ["AS KS 2D", "QS 3S AD", "4S 5S 3D"],
    "tricks": ["AS 3S 4S", "KS QS 5S", "2D AD 3D"],
}
HARE_IS_A_DOG = {"trumps": "clubs", "hands": ["9C 4H", "AD 6H", "KH"]}
FOX_WINS_ALL = {
    "dealer": "Hare",
    "trumps": "hearts",
    "hands": ["AS KS", "QS 3S", "4S 5S"],
    "tricks": ["AS 3S 4S", "KS QS 5S"],
}
FOX_AND_OWL_TIE = FOX_WINS_ALL | {"hands": ["AS 3S", "QS KS", "4S 5S"]}
FOX_AND_OWL_TIE["tricks"] = ["AS QS 4S", "3S KS 5S"]
LAST_CARDS = {"hands": ["2C", "3C", "4C"]}


def read(*rounds, **top):
    """Read a file of these rounds, and check that writing it loses nothing."""
    record = read_deal(tomli_w.dumps({"players": ["Fox", "Owl", "Hare"], "rounds": rounds} | top))
    assert read_deal(write_deal(record)) == record
    return record


def last_round(*rounds, **top):
    return result(read(*rounds, **top))["rounds"][-1]


def without(round_, *keys):
    return {key: value for key, value in round_.items() if key not in keys}


def test_a_file_may_stop_in_the_middle_of_a_trick():
    last = last_round(HARE_WINS_NONE | {"tricks": ["AS 3S 4S", "KS", ""]})
    assert (last["tricks_won"], last["new_dogs"], last["knocked_out"]) == ([1, 0, 0], [], [])


def test_a_lone_card_among_longer_hands_is_a_dog():
    assert read(HARE_IS_A_DOG | {"dealer": "Fox"}).chapters[0].round.dogs == {2}


def test_in_a_one_card_round_a_lone_card_is_a_full_hand():
    assert not read(LAST_CARDS | {"dealer": "Fox", "trumps": "C"}).chapters[0].round.dogs


@pytest.mark.parametrize(("rule", "dogs"), [("shared", []), ("single", []), ("each", ["Hare"])])
def test_a_life_given_to_another_before_the_file_starts_is_gone_unless_each_has_one(rule, dogs):
    assert last_round(HARE_WINS_NONE, dogs_life=rule, had_dogs_life=["Owl"])["new_dogs"] == dogs


def test_nobody_has_a_second_life():
    last = last_round(HARE_WINS_NONE, dogs_life="each", had_dogs_life="hare")
    assert last["knocked_out"] == ["Hare"]


@pytest.mark.parametrize(("rule", "dogs"), [("shared", []), ("single", []), ("each", ["Owl"])])
@pytest.mark.parametrize(
    ("hand", "tricks"), [("", ["AS 3S", "KS QS"]), ("2C", ["AS 3S 2C", "KS QS"])]
)
def test_a_dog_or_an_empty_seat_shows_that_the_one_life_has_gone(rule, dogs, hand, tricks):
    round_ = FOX_WINS_ALL | {"hands": ["AS KS", "QS 3S", hand], "tricks": tricks}
    assert last_round(round_, dogs_life=rule)["new_dogs"] == dogs


def test_the_first_dealer_may_be_out():
    round_ = {"dealer": "Owl", "trumps": "C", "hands": ["2C", "", "3C"], "tricks": ["3C 2C"]}
    assert result(read(round_))["winner"] == "Hare"


def test_the_last_round_may_await_the_call():
    record = read(HARE_WINS_NONE, without(HARE_IS_A_DOG, "trumps"))
    assert record.chapters[1].round.legal_moves() == tuple(Suit)
    assert record.chapters[1].caller == 0
    assert result(record)["rounds"][1]["trumps"] is None


@pytest.mark.parametrize("call", [{}, {"trumps": "clubs"}])
def test_a_caller_left_out_after_a_tie_is_not_made_up(call):
    record = read(FOX_AND_OWL_TIE, LAST_CARDS | call)
    assert record.chapters[1].caller is None
    assert "caller" not in write_deal(record)
    assert not [line for line in told(record) if "calls" in line or "wins the cut" in line]


def test_a_files_only_round_may_await_the_call():
    assert read(LAST_CARDS | {"dealer": "Fox"}).chapters[0].round.calling


def test_a_round_may_have_no_trumps():
    assert last_round(FOX_WINS_ALL, LAST_CARDS | {"trumps": "None"})["trumps"] == "none"


def test_those_still_to_cut_for_the_single_life_are_in_neither_list():
    summary = result(read(FOX_WINS_ALL, dogs_life="single"))
    last = summary["rounds"][0]
    assert (last["new_dogs"], last["knocked_out"], summary["winner"]) == ([], [], None)


def test_the_next_hands_show_who_won_the_cut_for_the_single_life():
    record = read(FOX_WINS_ALL, {"hands": ["2C", "", "4C"]}, dogs_life="single")
    first = result(record)["rounds"][0]
    assert (first["new_dogs"], first["knocked_out"]) == (["Hare"], ["Owl"])


def test_notes_intros_and_the_turned_card_are_kept():
    notes = [{"knock": 1, "say": 'Wait.\n"Then" pounce.'}, {"card": "K♥", "ask": "Now?"}]
    second = HARE_IS_A_DOG | {"tricks": ["AD knock"], "notes": notes, "intro": "A dog"}
    record = read(HARE_WINS_NONE | {"turned": "7h"}, second, intro="Watch Hare")
    first, second = record.chapters
    assert (record.intro, second.intro) == ("Watch Hare", "A dog")
    assert str(first.round.deal.turned) == "7H"
    assert [note.say for note in second.notes_on(second.round)] == ['Wait.\n"Then" pounce.']
    assert second.notes[1].ask == "Now?"


def test_names_may_be_in_any_script_and_are_matched_however_they_are_typed():
    round_ = HARE_WINS_NONE | {"dealer": "  ZOE\u0308   b "}
    assert last_round(round_, players=["小明", "مريم", "Zoë B"])["dealer"] == "Zoë B"


def test_keys_and_settings_may_be_in_any_case_with_stray_spaces():
    round_ = {f" {key.upper()}": value for key, value in HARE_WINS_NONE.items()}
    assert last_round(round_, **{"Dog's Life": " NONE "})["knocked_out"] == ["Hare"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"dealer": "Wren"}, 'Round 1, dealer: "Wren" is not one of the players: Fox, Owl or'),
        ({"trumps": "stars"}, 'Round 1, trumps: "stars" is not a suit'),
        ({"trumps": 4}, '"trumps" should be text'),
        ({"Trumps": "clubs"}, '"trumps" is given twice'),
        ({"title": "Late"}, '"title" belongs at the top'),
        ({"turned": "7C"}, "7♣ is turned up, so trumps are clubs, not hearts"),
        ({"turned": "AS", "trumps": "S"}, "dealt twice: turned up and to Fox"),
        ({"caller": "Fox", "trumps": "none"}, 'cannot be "none"'),
        ({"hands": ["AS", "KS"]}, "three players but two hands"),
        ({"hands": ["AS", "1S", "2S"]}, 'Round 1, Owl\'s hand: "1S" cannot be read'),
        ({"hands": ["AS", "", ""]}, "needs two players with cards"),
        ({"hands": [1, 2, 3]}, "list of cards in quotes"),
        ({"tricks": ["AS 3S", "4S"]}, "trick 1: Hare has not played"),
        ({"tricks": ["AS 3S 4S KS"]}, "trick 1: .* the K♠ is one too many"),
        ({"tricks": ["AS knock"]}, "Owl knocked, but only a dog may knock"),
        ({"tricks": [*HARE_WINS_NONE["tricks"], "2C"]}, "trick 4: .* only three tricks"),
        ({"notes": [{"card": "9C", "say": "?"}]}, "note 1: Nobody is dealt the nine of clubs"),
        ({"notes": [{"knock": 1, "say": "?"}]}, "this round has no knocks"),
        ({"notes": [{"say": "?"}]}, "either card"),
        ({"notes": [{"card": "AS"}]}, "needs some words"),
        ({"notes": [{"card": "AS", "sya": "?"}]}, 'Did you mean "say"'),
    ],
)
def test_a_wrong_round_is_refused(changes, message):
    with pytest.raises(WhistError, match=message):
        read(HARE_WINS_NONE | changes)


@pytest.mark.parametrize("key", ["dealer", "hands", "trumps"])
def test_a_missing_key_is_named(key):
    with pytest.raises(WhistError, match=f'Round 1: "{key}" is missing'):
        read(without(HARE_WINS_NONE, key))


@pytest.mark.parametrize(
    ("first", "second", "rule", "message"),
    [
        (HARE_WINS_NONE, {"dealer": "Owl"}, "shared", "Fox's turn to deal, not Owl's"),
        (HARE_WINS_NONE, {"caller": "Owl"}, "shared", "Owl cannot call.*most tricks: Fox"),
        (HARE_WINS_NONE, {"turned": "2C"}, "shared", "turned only in a game's first round"),
        (HARE_WINS_NONE, {"hands": ["2C", "3C", "4C"]}, "shared", "full hand is now two cards"),
        (HARE_WINS_NONE, {"tricks": ["AD 9C"]}, "shared", 'Hare played 9♣.*Write "knock"'),
        (HARE_WINS_NONE, {}, "none", "Hare has one card, but has been knocked out"),
        (HARE_WINS_NONE | {"tricks": ["AS"]}, {}, "shared", "three tricks still to play"),
        (without(HARE_WINS_NONE, "trumps", "tricks"), {}, "shared", 'has no "trumps"'),
        (FOX_WINS_ALL, {}, "none", "The game is over: Fox won"),
        (FOX_WINS_ALL, LAST_CARDS, "single", "Owl and Hare cut .* just one"),
    ],
)
def test_a_round_that_cannot_follow_the_last_is_refused(first, second, rule, message):
    with pytest.raises(WhistError, match=f"^Round 2.*{message}"):
        read(first, HARE_IS_A_DOG | second, dogs_life=rule)


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ({"players": ["Fox", "Owl", " fox"]}, "same name"),
        ({"players": ["Fox", " ", "Owl"]}, "Player 2 needs a name"),
        ({"players": ["Fox", "Owl", "a" * 101]}, "Player 3 .* up to 100 letters"),
        ({"players": "Fox, Owl, Hare"}, "each in their own quotes"),
        ({"players": list("abcdefgh")}, "2 to 7 players"),
        ({"dogs_life": "sometimes"}, "shared, single, each or none"),
        ({"dogs_life": "none"}, 'Hare cannot have had a dog\'s life .* "none"'),
        ({"dogs_life": "single", "had_dogs_life": ["Owl"]}, "Owl and Hare cannot both"),
        ({"had_dogs_life": ["Wren"]}, 'had_dogs_life: "Wren" is not one of the players'),
        ({"format": True}, "whole number"),
        ({"format": 4, "jokers": 2}, "newer release"),
        ({"dealer": "Fox"}, r"belongs under \[\[rounds\]\]"),
        ({"rounds": []}, "no rounds"),
    ],
)
def test_a_wrong_top_of_the_file_is_refused(top, message):
    with pytest.raises(WhistError, match=message):
        read(HARE_IS_A_DOG | {"dealer": "Fox"}, **top)
