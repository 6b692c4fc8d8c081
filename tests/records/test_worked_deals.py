"""Every shipped deal is legal, and what its words claim is true of its cards."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from whist_core import KNOCK, Suit
from whist_core.records import read_deal, write_deal
from whist_core.records.replay.transcript import result
from whist_core.rules.cards import of_suit
from whist_core.strategy import solve

PATHS = sorted((Path(__file__).parents[2] / "lessons" / "deals").glob("*.toml"))
FOX, OWL, HARE = range(3)
each_deal = pytest.mark.parametrize("slug", [path.stem[3:] for path in PATHS])


@cache
def deal(slug):
    (path,) = (path for path in PATHS if path.stem[3:] == slug)
    return read_deal(path.read_bytes())


def before(slug, move, round_=1):
    """The position in which this card, or the round's first knock, is about to be played."""
    steps = pairwise(deal(slug).chapters[round_ - 1].round.history())
    return next(now for now, after in steps if str(after.moves[-1]) == move)


def rounds(slug):
    return result(deal(slug))["rounds"]


def text(moves):
    return " ".join(map(str, moves))


def held(position, suit):
    return [text(of_suit(hand, Suit(suit))) for hand in position.hands]


def winning_cards(slug, round_=1):
    tricks = deal(slug).chapters[round_ - 1].round.tricks
    return text(dict(trick.plays)[trick.winner] for trick in tricks)


def sure_tricks(position):
    return {str(move): won for move, won in solve(position, side={position.to_act}).items()}


def test_there_are_at_least_twelve_numbered_in_order():
    assert [int(path.name[:2]) for path in PATHS] == list(range(1, max(len(PATHS), 12) + 1))


@each_deal
def test_a_deal_is_introduced_played_to_the_end_and_written_back_whole(slug):
    record = deal(slug)
    assert record.title and record.intro and record.chapters[-1].outcome
    assert read_deal(write_deal(record)) == record


@each_deal
def test_every_card_that_a_round_mentions_is_dealt_in_it(slug):
    for chapter in deal(slug).chapters:
        words = " ".join([chapter.intro, *(note.ask + note.say for note in chapter.notes)])
        dealt = {card.label for hand in chapter.round.deal.hands for card in hand}
        assert set(re.findall(r"\w+[♠♥♦♣]", words)) <= dealt


def test_in_the_plain_round_everyone_follows_and_the_saved_jack_wins():
    round_ = deal("a-plain-round").chapters[0].round
    assert not any(round_.view(FOX).shown_out)
    assert winning_cards("a-plain-round") == "AH KS QD JH"


def test_owl_throws_away_the_clubs_that_nobody_else_can_lead():
    position = before("throwing-away", "AC")
    assert held(position, "clubs") == ["", "AC", ""]
    assert held(position, "hearts") == ["9H", "AH", "7H"]
    assert winning_cards("throwing-away") == "6D 5D AH"


def test_the_small_trump_is_owls_only_one():
    assert held(before("small-trump", "AH"), "spades") == ["", "2S", ""]
    assert winning_cards("small-trump").startswith("2S")


def test_owl_may_trump_once_the_only_diamond_has_gone():
    assert held(before("follow-suit-first", "3D"), "diamonds")[OWL] == "3D"
    assert winning_cards("follow-suit-first") == "AD AH KC"


def test_the_overtrump_leaves_hare_the_only_trump():
    assert held(before("overtrumping", "6C"), "diamonds")[HARE] == ""
    assert held(before("overtrumping", "QC"), "clubs") == ["", "", "QC"]
    assert winning_cards("overtrumping").startswith("6C QC")


def test_fox_wins_every_trick_only_by_drawing_trumps_first():
    tricks = sure_tricks(before("drawing-trumps", "AH"))
    assert tricks["AH"] == 4 > tricks["AS"]
    assert held(before("drawing-trumps", "AH"), "spades")[OWL] == ""
    assert held(before("drawing-trumps", "KH"), "hearts") == ["KH", "5H", ""]
    assert held(before("drawing-trumps", "AS"), "hearts") == ["", "", ""]


def test_playing_last_is_worth_a_trick_to_hare():
    assert sure_tricks(before("playing-last", "10S")) == {"10S": 2, "AS": 1}
    assert winning_cards("playing-last").startswith("10S AS")


def test_owl_wins_the_cut_calls_the_longest_suit_and_wins_with_two_trumps():
    assert rounds("a-cut-to-call")[0]["tricks_won"] == [2, 2, 1]
    assert held(before("a-cut-to-call", "diamonds", 2), "diamonds")[OWL] == "QD 9D 6D"
    assert rounds("a-cut-to-call")[1]["trick_winners"] == ["Hare", "Owl", "Fox", "Owl"]
    assert winning_cards("a-cut-to-call", 2) == "KD 6D AC 9D"


def test_fox_deals_after_going_out_and_owl_leads():
    first, second = rounds("knocked-out-dealer")
    assert (first["dealer"], first["knocked_out"], second["dealer"]) == ("Badger", ["Fox"], "Fox")
    position = before("knocked-out-dealer", "AD", 2)
    assert (position.to_act, held(position, "diamonds")) == (OWL, ["", "AD", "4D", "8D"])


def test_the_dog_that_knocks_comes_back():
    assert winning_cards("dog-knocks") == "AS KH 8D"
    assert deal("dog-knocks").chapters[0].outcome.next_sizes[HARE] == 2


def test_the_dog_on_lead_waits_until_it_holds_the_only_trump():
    assert held(before("dog-on-lead", "knock"), "clubs") == ["3C", "KC", "6C"]
    assert held(before("dog-on-lead", "8H"), "clubs") == ["3C", "", ""]
    assert winning_cards("dog-on-lead") == "KC 3C 9S"


def test_of_two_dogs_only_hare_comes_back():
    first, second = rounds("two-dogs")
    assert (first["new_dogs"], second["knocked_out"]) == (["Hare", "Badger"], ["Owl", "Badger"])
    assert text(before("two-dogs", "5C", 2).legal_moves()) == "5C"
    assert KNOCK not in before("two-dogs", "JD", 2).legal_moves()


def test_the_whole_game_runs_from_seven_cards_to_a_win_for_the_dog():
    game = "a-whole-game"
    played = rounds(game)
    assert [len(round_["trick_winners"]) for round_ in played] == [7, 6, 5, 4, 3, 2, 1]
    assert played[0]["trick_winners"].index("Fox") == 6
    assert deal(game).chapters[1].caller == HARE
    assert held(before(game, "clubs", 2), "clubs")[OWL] == "10C 4C"
    assert played[1]["new_dogs"] == [result(deal(game))["winner"]] == ["Owl"]
    assert held(before(game, "5H", 3), "hearts") == ["", "5H", ""]
    assert before(game, "9H", 4).tricks_won[FOX] == 0
    assert not deal(game).chapters[3].round.deal.lives


def test_hare_goes_out_of_the_whole_game_by_keeping_the_wrong_card():
    position = before("a-whole-game", "4S", 5)
    for move in ["AH", "JC", "4D", "6D", "5H", "3S", "4S", "2D"]:
        position = position.play(move)
    assert position.tricks[-1].winner == HARE
    assert rounds("a-whole-game")[4]["knocked_out"] == ["Hare"]
