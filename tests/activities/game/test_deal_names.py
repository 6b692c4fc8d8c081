"""A deal's name is shown as it was typed, and what is shown deals the same cards."""

import re
from urllib.parse import quote

import pytest

from tests.activities.game.test_lobby import left, opened, saved
from tests.activities.game.test_whole_game import dealt, game_of, reopened, until
from whist_core.records import read_deal

AS_TYPED = ["otter", "Class 4B", "007", "Straße", "Zoé", "🦊🦉", '"a" \\ [b]', "../a:b", "-5"]
AWKWARD = [
    "a name that is far too long",
    "1" * 20,
    "🦊" * 9,
    "a\u202eb",
    "a\0b",
    "e\u0301",
    "a\n b",
]


def name_shown(screen):
    (sheet,) = screen.press("More").parts("Sheet")
    return sheet["caption"].partition("Deal name: ")[2]


def name_for_school(screen):
    (fold,) = left(screen).press("Options").parts("Fold")
    (box,) = fold["blocks"]
    assert (fold["title"], box["label"]) == ("For school", "Deal name")
    return box["hint"].partition("deal is called ")[2].removesuffix(".")


def typed_in(name):
    """As a browser would, whose box holds twelve units of UTF-16."""
    held = name.encode("utf-16-le")[:24].decode("utf-16-le", "ignore")
    return opened(None).press("Options").press("Deal name", held).press("Deal the cards")


@pytest.mark.parametrize("name", AS_TYPED)
def test_a_name_is_shown_as_typed_and_again_after_a_reload(name):
    for screen in (typed_in(name), dealt(quote(name))):
        assert name_shown(screen) == name_shown(reopened(screen)) == name


@pytest.mark.parametrize("name", ["", *AS_TYPED, *AWKWARD])
def test_the_name_in_the_options_and_on_the_download_deals_the_same_cards(name):
    screen = dealt(quote(name), players=2)
    seed, shown = game_of(screen).seed, name_for_school(screen)
    until(screen.press("Back to my game"), "Review").press("More").press("Download")
    (file,) = screen.effects("download")
    on_file = re.fullmatch(r"whist-game-([\w-]+)\.toml", file["name"])[1]
    assert shown.isprintable() and "\u0301" not in shown
    assert read_deal(file["text"]).title == f"Game {shown}"
    assert game_of(typed_in(shown)).seed == game_of(typed_in(on_file)).seed == seed


def test_a_download_is_called_by_the_deals_name():
    screen = until(dealt("Class 4B"), "Review").press("More").press("Download")
    assert screen.effects("download")[0]["name"] == "whist-game-Class4B.toml"


@pytest.mark.parametrize("stored", [{}, {"name": "badger"}, {"name": " "}, {"name": ["otter"]}])
def test_a_game_with_no_name_or_a_false_one_goes_by_its_number_only_for_school(stored):
    game = saved("otter", 1)
    del game["name"]
    assert name_shown(opened(game | stored)) == ""
    shown = name_for_school(opened(game | stored))
    assert shown.isdecimal() and game_of(typed_in(shown)).seed == game["seed"]


@pytest.mark.parametrize("seed", [-5, 10**13])
def test_a_seed_that_cannot_be_typed_is_not_shown_as_a_name(seed):
    assert name_for_school(opened(saved("12", 0) | {"seed": seed})) == ""


def test_rival_games_are_told_apart_by_name():
    tiles = opened(saved("otter", 2), saved("Wren", 1)).parts("Button")
    assert [tile["detail"].partition("Deal name: ")[2] for tile in tiles] == ["otter", "Wren"]


def test_one_game_under_two_names_is_not_its_own_rival():
    assert opened(saved("otter", 1), saved("OTTER", 2)).scene["felt"]
