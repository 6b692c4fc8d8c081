from dataclasses import replace

import pytest

from whist_core import WhistError
from whist_core.games.two_sided.deal_file import SidedDealFile
from whist_core.records.files.deal_file import DealFile
from whist_core.rules.registry import GAMES, GamePart, parse_game


class Greeting(GamePart):
    module = "greeting"


def test_the_games_are_offered_with_knockout_first():
    assert list(GAMES)[:3] == ["knockout", "classic", "german"]


def test_a_game_without_the_module_gets_the_default_part():
    part = Greeting.of("german")
    assert (type(part), part.whist.title) == (Greeting, "German Whist")


def test_a_game_with_the_module_gets_its_own_part(tmp_path, monkeypatch):
    (tmp_path / "polite_whist").mkdir()
    source = f"from {__name__} import Greeting\nclass Bow(Greeting): ..."
    (tmp_path / "polite_whist" / "greeting.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, "polite", replace(GAMES["german"], package="polite_whist"))
    assert type(Greeting.of("polite")).__name__ == "Bow"


def test_a_game_without_the_module_gets_its_familys_part():
    assert type(DealFile.of("classic")) is SidedDealFile


@pytest.mark.parametrize("game", ["knockout", "classic", "german"])
def test_any_game_starts_again_from_its_players_seed_and_options(game):
    whist = GAMES[game]
    first = whist.game.started(whist.seats[-1], options={"dogs_life": "each", "speed": "fast"})
    assert first.options == ({"dogs_life": "each"} if game == "knockout" else {})
    assert whist.game.started(first.players, first.seed, first.options) == first


def test_a_game_that_is_not_known_is_refused_with_those_that_are():
    with pytest.raises(WhistError, match='Write "knockout", "classic" or "german"'):
        parse_game("bridge")
