import shutil
from pathlib import Path

import pytest

from tests.table.screen import Screen
from whist_core.widgets import worked_deals

DEALS = Path(__file__).parents[3] / "lessons" / "deals"
SAMPLES = Path(__file__).parents[2] / "records" / "samples"


def library(folder=DEALS, query=""):
    return Screen(worked_deals("worked-deals", folder=str(folder)), query=query)


def tiles(screen):
    return [part["label"] for part in screen.parts("Button") if part["style"] == "tile"]


def to_the_end(screen):
    while screen.offers("Next"):
        screen.press("Next")
    return screen


def test_every_file_is_listed_in_order():
    listed = tiles(library())
    assert len(listed) == len(list(DEALS.glob("*.toml")))
    assert listed[:2] == ["1. A plain round", "2. A throw-away cannot win"]


@pytest.mark.parametrize("name", ["03-small-trump", "small-trump", "+Small-Trump.toml"])
def test_a_link_opens_its_deal(name):
    assert library(query=f"?deal={name}").scene["prompt"] == "A small trump beats an ace"


def test_a_link_to_no_deal_shows_the_list_and_says_so():
    screen = library(query="?deal=../07-worked-deals")
    assert "There is no deal called" in screen.status
    assert tiles(screen)


def test_reaching_the_end_records_an_attempt_and_ticks_the_deal():
    screen = library().press("deal-01-a-plain-round").press("Next")
    assert not screen.attempts
    assert [attempt["right"] for attempt in to_the_end(screen).attempts] == [True]
    assert tiles(screen.press("← All deals"))[0] == "✓ A plain round"


def stepped(screen, *answers):
    """Gives each run of cards at the next question, and steps on to the end."""
    answers = list(answers)
    while screen.offers("Next"):
        is_asked = screen.scene["prompt"].endswith("?")
        for key in answers.pop(0).split() if is_asked and answers else ["Next"]:
            screen.press(key)
    return screen


@pytest.mark.parametrize(
    ("answers", "stars", "said"),
    [
        ([], 1, "One star. Try every question for two."),
        (["3D"], 1, "One star."),
        (["3D", "Next Back AH"], 2, "Two stars. Get them all right first time for three."),
        (["3D", "AH"], 3, "Three stars."),
    ],
)
def test_stars_are_for_trying_the_questions_and_for_knowing_their_answers(answers, stars, said):
    screen = stepped(library(query="?deal=follow-suit-first"), *answers)
    assert [attempt["stars"] for attempt in screen.attempts] == [stars]
    assert said in screen.sent


@pytest.mark.parametrize("answer", ["8C 2S", "8C Next"])
def test_a_wrong_answer_still_counts_as_a_try(answer):
    screen = stepped(library(query="?deal=small-trump"), answer)
    assert [attempt["stars"] for attempt in screen.attempts] == [2]


def test_going_back_for_a_question_after_the_end_earns_the_second_star_and_no_more():
    screen = stepped(library(query="?deal=small-trump"))
    while screen.offers("Back"):
        screen.press("Back")
    assert [attempt["stars"] for attempt in stepped(screen, "2S").attempts] == [1, 2]


def test_the_next_deal_leads_through_every_deal_to_its_end():
    screen, seen = library().press("deal-01-a-plain-round"), 1
    while to_the_end(screen).offers("On to the next deal"):
        screen.press("On to the next deal")
        seen += 1
    assert seen == len(screen.attempts) == len(list(DEALS.glob("*.toml")))


def test_a_broken_file_shows_its_refusal_and_does_not_stop_the_others(tmp_path):
    shutil.copy(SAMPLES / "refused" / "card-twice.toml", tmp_path / "1-broken.toml")
    shutil.copy(SAMPLES / "small-trump.toml", tmp_path / "10-later.toml")
    shutil.copy(SAMPLES / "dog-comes-back.toml", tmp_path / "2-Earlier.TOML")
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "._2-Earlier.toml").write_bytes(b"\xff")
    screen = library(tmp_path)
    assert tiles(screen) == ["1. The dog comes back", "2. A small trump beats an ace"]
    broken, folder = (part["text"] for part in screen.parts("Text"))
    assert broken.startswith("1-broken.toml cannot be shown. Round 1: The king of diamonds")
    assert folder.startswith("folder.toml cannot be shown. It cannot be opened")


@pytest.mark.parametrize(
    ("file", "name"),
    [("mine.toml.txt", "mine"), ("Mine.TOML.TXT", "mine"), ("mine.toml (1).txt", "mine (1)")],
)
def test_a_deal_saved_as_text_is_read_under_its_own_name(tmp_path, file, name):
    shutil.copy(SAMPLES / "small-trump.toml", tmp_path / file)
    for link in (name, file):
        assert library(tmp_path, f"?deal={link}").scene["prompt"] == "A small trump beats an ace"


def test_every_file_that_is_not_shown_is_named(tmp_path):
    for file in ("mine.toml", "mine.toml.txt", "yours.txt", "Thumbs.db", ".DS_Store"):
        shutil.copy(SAMPLES / "small-trump.toml", tmp_path / file)
    assert [part["text"] for part in library(tmp_path).parts("Text")] == [
        'mine.toml.txt cannot be shown. Another file holds the deal "mine". Rename one.',
        "Not shown, as only .toml and .pbn files are deals: yours.txt",
    ]


def test_adding_a_deal_does_not_change_what_the_notebook_stores(tmp_path):
    empty = library(tmp_path)
    assert "There are no deals" in empty.sent
    shutil.copy(SAMPLES / "small-trump.toml", tmp_path)
    assert repr(library(tmp_path).activity) == repr(empty.activity)
