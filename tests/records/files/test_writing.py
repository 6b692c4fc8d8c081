from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from whist_core import Game, Rules
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.records import Record, read_deal, write_deal
from whist_core.records.replay.transcript import result


def play(record):
    rounds = [chapter.round for chapter in record.chapters]
    return [(round_.deal.hands, round_.hands, round_.moves, round_.to_act) for round_ in rounds]


def without_first(rounds, record):
    dogs = [chapter.round.dogs for chapter in record.chapters[: rounds + 1]]
    return replace(
        record, chapters=record.chapters[rounds:], had_dogs_life=frozenset().union(*dogs)
    )


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(
    players=st.integers(2, 7),
    rule=st.sampled_from(list(DOGS_LIFE)),
    seed=st.integers(0, 10**6),
)
def test_any_game_from_any_round_to_any_card_is_read_back_the_same(players, rule, seed):
    rng = Random(seed)
    games = [Game.new(players, seed, Rules(rule), dealer=rng.randrange(players))]
    while moves := games[-1].legal_moves():
        games.append(games[-1].play(rng.choice(moves)))
    awaiting_a_call = [game for game in games if game.round.calling][:1]
    for game in (rng.choice(games), games[-1], *awaiting_a_call):
        whole = Record.of_game(game)
        record = without_first(rng.randrange(len(whole.chapters)), whole)
        again = read_deal(write_deal(record))
        assert play(again) == play(record)
        assert result(again) == result(record)
        assert again.chapters[-1].round.deal.lives == game.round.deal.lives
        assert write_deal(again) == write_deal(record)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.text("a \"'\\\n\r\t\0\x7f#<é小🂡", min_size=1).map(str.strip).filter(bool))
def test_any_title_and_intro_are_read_back_the_same(words):
    record = replace(Record.of_game(Game.new(2, seed=1), words), intro=words)
    assert read_deal(write_deal(record)) == record
