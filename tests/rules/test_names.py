import copy
import json
import pickle

import pytest

from whist_core import Game
from whist_core.games.knockout.editor.draft import Draft
from whist_core.records import Record, read_deal, write_deal
from whist_core.rules.names import YOU, Name, avatar_of, avatars_for, parse_names
from whist_core.rules.wording import does, whom, whose

TYPED = ["You", "Fox", "Ada", "owl"]


def from_a_game():
    return Game.new(TYPED, seed=1).players


def from_a_file():
    return read_deal(write_deal(Record.of_game(Game.new(TYPED, seed=1)))).players


def from_a_draft():
    stored = Draft().as_json() | {"names": [f" {name} " for name in (*TYPED, "", "", "")]}
    return tuple(map(Draft.from_json(json.loads(json.dumps(stored))).name, range(4)))


@pytest.mark.parametrize("read", [from_a_game, from_a_file, from_a_draft])
def test_a_typed_you_is_the_reader_and_a_typed_fox_is_the_fox(read):
    assert read() == ("You", "Fox", "Ada", "owl")
    assert [avatar_of(name) for name in read()] == ["you", "fox", None, None]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        (YOU, ("you", "you win", "your")),
        (Name("Tu", "you"), ("you", "you win", "your")),
        (Name("You", "fox"), ("You", "You wins", "You's")),
    ],
)
def test_grammar_goes_by_who_a_name_is_and_not_by_its_spelling(name, said):
    assert (whom(name), does(name, "win"), whose(name)) == said


@pytest.mark.parametrize("again", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_game_knows_its_players(again):
    players = again(Game.new(TYPED, seed=1)).players
    assert [avatar_of(name) for name in players] == ["you", "fox", None, None]


def test_a_player_with_no_picture_is_lent_a_free_animal_and_their_namesake_if_they_have_one():
    assert avatars_for(parse_names([*TYPED, "Mole"])) == ["you", "fox", "hare", "owl", "mole"]


def test_turning_a_full_table_changes_no_face():
    names = parse_names(["Zoe", "Ada", "Wren", "Bo", "frog", "Frogs", "Cy"])
    faces = avatars_for(names)
    assert len(set(faces)) == 7
    for near in range(7):
        assert avatars_for(names[near:] + names[:near]) == faces[near:] + faces[:near]
