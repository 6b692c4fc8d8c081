from hypothesis import given, settings
from hypothesis import strategies as st

from whist_core import Game
from whist_core.activities.game.saved_game import SavedGame
from whist_core.teaching.position import table_of
from whist_core.teaching.progress import Progress

ATTEMPT = {
    "id": "a",
    "at": 5,
    "right": False,
    "first": True,
    "mistake": "ace-low",
    "tests": [],
    "kind": "answer",
}
GAME = Game.new(table_of(3), seed=4)
KNOCKOUT = {"game": "knockout"}
CHOSEN = KNOCKOUT | {"players": "3", "opponents": "hard", "dogs_life": "shared"}
SAVED = SavedGame(GAME.play(GAME.legal_moves()[0]), CHOSEN)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def test_a_saved_game_goes_on_from_the_same_card():
    assert SavedGame.from_json(KNOCKOUT, SAVED.as_json()) == SAVED


def test_a_saved_game_with_an_illegal_move_is_left_out():
    assert SavedGame.from_json(KNOCKOUT, SAVED.as_json() | {"moves": ["knock"]}) is None


def test_attempts_come_oldest_first_without_damaged_ones():
    record = {"format": 1, "attempts": {"a": [ATTEMPT, "junk"], "b": [ATTEMPT | {"at": 1}]}}
    assert [attempt.exercise for attempt in Progress(record).attempts()] == ["b", "a"]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([*ATTEMPT, *SAVED.as_json()]), json_values)
def test_any_value_in_any_place_is_read_or_left_out(key, value):
    game, attempt = SAVED.as_json() | {key: value}, ATTEMPT | {key: value}
    progress = Progress({"format": 1, "attempts": {"a": [attempt], "b": value}})
    assert isinstance(SavedGame.from_json(KNOCKOUT, game), SavedGame | None)
    assert all(each.mistake in (None, "ace-low") for each in progress.attempts())
