"""Cards, positions and results draw themselves, and say what they are in a line."""

import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from tests.games.trio.rules import TRIO, Trio
from tests.table.still.reading import cards_shown, words_shown
from whist_core import ClassicWhist, Game, GermanWhist, Round
from whist_core.rules.notation import parse_hand
from whist_core.rules.registry import GAMES
from whist_core.rules.trick import cards_in
from whist_core.strategy import hint, solve, tournament

TABLES = [*((Game, seats) for seats in range(2, 8)), (ClassicWhist, 4), (GermanWhist, 2), (Trio, 3)]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0].__name__}-{table[1]}")
def positions(request, monkeypatch):
    """Some twenty from a whole game, with its first and last."""
    monkeypatch.setitem(GAMES, TRIO.id, TRIO)
    kind, seats = request.param
    games = [kind.started(seats, seed=3)]
    while games[-1].to_act is not None:
        games.append(games[-1].play(games[-1].legal_moves()[-1]))
    return [*games[:: len(games) // 20 | 1], games[-1]]


def test_everything_in_a_game_has_a_picture_and_a_short_repr(positions):
    for game in positions:
        round_, view = game.round, game.view(1)
        for thing in (game, round_, view, *round_.tricks[-1:], game.hands[0], view.hand):
            assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("}svg")
            assert re.fullmatch(r"[^=\n]{2,160}", repr(thing))
        assert cards_shown(view.hand._repr_svg_()) == list(view.hand)
        assert cards_shown(round_.trick._repr_svg_()) == list(cards_in(round_.trick))


def test_a_game_in_play_shows_every_hand_and_the_trick(positions):
    for game in positions[:-1]:
        held = {card for hand in game.hands for card in hand} | {*cards_in(game.round.trick)}
        assert held <= set(cards_shown(game._repr_svg_()))


def test_a_view_shows_its_own_hand_and_no_hidden_card(positions):
    for game in positions:
        for view in map(game.view, range(len(game.players))):
            hidden = {card for hand in game.hands for card in hand} | {*game.round.stock}
            hidden -= {*view.hand, view.turned}
            svg = view._repr_svg_()
            assert {*view.hand} <= {*cards_shown(svg)} and not hidden & {*cards_shown(svg)}
            said = f"{view!r} {words_shown(svg)}"
            assert not any(name in said for c in hidden for name in (str(c), c.label, c.name))


def test_a_hand_is_still_a_tuple():
    hand = Game.new(seed=7).view(0).hand
    assert isinstance(hand, tuple) and {tuple(hand): 1}[hand] == 1
    assert repr(hand) == repr(tuple(hand))
    assert pickle.loads(pickle.dumps(hand))._repr_svg_() == hand._repr_svg_()


def test_a_trick_stars_its_winner_and_shows_a_knock():
    round_ = Round.from_hands(["KH 4H", "AH 2C", "7D"], dogs=[2])
    (trick,) = round_.play("KH").play("AH").play("knock").tricks
    assert cards_shown(trick._repr_svg_()) == list(parse_hand("KH AH"))
    assert words_shown(trick._repr_svg_()).endswith("led Seat 0 ★ Seat 1 knock Seat 2")


def test_a_name_is_drawn_as_text():
    assert "<b>&" in words_shown(Game.new(["<b>&\x07", "Bo"], seed=1)._repr_svg_())


def test_results_show_what_was_found():
    round_ = Round.from_hands(["KS AH", "2S 5D"], trumps="spades")
    solved = solve(round_, {0})._repr_svg_()
    assert cards_shown(solved) == list(parse_hand("KS AH"))
    assert words_shown(solved).endswith("★ 2 tricks 1 trick")
    advice = hint(round_.view(0))
    assert cards_shown(advice._repr_svg_()) == [advice.move]
    assert advice.reason in words_shown(advice._repr_svg_())
    result = tournament("steady", against="random", games=8)
    assert f"{result.rate:.1%}" in words_shown(result._repr_svg_())


def test_ipython_gives_the_picture_and_the_repr():
    game = Game.new(seed=7)
    for thing in (game, game.round, game.view(0), game.hands[0], game.hands[0][0]):
        shown, _ = DisplayFormatter().format(thing)
        assert shown == {"text/plain": repr(thing), "image/svg+xml": thing._repr_svg_()}


def test_the_engine_loads_nothing_that_draws_until_it_is_asked_to():
    program = "import sys, whist_core; repr(whist_core.Game.new()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "whist_core.rules.game" in loaded
    assert not re.search(r"whist_core\.(display|table|activities|widgets)|ipywidgets", loaded)
