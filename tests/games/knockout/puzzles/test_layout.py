from pathlib import Path
from random import Random

import pytest

from tests.strategy.brute import can_make
from tests.table.screen import Screen
from whist_core import PACK, Suit, WhistError
from whist_core.games.knockout.puzzles.layout import Layout
from whist_core.games.knockout.puzzles.maker import PuzzleMaker, solution_of
from whist_core.records.links import pack
from whist_core.rules.notation import parse_hand
from whist_core.widgets import worked_deals

SAMPLES = Path(__file__).parents[3] / "formats" / "samples"


def laid(kind, *piles, **more):
    return Layout(kind, tuple(map(parse_hand, piles)), **more)


@pytest.mark.parametrize(
    ("layout", "answer", "topic"),
    [
        (laid("who-wins", "KH AH 3H"), "Owl, with the A♥", "tricks"),
        (laid("who-wins", "5H AC 8H"), "You, with the 8♥", "following-suit"),
        (laid("who-wins", "AH 2C 8H", trumps=Suit.CLUBS), "Owl, with the 2♣", "trumps"),
        (laid("allowed", "7H", "AS 9H 4H"), "9♥, 4♥", "following-suit"),
        (laid("win", "7H", "KH 9H 4H"), "9♥ or K♥", "tricks"),
        (laid("win-cheaply", "7H", "KH 9H 4H"), "9♥", "play"),
        (laid("win-or-knock", "7H KH", "QH"), "knock", "dogs-life"),
        (laid("play-out", "KS AH", "2S 5D", trumps=Suit.SPADES), "K♠", "play"),
        (laid("play-out", "KS 9S", "QS 8S", leader=1), "K♠", "play"),
    ],
)
def test_the_engine_finds_the_answer_and_the_topic(layout, answer, topic):
    assert solution_of(layout).endswith(f"Answer: {answer}.")
    assert layout.id.startswith(f"puzzle-{topic}-")
    assert Layout.from_text(layout.as_text()) == layout


@pytest.mark.parametrize(
    ("layout", "why"),
    [
        (laid("who-wins", "KH"), "one more card in the trick"),
        (laid("who-wins", "2H 3H 4H 5H 6H 7H 8H 9H"), "only seven cards"),
        (laid("win", "AH", "KH 2S", trumps=Suit.SPADES), "no right answer"),
        (laid("win", "AH", "AH 2H"), "A♥"),
        (laid("win-or-knock", "AH", "2S 3S"), "only one card"),
        (laid("play-out", "AS KS QS", "2S 3S"), "uneven"),
        (laid("play-out", "2S 3S", "AS KS"), "can stop you"),
        (laid("play-out", "AS KS", "2S 3S"), "whatever you play"),
    ],
)
def test_cards_that_cannot_lie_so_or_have_no_answer_are_refused(layout, why):
    with pytest.raises(WhistError, match=why):
        layout.activity("")


def test_a_short_round_asks_for_just_as_many_tricks_as_can_be_forced():
    rng, made = Random(1), 0
    for _ in range(150):
        players, cards = rng.randint(2, 4), iter(rng.sample(PACK[:26], 12))
        hands = tuple(tuple(next(cards) for _ in range(3)) for _ in range(players))
        layout = Layout("play-out", hands, rng.choice([None, Suit.SPADES]), rng.randrange(players))
        try:
            puzzle = layout.activity("").puzzle
        except WhistError:
            continue
        made += 1
        assert can_make(puzzle.start, 0, puzzle.tricks)
        assert not can_make(puzzle.start, 0, puzzle.tricks + 1)
    assert made > 20


def test_the_id_follows_the_cards_and_not_the_title():
    ids = [laid("win", "7H", hand, title=title).id for hand in ("KH 4H", "QH 4H") for title in "ab"]
    assert ids[0] == ids[1] != ids[2] == ids[3]


def test_a_tapped_card_moves_from_wherever_it_was_and_a_second_tap_takes_it_back():
    maker = PuzzleMaker(Layout(), lambda layout: [])
    screen = Screen(maker).press("kind", "win").press("7H").press("KH").press("Your hand")
    assert not screen.offers("Try it")
    screen.press("KH").press("2H").press("3C").press("3C")
    assert maker.layout == laid("win", "7H", "KH 2H")
    assert screen.press("Try it").press("KH").tone == "right" and not screen.attempts


def test_a_look_at_another_kind_of_question_loses_no_cards():
    maker = PuzzleMaker(laid("win", "7H 2H", "KH 4H"), lambda layout: [])
    Screen(maker).press("kind", "who-wins").press("kind", "play-out").press("kind", "win")
    assert maker.layout == laid("win", "7H 2H", "KH 4H")


def test_a_link_of_version_1_opens_and_records_as_the_class_does():
    fragment = (SAMPLES / "puzzle-link-1.txt").read_text(encoding="utf-8").strip()
    screen = Screen(worked_deals("deals"), fragment=fragment)
    assert "The sender calls it “A small trump”." in screen.sent
    assert screen.press("2S").tone == "right"
    assert [one["exercise"] for one in screen.effects("attempt")] == ["puzzle-trumps-7aae894310"]
    assert screen.press("close-shared").scene["prompt"] == "Choose a deal"
    assert screen.effects("leave-fragment")


@pytest.mark.parametrize(
    "file",
    [
        "",
        "kind = 3",
        'kind = "riddle"',
        'format = 2\nkind = "who-wins"\npiles = ["AH KH"]',
        'kind = "who-wins"\npiles = []',
        'kind = "who-wins"\npiles = ["AH AH"]',
        'kind = "win"\npiles = ["AH KH"]',
        'kind = "play-out"\npiles = ["AH 2S", "KH 3S"]\nleader = 9',
        f'kind = "play-out"\npiles = {["AH 2S"] * 9}',
    ],
)
def test_a_link_that_holds_no_puzzle_is_refused_in_words(file):
    screen = Screen(worked_deals("deals"), fragment=f"#puzzle={pack(file)}")
    assert screen.status.startswith("The sender's puzzle cannot be opened. ")
