"""Two devices each change one piece of work while apart, and the class board joins their work."""

from contextlib import closing
from typing import NamedTuple

import pytest

from tests.classroom.pupils import Tablet
from tests.table.screen import Screen, kept_in
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.widgets import play_with_friends, practice, whole_game


def play_a_card(screen, which):
    """The first or the last that is allowed."""
    moves = screen.activity.current.game.legal_moves()
    screen.press(str(moves[which]))


def friend_plays(screen, which):
    screen.press("uncover").press(str(screen.activity.paced.game.legal_moves()[which]))


class Work(NamedTuple):
    make: object
    query: str
    step: object
    prefix: str


def a_game_of(game):
    def make():
        return whole_game("mine", game=game)

    return Work(make, "code=12", play_a_card, f"{game}:")


WORK = {
    **{game: a_game_of(game) for game in ("knockout", "classic", "german")},
    "friends": Work(play_with_friends, "", friend_plays, "friends:"),
}


@pytest.fixture
def sam(tmp_path):
    with closing(ClassFile(tmp_path / "class.sqlite")) as file:
        yield Tablet(Classroom(file)).join("Sam")


def post(sam, screen):
    """As a page would, which counts versions on from the record that it was opened with."""
    kept = dict(screen.progress.get("kept", {}))
    for effect in screen.effects("keep"):
        version = kept.get(effect["name"], {"version": 0})["version"] + 1
        kept[effect["name"]] = {"version": version, "value": effect["value"]}
    sam.work(kept=kept)


def apart(sam, work, *steps):
    """Each device fetches the record, makes its step, and posts only after all have done so."""
    screens = [Screen(work.make(), sam.record(), work.query) for _ in steps]
    for screen, which in zip(screens, steps, strict=True):
        work.step(screen, which)
    for screen in screens:
        post(sam, screen)
    return [screen.kept(work.prefix)[0] for screen in screens]


@pytest.fixture(params=WORK)
def work(request, sam):
    work = WORK[request.param]
    post(sam, Screen(work.make(), query=work.query).press("Deal the cards"))
    return work


@pytest.mark.parametrize("pick", [0, 1])
def test_both_games_are_kept_until_the_pupil_chooses(sam, work, pick):
    both = apart(sam, work, 0, -1)
    screen = Screen(work.make(), sam.record(), work.query)
    assert (screen.scene["prompt"], screen.effects("keep")) == ("You have two games going", [])
    assert all(game in screen.kept(work.prefix) for game in both)
    post(sam, screen.press(f"game-{pick}"))
    (left,) = kept_in(sam.record(), work.prefix)
    assert left in both


def test_two_devices_that_tidy_equal_copies_at_once_leave_one(sam, work):
    game, _same = apart(sam, work, 0, 0)
    record = sam.record()
    for order in (list, reversed):
        kept = dict(order(record["kept"].items()))
        post(sam, Screen(work.make(), record | {"kept": kept}, work.query))
    assert kept_in(sam.record(), work.prefix) == [game]


def test_both_goes_at_a_mixed_test_are_kept_until_the_pupil_chooses(sam):
    def sit():
        return Screen(practice("practice"), sam.record(), "code=otter7&topic=test")

    post(sam, sit().press("4"))
    for screen in [sit().press(name) for name in ("Fox", "You")]:
        post(sam, screen)
    screen = sit()
    assert (screen.scene["prompt"], screen.effects("keep")) == ("You have two tests going", [])
    assert sorted(test["answers"][1] for test in screen.kept("practice:test")) == [["Fox"], ["You"]]
    assert "Question 3 of" in screen.press("test-1").sent
    assert len(screen.kept("practice:test")) == 1
