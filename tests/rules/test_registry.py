from dataclasses import replace

from whist_core.rules.registry import GAMES, GamePart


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
