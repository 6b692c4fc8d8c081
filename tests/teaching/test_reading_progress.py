"""What is read from a browser's record, and what is left out."""

import pytest

from whist_core.teaching.progress import Attempt, Progress


@pytest.mark.parametrize(
    ("at", "letters", "is_read"), [(2**53 - 1, 200, True), (2**53, 1, False), (1, 201, False)]
)
def test_an_attempt_is_read_up_to_the_limits_on_its_time_and_its_id(at, letters, is_read):
    stored = Attempt.finish("game", at, "a" * letters).as_json() | {"tests": []}
    assert bool(Attempt.from_json("game", stored)) == is_read


def test_an_activity_is_given_only_its_own_unfinished_work():
    kept = {"editor:a": {"value": 1}, "editor:b": "junk", "editor:c": {}, "maker:d": {"value": 2}}
    assert Progress({"kept": kept}).kept("editor") == {"a": 1}
